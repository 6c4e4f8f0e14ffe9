/* Commands for the character's own numbers, and the settings that the server keeps. See command.h.
 */
#pragma once

/* Each RAISE buys `amount` ranks (0 means 1), or as many of them as the experience pays for. */
/* clang-format off */
#define LEY_SHEET_COMMANDS(X) \
    X(RAISE_ATTRIBUTE,       raise_attribute,       IN_WORLD, "id amount") /* LEY_ATTRIBUTE_... */ \
    X(RAISE_VITAL,           raise_vital,           IN_WORLD, "id amount") /* LEY_VITAL_... */ \
    X(RAISE_SKILL,           raise_skill,           IN_WORLD, "id amount") \
    X(TRAIN_SKILL,           train_skill,           IN_WORLD, "id") \
    X(SET_TITLE,             set_title,             IN_WORLD, "id") \
    X(SET_OPTION,            set_option,            IN_WORLD, "id on") /* a ley_option */ \
    X(SET_SHORTCUT,          set_shortcut,          IN_WORLD, "place guid") /* guid 0 clears it */ \
    X(ADD_TO_SPELL_BAR,      add_to_spell_bar,      IN_WORLD, "id amount place") /* spell, bar, place; moves one that is there */ \
    X(REMOVE_FROM_SPELL_BAR, remove_from_spell_bar, IN_WORLD, "id amount") /* spell, bar */ \
    X(SET_SPELL_FILTERS,     set_spell_filters,     IN_WORLD, "id") /* LEY_SPELL_FILTER_... */ \
    X(WANT_COMPONENT,        want_component,        IN_WORLD, "id amount") /* a weenie class; 0 of it forgets it */
/* clang-format on */
