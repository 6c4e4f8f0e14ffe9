ley_test(society USES ley_test_table ley_test_program ley_test_ui)
