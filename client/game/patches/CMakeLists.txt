target_sources(ley_game PRIVATE patches.c)
