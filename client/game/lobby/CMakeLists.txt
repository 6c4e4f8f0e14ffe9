target_sources(ley_game PRIVATE
  barber.c draft.c draft_looks.c draft_numbers.c lobby.c login.c names.c roster.c)
