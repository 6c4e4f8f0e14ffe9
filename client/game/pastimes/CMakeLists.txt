target_sources(ley_game PRIVATE pastimes.c)
