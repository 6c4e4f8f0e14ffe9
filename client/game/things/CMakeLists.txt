target_sources(ley_game PRIVATE belongings.c description.c inventory.c things.c)
