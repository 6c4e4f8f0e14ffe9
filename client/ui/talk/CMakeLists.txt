target_sources(ley_ui PRIVATE chat.c people.c question.c talk.c)
