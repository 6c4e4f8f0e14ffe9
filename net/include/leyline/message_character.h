/* What a player changes about their character: growth, title, looks and stored settings. */
#pragma once

#include <leyline/message_player.h>

/* clang-format off */
#define LEY_CHARACTER_MESSAGES(X) \
    X(RAISE_ATTRIBUTE,       SERVER, LEY_ACTION(0x0045), ACTION, "RaiseAttribute",           raise) \
    X(RAISE_VITAL,           SERVER, LEY_ACTION(0x0044), ACTION, "RaiseVital",               raise) \
    X(RAISE_SKILL,           SERVER, LEY_ACTION(0x0046), ACTION, "RaiseSkill",               raise) \
    X(TRAIN_SKILL,           SERVER, LEY_ACTION(0x0047), ACTION, "TrainSkill",               raise) \
    X(TITLES,                CLIENT, LEY_EVENT(0x0029),  UI,     "CharacterTitle",           titles) \
    X(TITLE,                 CLIENT, LEY_EVENT(0x002B),  UI,     "UpdateTitle",              title) \
    X(SET_TITLE,             SERVER, LEY_ACTION(0x002C), ACTION, "TitleSet",                 value) \
    X(BARBER,                CLIENT, LEY_EVENT(0x0075),  UI,     "StartBarber",              barber) \
    X(BARBER_FINISH,         SERVER, LEY_ACTION(0x0311), ACTION, "FinishBarber",             barber) \
    \
    X(SET_OPTION,            SERVER, LEY_ACTION(0x0005), ACTION, "SetSingleCharacterOption", setting) \
    X(SET_OPTIONS,           SERVER, LEY_ACTION(0x01A1), ACTION, "SetCharacterOptions",      options) \
    X(ADD_SHORTCUT,          SERVER, LEY_ACTION(0x019C), ACTION, "AddShortCut",              shortcut) \
    X(REMOVE_SHORTCUT,       SERVER, LEY_ACTION(0x019D), ACTION, "RemoveShortCut",           value) \
    X(ADD_TO_SPELL_BAR,      SERVER, LEY_ACTION(0x01E3), ACTION, "AddSpellFavorite",         spell_bar) \
    X(REMOVE_FROM_SPELL_BAR, SERVER, LEY_ACTION(0x01E4), ACTION, "RemoveSpellFavorite",      spell_bar) \
    X(SET_SPELL_FILTERS,     SERVER, LEY_ACTION(0x0286), ACTION, "SpellbookFilter",          value) \
    X(WANT_COMPONENT,        SERVER, LEY_ACTION(0x0224), ACTION, "SetDesiredComponentLevel", component)
/* clang-format on */

typedef struct {
    uint32_t key;    /* as in the update that answers it: for a vital, 1, 3 or 5 */
    uint32_t amount; /* experience to spend, or for TRAIN_SKILL the skill's price in credits */
} ley_msg_raise;

typedef struct {
    uint32_t version; /* 1 */
    uint32_t shown;   /* the title that others see */
    uint32_t count;
    uint32_t *ids;
} ley_msg_titles;

typedef struct {
    uint32_t id, is_shown;
} ley_msg_title;

/* Record ids. Each `default_` texture is the one in the model that its partner replaces. */
typedef struct {
    uint32_t base_palette, head;
    uint32_t hair, default_hair, eyes, default_eyes, nose, default_nose, mouth, default_mouth;
    uint32_t skin_palette, hair_palette, eye_palette;
    uint32_t setup;
    uint32_t option; /* 1: an Empyrean walks instead of floating */
    uint32_t spare;
} ley_msg_barber;

typedef struct {
    uint32_t option; /* by its number, which is not its bit in ley_player_options */
    uint32_t on;
} ley_msg_setting;

typedef struct {
    uint32_t spell;
    uint32_t place; /* ADD_TO_SPELL_BAR: from 0 */
    uint32_t bar;   /* from 0 */
} ley_msg_spell_bar;
