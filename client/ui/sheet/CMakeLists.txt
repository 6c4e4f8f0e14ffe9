target_sources(ley_ui PRIVATE sheet.c)
