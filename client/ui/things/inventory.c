/* The paper doll, the packs, and what they weigh and hold. */
#include "things.h"

#include <leyline/sheet.h>

typedef struct {
    uint32_t pack; /* whose items show */
    float turn;    /* of the figure */
} inventory_state;

enum { WING_COLUMNS = 3, WING_ROWS = 4 };
#define WING_WIDTH (WING_COLUMNS * (LEY_SLOT + LEY_GAP) - LEY_GAP)
#define WING_HEIGHT (WING_ROWS * (LEY_SLOT + LEY_GAP) - LEY_GAP)
#define LEAST_FIGURE 70.0f

typedef struct {
    uint32_t location;
    const char *name, *hint;
} doll_place;

static const doll_place apparel[WING_COLUMNS * WING_ROWS] = {
    {LEY_WORN_CLOAK, "Cloak", "Cape"},
    {LEY_WORN_HEAD, "Head", "Head"},
    {LEY_WORN_SHIRT, "Shirt", "Shirt"},
    {LEY_WORN_UPPER_ARMS, "Upper arms", "Arms"},
    {LEY_WORN_CHEST, "Chest", "Chest"},
    {LEY_WORN_TROUSERS, "Trousers", "Pants"},
    {LEY_WORN_LOWER_ARMS, "Lower arms", "Cuffs"},
    {LEY_WORN_ABDOMEN, "Abdomen", "Waist"},
    {LEY_WORN_HANDS, "Hands", "Hand"},
    {LEY_WORN_UPPER_LEGS, "Upper legs", "Thigh"},
    {LEY_WORN_LOWER_LEGS, "Lower legs", "Shin"},
    {LEY_WORN_FEET, "Feet", "Feet"},
};

static const doll_place gear[WING_COLUMNS * WING_ROWS] = {
    {LEY_WORN_WEAPON, "Weapon", "Blade"},
    {LEY_WORN_SHIELD, "Shield or second weapon", "Guard"},
    {LEY_WORN_AMMO, "Ammunition", "Ammo"},
    {LEY_WORN_NECK, "Neck", "Neck"},
    {LEY_WORN_LEFT_WRIST, "Left wrist", "Wrist"},
    {LEY_WORN_RIGHT_WRIST, "Right wrist", "Wrist"},
    {LEY_WORN_TRINKET, "Trinket", "Curio"},
    {LEY_WORN_LEFT_FINGER, "Left ring", "Ring"},
    {LEY_WORN_RIGHT_FINGER, "Right ring", "Ring"},
    {LEY_WORN_BLUE_SIGIL, "Blue aetheria", "Sigil"},
    {LEY_WORN_YELLOW_SIGIL, "Yellow aetheria", "Sigil"},
    {LEY_WORN_RED_SIGIL, "Red aetheria", "Sigil"},
};

static void wield_dropped(ley_desk *desk, ley_touch touch, uint32_t location)
{
    const ley_object *item = ley_game_object(desk->game, touch.dropped.id);
    if (touch.dropped.kind && item && !(item->location & (location ? location : ~0u)))
        ley_desk_send(desk, (ley_command){LEY_COMMAND_WIELD, .guid = item->guid, .id = location});
}

/* While something is dragged, the places where it could go are ringed. */
static void draw_wing(ley_desk *desk, ley_side side, const doll_place *places)
{
    ley_payload dragging = ley_gui_dragging(desk->gui);
    const ley_object *dragged =
        dragging.kind == LEY_DRAG_ITEM ? ley_game_object(desk->game, dragging.id) : NULL;
    ley_gui_begin_side(desk->gui, side, WING_WIDTH);
    ley_gui_begin_grid(desk->gui, LEY_SLOT, LEY_SLOT);
    for (const doll_place *place = places; place < places + LEY_COUNT(gear); place++) {
        const ley_object *worn = ley_game_worn(desk->game, place->location);
        uint32_t guid = worn ? worn->guid : 0;
        bool suits = dragged && dragged->valid_locations & place->location;
        ley_touch touch = ley_thing_slot(desk, guid,
                                         (ley_widget){.text = worn ? NULL : place->name,
                                                      .hint = place->hint,
                                                      .colour = suits ? LEY_INK_GOOD : 0,
                                                      .accepts = LEY_DRAG_ITEM});
        ley_thing_respond(desk, guid, touch);
        wield_dropped(desk, touch, place->location);
    }
    ley_gui_end(desk->gui);
    ley_gui_end(desk->gui);
}

static void draw_figure(ley_desk *desk, inventory_state *inventory, const ley_object *player)
{
    ley_figure figure = {player->setup, &player->appearance, player->revision, inventory->turn, 0};
    ley_touch touch = ley_gui_figure(desk->gui, &figure, "Paper doll", .height = LEY_REST,
                                     .accepts = LEY_DRAG_ITEM);
    inventory->turn = figure.turn;
    if (touch.clicked)
        ley_things_aim(desk, player->guid, &touch);
    wield_dropped(desk, touch, 0);
}

static void draw_totals(ley_desk *desk)
{
    ley_gui *gui = desk->gui;
    ley_burden burden = ley_sheet_burden(desk->game);
    float load = burden.capacity ? (float)burden.carried / (float)burden.capacity : 0;
    ley_gui_columns(gui, 0, 0);
    ley_gui_meter(gui, load > 1 ? (load - 1) / 2 : load, "Burden",
                  .value = ley_gui_format(gui, "%.0f%%", floor(100 * (double)load)),
                  .colour = load > 1 ? LEY_HEALTH_COLOUR : LEY_BRASS_DARK,
                  .tip = ley_gui_format(gui, "%s of %s. More than that slows you.",
                                        ley_gui_number(gui, burden.carried),
                                        ley_gui_number(gui, burden.capacity)));
    ley_gui_label(
        gui, ley_gui_format(gui, "%s pyreals", ley_gui_number(gui, ley_game_money(desk->game))),
        .colour = LEY_INK_GOLD, .align = LEY_RIGHT);
}

static void draw_inventory(ley_desk *desk, void *state)
{
    inventory_state *inventory = state;
    const ley_object *player = ley_game_object(desk->game, desk->status.player);
    if (!player)
        return;
    ley_gui_begin_side(desk->gui, LEY_BOTTOM, LEY_LINE);
    draw_totals(desk);
    ley_gui_end(desk->gui);
    ley_gui_begin_group(desk->gui, WING_HEIGHT);
    draw_wing(desk, LEY_LEFT, apparel);
    draw_wing(desk, LEY_RIGHT, gear);
    if (ley_gui_room(desk->gui).width >= LEAST_FIGURE)
        draw_figure(desk, inventory, player);
    ley_gui_end(desk->gui);
    ley_things_pack_slots(desk, player->guid, &inventory->pack);
    ley_things_item_slots(desk, inventory->pack);
    ley_things_unlist(desk, ley_gui_drop(desk->gui, LEY_DRAG_LISTED));
}

void ley_things_show_pack(ley_desk *desk, uint32_t pack)
{
    ((inventory_state *)ley_desk_state(desk, &ley_inventory_window))->pack = pack;
    ley_ui_show(desk->ui, ley_inventory_window.gui.name, true);
}

/* As in retail, into the pack that is showing. */
void ley_things_take(ley_desk *desk, uint32_t guid)
{
    const inventory_state *inventory = ley_desk_state(desk, &ley_inventory_window);
    bool prefers_main = ley_sheet_option(desk->game, LEY_OPTION_PREFER_MAIN_PACK);
    ley_desk_send(desk, (ley_command){LEY_COMMAND_TAKE, .guid = guid,
                                      .target = prefers_main ? 0 : inventory->pack});
}

const ley_desk_window ley_inventory_window = {
    .gui = {"inventory", "Inventory", LEY_WINDOW_FRAMED, LEY_PLACE_SIDE, 340, 354},
    .key = "F12",
    .symbol = "▦",
    .state_size = sizeof(inventory_state),
    .draw = draw_inventory,
};
