/* The sheet family's windows, and what its keys do. */
#pragma once

#include "desk.h"

extern const ley_desk_window ley_vitals_window, ley_vitals_abreast_window, ley_indicators_window,
    ley_character_window, ley_enchantment_icons_window, ley_enchantment_list_window,
    ley_shortcuts_window;

/* character.c */
enum { LEY_PAGE_ATTRIBUTES, LEY_PAGE_SKILLS, LEY_PAGE_TITLES };

/* Opens the window at a page, or closes it if that is showing. */
void ley_character_toggle_page(ley_desk *desk, int page);
/* The way to the next level. */
ley_touch ley_character_level_meter(ley_desk *desk, float height);

/* shortcuts.c */
void ley_shortcut_use(ley_desk *desk, int place);
/* The same, unless the digits are casting spells. */
void ley_shortcut_use_by_digit(ley_desk *desk, int place);
void ley_shortcut_add_selection(ley_desk *desk, int unused);
bool ley_shortcut_drop_off(ley_desk *desk, uint32_t guid, ley_payload payload);
