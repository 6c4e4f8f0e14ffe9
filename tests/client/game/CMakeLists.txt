ley_test(play USES ley_test_table)
ley_test(forgetting USES ley_test_table)
ley_test(retail_moves USES ley_test_table ley_test_program)
ley_wrap(retail_moves ley_link_send)
