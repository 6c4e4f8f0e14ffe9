target_sources(ley_game PRIVATE
  enchantments.c growth.c preferences.c properties.c sheet.c stats.c titles.c)
