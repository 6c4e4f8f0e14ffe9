target_sources(ley_ui PRIVATE talk.c)
