/* An object as an icon, and what the mouse does with it. */
#include "things.h"

#include <leyline/enchantments.h>
#include <leyline/target.h>
#include <leyline/vendor.h>

enum { GLOW_MAGICAL = 0x1 };

const char *ley_thing_title(ley_desk *desk, uint32_t guid)
{
    const ley_object *object = ley_game_thing(desk->game, guid);
    return object ? ley_object_title(object, ley_gui_arena(desk->gui)) : "";
}

static const char *tip_of(ley_desk *desk, const ley_object *object)
{
    ley_gui *gui = desk->gui;
    float mana = ley_game_item_mana(desk->game, object->guid);
    if (object->is_creature)
        return NULL;
    const char *tip = ley_gui_format(gui, "Value %s, burden %s", ley_gui_number(gui, object->value),
                                     ley_gui_number(gui, object->burden));
    if (object->max_structure)
        tip =
            ley_gui_format(gui, "%s\n%u of %u left", tip, object->structure, object->max_structure);
    return mana < 0 ? tip : ley_gui_format(gui, "%s\nMana %.0f%%", tip, (double)mana * 100);
}

static void describe(ley_desk *desk, const ley_object *object, ley_widget *look)
{
    double wait = object->cooldown ? ley_sheet_cooldown(desk->game, object->cooldown) : 0;
    if (!look->text)
        look->text = ley_thing_title(desk, object->guid);
    if (!look->tip)
        look->tip = tip_of(desk, object);
    if (!look->value && wait > 0)
        look->value = ley_gui_format(desk->gui, "%.0fs", ceil(wait));
    if (!look->drag.kind && ley_game_is_movable(desk->game, object))
        look->drag = (ley_payload){.kind = LEY_DRAG_ITEM, .id = object->guid};
    look->icon = (ley_icon_layers){object->icon, object->icon_overlay, object->icon_underlay,
                                   object->type, object->glow};
    look->selected |= ley_game_target(desk->game).guid == object->guid;
}

ley_touch ley_thing_slot(ley_desk *desk, uint32_t guid, ley_widget look)
{
    const ley_object *object = ley_game_thing(desk->game, guid);
    if (object) {
        describe(desk, object, &look);
        look.count = look.count ? look.count : object->stack;
        look.hint = object->icon ? NULL : object->name;
    }
    return ley_gui_slot_of(desk->gui, &look);
}

ley_touch ley_thing_row(ley_desk *desk, uint32_t guid, ley_widget look)
{
    const ley_object *object = ley_game_thing(desk->game, guid);
    if (object)
        describe(desk, object, &look);
    return ley_gui_row_of(desk->gui, &look);
}

void ley_thing_activate(ley_desk *desk, uint32_t guid)
{
    switch (ley_game_purpose(desk->game, guid)) {
    case LEY_PURPOSE_USE:
        ley_desk_send(desk, (ley_command){LEY_COMMAND_USE, .guid = guid});
        break;
    case LEY_PURPOSE_USE_ON:
        ley_things_begin_aiming(desk, guid);
        break;
    case LEY_PURPOSE_TAKE:
        ley_things_take(desk, guid);
        break;
    case LEY_PURPOSE_WIELD:
        ley_desk_send(desk, (ley_command){LEY_COMMAND_WIELD, .guid = guid});
        break;
    case LEY_PURPOSE_UNWIELD:
        ley_desk_send(desk, (ley_command){LEY_COMMAND_UNWIELD, .guid = guid});
        break;
    case LEY_PURPOSE_OPEN_PACK:
        ley_things_show_pack(desk, guid);
        break;
    case LEY_PURPOSE_SALVAGE:
        ley_ui_show(desk->ui, ley_salvage_window.gui.name, true);
        break;
    case LEY_PURPOSE_TRADE:
        ley_desk_send(desk, (ley_command){LEY_COMMAND_OPEN_TRADE, .guid = guid});
        break;
    case LEY_PURPOSE_NONE:
        break;
    }
}

static void offer_menu(ley_desk *desk, const ley_object *object, ley_touch touch)
{
    static const char *const verbs[] = {
        [LEY_PURPOSE_USE] = "Use",          [LEY_PURPOSE_USE_ON] = "Use on…",
        [LEY_PURPOSE_TAKE] = "Take",        [LEY_PURPOSE_WIELD] = "Put on",
        [LEY_PURPOSE_UNWIELD] = NULL,       [LEY_PURPOSE_OPEN_PACK] = "Open",
        [LEY_PURPOSE_SALVAGE] = "Salvage…", [LEY_PURPOSE_TRADE] = "Trade",
    };
    enum { ACTIVATE, UNWIELD, EXAMINE, SPLIT, SELL, SALVAGE, DROP, CHOICES };
    uint32_t guid = object->guid;
    bool owned = ley_game_owns(desk->game, guid);
    bool salvaging = ley_ui_is_shown(desk->ui, ley_salvage_window.gui.name);
    const char *const choices[CHOICES] = {
        [ACTIVATE] = verbs[ley_game_purpose(desk->game, guid)],
        [UNWIELD] = owned && object->wielder ? "Take off" : NULL,
        [EXAMINE] = "Examine",
        [SPLIT] = object->stack > 1 && ley_game_is_movable(desk->game, object) ? "Split…" : NULL,
        [SELL] = ley_game_why_not_sell(desk->game, guid) ? NULL : "List to sell",
        [SALVAGE] = salvaging && owned ? "List to salvage" : NULL,
        [DROP] = owned ? "Drop…" : NULL,
    };
    int chosen = ley_gui_menu(desk->gui, touch, choices, CHOICES);
    if (chosen == ACTIVATE)
        ley_thing_activate(desk, guid);
    else if (chosen == UNWIELD)
        ley_desk_send(desk, (ley_command){LEY_COMMAND_UNWIELD, .guid = guid});
    else if (chosen == EXAMINE)
        ley_desk_send(desk, (ley_command){LEY_COMMAND_EXAMINE, .guid = guid});
    else if (chosen == SPLIT)
        ley_things_ask(desk, "Split", (ley_command){LEY_COMMAND_SPLIT, .guid = guid});
    else if (chosen == SELL)
        ley_things_list_to_sell(desk, guid);
    else if (chosen == SALVAGE)
        ley_things_list_to_salvage(desk, guid);
    else if (chosen == DROP)
        ley_things_ask(desk, "Drop", (ley_command){LEY_COMMAND_DROP, .guid = guid});
}

void ley_thing_respond(ley_desk *desk, uint32_t guid, ley_touch touch)
{
    const ley_object *object = ley_game_object(desk->game, guid);
    if (!object || (touch.clicked && ley_things_aim(desk, guid, &touch)))
        return;
    if (touch.double_clicked) {
        ley_thing_activate(desk, guid);
    } else if (touch.clicked) {
        ley_desk_send(desk, (ley_command){LEY_COMMAND_SELECT, .guid = guid});
        if (object->glow & GLOW_MAGICAL && ley_game_owns(desk->game, guid))
            ley_desk_send(desk, (ley_command){LEY_COMMAND_CHECK_MANA, .guid = guid});
    }
    offer_menu(desk, object, touch);
}
