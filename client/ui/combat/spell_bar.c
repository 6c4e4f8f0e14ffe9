/* The eight spell bars. The server keeps what is on them; which is showing is kept here. */
#include "windows.h"

#include <leyline/inventory.h>

#define ARROW 18.0f    /* points wide */
enum { NUMBERED = 9 }; /* places that have a key */

typedef struct {
    size_t tab;
    struct {
        int chosen, first_shown;
    } bars[LEY_SPELL_BARS];
    bool follow; /* scroll to the chosen spell */
} spell_bars;

static spell_bars *state_of(ley_desk *desk)
{
    return ley_desk_state(desk, &ley_spell_bar_window);
}

static ley_spell_list spells_of(ley_desk *desk)
{
    return ley_sheet_spell_bar(desk->game, (uint32_t)state_of(desk)->tab);
}

/* From 0 to `most`, or 0 if that is negative. */
static int within(int value, int most)
{
    value = value < most ? value : most;
    return value > 0 ? value : 0;
}

static bool is_casting_stance(const ley_desk *desk)
{
    return ley_game_stance(desk->game) == LEY_STANCE_MAGIC;
}

void ley_spell_bar_step_tab(ley_desk *desk, int step)
{
    spell_bars *state = state_of(desk);
    if (is_casting_stance(desk))
        state->tab = (size_t)within((int)state->tab + step, LEY_SPELL_BARS - 1);
}

void ley_spell_bar_step_spell(ley_desk *desk, int step)
{
    spell_bars *state = state_of(desk);
    int *chosen = &state->bars[state->tab].chosen;
    if (is_casting_stance(desk))
        *chosen = within(*chosen + step, (int)spells_of(desk).count - 1);
    state->follow = true;
}

void ley_spell_bar_cast(ley_desk *desk, int place)
{
    spell_bars *state = state_of(desk);
    int *chosen = &state->bars[state->tab].chosen;
    ley_spell_list list = spells_of(desk);
    place = place == LEY_CHOSEN_SPELL ? *chosen : place;
    if (!is_casting_stance(desk) || place >= (int)list.count)
        return;
    *chosen = place;
    ley_desk_send(desk, (ley_command){LEY_COMMAND_CAST, .id = list.spells[place]});
}

static void put(ley_desk *desk, uint32_t spell, uint32_t place)
{
    ley_desk_send(desk, (ley_command){LEY_COMMAND_ADD_TO_SPELL_BAR, .id = spell,
                                      .amount = (uint32_t)state_of(desk)->tab, .place = place});
}

void ley_spell_bar_add(ley_desk *desk, uint32_t spell)
{
    put(desk, spell, spells_of(desk).count);
}

static ley_widget widget_of(ley_desk *desk, uint32_t id)
{
    const ley_spell_record *spell = ley_spell_find(desk->assets, id);
    return spell ? ley_spell_widget(desk, spell) : (ley_widget){.text = "Unknown spell", .id = id};
}

static void draw_place(ley_desk *desk, spell_bars *state, int place)
{
    static const char *const menu[] = {"Take off the bar"};
    ley_spell_list list = spells_of(desk);
    uint32_t id = place < (int)list.count ? list.spells[place] : 0, bar = (uint32_t)state->tab;
    ley_widget slot = {.text = "Drag a spell here from the book", .id = (uint32_t)~place};
    if (id) {
        slot = widget_of(desk, id);
        slot.selected = place == state->bars[bar].chosen;
        slot.drag = (ley_payload){LEY_DRAG_SPELL, id, bar + 1, (uint32_t)place};
    }
    slot.value = place < NUMBERED ? ley_gui_format(desk->gui, "%d", place + 1) : NULL;
    slot.accepts = LEY_DRAG_SPELL;
    ley_touch touch = ley_gui_slot_of(desk->gui, &slot);
    if (touch.dropped.kind)
        put(desk, touch.dropped.id, id ? (uint32_t)place : list.count);
    if (id && touch.clicked && !touch.double_clicked) {
        state->bars[bar].chosen = place;
        ley_spell_bar_cast(desk, place);
    }
    if (id && ley_gui_menu(desk->gui, touch, menu, LEY_COUNT(menu)) == 0)
        ley_desk_send(desk,
                      (ley_command){LEY_COMMAND_REMOVE_FROM_SPELL_BAR, .id = id, .amount = bar});
}

static void draw_places(ley_desk *desk, spell_bars *state)
{
    ley_gui *gui = desk->gui;
    int count = (int)spells_of(desk).count;
    int *chosen = &state->bars[state->tab].chosen, *first = &state->bars[state->tab].first_shown;
    *chosen = within(*chosen, count - 1);
    ley_gui_columns(gui, ARROW, 0, ARROW);
    bool back = ley_gui_button(gui, "‹", .height = LEY_SLOT, .disabled = *first == 0);
    ley_gui_begin_group(gui, LEY_SLOT);
    int shown = (int)ley_gui_begin_grid(gui, LEY_SLOT, LEY_SLOT);
    if (state->follow)
        *first = *chosen - within(*chosen - *first, shown - 1);
    state->follow = false;
    int last_first = count + 1 - shown; /* leaves an empty place to drop on */
    *first = within(*first - (back ? shown : 0), last_first);
    for (int place = *first; place < *first + shown; place++)
        draw_place(desk, state, place);
    ley_gui_end(gui);
    ley_gui_end(gui);
    if (ley_gui_button(gui, "›", .height = LEY_SLOT, .disabled = *first >= last_first))
        *first += shown;
}

static void draw_wand(ley_desk *desk, const ley_object *wand)
{
    const char *name = widget_of(desk, wand->spell).text;
    if (ley_gui_button(desk->gui, "Wand", .disabled = !is_casting_stance(desk),
                       .tip = ley_gui_format(desk->gui, "Cast %s from %s", name, wand->name)))
        ley_desk_send(desk, (ley_command){LEY_COMMAND_CAST_FROM, .guid = wand->guid});
}

static void draw(ley_desk *desk, void *own)
{
    static const char *const tabs[LEY_SPELL_BARS] = {"I", "II", "III", "IV",
                                                     "V", "VI", "VII", "VIII"};
    spell_bars *state = own;
    ley_gui *gui = desk->gui;
    ley_gui_tabs(gui, &state->tab, tabs, LEY_SPELL_BARS);
    draw_places(desk, state);

    ley_spell_list list = spells_of(desk);
    uint32_t casting = ley_game_casting(desk->game).spell;
    const ley_object *wand = ley_game_worn(desk->game, LEY_WORN_CASTER);
    bool has_spell = wand && wand->spell;
    const char *caption = "Drag spells here from the spell book";
    if (casting)
        caption = ley_gui_format(gui, "Casting %s", widget_of(desk, casting).text);
    else if (list.count)
        caption = widget_of(desk, list.spells[state->bars[state->tab].chosen]).text;
    if (has_spell)
        ley_gui_columns(gui, 0, 64, 72);
    else
        ley_gui_columns(gui, 0, 72);
    ley_gui_label(gui, caption, .height = LEY_ROW, .colour = casting ? LEY_INK_MAGIC : LEY_INK);
    if (has_spell)
        draw_wand(desk, wand);
    ley_stance_button(desk);
}

/* With the book open it shows in peace too, so that it can be arranged. */
static bool wanted(ley_desk *desk, void *state)
{
    (void)state;
    return is_casting_stance(desk) || (!ley_game_is_armed(desk->game) &&
                                       ley_ui_is_shown(desk->ui, ley_spell_book_window.gui.name));
}

const ley_desk_window ley_spell_bar_window = {
    .gui = {"spell_bar", "Spell bars", LEY_WINDOW_HUD, LEY_PLACE_COMBAT, 336, 104},
    .state_size = sizeof(spell_bars),
    .wanted = wanted,
    .draw = draw,
};
