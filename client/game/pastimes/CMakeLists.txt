target_sources(ley_game PRIVATE board.c chess.c contracts.c dwelling.c house.c pastimes.c)
