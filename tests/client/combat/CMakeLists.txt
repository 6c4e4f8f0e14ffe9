ley_test(combat SOURCES duel.c windows.c USES ley_test_table ley_test_ui ley_view)
ley_wrap(combat ley_link_send ley_link_next_message)
