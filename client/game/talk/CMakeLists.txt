target_sources(ley_game PRIVATE chat.c refusals.c talk.c)
