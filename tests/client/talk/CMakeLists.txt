ley_test(talk USES ley_test_table ley_test_ui)
