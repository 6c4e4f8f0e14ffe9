ley_test(things SOURCES market.c windows.c USES ley_test_table ley_test_ui INSIDE client/game)
ley_test(things_captures USES ley_test_table ley_test_program dep::cjson)
