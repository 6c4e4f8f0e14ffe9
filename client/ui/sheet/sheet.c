/* The windows and keys for the character's own numbers, and for its shortcuts. */
#include "windows.h"

static const ley_desk_window *const windows[] = {
    &ley_vitals_window,           &ley_vitals_abreast_window,
    &ley_indicators_window,       &ley_enchantment_icons_window,
    &ley_shortcuts_window,        &ley_character_window,
    &ley_enchantment_list_window, NULL,
};

/* clang-format off */
#define DIGIT(n, second) \
    {"shortcut_" #n, "Shortcut " #n, #n, ley_shortcut_use_by_digit, .argument = (n) - 1}, \
    {"shortcut_" #n "_always", "Shortcut " #n ", even in magic stance", "Ctrl+" #n, ley_shortcut_use, .argument = (n) - 1}, \
    {"shortcut_" #second, "Shortcut " #second, "Alt+" #n, ley_shortcut_use, .argument = (second) - 1}

static const ley_desk_action actions[] = {
    {"attributes", "Attributes", "F8", ley_character_toggle_page, .argument = LEY_PAGE_ATTRIBUTES},
    {"skills", "Skills", "F9", ley_character_toggle_page, .argument = LEY_PAGE_SKILLS},
    {"add_shortcut", "Make a shortcut to the selection", "0", .down = ley_shortcut_add_selection},
    DIGIT(1, 10), DIGIT(2, 11), DIGIT(3, 12), DIGIT(4, 13), DIGIT(5, 14),
    DIGIT(6, 15), DIGIT(7, 16), DIGIT(8, 17), DIGIT(9, 18),
};
/* clang-format on */

const ley_desk_family ley_sheet_windows = {
    .label = "Character",
    .windows = windows,
    .actions = actions,
    .action_count = LEY_COUNT(actions),
    .world_drop = ley_shortcut_drop_off,
};
