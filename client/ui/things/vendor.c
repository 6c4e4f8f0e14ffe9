/* A vendor's window. Nothing is bought or sold but by its two buttons. */
#include "things.h"

#include <leyline/vendor.h>

enum { BUYING, SELLING };
#define LIST_SHARE 0.4f /* of the height, and half that while it is empty */
#define BUTTON_WIDTH 70.0f

typedef struct {
    uint32_t vendor; /* whose these are */
    size_t tab, department;
    ley_listing selling;
} vendor_state;

static const char *offer(ley_desk *desk, const ley_object *item)
{
    return ley_gui_number(desk->gui, ley_vendor_offer(ley_game_vendor(desk->game), item));
}

static const ley_listing_rules rules = {
    .why_not = ley_game_why_not_sell,
    .worth = offer,
    .heading = "To sell",
    .none_suitable = "You carry nothing that this vendor buys.",
};

ley_listing *ley_things_sell_list(ley_desk *desk)
{
    return &((vendor_state *)ley_desk_state(desk, &ley_vendor_window))->selling;
}

void ley_things_list_to_sell(ley_desk *desk, uint32_t guid)
{
    vendor_state *shop = ley_desk_state(desk, &ley_vendor_window);
    shop->tab = SELLING;
    ley_listing_add(desk, &shop->selling, &rules, guid);
}

static void list_to_buy(ley_desk *desk, uint32_t guid, uint32_t amount)
{
    ley_desk_send(desk, (ley_command){LEY_COMMAND_LIST_TO_BUY, .guid = guid, .amount = amount});
}

static void list_another(ley_desk *desk, const ley_vendor *vendor, uint32_t guid)
{
    uint32_t listed = 0;
    for (size_t i = 0; i < vendor->list_count; i++)
        listed += vendor->list[i].guid == guid ? vendor->list[i].amount : 0;
    list_to_buy(desk, guid, listed + 1);
}

static ley_touch ware_row(ley_desk *desk, const ley_ware *ware, uint32_t amount)
{
    ley_object one = ware->object;
    one.stack = 1;
    uint64_t price = ley_vendor_charge(ley_game_vendor(desk->game), ware, amount);
    ley_touch touch =
        ley_thing_row(desk, one.guid,
                      (ley_widget){.text = ley_object_title(&one, ley_gui_arena(desk->gui)),
                                   .value = ley_gui_number(desk->gui, (int64_t)price),
                                   .tip = "Right-click to examine",
                                   .height = LEY_ROW,
                                   .drag = {.kind = LEY_DRAG_WARE, .id = one.guid}});
    if (touch.right_clicked)
        ley_desk_send(desk, (ley_command){LEY_COMMAND_EXAMINE, .guid = one.guid});
    return touch;
}

static void draw_shopping_list(ley_desk *desk, const ley_vendor *vendor)
{
    ley_gui *gui = desk->gui;
    ley_gui_heading(gui, "To buy");
    ley_gui_begin_scroll(gui, "list", LEY_REST);
    if (!vendor->list_count)
        ley_gui_paragraph(gui, "Add wares from above.", .colour = LEY_INK_DIM);
    for (size_t i = 0; i < vendor->list_count; i++) {
        const ley_lot *lot = &vendor->list[i];
        const ley_ware *ware = ley_vendor_ware(vendor, lot->guid);
        int amount = (int)lot->amount;
        ley_gui_columns(gui, 0, 116, LEY_ROW);
        ware_row(desk, ware, lot->amount);
        if (ley_gui_stepper(gui, &amount, 1, (int)ware->supply, "How many", .id = lot->guid))
            list_to_buy(desk, lot->guid, (uint32_t)amount);
        if (ley_gui_button(gui, "Take it off the list", .symbol = "×"))
            list_to_buy(desk, lot->guid, 0);
    }
    ley_gui_end(gui);
    ley_payload dropped = ley_gui_drop(gui, LEY_DRAG_WARE);
    if (dropped.kind)
        list_another(desk, vendor, dropped.id);
}

static const char *const departments[] = {
    "Everything",        "Weapons",        "Armour and clothes", "Components",
    "Scrolls and books", "Food and drink", "The rest",
};

static size_t department_of(const ley_object *ware)
{
    static const uint32_t types[] = {
        LEY_TYPE_MELEE_WEAPON | LEY_TYPE_MISSILE_WEAPON | LEY_TYPE_CASTER,
        LEY_TYPE_ARMOUR | LEY_TYPE_CLOTHING | LEY_TYPE_JEWELLERY,
        LEY_TYPE_COMPONENT,
        LEY_TYPE_WRITABLE,
        LEY_TYPE_FOOD,
    };
    size_t i = 0;
    while (i < LEY_COUNT(types) && !(ware->type & types[i]))
        i++;
    return i + 1;
}

static void draw_wares(ley_desk *desk, const ley_vendor *vendor, size_t *department)
{
    ley_gui_choice(desk->gui, department, departments, LEY_COUNT(departments), "Show");
    ley_gui_begin_scroll(desk->gui, departments[*department], LEY_REST);
    for (const ley_ware *ware = vendor->wares; ware < vendor->wares + vendor->ware_count; ware++) {
        if (*department && department_of(&ware->object) != *department)
            continue;
        ley_gui_columns(desk->gui, 0, LEY_ROW);
        bool chosen = ware_row(desk, ware, 1).double_clicked;
        if (ley_gui_button(desk->gui, "Put one on the list", .symbol = "+") || chosen)
            list_another(desk, vendor, ware->object.guid);
    }
    ley_gui_end(desk->gui);
}

static void draw_buying(ley_desk *desk, const ley_vendor *vendor, size_t *department)
{
    ley_gui *gui = desk->gui;
    uint64_t total = ley_vendor_charge_for(vendor, vendor->list, vendor->list_count);
    uint32_t purse = ley_game_count_class(desk->game, vendor->currency);
    ley_gui_begin_side(gui, LEY_BOTTOM, LEY_ROW);
    ley_gui_columns(gui, 0, 110, BUTTON_WIDTH);
    ley_gui_label(gui,
                  ley_gui_format(gui, "%s of %s %s", ley_gui_number(gui, (int64_t)total),
                                 ley_gui_number(gui, purse), vendor->currency_name),
                  .colour = total > purse ? LEY_INK_BAD : LEY_INK_GOLD, .height = LEY_ROW);
    if (ley_gui_button(gui, "Components", .tip = "List the components that you are short of",
                       .disabled = !ley_sheet_wanted_components(desk->game).count))
        ley_desk_send(desk, (ley_command){.kind = LEY_COMMAND_FILL_COMPONENTS});
    if (ley_gui_button(gui, "Buy", .primary = true,
                       .disabled = !total || total > purse || ley_game_errands(desk->game).busy))
        ley_desk_send(desk, (ley_command){.kind = LEY_COMMAND_BUY});
    ley_gui_end(gui);
    ley_gui_begin_side(gui, LEY_BOTTOM, vendor->list_count ? LIST_SHARE : LIST_SHARE / 2);
    draw_shopping_list(desk, vendor);
    ley_gui_end(gui);
    draw_wares(desk, vendor, department);
}

static void draw_selling(ley_desk *desk, const ley_vendor *vendor, ley_listing *list)
{
    ley_gui *gui = desk->gui;
    int64_t total = 0;
    for (size_t i = 0; i < list->count; i++) {
        const ley_object *item = ley_game_object(desk->game, list->lots[i].guid);
        total += item ? ley_vendor_offer(vendor, item) : 0;
    }
    ley_gui_begin_side(gui, LEY_BOTTOM, LEY_ROW);
    ley_gui_columns(gui, 0, BUTTON_WIDTH);
    ley_gui_label(gui, ley_gui_format(gui, "For %s pyreals", ley_gui_number(gui, total)),
                  .colour = LEY_INK_GOLD, .height = LEY_ROW);
    if (ley_gui_button(gui, "Sell", .primary = true,
                       .disabled = !list->count || ley_game_errands(desk->game).busy))
        ley_desk_send(
            desk, (ley_command){LEY_COMMAND_SELL, .lots = list->lots, .lot_count = list->count});
    ley_gui_end(gui);
    ley_listing_draw(desk, list, &rules);
}

static void draw_vendor(ley_desk *desk, void *state)
{
    static const char *const tabs[] = {[BUYING] = "Buying", [SELLING] = "Selling"};
    vendor_state *shop = state;
    const ley_vendor *vendor = ley_game_vendor(desk->game);
    ley_gui_tabs(desk->gui, &shop->tab, tabs, LEY_COUNT(tabs));
    if (shop->tab == BUYING)
        draw_buying(desk, vendor, &shop->department);
    else
        draw_selling(desk, vendor, &shop->selling);
    ley_payload dropped = ley_gui_drop(desk->gui, LEY_DRAG_ITEM);
    if (dropped.kind)
        ley_things_list_to_sell(desk, dropped.id);
}

/* Each visit starts with nothing listed to sell. */
static bool is_open(ley_desk *desk, void *state)
{
    vendor_state *shop = state;
    const ley_vendor *vendor = ley_game_vendor(desk->game);
    uint32_t guid = vendor ? vendor->guid : 0;
    if (guid != shop->vendor)
        *shop = (vendor_state){.vendor = guid};
    return vendor;
}

static const char *vendor_title(ley_desk *desk, void *state)
{
    return ley_thing_title(desk, ((vendor_state *)state)->vendor);
}

static void close_vendor(ley_desk *desk, void *state)
{
    (void)state;
    ley_desk_send(desk, (ley_command){.kind = LEY_COMMAND_CLOSE_VENDOR});
}

const ley_desk_window ley_vendor_window = {
    .gui = {"vendor", "Vendor", LEY_WINDOW_FRAMED, LEY_PLACE_LEFT, 315, 315},
    .state_size = sizeof(vendor_state),
    .wanted = is_open,
    .draw = draw_vendor,
    .title = vendor_title,
    .closed = close_vendor,
};
