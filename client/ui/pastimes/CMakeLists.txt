target_sources(ley_ui PRIVATE chess.c contracts.c dwelling.c house.c pastimes.c)
