target_sources(ley_ui PRIVATE things.c)
