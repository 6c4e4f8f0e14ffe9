target_sources(ley_game PRIVATE allegiance.c fellowship.c orders.c society.c trade.c)
