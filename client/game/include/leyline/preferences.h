/* The settings that the server keeps for each character: options, shortcuts, spell bars and the
 * like. Pointers last until the game's next input. */
#pragma once

#include <leyline/message_player.h>
#include <leyline/object.h>

/* In the order of the server's numbers for them. A bit from 32 up is in the second word. */
/* clang-format off */
/*    LEY_OPTION_...         in Lua                bit  group      label */
#define LEY_CHARACTER_OPTIONS(X) \
    X(REPEAT_ATTACKS,        repeat_attacks,         1, COMBAT,    "Repeat attacks") \
    X(IGNORE_ALLEGIANCE,     ignore_allegiance,      2, GROUPS,    "Ignore allegiance requests") \
    X(IGNORE_FELLOWSHIP,     ignore_fellowship,      3, GROUPS,    "Ignore fellowship requests") \
    X(IGNORE_TRADE,          ignore_trade,          17, OTHERS,    "Ignore trade requests") \
    X(NO_WEATHER,            no_weather,            16, DISPLAY,   "Hide most weather") \
    X(ALWAYS_DAY,            always_day,            32, DISPLAY,   "Always daylight outdoors") \
    X(ACCEPT_GIFTS,          accept_gifts,           6, OTHERS,    "Let other players give me items") \
    X(KEEP_TARGET_IN_VIEW,   keep_target_in_view,    7, COMBAT,    "Keep the target in view") \
    X(WORLD_TOOLTIPS,        world_tooltips,         8, UNUSED,    "Name what the pointer is on") \
    X(DECEIVE,               deceive,                9, OTHERS,    "Try to deceive other players") \
    X(RUN_BY_DEFAULT,        run_by_default,        10, INTERFACE, "Run unless told to walk") \
    X(STAY_IN_CHAT,          stay_in_chat,          11, CHAT,      "Keep typing after sending a line") \
    X(ADVANCED_COMBAT,       advanced_combat,       12, COMBAT,    "Advanced combat interface") \
    X(AUTO_TARGET,           auto_target,           13, COMBAT,    "Choose the next target for me") \
    X(VIVID_TARGET,          vivid_target,          15, COMBAT,    "Mark the target vividly") \
    X(SHARE_EXPERIENCE,      share_experience,      18, GROUPS,    "Share experience with my fellowship") \
    X(ACCEPT_CORPSE_PERMITS, accept_corpse_permits, 19, OTHERS,    "Accept permission to loot corpses") \
    X(SHARE_LOOT,            share_loot,            20, GROUPS,    "Share loot with my fellowship") \
    X(ACCEPT_FELLOWSHIP,     accept_fellowship,     29, GROUPS,    "Join fellowships without being asked") \
    X(VITALS_SIDE_BY_SIDE,   vitals_side_by_side,   21, DISPLAY,   "Vitals side by side") \
    X(COORDINATES,           coordinates,           22, DISPLAY,   "Coordinates by the radar") \
    X(SPELL_DURATIONS,       spell_durations,       23, DISPLAY,   "Time left on enchantments") \
    X(NO_HOUSE_EFFECTS,      no_house_effects,      25, DISPLAY,   "Hide the effects of house barriers") \
    X(DRAG_TO_TRADE,         drag_to_trade,         26, INTERFACE, "Dragging an item to a player opens a trade") \
    X(ALLEGIANCE_LOGONS,     allegiance_logons,     27, GROUPS,    "Announce allegiance logons") \
    X(CHARGE_ATTACK,         charge_attack,         28, COMBAT,    "Charge into attacks") \
    X(CONFIRM_CRAFTING,      confirm_crafting,      31, INTERFACE, "Ask before crafting, with the chance") \
    X(HEAR_ALLEGIANCE,       hear_allegiance,       30, CHAT,      "Listen to allegiance chat") \
    X(SHOW_BIRTH,            show_birth,            33, OTHERS,    "Show others my date of birth") \
    X(SHOW_AGE,              show_age,              37, OTHERS,    "Show others my age") \
    X(SHOW_CHESS_RANK,       show_chess_rank,       34, OTHERS,    "Show others my chess rank") \
    X(SHOW_FISHING,          show_fishing,          35, OTHERS,    "Show others my fishing skill") \
    X(SHOW_DEATHS,           show_deaths,           36, OTHERS,    "Show others my number of deaths") \
    X(TIMESTAMPS,            timestamps,            38, CHAT,      "Show the time of each line") \
    X(SALVAGE_MULTIPLE,      salvage_multiple,      39, UNUSED,    "Salvage several materials at once") \
    X(HEAR_GENERAL,          hear_general,          40, CHAT,      "Listen to general chat") \
    X(HEAR_TRADE,            hear_trade,            41, CHAT,      "Listen to trade chat") \
    X(HEAR_LFG,              hear_lfg,              42, CHAT,      "Listen to looking-for-group chat") \
    X(HEAR_ROLEPLAY,         hear_roleplay,         43, CHAT,      "Listen to roleplay chat") \
    X(APPEAR_OFFLINE,        appear_offline,        44, OTHERS,    "Appear offline") \
    X(SHOW_TITLE_COUNT,      show_title_count,      45, OTHERS,    "Show others my number of titles") \
    X(PREFER_MAIN_PACK,      prefer_main_pack,      46, INTERFACE, "Pick up into the main pack") \
    X(LEAD_MISSILES,         lead_missiles,         47, COMBAT,    "Aim missiles ahead of moving targets") \
    X(FAST_MISSILES,         fast_missiles,         48, COMBAT,    "Use fast missiles") \
    X(FILTER_LANGUAGE,       filter_language,       49, UNUSED,    "Filter bad language") \
    X(CONFIRM_RARES,         confirm_rares,         50, INTERFACE, "Ask before using a rare gem") \
    X(HEAR_SOCIETY,          hear_society,          51, CHAT,      "Listen to society chat") \
    X(SHOW_HELM,             show_helm,             52, OTHERS,    "Show my helm or hat") \
    X(NO_FOG,                no_fog,                53, UNUSED,    "No distance fog") \
    X(MOUSE_TURNING,         mouse_turning,         54, INTERFACE, "Turn with the mouse") \
    X(SHOW_CLOAK,            show_cloak,            55, OTHERS,    "Show my cloak") \
    X(LOCK_INTERFACE,        lock_interface,        56, INTERFACE, "Lock the windows") \
    X(HEAR_PK_DEATHS,        hear_pk_deaths,        57, CHAT,      "Listen to deaths of player killers")

typedef enum {
#define LEY_OPTION_CONSTANT(constant, ...) LEY_OPTION_##constant,
    LEY_CHARACTER_OPTIONS(LEY_OPTION_CONSTANT)
#undef LEY_OPTION_CONSTANT
    LEY_OPTION_COUNT
} ley_option;
/* clang-format on */

typedef enum {
    LEY_OPTION_GROUP_INTERFACE,
    LEY_OPTION_GROUP_DISPLAY,
    LEY_OPTION_GROUP_COMBAT,
    LEY_OPTION_GROUP_CHAT,
    LEY_OPTION_GROUP_GROUPS,
    LEY_OPTION_GROUP_OTHERS,
    LEY_OPTION_GROUPS,
    LEY_OPTION_GROUP_UNUSED, /* kept for the retail client: neither we nor ACE act on them */
} ley_option_group;

typedef struct {
    const char *name, *label;
    ley_option_group group;
    uint32_t bit;
} ley_option_info;

const ley_option_info *ley_option_info_of(ley_option option);
/* Empty for the unused ones. */
const char *ley_option_group_label(ley_option_group group);
bool ley_sheet_option(const ley_game *game, ley_option option);

enum { LEY_SHORTCUTS = 18, LEY_SPELL_BARS = 8 };

/* The guid in a place from 0, or 0. It may be of something that the character no longer has. */
uint32_t ley_sheet_shortcut(const ley_game *game, uint32_t place);
/* Empty for a bar that there is not. */
ley_spell_list ley_sheet_spell_bar(const ley_game *game, uint32_t bar);

/* What the spell book shows. */
enum {
    LEY_SPELL_FILTER_CREATURE = 0x0001,
    LEY_SPELL_FILTER_ITEM = 0x0002,
    LEY_SPELL_FILTER_LIFE = 0x0004,
    LEY_SPELL_FILTER_WAR = 0x0008,
    LEY_SPELL_FILTER_LEVEL_1 = 0x0010, /* and the next eight bits for levels 2 to 9 */
    LEY_SPELL_FILTER_VOID = 0x2000,
    LEY_SPELL_FILTER_ALL = 0x3FFF,
};

uint32_t ley_sheet_spell_filters(const ley_game *game);

typedef struct {
    const ley_wanted_component *items; /* each names a weenie class */
    size_t count;
} ley_wanted_components;

/* How many of each component the player likes to leave a shop with. */
ley_wanted_components ley_sheet_wanted_components(const ley_game *game);
