ley_test(patches USES ley_test_table dep::zlib)
