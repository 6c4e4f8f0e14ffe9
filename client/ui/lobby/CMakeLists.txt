target_sources(ley_ui PRIVATE lobby.c)
