target_sources(ley_game PRIVATE things.c)
