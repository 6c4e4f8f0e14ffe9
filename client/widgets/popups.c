/* What appears over the windows: menus, questions and tooltips. */
#include "paint.h"

#define TIP_DELAY 0.35 /* seconds */
#define WIDEST 320.0f
#define ITEM_HEIGHT (LEY_LINE + 2)
#define TALLEST_LIST 340.0f
#define POINTER 20.0f /* room for the mouse's own picture */

/* The open list, at least `width` wide. Returns the item chosen, or -1. */
static int list(ley_gui *gui, float width, const char *const *items, size_t count, size_t selected)
{
    ley_rect rect = {gui->popup.at.x, gui->popup.at.y, width, LEY_GAP};
    for (size_t i = 0; i < count; i++) {
        if (!items[i])
            continue;
        rect.width = fmaxf(
            rect.width, fminf(ley_text_width(gui, LEY_WIDGET(items[i])) + 4 * LEY_MARGIN, WIDEST));
        rect.height += ITEM_HEIGHT + LEY_GAP;
    }
    if (rect.height <= LEY_GAP)
        return -1;
    rect.height = fminf(rect.height, TALLEST_LIST);
    gui->popup.seen = true;
    int chosen = -1;
    ley_gui_begin_popup(gui, "popup", rect);
    for (size_t i = 0; i < count; i++)
        if (items[i] && ley_gui_row(gui, items[i], .selected = i == selected).clicked)
            chosen = (int)i;
    ley_gui_end_window(gui);
    if (chosen >= 0)
        gui->popup.owner = 0;
    return chosen;
}

int ley_gui_menu(ley_gui *gui, ley_touch owner, const char *const *items, size_t count)
{
    if (owner.right_clicked) {
        gui->popup.owner = owner.id;
        gui->popup.at = (ley_point){owner.mouse.x + 2, owner.mouse.y + 2};
    }
    return owner.id && gui->popup.owner == owner.id ? list(gui, 0, items, count, count) : -1;
}

bool ley_gui_choice_of(ley_gui *gui, size_t *chosen, const char *const *items, size_t count,
                       const ley_widget *widget)
{
    ley_rect rect = ley_gui_place(gui, widget, LEY_ROW), line = rect;
    ley_touch touch = ley_gui_touch(gui, rect, widget);
    ley_widget shown = *widget;
    shown.value = *chosen < count ? items[*chosen] : "";
    shown.selected = gui->popup.owner == touch.id;
    ley_paint_key(gui, &touch, &shown);
    ley_point c = ley_rect_centre(ley_rect_cut(&line, LEY_RIGHT, LEY_LINE));
    ley_canvas_triangle(gui->frame.canvas, (ley_point){c.x - 5, c.y - 2},
                        (ley_point){c.x + 3, c.y - 2}, (ley_point){c.x - 1, c.y + 3},
                        widget->disabled ? LEY_BRASS_DARK : LEY_INK_GOLD);
    ley_rect_cut(&line, LEY_LEFT, LEY_MARGIN - 2);
    ley_gui_note(gui, rect, &shown,
                 ley_paint_text(gui, line,
                                LEY_WIDGET(shown.value, .colour = widget->colour,
                                           .size = widget->size, .disabled = widget->disabled)));
    if (touch.clicked) {
        gui->popup.owner = touch.id;
        gui->popup.at = (ley_point){rect.x, rect.y + rect.height + 1};
    }
    int picked = gui->popup.owner == touch.id ? list(gui, rect.width, items, count, *chosen) : -1;
    if (picked < 0 || (size_t)picked == *chosen)
        return false;
    *chosen = (size_t)picked;
    return true;
}

ley_answer ley_gui_ask(ley_gui *gui, const char *title, const char *question, const char *yes,
                       const char *no)
{
    ley_gui_window_desc desc = {"question", title, LEY_WINDOW_MODAL,
                                .place = {LEY_MIDDLE, 0, -40, 380, 0}};
    if (ley_gui_pane(gui, desc.name)->showing) /* it waits for the one already asked */
        return LEY_UNANSWERED;
    ley_answer answer = LEY_UNANSWERED;
    ley_gui_begin_window(gui, &desc);
    ley_gui_next(gui, 0);
    ley_gui_paragraph(gui, question, .align = LEY_CENTRE);
    ley_gui_next(gui, LEY_GAP);
    /* They are known by the question too, so that a click meant for one never answers another. */
    uint32_t id = ley_gui_digest(0, question, 0);
    if (no)
        ley_gui_columns(gui, 0, 0.4f, 0.4f, 0);
    else
        ley_gui_columns(gui, 0, 0.4f, 0);
    ley_gui_next(gui, 0);
    if (ley_gui_button(gui, yes, .primary = true, .id = id))
        answer = LEY_ANSWER_YES;
    if (no && ley_gui_button(gui, no, .id = id))
        answer = LEY_ANSWER_NO;
    return ley_gui_end_window(gui) ? answer : LEY_ANSWER_NO;
}

void ley_gui_draw_tip(ley_gui *gui)
{
    uint32_t offerer = gui->tip.title || gui->tip.text ? gui->tip.offerer : 0;
    if (gui->tip.owner != offerer)
        gui->tip.since = gui->frame.now;
    gui->tip.owner = offerer;
    if (!offerer || gui->frame.now - gui->tip.since < TIP_DELAY)
        return;
    const ley_widget parts[] = {{gui->tip.title, .colour = LEY_INK_GOLD},
                                {gui->tip.text, .size = LEY_BODY_TEXT - 1}};
    ley_rect words = {0};
    for (size_t i = 0; i < LEY_COUNT(parts); i++) {
        ley_point size = ley_paint_paragraph(gui, (ley_rect){.width = WIDEST}, &parts[i], false);
        words.width = fmaxf(words.width, size.x);
        words.height += size.y;
    }

    ley_point at = gui->mouse.at;
    ley_rect plate = {at.x + LEY_MARGIN, at.y + POINTER, words.width + 2 * LEY_MARGIN,
                      words.height + 2 * LEY_GAP};
    if (plate.y + plate.height > gui->screen.height)
        plate.y = at.y - plate.height - LEY_MARGIN;
    plate = ley_gui_keep_on_screen(gui, plate);
    ley_paint_plate(gui, plate, LEY_CORNER);
    words.width = WIDEST;
    words.x = plate.x + LEY_MARGIN;
    words.y = plate.y + LEY_GAP;
    for (size_t i = 0; i < LEY_COUNT(parts); i++) {
        words.y += ley_paint_paragraph(gui, words, &parts[i], true).y;
        ley_gui_note(gui, plate, &parts[i], LEY_FIT_LOOSE);
    }
}
