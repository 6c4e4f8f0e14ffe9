/* The spells on the character: icons for those that matter soonest, and a list of all. */
#include "windows.h"

#include <leyline/enchantments.h>
#include <leyline/spells.h>

#include <math.h>

enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR };
#define LONGEST_SHOWN (99.0 * DAY)

/* Harmful before helpful, those at work before those surpassed, and then the sooner to end. */
static int compare_spells(const void *first, const void *second)
{
    const ley_active_spell *a = first, *b = second;
    if (a->helpful != b->helpful)
        return a->helpful - b->helpful;
    if (a->surpassed != b->surpassed)
        return a->surpassed - b->surpassed;
    if (a->ends != b->ends)
        return a->ends < b->ends ? -1 : 1;
    return a->wire.spell - b->wire.spell;
}

static ley_active_spells by_urgency(const ley_desk *desk)
{
    ley_active_spells all = ley_sheet_enchantments(desk->game);
    if (!all.count)
        return all;
    ley_active_spell *sorted =
        ley_arena_copy(ley_gui_arena(desk->gui), all.items, all.count * sizeof *sorted);
    qsort(sorted, all.count, sizeof *sorted, compare_spells);
    return (ley_active_spells){sorted, all.count};
}

static int seconds_left(const ley_desk *desk, const ley_active_spell *spell)
{
    return (int)ceil(fmin(fmax(spell->ends - desk->status.now, 0), LONGEST_SHOWN));
}

static const char *rough_time(ley_gui *gui, int seconds)
{
    if (seconds >= DAY)
        return ley_gui_format(gui, "%dd", seconds / DAY);
    if (seconds >= HOUR)
        return ley_gui_format(gui, "%dh", seconds / HOUR);
    return seconds >= MINUTE ? ley_gui_format(gui, "%dm", seconds / MINUTE)
                             : ley_gui_format(gui, "%ds", seconds);
}

/* A spell's name, description and icon. */
static ley_widget portray(const ley_desk *desk, uint32_t id)
{
    const ley_spell_record *record = ley_spell_find(desk->assets, id);
    if (!record)
        return (ley_widget){.text = ley_gui_format(desk->gui, "Spell %u", id), .hint = "?"};
    return (ley_widget){.text = ley_gui_text(desk->gui, record->name),
                        .tip = ley_gui_text(desk->gui, record->description),
                        .icon.icon = record->icon};
}

static ley_widget portray_vitae(const ley_desk *desk, ley_vitae vitae)
{
    ley_gui *gui = desk->gui;
    ley_widget widget = portray(desk, LEY_SPELL_VITAE);
    widget.text = "Vitae";
    widget.value = ley_gui_format(gui, "%u%%", vitae.percent);
    widget.colour = LEY_INK_BAD;
    widget.tip = ley_gui_format(
        gui, "Dying has taken %u%% of your vitals and skills. Earn %s experience to regain 1%%.",
        vitae.percent, ley_gui_number(gui, vitae.experience));
    return widget;
}

/* ---- The icons ---- */

/* Cells fill from the top right. */
static void draw_cell(ley_desk *desk, ley_rect room, size_t columns, size_t index, ley_widget cell)
{
    const float pitch = LEY_SLOT + LEY_GAP;
    size_t column = index % columns, row = index / columns;
    ley_gui_begin_at(desk->gui, (ley_rect){room.x + room.width - LEY_SLOT - (float)column * pitch,
                                           room.y + (float)row * pitch, LEY_SLOT, LEY_SLOT});
    cell.id = (uint32_t)index + 1;
    if (ley_gui_slot_of(desk->gui, &cell).clicked)
        ley_ui_show(desk->ui, ley_enchantment_list_window.gui.name, true);
    ley_gui_end(desk->gui);
}

static size_t cells_in(float length)
{
    return (size_t)fmaxf(1, (length + LEY_GAP) / (LEY_SLOT + LEY_GAP));
}

static void draw_icons(ley_desk *desk, void *state)
{
    (void)state;
    ley_active_spells spells = by_urgency(desk);
    ley_rect room = ley_gui_room(desk->gui);
    size_t columns = cells_in(room.width), cells = columns * cells_in(room.height), used = 0;
    ley_vitae vitae = ley_sheet_vitae(desk->game);
    if (vitae.percent)
        draw_cell(desk, room, columns, used++, portray_vitae(desk, vitae));

    size_t waiting = 0;
    LEY_EACH (spell, &spells)
        waiting += !spell->surpassed;
    bool timed = ley_sheet_option(desk->game, LEY_OPTION_SPELL_DURATIONS);
    LEY_EACH (spell, &spells) {
        if (spell->surpassed || (used + 1 >= cells && used + waiting > cells))
            continue;
        ley_widget cell = portray(desk, spell->wire.spell);
        cell.colour = spell->helpful ? 0 : LEY_INK_BAD;
        if (timed && isfinite(spell->ends))
            cell.value = rough_time(desk->gui, seconds_left(desk, spell));
        draw_cell(desk, room, columns, used++, cell);
        waiting--;
    }
    if (waiting && used < cells)
        draw_cell(desk, room, columns, used,
                  (ley_widget){.text = "More enchantments",
                               .hint = ley_gui_format(desk->gui, "+%zu", waiting)});
}

const ley_desk_window ley_enchantment_icons_window = {
    .gui = {"enchantment_icons", "Enchantment icons", LEY_WINDOW_BARE, LEY_PLACE_ENCHANTMENTS,
            LEY_SLOT, LEY_SLOT},
    .draw = draw_icons,
};

/* ---- The list ---- */

static void draw_row(ley_desk *desk, const ley_active_spell *spell)
{
    ley_widget row = portray(desk, spell->wire.spell);
    row.id = (uint32_t)spell->wire.layer << 16 | spell->wire.spell;
    row.hint = spell->surpassed ? "Surpassed by another spell" : row.tip;
    row.colour = row.value_colour = spell->surpassed ? LEY_INK_DIM : LEY_INK;
    row.value =
        isfinite(spell->ends) ? ley_gui_duration(desk->gui, seconds_left(desk, spell)) : "lasting";
    ley_gui_row_of(desk->gui, &row);
}

static void draw_list(ley_desk *desk, void *state)
{
    (void)state;
    ley_gui *gui = desk->gui;
    ley_active_spells spells = by_urgency(desk);
    ley_vitae vitae = ley_sheet_vitae(desk->game);
    ley_gui_begin_scroll(gui, "spells", LEY_REST);
    if (vitae.percent) {
        ley_widget row = portray_vitae(desk, vitae);
        row.hint =
            ley_gui_format(gui, "%s experience regains 1%%", ley_gui_number(gui, vitae.experience));
        ley_gui_row_of(gui, &row);
    } else if (!spells.count) {
        ley_gui_label(gui, "No spell lies on you.", .colour = LEY_INK_DIM);
    }
    LEY_EACH (spell, &spells) {
        if (spell == spells.items || spell->helpful != spell[-1].helpful)
            ley_gui_heading(gui, spell->helpful ? "Helpful" : "Harmful");
        draw_row(desk, spell);
    }
    ley_gui_end(gui);
}

const ley_desk_window ley_enchantment_list_window = {
    .gui = {"enchantments", "Enchantments", LEY_WINDOW_FRAMED, LEY_PLACE_SIDE, 260, 160},
    .symbol = "✧",
    .draw = draw_list,
};
