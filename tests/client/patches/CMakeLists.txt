ley_test(patches USES ley_test_table ley_test_program dep::zlib)
