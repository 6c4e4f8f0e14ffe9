/* Commands for the character list, making a character, and the way into the world and out. See
 * command.h, and lobby.h for what they change. */
#pragma once

/* clang-format off */
#define LEY_LOBBY_COMMANDS(X) \
    X(LOG_OUT,           log_out,           ALWAYS,   "") /* ends the link, from anywhere */ \
    X(LEAVE_WORLD,       leave_world,       IN_WORLD, "") /* to the list, on the same link */ \
    X(ENTER_WORLD,       enter_world,       ALWAYS,   "guid") \
    X(DELETE_CHARACTER,  delete_character,  ALWAYS,   "guid name") /* only if that is its name */ \
    X(RESTORE_CHARACTER, restore_character, ALWAYS,   "guid") \
    \
    X(BEGIN_DRAFT,       begin_draft,       ALWAYS,   "id") /* a new character; `id` is a seed */ \
    X(DRAFT_HERITAGE,    draft_heritage,    ALWAYS,   "id") /* by its key */ \
    X(DRAFT_GENDER,      draft_gender,      ALWAYS,   "id") \
    X(DRAFT_PROFESSION,  draft_profession,  ALWAYS,   "place") /* sets attributes and skills */ \
    X(DRAFT_ATTRIBUTE,   draft_attribute,   ALWAYS,   "id amount") /* or as near as can be had */ \
    X(DRAFT_SKILL,       draft_skill,       ALWAYS,   "id amount") /* a ley_skill_training */ \
    X(DRAFT_TOWN,        draft_town,        ALWAYS,   "place") /* among all the starter areas */ \
    X(DRAFT_NAME,        draft_name,        ALWAYS,   "name") \
    X(DRAFT_LOOK,        draft_look,        ALWAYS,   "id place amount level") /* a ley_feature, and its ley_look */ \
    X(SHUFFLE_LOOKS,     shuffle_looks,     ALWAYS,   "") \
    X(SHUFFLE_DRAFT,     shuffle_draft,     ALWAYS,   "") /* everything but the name */ \
    X(FINISH_DRAFT,      finish_draft,      ALWAYS,   "") /* makes it, or tells the barber */ \
    X(DROP_DRAFT,        drop_draft,        ALWAYS,   "")
/* clang-format on */
