target_sources(ley_game PRIVATE society.c)
