ley_test(script USES ley_test_program ley_game)
ley_wrap(script ley_clock_now)
