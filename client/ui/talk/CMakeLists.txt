target_sources(ley_ui PRIVATE chat.c patching.c people.c question.c talk.c)
