ley_test(combat SOURCES duel.c USES ley_test_table INSIDE client/game)
ley_wrap(combat ley_link_send ley_link_next_message)
