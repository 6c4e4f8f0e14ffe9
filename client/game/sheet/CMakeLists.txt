target_sources(ley_game PRIVATE fitness.c sheet.c)
