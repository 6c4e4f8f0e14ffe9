/* A list of things to sell or to salvage, under the belongings that could join it. */
#include "things.h"

#define LIST_SHARE 0.45f /* of the height */

static bool is_listed(const ley_listing *list, uint32_t guid)
{
    for (size_t i = 0; i < list->count; i++)
        if (list->lots[i].guid == guid)
            return true;
    return false;
}

void ley_listing_add(ley_desk *desk, ley_listing *list, const ley_listing_rules *rules,
                     uint32_t guid)
{
    list->problem = rules->why_not(desk->game, guid);
    if (!list->problem && list->count < LEY_LISTING_LIMIT && !is_listed(list, guid))
        list->lots[list->count++] = (ley_lot){guid, 0};
}

void ley_listing_remove(ley_listing *list, uint32_t guid)
{
    uint32_t kept = 0;
    for (size_t i = 0; i < list->count; i++)
        if (list->lots[i].guid != guid)
            list->lots[kept++] = list->lots[i];
    list->count = kept;
}

bool ley_things_unlist(ley_desk *desk, ley_payload payload)
{
    ley_listing *selling = ley_things_sell_list(desk), *salvaging = ley_things_salvage_list(desk);
    bool listed = payload.kind == LEY_DRAG_LISTED &&
                  (is_listed(selling, payload.id) || is_listed(salvaging, payload.id));
    if (listed) {
        ley_listing_remove(selling, payload.id);
        ley_listing_remove(salvaging, payload.id);
    }
    return listed;
}

static void draw_listed(ley_desk *desk, ley_listing *list, const ley_listing_rules *rules)
{
    ley_gui *gui = desk->gui;
    uint32_t unwanted = 0;
    ley_gui_heading(gui, rules->heading);
    ley_gui_begin_scroll(gui, "listed", LEY_REST);
    if (list->problem)
        ley_gui_paragraph(gui, list->problem, .colour = LEY_INK_BAD);
    else if (!list->count)
        ley_gui_paragraph(gui, "Drag things here, or add them from above.", .colour = LEY_INK_DIM);
    for (size_t i = 0; i < list->count; i++) {
        const ley_object *item = ley_game_object(desk->game, list->lots[i].guid);
        ley_gui_columns(gui, 0, LEY_ROW);
        ley_thing_row(desk, item->guid,
                      (ley_widget){.value = rules->worth(desk, item),
                                   .height = LEY_ROW,
                                   .drag = {.kind = LEY_DRAG_LISTED, .id = item->guid}});
        if (ley_gui_button(gui, "Take it off the list", .symbol = "×"))
            unwanted = item->guid;
    }
    ley_gui_end(gui);
    ley_listing_remove(list, unwanted);
}

/* What is worn is not suggested, though it can be dragged in. */
static void draw_suitable(ley_desk *desk, ley_listing *list, const ley_listing_rules *rules)
{
    ley_gui *gui = desk->gui;
    ley_guids own = ley_game_belongings(desk->game, ley_gui_arena(desk->gui));
    bool any = false;
    ley_gui_begin_scroll(gui, "suitable", LEY_REST);
    for (size_t i = 0; i < own.count; i++) {
        const ley_object *item = ley_game_object(desk->game, own.guids[i]);
        if (item->wielder || rules->why_not(desk->game, item->guid))
            continue;
        any = true;
        bool listed = is_listed(list, item->guid);
        ley_gui_columns(gui, 0, LEY_ROW);
        ley_touch touch = ley_thing_row(desk, item->guid,
                                        (ley_widget){.value = rules->worth(desk, item),
                                                     .height = LEY_ROW,
                                                     .colour = listed ? LEY_INK_DIM : 0});
        if (ley_gui_button(gui, "Put it on the list", .symbol = "+", .disabled = listed) ||
            touch.double_clicked)
            ley_listing_add(desk, list, rules, item->guid);
        if (touch.right_clicked)
            ley_desk_send(desk, (ley_command){LEY_COMMAND_EXAMINE, .guid = item->guid});
    }
    if (!any)
        ley_gui_paragraph(gui, rules->none_suitable, .colour = LEY_INK_DIM);
    ley_things_unlist(desk, ley_gui_drop(gui, LEY_DRAG_LISTED));
    ley_gui_end(gui);
}

void ley_listing_draw(ley_desk *desk, ley_listing *list, const ley_listing_rules *rules)
{
    for (size_t i = list->count; i-- > 0;)
        if (rules->why_not(desk->game, list->lots[i].guid))
            ley_listing_remove(list, list->lots[i].guid);
    ley_gui_begin_side(desk->gui, LEY_BOTTOM, LIST_SHARE);
    draw_listed(desk, list, rules);
    ley_gui_end(desk->gui);
    draw_suitable(desk, list, rules);
}
