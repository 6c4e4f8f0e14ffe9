ley_test(combat SOURCES duel.c windows.c USES ley_test_table ley_test_ui ley_view
  INSIDE client/game/combat)
