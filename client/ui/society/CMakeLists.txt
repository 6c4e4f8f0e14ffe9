target_sources(ley_ui PRIVATE allegiance.c fellowship.c society.c trade.c)
