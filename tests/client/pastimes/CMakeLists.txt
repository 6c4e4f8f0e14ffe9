ley_test(pastimes USES ley_test_table ley_test_program ley_test_ui INSIDE client/game/pastimes)
