target_sources(ley_ui PRIVATE barber.c creation.c list.c lobby.c mirror.c numbers.c origins.c patching.c)
