/* A container's slots, whether it is carried or lies open, and the window for one that lies open.
 */
#include "things.h"

/* With Shift held, a stack is asked about first. */
static void move(ley_desk *desk, const ley_touch *touch, ley_command command)
{
    const ley_object *item = ley_game_object(desk->game, command.guid);
    if (item && item->stack > 1 && touch->shift)
        ley_things_ask(desk, "Move", command);
    else if (item)
        ley_desk_send(desk, command);
}

/* `there` is what it was dropped on, or 0. */
static void drop_at(ley_desk *desk, ley_touch touch, uint32_t container, size_t place,
                    uint32_t there)
{
    const ley_object *item = ley_game_object(desk->game, touch.dropped.id);
    const ley_object *other = ley_game_object(desk->game, there);
    if (touch.dropped.kind != LEY_DRAG_ITEM || !item || item == other)
        return;
    ley_command command = {LEY_COMMAND_PUT, .guid = item->guid, .target = container,
                           .place = (uint32_t)place};
    if (other && ley_objects_stack(item, other))
        command = (ley_command){LEY_COMMAND_MERGE, .guid = item->guid, .target = there};
    else if (other && other->item_capacity && !ley_object_takes_pack_place(item))
        command = (ley_command){LEY_COMMAND_PUT, .guid = item->guid, .target = there};
    move(desk, &touch, command);
}

static const char *fullness(ley_desk *desk, const ley_object *pack)
{
    return ley_gui_format(desk->gui, "%zu / %u",
                          ley_game_contents(desk->game, pack->guid).items.count,
                          pack->item_capacity);
}

static void pack_slot(ley_desk *desk, uint32_t container, size_t place, uint32_t guid,
                      uint32_t *shown)
{
    const ley_object *pack = ley_game_object(desk->game, guid);
    bool opens = pack && pack->item_capacity;
    ley_touch touch = ley_thing_slot(desk, guid,
                                     (ley_widget){.text = pack ? NULL : "A place for a pack",
                                                  .hint = "Pack",
                                                  .tip = opens ? fullness(desk, pack) : NULL,
                                                  .colour = guid == *shown ? LEY_INK_GOLD : 0,
                                                  .accepts = LEY_DRAG_ITEM});
    if (touch.clicked && opens)
        *shown = guid;
    ley_thing_respond(desk, guid, touch);
    drop_at(desk, touch, container, place, guid);
}

void ley_things_pack_slots(ley_desk *desk, uint32_t container, uint32_t *shown)
{
    const ley_object *holder = ley_game_object(desk->game, container);
    const ley_object *open = ley_game_object(desk->game, *shown);
    ley_guids packs = ley_game_contents(desk->game, container).packs;
    bool is_own = container == desk->status.player;
    if (!open || open->container != container)
        *shown = container;
    size_t places =
        is_own && holder->pack_capacity > packs.count ? holder->pack_capacity : packs.count;
    if (places) {
        ley_gui_begin_grid(desk->gui, LEY_SLOT, LEY_SLOT);
        ley_touch main =
            ley_gui_slot(desk->gui, is_own ? "Main pack" : holder->name, .hint = "Main",
                         .tip = fullness(desk, holder), .accepts = LEY_DRAG_ITEM,
                         .colour = *shown == container ? LEY_INK_GOLD : 0);
        *shown = main.clicked ? container : *shown;
        drop_at(desk, main, container, 0, 0);
        for (size_t i = 0; i < places; i++)
            pack_slot(desk, container, i, i < packs.count ? packs.guids[i] : 0, shown);
        ley_gui_end(desk->gui);
    }
    if (places || is_own)
        ley_gui_pair(desk->gui,
                     *shown == desk->status.player ? "Main pack" : ley_thing_title(desk, *shown),
                     .value = fullness(desk, ley_game_object(desk->game, *shown)));
}

void ley_things_item_slots(ley_desk *desk, uint32_t container)
{
    enum { MOST_EMPTY_SLOTS = 120 };
    ley_guids items = ley_game_contents(desk->game, container).items;
    size_t places = ley_game_object(desk->game, container)->item_capacity;
    places = places < MOST_EMPTY_SLOTS ? places : MOST_EMPTY_SLOTS;
    ley_gui_begin_scroll(desk->gui, "items", LEY_REST);
    ley_gui_begin_grid(desk->gui, LEY_SLOT, LEY_SLOT);
    for (size_t i = 0; i < places || i < items.count; i++) {
        uint32_t guid = i < items.count ? items.guids[i] : 0;
        ley_touch touch = ley_thing_slot(desk, guid, (ley_widget){.accepts = LEY_DRAG_ITEM});
        ley_thing_respond(desk, guid, touch);
        drop_at(desk, touch, container, i, guid);
    }
    ley_gui_end(desk->gui);
    ley_gui_end(desk->gui);
}

static bool is_open(ley_desk *desk, void *state)
{
    (void)state;
    return ley_game_object(desk->game, ley_game_open_container(desk->game));
}

static const char *container_title(ley_desk *desk, void *state)
{
    (void)state;
    return ley_thing_title(desk, ley_game_open_container(desk->game));
}

static void close_container(ley_desk *desk, void *state)
{
    (void)state;
    ley_desk_send(desk, (ley_command){.kind = LEY_COMMAND_CLOSE_CONTAINER});
}

static void draw_container(ley_desk *desk, void *state)
{
    uint32_t container = ley_game_open_container(desk->game), *shown = state;
    ley_contents contents = ley_game_contents(desk->game, container);
    size_t count = contents.items.count + contents.packs.count;
    ley_gui_begin_side(desk->gui, LEY_BOTTOM, LEY_ROW);
    ley_gui_columns(desk->gui, 0, 110);
    ley_gui_label(desk->gui, count ? "Double-click to take" : "Empty", .colour = LEY_INK_DIM,
                  .height = LEY_ROW);
    if (ley_gui_button(desk->gui, "Take all", .primary = true,
                       .disabled = !count || ley_game_errands(desk->game).busy))
        ley_desk_send(desk, (ley_command){.kind = LEY_COMMAND_TAKE_ALL});
    ley_gui_end(desk->gui);
    ley_things_pack_slots(desk, container, shown);
    ley_things_item_slots(desk, *shown);
}

const ley_desk_window ley_container_window = {
    .gui = {"container", "Container", LEY_WINDOW_FRAMED, {LEY_TOP_LEFT, 8, 90, 380, 262}, 280, 196},
    .state_size = sizeof(uint32_t),
    .wanted = is_open,
    .draw = draw_container,
    .title = container_title,
    .closed = close_container,
};
