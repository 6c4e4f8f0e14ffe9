/* The shortcut bar. It shows one of its two rows at a time; the keys reach both. */
#include "things/slot.h"
#include "windows.h"

#include <leyline/enchantments.h>
#include <leyline/fight.h>
#include <leyline/inventory.h>
#include <leyline/target.h>

enum { ROW_LENGTH = LEY_SHORTCUTS / 2 };

static void set(ley_desk *desk, uint32_t place, uint32_t guid)
{
    ley_desk_send(desk, (ley_command){LEY_COMMAND_SET_SHORTCUT, .place = place, .guid = guid});
}

/* 0 if the place is empty, or its item has left the character. The shortcut is kept even so: the
 * item may come back from a corpse or a chest. */
static uint32_t item_at(const ley_desk *desk, uint32_t place)
{
    uint32_t guid = ley_sheet_shortcut(desk->game, place);
    return ley_game_owns(desk->game, guid) ? guid : 0;
}

void ley_shortcut_use(ley_desk *desk, int place)
{
    uint32_t guid = item_at(desk, (uint32_t)place);
    if (guid)
        ley_thing_activate(desk, guid);
}

void ley_shortcut_use_by_digit(ley_desk *desk, int place)
{
    if (ley_game_stance(desk->game) != LEY_STANCE_MAGIC)
        ley_shortcut_use(desk, place);
}

void ley_shortcut_add_selection(ley_desk *desk, int unused)
{
    (void)unused;
    uint32_t guid = ley_game_target(desk->game).guid, first_free = LEY_SHORTCUTS;
    for (uint32_t place = LEY_SHORTCUTS; place-- > 0;) {
        if (item_at(desk, place) == guid)
            return;
        if (!item_at(desk, place))
            first_free = place;
    }
    if (first_free < LEY_SHORTCUTS && ley_game_owns(desk->game, guid))
        set(desk, first_free, guid);
}

bool ley_shortcut_drop_off(ley_desk *desk, uint32_t guid, ley_payload payload)
{
    (void)guid;
    if (payload.kind == LEY_DRAG_SHORTCUT)
        set(desk, payload.index, 0);
    return payload.kind == LEY_DRAG_SHORTCUT;
}

static void draw_slot(ley_desk *desk, uint32_t place)
{
    ley_gui *gui = desk->gui;
    uint32_t guid = item_at(desk, place);
    const char *number = ley_gui_format(gui, "%u", place + 1);
    ley_widget look = {.accepts = LEY_DRAG_ITEM | LEY_DRAG_SHORTCUT};
    const ley_object *item = ley_game_object(desk->game, guid);
    if (item) {
        look.drag = (ley_payload){LEY_DRAG_SHORTCUT, guid, .index = place};
        look.value = ley_sheet_cooldown(desk->game, item->cooldown) > 0 ? NULL : number;
    } else {
        look.text = ley_gui_format(gui, "Shortcut %s", number);
        look.hint = number;
        look.tip = "Drag an item here.";
    }
    ley_touch touch = ley_thing_slot(desk, guid, look);
    if (touch.dropped.kind && ley_game_owns(desk->game, touch.dropped.id))
        set(desk, place, touch.dropped.id);
    ley_thing_respond(desk, guid, touch);
}

static void draw(ley_desk *desk, void *state)
{
    bool *second_row = state;
    float widths[ROW_LENGTH + 1] = {0}; /* the last, the button's, takes what is left */
    float share = floorf(ley_gui_room(desk->gui).width / (ROW_LENGTH + 1)) - LEY_GAP;
    float side = fminf(share, LEY_SLOT);
    for (size_t i = 0; i < ROW_LENGTH; i++)
        widths[i] = side;
    ley_gui_columns_of(desk->gui, widths, LEY_COUNT(widths));
    for (uint32_t i = 0; i < ROW_LENGTH; i++)
        draw_slot(desk, *second_row ? ROW_LENGTH + i : i);
    if (ley_gui_button(desk->gui, "Other shortcuts", .symbol = "⇅", .height = side))
        *second_row = !*second_row;
}

const ley_desk_window ley_shortcuts_window = {
    .gui = {"shortcuts", "Shortcuts", LEY_WINDOW_HUD, LEY_PLACE_SHORTCUTS, 336, 44},
    .state_size = sizeof(bool),
    .draw = draw,
};
