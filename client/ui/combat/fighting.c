/* The target, the stance, the attack bar, and the question that /die asks. */
#include "things/slot.h"
#include "windows.h"

#include <leyline/inventory.h>
#include <leyline/target.h>

#define STANCE_BUTTON 64.0f /* points wide */

static bool has_target(ley_desk *desk, void *state)
{
    (void)state;
    return ley_game_target(desk->game).guid;
}

static const char *whereabouts(ley_desk *desk, const ley_object *object)
{
    const ley_physics *physics = ley_game_physics(desk->game);
    ley_body_report self, other;
    if (ley_game_owns(desk->game, object->guid))
        return object->location ? "On you" : "In your pack";
    if (!ley_body_inspect(physics, desk->status.player, &self) ||
        !ley_body_inspect(physics, object->guid, &other) || !other.body.cell || other.parent)
        return "";
    return ley_gui_format(desk->gui, "%.0f m away", ley_position_distance(self.body, other.body));
}

static void draw_target(ley_desk *desk, void *state)
{
    (void)state;
    ley_gui *gui = desk->gui;
    ley_target target = ley_game_target(desk->game);
    const ley_object *object = ley_game_object(desk->game, target.guid);
    ley_gui_label(gui, ley_object_title(object, ley_gui_arena(gui)), .colour = LEY_INK_GOLD,
                  .align = LEY_CENTRE);
    if (target.health >= 0)
        ley_gui_meter(gui, target.health, "Health", .colour = LEY_HEALTH_COLOUR,
                      .value = ley_gui_format(gui, "%.0f%%", ceilf(target.health * 100)));
    else
        ley_gui_label(gui, whereabouts(desk, object), .colour = LEY_INK_DIM, .align = LEY_CENTRE,
                      .size = LEY_SMALL_TEXT, .height = LEY_LINE);
    ley_gui_columns(gui, 0, 0, 0);
    if (ley_gui_button(gui, "Use", .tip = ley_desk_with_key(desk, "As a double click does", "use")))
        ley_thing_activate(desk, target.guid);
    if (ley_gui_button(gui, "Examine", .tip = ley_desk_with_key(desk, "Look closely", "examine")))
        ley_desk_send(desk, (ley_command){LEY_COMMAND_EXAMINE, .guid = target.guid});
    if (ley_gui_button(gui, "Clear"))
        ley_desk_send(desk, (ley_command){.kind = LEY_COMMAND_SELECT});
}

const ley_desk_window ley_target_window = {
    .gui = {"target", "Target", LEY_WINDOW_HUD, LEY_PLACE_TARGET, 210, 76},
    .wanted = has_target,
    .draw = draw_target,
};

void ley_stance_button(ley_desk *desk)
{
    bool at_peace = ley_game_stance(desk->game) == LEY_STANCE_PEACE;
    const char *tip =
        ley_desk_with_key(desk, at_peace ? "Ready what you wield" : "Stand down", "combat");
    if (ley_gui_button(desk->gui, at_peace ? "Combat" : "Peace", .tip = tip))
        ley_desk_send(desk, (ley_command){LEY_COMMAND_SET_COMBAT, .on = at_peace});
}

/* Otherwise the attack bar or the spell bar has the button. */
static bool is_unbarred(ley_desk *desk, void *state)
{
    (void)state;
    return !ley_game_is_armed(desk->game) && !ley_spell_bar_window.wanted(desk, NULL);
}

static void draw_stance(ley_desk *desk, void *state)
{
    (void)state;
    ley_stance_button(desk);
}

const ley_desk_window ley_stance_window = {
    .gui = {"stance", "Stance", LEY_WINDOW_BARE, {LEY_BOTTOM_CENTRE, 20, -58, 96, LEY_ROW}},
    .wanted = is_unbarred,
    .draw = draw_stance,
};

static bool is_armed(ley_desk *desk, void *state)
{
    (void)state;
    return ley_game_is_armed(desk->game);
}

static void draw_heights(ley_desk *desk, const ley_fight *fight)
{
    static const struct {
        const char *label, *action;
    } heights[] = {
        [LEY_ATTACK_HEIGHT_HIGH] = {"High", "attack_high"},
        [LEY_ATTACK_HEIGHT_MEDIUM] = {"Medium", "attack_medium"},
        [LEY_ATTACK_HEIGHT_LOW] = {"Low", "attack_low"},
    };
    for (uint32_t height = LEY_ATTACK_HEIGHT_HIGH; height <= LEY_ATTACK_HEIGHT_LOW; height++)
        if (ley_gui_button(desk->gui, heights[height].label, .selected = height == fight->height,
                           .height = 29,
                           .tip = ley_desk_with_key(desk, "Attack", heights[height].action))) {
            ley_desk_send(desk, (ley_command){LEY_COMMAND_CHARGE_ATTACK, .id = height});
            ley_desk_send(desk, (ley_command){.kind = LEY_COMMAND_RELEASE_ATTACK});
        }
}

static void draw_attack(ley_desk *desk, void *state)
{
    (void)state;
    ley_gui *gui = desk->gui;
    ley_fight fight = ley_game_fight(desk->game);
    bool shoots = ley_game_stance(desk->game) == LEY_STANCE_MISSILE;
    const ley_object *weapon = ley_game_worn(desk->game, LEY_WORN_WEAPON);
    ley_gui_begin_side(gui, LEY_RIGHT, 76);
    draw_heights(desk, &fight);
    ley_gui_end(gui);

    ley_gui_meter(gui, fight.bar, weapon ? weapon->name : "Unarmed", .height = 36,
                  .colour = shoots ? LEY_STAMINA_COLOUR : LEY_HEALTH_COLOUR,
                  .value =
                      shoots ? ley_gui_format(gui, "%s left", ley_gui_number(gui, fight.ammunition))
                             : NULL);
    ley_gui_columns(gui, 44, 0, STANCE_BUTTON);
    ley_gui_label(gui, "Speed", .colour = LEY_INK_DIM, .size = LEY_SMALL_TEXT, .height = LEY_ROW);
    if (ley_gui_slider(gui, &fight.power, 0, 1, "Power bar"))
        ley_desk_send(desk, (ley_command){LEY_COMMAND_SET_POWER, .level = fight.power});
    ley_gui_label(gui, shoots ? "Accuracy" : "Power", .colour = LEY_INK_DIM, .size = LEY_SMALL_TEXT,
                  .height = LEY_ROW);
    ley_gui_columns(gui, 0.26f, 0, STANCE_BUTTON);
    ley_desk_option(desk, LEY_OPTION_REPEAT_ATTACKS, "Repeat");
    ley_desk_option(desk, LEY_OPTION_AUTO_TARGET, "Auto-target");
    if (!fight.attacking)
        ley_stance_button(desk);
    else if (ley_gui_button(gui, "Stop", .tip = "Break off the attack"))
        ley_desk_send(desk, (ley_command){.kind = LEY_COMMAND_CANCEL_ATTACK});
}

const ley_desk_window ley_attack_window = {
    .gui = {"attack", "Attack", LEY_WINDOW_HUD, LEY_PLACE_COMBAT, 336, 104},
    .wanted = is_armed,
    .draw = draw_attack,
};

static bool death_is_asked(ley_desk *desk, void *state)
{
    (void)state;
    return ley_game_fight(desk->game).death_asked;
}

static void choose_life(ley_desk *desk, void *state)
{
    (void)state;
    ley_desk_send(desk, (ley_command){LEY_COMMAND_DIE, .on = false});
}

static void draw_death(ley_desk *desk, void *state)
{
    ley_gui_paragraph(desk->gui, "You will wake at your lifestone, weakened, and may leave some of "
                                 "your belongings on your corpse.");
    ley_gui_columns(desk->gui, 0, 0);
    if (ley_gui_button(desk->gui, "Die"))
        ley_desk_send(desk, (ley_command){LEY_COMMAND_DIE, .on = true});
    if (ley_gui_button(desk->gui, "Live", .primary = true))
        choose_life(desk, state);
}

const ley_desk_window ley_death_window = {
    .gui = {"die", "Give up your life?", LEY_WINDOW_MODAL, LEY_PLACE_DIALOG},
    .wanted = death_is_asked,
    .draw = draw_death,
    .closed = choose_life,
};
