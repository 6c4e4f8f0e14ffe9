/* The combat family's windows, and what their keys do. */
#pragma once

#include "desk.h"

#include <leyline/fight.h>
#include <leyline/spells.h>

extern const ley_desk_window ley_target_window, ley_stance_window, ley_attack_window,
    ley_death_window, ley_spell_bar_window, ley_spell_book_window, ley_components_window,
    ley_radar_window, ley_map_window;

/* fighting.c. The button that takes up a stance, or leaves it. */
void ley_stance_button(ley_desk *desk);

/* spell_bar.c. A step past the end stops there, so a long one goes to the first or the last. */
void ley_spell_bar_step_tab(ley_desk *desk, int step);
void ley_spell_bar_step_spell(ley_desk *desk, int step);
enum { LEY_CHOSEN_SPELL = -1 };
/* `place` counts from 0, or is LEY_CHOSEN_SPELL. */
void ley_spell_bar_cast(ley_desk *desk, int place);
/* To the end of the bar that is showing. */
void ley_spell_bar_add(ley_desk *desk, uint32_t spell);

/* spell_book.c: a spell's name and icon, for a slot or a row. */
ley_widget ley_spell_widget(ley_desk *desk, const ley_spell_record *spell);

/* radar.c: an arrowhead that points `heading` degrees clockwise from up. */
void ley_draw_player_mark(ley_canvas *canvas, ley_point at, float heading, float size);
