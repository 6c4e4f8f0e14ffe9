target_sources(ley_game PRIVATE combat.c target.c)
