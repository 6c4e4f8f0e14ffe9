target_sources(ley_game PRIVATE combat.c stance.c target.c)
