/* The keys for targets, fighting and magic. As in retail, the six above the arrows mean one thing
 * with a weapon and another with a wand. */
#include "windows.h"

#include <leyline/target.h>

#define POWER_NOTCHES 6.0f
enum { ALL_THE_WAY = 0x10000 };

static void select_nearest(ley_desk *desk, int quarry)
{
    ley_desk_send(desk, (ley_command){LEY_COMMAND_SELECT_NEAREST, .id = (uint32_t)quarry});
}

static void select_next(ley_desk *desk, int quarry)
{
    ley_desk_send(desk, (ley_command){LEY_COMMAND_SELECT_NEXT, .id = (uint32_t)quarry});
}

static void select_previous(ley_desk *desk, int quarry)
{
    ley_desk_send(desk, (ley_command){LEY_COMMAND_SELECT_PREVIOUS, .id = (uint32_t)quarry});
}

static void select_self(ley_desk *desk, int unused)
{
    (void)unused;
    ley_desk_send(desk, (ley_command){LEY_COMMAND_SELECT, .guid = desk->status.player});
}

static void send_plain(ley_desk *desk, int kind)
{
    ley_desk_send(desk, (ley_command){.kind = (ley_command_kind)kind});
}

static void toggle_combat(ley_desk *desk, int unused)
{
    (void)unused;
    bool at_peace = ley_game_stance(desk->game) == LEY_STANCE_PEACE;
    ley_desk_send(desk, (ley_command){LEY_COMMAND_SET_COMBAT, .on = at_peace});
}

static void charge(ley_desk *desk, int height)
{
    if (ley_game_is_armed(desk->game))
        ley_desk_send(desk, (ley_command){LEY_COMMAND_CHARGE_ATTACK, .id = (uint32_t)height});
}

static void release(ley_desk *desk, int height)
{
    (void)height;
    if (ley_game_is_armed(desk->game))
        send_plain(desk, LEY_COMMAND_RELEASE_ATTACK);
}

static void step_power(ley_desk *desk, int step)
{
    float notch = roundf(ley_game_fight(desk->game).power * POWER_NOTCHES) + (float)step;
    if (ley_game_is_armed(desk->game))
        ley_desk_send(desk, (ley_command){LEY_COMMAND_SET_POWER, .level = notch / POWER_NOTCHES});
}

/* clang-format off */
#define CYCLING(name, what, quarry, nearest, previous, next) \
    {"nearest_" name,  "Select the nearest " what,  nearest,  select_nearest,  .argument = (quarry)}, \
    {"previous_" name, "Select the previous " what, previous, select_previous, .argument = (quarry)}, \
    {"next_" name,     "Select the next " what,     next,     select_next,     .argument = (quarry)}
#define SPELL(n) {"cast_" #n, "Cast spell " #n, #n, ley_spell_bar_cast, .argument = (n) - 1}

static const ley_desk_action actions[] = {
    {"combat",          "Peace or combat",        "`",        toggle_combat, .argument = 0},
    {"attack_low",      "Attack low",             "Delete",   charge, release, .argument = LEY_ATTACK_HEIGHT_LOW},
    {"attack_medium",   "Attack medium",          "End",      charge, release, .argument = LEY_ATTACK_HEIGHT_MEDIUM},
    {"attack_high",     "Attack high",            "PageDown", charge, release, .argument = LEY_ATTACK_HEIGHT_HIGH},
    {"less_power",      "Less power or accuracy", "Insert",   step_power, .argument = -1},
    {"more_power",      "More power or accuracy", "PageUp",   step_power, .argument = 1},

    {"cast",               "Cast the chosen spell", "End",           ley_spell_bar_cast,       .argument = LEY_CHOSEN_SPELL},
    {"previous_spell",     "Previous spell",        "Delete",        ley_spell_bar_step_spell, .argument = -1},
    {"next_spell",         "Next spell",            "PageDown",      ley_spell_bar_step_spell, .argument = 1},
    {"first_spell",        "First spell",           "Ctrl+Delete",   ley_spell_bar_step_spell, .argument = -ALL_THE_WAY},
    {"last_spell",         "Last spell",            "Ctrl+PageDown", ley_spell_bar_step_spell, .argument = ALL_THE_WAY},
    {"previous_spell_bar", "Previous spell bar",    "Insert",        ley_spell_bar_step_tab,   .argument = -1},
    {"next_spell_bar",     "Next spell bar",        "PageUp",        ley_spell_bar_step_tab,   .argument = 1},
    {"first_spell_bar",    "First spell bar",       "Ctrl+Insert",   ley_spell_bar_step_tab,   .argument = -ALL_THE_WAY},
    {"last_spell_bar",     "Last spell bar",        "Ctrl+PageUp",   ley_spell_bar_step_tab,   .argument = ALL_THE_WAY},
    SPELL(1), SPELL(2), SPELL(3), SPELL(4), SPELL(5), SPELL(6), SPELL(7), SPELL(8), SPELL(9),

    CYCLING("monster", "monster",    LEY_QUARRY_MONSTER, "'",         "L", ";"),
    CYCLING("item",    "item",       LEY_QUARRY_ITEM,    "\\",        "[", "]"),
    CYCLING("player",  "player",     LEY_QUARRY_PLAYER,  "Ctrl+/",    ",", "."),
    CYCLING("blip",    "radar blip", LEY_QUARRY_BLIP,    "Backspace", "-", "="),
    CYCLING("fellow",  "fellow",     LEY_QUARRY_FELLOW,  NULL,        "N", "M"),
    CYCLING("corpse",  "corpse",     LEY_QUARRY_CORPSE,  NULL,        NULL, NULL),
    {"last_attacker", "Select the last attacker",  "Home",     send_plain,  .argument = LEY_COMMAND_SELECT_ATTACKER},
    {"former_target", "Select the target before",  "P",        send_plain,  .argument = LEY_COMMAND_SELECT_FORMER},
    {"select_self",   "Select yourself",           "Keypad 1", select_self, .argument = 0},
};
/* clang-format on */

/* A click on nothing keeps the target, so that a slip does not end a fight. The click is left for
 * other families too, to use or examine what it hit. */
static bool world_click(ley_desk *desk, uint32_t guid, const ley_touch *touch)
{
    (void)touch;
    if (guid)
        ley_desk_send(desk, (ley_command){LEY_COMMAND_SELECT, .guid = guid});
    return false;
}

/* A spell dragged off its bar leaves it. */
static bool world_drop(ley_desk *desk, uint32_t guid, ley_payload payload)
{
    (void)guid;
    if (payload.kind == LEY_DRAG_SPELL && payload.from)
        ley_desk_send(desk, (ley_command){LEY_COMMAND_REMOVE_FROM_SPELL_BAR, .id = payload.id,
                                          .amount = payload.from - 1});
    return payload.kind == LEY_DRAG_SPELL;
}

static const ley_desk_window *const windows[] = {
    &ley_target_window,     &ley_stance_window,
    &ley_attack_window,     &ley_death_window,
    &ley_spell_bar_window,  &ley_spell_book_window,
    &ley_components_window, &ley_radar_window,
    &ley_map_window,        NULL,
};

const ley_desk_family ley_combat_windows = {
    .label = "Combat",
    .windows = windows,
    .actions = actions,
    .action_count = LEY_COUNT(actions),
    .world_click = world_click,
    .world_drop = world_drop,
};
