target_sources(ley_ui PRIVATE front.c)
