target_sources(ley_game PRIVATE attack.c blows.c combat.c formula.c radar.c spells.c stance.c
               target.c)
