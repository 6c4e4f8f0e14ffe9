target_sources(ley_ui PRIVATE creation.c list.c lobby.c mirror.c numbers.c origins.c patching.c)
