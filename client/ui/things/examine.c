/* What examining revealed, and the item's inscription. */
#include "things.h"

#include <leyline/vendor.h>

#include <stdio.h>
#include <string.h>

typedef struct {
    uint32_t dismissed; /* the appraisal's `asked` when the player closed it */
    uint32_t seen;      /* and when it was last drawn */
    uint32_t subject;   /* of the inscription being written, or 0 */
    char inscription[1024];
} examine_state;

static void draw_line(ley_gui *gui, const ley_appraisal_line *line)
{
    enum { LONGEST_PAIR = 44 }; /* bytes that fit on a line */
    ley_colour tone = line->kind == LEY_LINE_RAISED ? LEY_INK_GOOD : LEY_INK;
    tone = line->kind == LEY_LINE_LOWERED ? LEY_INK_BAD : tone;
    if (line->kind == LEY_LINE_HEADING) {
        ley_gui_heading(gui, line->label);
    } else if (line->kind == LEY_LINE_SPELL) {
        ley_gui_label(gui, line->label, .colour = LEY_INK_MAGIC);
        if (*line->value)
            ley_gui_paragraph(gui, line->value, .colour = LEY_INK_DIM, .size = LEY_SMALL_TEXT);
    } else if (line->kind == LEY_LINE_PROSE) {
        ley_gui_paragraph(gui, line->value);
    } else if (strlen(line->label) + strlen(line->value) > LONGEST_PAIR) {
        ley_gui_label(gui, line->label, .colour = LEY_INK_DIM);
        ley_gui_paragraph(gui, line->value, .colour = tone);
    } else {
        ley_gui_pair(gui, line->label, .value = line->value, .value_colour = tone);
    }
}

static void draw_lines(ley_gui *gui, const ley_appraisal *appraisal)
{
    ley_gui_begin_scroll(gui, "lines", LEY_REST);
    if (!appraisal->succeeded)
        ley_gui_paragraph(gui, "You can tell no more than this.", .colour = LEY_INK_BAD);
    for (size_t i = 0; i < appraisal->line_count; i++)
        draw_line(gui, &appraisal->lines[i]);
    if (*appraisal->inscription) {
        ley_gui_heading(gui, "Inscription");
        ley_gui_paragraph(gui, appraisal->inscription);
        ley_gui_label(gui, appraisal->scribe, .colour = LEY_INK_DIM, .align = LEY_RIGHT);
    }
    ley_gui_end(gui);
}

static void draw_editor(ley_desk *desk, examine_state *examining)
{
    ley_gui *gui = desk->gui;
    ley_gui_begin_side(gui, LEY_BOTTOM, LEY_ROW);
    ley_gui_columns(gui, 0, 0);
    bool saved = ley_gui_button(gui, "Inscribe", .primary = true);
    if (saved)
        ley_desk_send(desk, (ley_command){LEY_COMMAND_INSCRIBE, .guid = examining->subject,
                                          .text = examining->inscription});
    if (ley_gui_button(gui, "Cancel") || saved)
        examining->subject = 0;
    ley_gui_end(gui);
    ley_gui_field(gui, examining->inscription, sizeof examining->inscription, "Inscription",
                  .lines = true, .height = LEY_REST, .hint = "Leave it empty to rub it out");
}

static void draw_examine(ley_desk *desk, void *state)
{
    examine_state *examining = state;
    const ley_appraisal *appraisal = ley_game_appraisal(desk->game);
    const ley_object *object = ley_game_thing(desk->game, appraisal->guid);
    bool inscribable =
        object->description & LEY_DESC_INSCRIBABLE && ley_game_owns(desk->game, object->guid);
    if (examining->seen != appraisal->asked) /* a book may have opened over the last one */
        ley_gui_raise(desk->gui);
    examining->seen = appraisal->asked;
    ley_gui_columns(desk->gui, LEY_SLOT, 0);
    ley_thing_slot(desk, object->guid, (ley_widget){0});
    ley_gui_label(desk->gui, ley_thing_title(desk, object->guid), .colour = LEY_INK_GOLD,
                  .title = true, .height = LEY_SLOT);
    if (inscribable && examining->subject == object->guid) {
        draw_editor(desk, examining);
        return;
    }
    if (inscribable) {
        ley_gui_begin_side(desk->gui, LEY_BOTTOM, LEY_ROW);
        if (ley_gui_button(desk->gui, "Inscribe…")) {
            examining->subject = object->guid;
            snprintf(examining->inscription, sizeof examining->inscription, "%s",
                     appraisal->inscription);
            ley_gui_focus(desk->gui, "Inscription");
        }
        ley_gui_end(desk->gui);
    }
    draw_lines(desk->gui, appraisal);
}

static bool has_news(ley_desk *desk, void *state)
{
    const ley_appraisal *appraisal = ley_game_appraisal(desk->game);
    return appraisal && appraisal->asked != ((examine_state *)state)->dismissed;
}

static void dismiss(ley_desk *desk, void *state)
{
    const ley_appraisal *appraisal = ley_game_appraisal(desk->game);
    if (appraisal)
        ((examine_state *)state)->dismissed = appraisal->asked;
}

const ley_desk_window ley_examine_window = {
    .gui = {"examine", "Examine", LEY_WINDOW_FRAMED, LEY_PLACE_CENTRE, 280, 200},
    .state_size = sizeof(examine_state),
    .wanted = has_news,
    .draw = draw_examine,
    .closed = dismiss,
};
