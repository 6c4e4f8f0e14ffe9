ley_test(replay USES ley_test_table ley_test_program dep::zlib)
ley_test(watch USES ley_test_table ley_test_program)
