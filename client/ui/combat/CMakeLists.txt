target_sources(ley_ui PRIVATE combat.c)
