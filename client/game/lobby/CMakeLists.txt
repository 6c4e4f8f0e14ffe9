target_sources(ley_game PRIVATE lobby.c login.c new_character.c)
