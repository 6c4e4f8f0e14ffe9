target_sources(ley_ui PRIVATE character.c enchantments.c sheet.c shortcuts.c vitals.c)
