target_sources(ley_ui PRIVATE society.c)
