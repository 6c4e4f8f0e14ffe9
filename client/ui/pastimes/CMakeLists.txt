target_sources(ley_ui PRIVATE pastimes.c)
