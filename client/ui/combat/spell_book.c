/* The spell book, and the list of components. */
#include "windows.h"

#include <leyline/inventory.h>

#define DETAIL_HEIGHT 176.0f /* points */
enum { MOST_WANTED = 5000 }; /* of one component: retail's limit */

static const struct {
    uint32_t school, filter;
    const char *name;
} schools[] = {
    {LEY_SCHOOL_CREATURE, LEY_SPELL_FILTER_CREATURE, "Creature"},
    {LEY_SCHOOL_ITEM, LEY_SPELL_FILTER_ITEM, "Item"},
    {LEY_SCHOOL_LIFE, LEY_SPELL_FILTER_LIFE, "Life"},
    {LEY_SCHOOL_WAR, LEY_SPELL_FILTER_WAR, "War"},
    {LEY_SCHOOL_VOID, LEY_SPELL_FILTER_VOID, "Void"},
};

ley_widget ley_spell_widget(ley_desk *desk, const ley_spell_record *spell)
{
    return (ley_widget){
        .text = ley_gui_text(desk->gui, spell->name), .id = spell->key, .icon.icon = spell->icon};
}

static uint32_t level_filter(uint32_t level)
{
    return level ? (uint32_t)LEY_SPELL_FILTER_LEVEL_1 << (level - 1) : 0;
}

/* The filters that must all be on for it to show. */
static uint32_t filters_of(const ley_spell_record *spell)
{
    uint32_t filters = level_filter(ley_spell_level(spell));
    for (size_t i = 0; i < LEY_COUNT(schools); i++)
        filters |= schools[i].school == spell->school ? schools[i].filter : 0;
    return filters;
}

static void draw_filter(ley_desk *desk, const char *text, uint32_t filter)
{
    uint32_t filters = ley_sheet_spell_filters(desk->game);
    if (ley_gui_button(desk->gui, text, .selected = filters & filter, .size = LEY_SMALL_TEXT,
                       .tip = "Show or hide these spells"))
        ley_desk_send(desk, (ley_command){LEY_COMMAND_SET_SPELL_FILTERS, .id = filters ^ filter});
}

static void draw_filters(ley_desk *desk)
{
    ley_gui_columns(desk->gui, 0.26f, 0, 0, 0, 0);
    for (size_t i = 0; i < LEY_COUNT(schools); i++)
        draw_filter(desk, schools[i].name, schools[i].filter);
    ley_gui_columns_of(desk->gui, (float[LEY_SPELL_LEVELS]){0}, LEY_SPELL_LEVELS);
    for (uint32_t level = 1; level <= LEY_SPELL_LEVELS; level++)
        draw_filter(desk, ley_gui_format(desk->gui, "%u", level), level_filter(level));
}

static void draw_formula(ley_desk *desk, const ley_spell_formula *formula)
{
    ley_gui_begin_grid(desk->gui, LEY_SLOT, LEY_SLOT);
    for (const ley_ingredient *item = formula->items; item < formula->items + formula->count;
         item++)
        ley_gui_slot(desk->gui, item->name, .icon.icon = item->icon,
                     .colour = item->missing ? LEY_INK_BAD : 0,
                     .tip = item->missing ? "You lack this" : NULL);
    ley_gui_end(desk->gui);
}

static const char *terms_of(ley_gui *gui, const ley_spell_record *spell)
{
    if (!(spell->duration > 0))
        return ley_gui_format(gui, "%u mana", spell->base_mana);
    bool brief = spell->duration < 120;
    return ley_gui_format(gui, "%u mana, lasts %.0f %s", spell->base_mana,
                          spell->duration / (brief ? 1 : 60), brief ? "s" : "min");
}

static void draw_detail(ley_desk *desk, const ley_spell_record *spell)
{
    ley_gui *gui = desk->gui;
    ley_spell_formula formula = ley_game_formula(desk->game, spell, ley_gui_arena(gui));
    ley_gui_begin_side(gui, LEY_BOTTOM, LEY_ROW);
    ley_gui_columns(gui, 0, 0, 0);
    if (ley_gui_button(gui, "Cast", .primary = true))
        ley_desk_send(desk, (ley_command){LEY_COMMAND_CAST, .id = spell->key});
    if (ley_gui_button(gui, "Add to bar"))
        ley_spell_bar_add(desk, spell->key);
    if (ley_gui_button(gui, "Forget"))
        ley_desk_confirm(desk,
                         ley_gui_format(gui, "Forget %s? You would have to learn it again.",
                                        ley_gui_text(desk->gui, spell->name)),
                         "Forget it", (ley_command){LEY_COMMAND_FORGET_SPELL, .id = spell->key});
    ley_gui_end(gui);

    ley_gui_begin_scroll(gui, "detail", LEY_REST);
    ley_gui_label(gui, ley_gui_text(desk->gui, spell->name), .colour = LEY_INK_GOLD);
    ley_gui_pair(gui, terms_of(gui, spell), .size = LEY_SMALL_TEXT, .value_colour = LEY_INK_BAD,
                 .value = formula.castable ? "" : "Components missing");
    draw_formula(desk, &formula);
    ley_gui_paragraph(gui, ley_gui_text(desk->gui, spell->description), .size = LEY_SMALL_TEXT);
    ley_gui_end(gui);
}

static void draw_list(ley_desk *desk, uint32_t *chosen)
{
    ley_spell_book book = ley_game_spells(desk->game);
    uint32_t hidden = ~ley_sheet_spell_filters(desk->game);
    size_t shown = 0;
    for (size_t i = 0; i < book.count; i++) {
        if (filters_of(book.items[i]) & hidden)
            continue;
        ley_widget row = ley_spell_widget(desk, book.items[i]);
        row.selected = row.id == *chosen;
        row.drag = (ley_payload){LEY_DRAG_SPELL, .id = row.id};
        ley_touch touch = ley_gui_row_of(desk->gui, &row);
        *chosen = touch.clicked ? row.id : *chosen;
        if (touch.double_clicked)
            ley_spell_bar_add(desk, row.id);
        shown++;
    }
    if (!shown)
        ley_gui_paragraph(desk->gui,
                          book.count ? "The buttons above hide all your spells."
                                     : "You know no spells. Read a scroll to learn one.",
                          .colour = LEY_INK_DIM);
}

static void draw_book(ley_desk *desk, void *state)
{
    uint32_t *chosen = state;
    const ley_spell_record *spell =
        ley_game_knows_spell(desk->game, *chosen) ? ley_spell_find(desk->assets, *chosen) : NULL;
    draw_filters(desk);
    if (spell) {
        ley_gui_begin_side(desk->gui, LEY_BOTTOM, DETAIL_HEIGHT);
        draw_detail(desk, spell);
        ley_gui_end(desk->gui);
    }
    ley_gui_begin_scroll(desk->gui, "spells", LEY_REST);
    draw_list(desk, chosen);
    ley_gui_end(desk->gui);
}

const ley_desk_window ley_spell_book_window = {
    .gui = {"spell_book", "Spell book", LEY_WINDOW_FRAMED, LEY_PLACE_SIDE, 285, 354},
    .key = "F5",
    .symbol = "✦",
    .state_size = sizeof(uint32_t), /* the chosen spell */
    .draw = draw_book,
};

static uint32_t wanted_of(const ley_game *game, uint32_t class_id)
{
    ley_wanted_components wanted = ley_sheet_wanted_components(game);
    for (size_t i = 0; i < wanted.count; i++)
        if (wanted.items[i].component == class_id)
            return wanted.items[i].quantity;
    return 0;
}

/* False if it is left out. */
static bool draw_component(ley_desk *desk, const ley_spell_component *component, bool all)
{
    ley_gui *gui = desk->gui;
    uint32_t class_id = ley_id_map_find(ley_assets_component_classes(desk->assets), component->key);
    uint32_t held = ley_game_count_class(desk->game, class_id);
    uint32_t wanted = wanted_of(desk->game, class_id);
    if (!class_id || !(all || held || wanted))
        return false;
    const char *name = ley_gui_text(desk->gui, component->name);
    int amount = wanted < MOST_WANTED ? (int)wanted : MOST_WANTED;
    ley_gui_columns(gui, 0, 104);
    ley_gui_row(gui, name, .icon.icon = component->icon, .value = ley_gui_number(gui, held),
                .value_colour = held < wanted ? LEY_INK_BAD : 0, .height = LEY_ROW);
    if (ley_gui_stepper(gui, &amount, 0, MOST_WANTED, ley_gui_format(gui, "Wanted: %s", name)))
        ley_desk_send(desk, (ley_command){LEY_COMMAND_WANT_COMPONENT, .id = class_id,
                                          .amount = (uint32_t)amount});
    return true;
}

static void draw_components(ley_desk *desk, void *state)
{
    bool *all = state, any = false;
    ley_gui *gui = desk->gui;
    const ley_component_table *table = ley_assets_component_table(desk->assets);
    ley_gui_columns(gui, 0, 50, 112);
    ley_gui_checkbox(gui, all, "Show all");
    ley_gui_label(gui, "Held", .colour = LEY_INK_DIM, .align = LEY_RIGHT, .height = LEY_ROW);
    ley_gui_label(gui, "Wanted", .colour = LEY_INK_DIM, .align = LEY_CENTRE, .height = LEY_ROW,
                  .tip = "At a vendor, /fillcomps buys up to this many");
    ley_gui_begin_scroll(gui, "components", LEY_REST);
    for (uint32_t i = 0; table && i < table->component_count; i++)
        any |= draw_component(desk, &table->components[i], *all);
    if (!any)
        ley_gui_paragraph(gui, "You carry no spell components.", .colour = LEY_INK_DIM);
    ley_gui_end(gui);
}

const ley_desk_window ley_components_window = {
    .gui = {"components", "Components", LEY_WINDOW_FRAMED, LEY_PLACE_SIDE, 285, 200},
    .key = "F6",
    .symbol = "⚗",
    .state_size = sizeof(bool), /* whether to show all */
    .draw = draw_components,
};
