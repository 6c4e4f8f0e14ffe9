target_sources(ley_ui PRIVATE chart.c combat.c fighting.c map.c radar.c spell_bar.c spell_book.c)
