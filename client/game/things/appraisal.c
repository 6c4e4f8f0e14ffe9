/* The last appraisal, and the makings of its lines. */
#include "appraiser.h"

#include <stdarg.h>
#include <string.h>

enum { LINE_LIMIT = 512 };
enum { STRING_INSCRIPTION = 7, STRING_SCRIBE = 8, STRING_USE = 14, STRING_SHORT_DESCRIPTION = 15 };

void ley_appraise_line(ley_appraiser *a, ley_line_kind kind, const char *label, const char *format,
                       ...)
{
    ley_appraisal_state *state = &a->game->things.appraisal;
    va_list arguments;
    va_start(arguments, format);
    const char *value = ley_format_list(a->arena, format, arguments);
    va_end(arguments);
    if (state->lines.count >= LINE_LIMIT || (!*value && kind != LEY_LINE_SPELL))
        return;
    if (a->heading)
        LEY_PUSH(&state->lines, (ley_appraisal_line){LEY_LINE_HEADING, a->heading, ""});
    a->heading = NULL;
    LEY_PUSH(&state->lines, (ley_appraisal_line){kind, label, value});
}

ley_line_kind ley_appraise_tone(ley_highlights highlights, unsigned bit)
{
    if (!(highlights.changed >> bit & 1))
        return LEY_LINE_PLAIN;
    return highlights.raised >> bit & 1 ? LEY_LINE_RAISED : LEY_LINE_LOWERED;
}

const ley_property *ley_appraise_find(const ley_appraiser *a, ley_property_type type, uint32_t key)
{
    return ley_property_find(&a->said->properties[type], key);
}

int32_t ley_appraise_int(const ley_appraiser *a, uint32_t key)
{
    const ley_property *found = ley_appraise_find(a, LEY_PROPERTY_INT, key);
    return found ? found->integer : 0;
}

const char *ley_appraise_text(const ley_appraiser *a, uint32_t key)
{
    const ley_property *found = ley_appraise_find(a, LEY_PROPERTY_STRING, key);
    return found ? ley_text_to_utf8(ley_text_clipped(found->text, LEY_LONGEST_PASSAGE), a->arena)
                 : "";
}

const char *ley_appraise_name(const ley_appraiser *a, const char *names, int32_t number)
{
    for (int32_t at = 1; *names; at++) {
        size_t length = strcspn(names, "|");
        if (at == number)
            return ley_format(a->arena, "%.*s", (int)length, names);
        names += length + (names[length] == '|');
    }
    return number ? ley_format(a->arena, "%d", number) : "";
}

const char *ley_appraise_names(const ley_appraiser *a, const char *names, uint32_t bits)
{
    const char *all = "";
    for (; *names; bits >>= 1) {
        size_t length = strcspn(names, "|");
        if (bits & 1 && length)
            all = ley_format(a->arena, "%s%s%.*s", all, *all ? ", " : "", (int)length, names);
        names += length + (names[length] == '|');
    }
    return all;
}

static const char *duration(ley_arena *arena, int32_t seconds)
{
    enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR };
    if (seconds >= DAY)
        return ley_format(arena, "%d d %d h", seconds / DAY, seconds % DAY / HOUR);
    if (seconds >= HOUR)
        return ley_format(arena, "%d h %d min", seconds / HOUR, seconds % HOUR / MINUTE);
    return ley_format(arena, "%d min %d s", seconds / MINUTE, seconds % MINUTE);
}

/* Empty if there is nothing to show. */
static const char *figure_text(ley_appraiser *a, const ley_figure_row *row)
{
    const ley_property *flag = ley_appraise_find(a, LEY_PROPERTY_BOOL, row->key);
    const ley_property *real = ley_appraise_find(a, LEY_PROPERTY_FLOAT, row->key);
    int32_t whole = ley_appraise_int(a, row->key);
    switch (row->kind) {
    case LEY_FIGURE_INT:
        return whole ? ley_format(a->arena, "%d", whole) : "";
    case LEY_FIGURE_INT_PERCENT:
        return whole ? ley_format(a->arena, "%d%%", whole) : "";
    case LEY_FIGURE_SECONDS:
        return whole ? duration(a->arena, whole) : "";
    case LEY_FIGURE_FLAG:
        return flag && flag->integer ? "Yes" : "";
    case LEY_FIGURE_PRESENT:
        return real ? "Yes" : "";
    case LEY_FIGURE_FRACTION:
        return real && real->real != 0 ? ley_format(a->arena, "%.0f%%", real->real * 100) : "";
    case LEY_FIGURE_MULTIPLIER:
        return real && real->real != 1 ? ley_format(a->arena, "%+.1f%%", (real->real - 1) * 100)
                                       : "";
    default:
        return ley_appraise_text(a, row->key);
    }
}

void ley_appraise_figures(ley_appraiser *a, const ley_figure_row *rows, size_t count)
{
    for (size_t i = 0; i < count; i++)
        ley_appraise_line(a, LEY_LINE_PLAIN, rows[i].label, "%s", figure_text(a, &rows[i]));
}

void ley_appraisal_hear(ley_game *game, const ley_message *message)
{
    if (message->kind != LEY_MSG_EXAMINED)
        return;
    ley_appraisal_state *state = &game->things.appraisal;
    const ley_msg_examined *said = &message->examined;
    ley_appraiser a = {game, ley_game_thing(game, said->guid), said, &state->arena, NULL};
    if (!a.object)
        return;
    game->effort += LEY_EFFORT_LIST;
    ley_arena_reset(&state->arena);
    state->lines.count = 0;
    if (said->flags & LEY_EXAMINED_CREATURE)
        ley_appraise_creature(&a);
    else
        ley_appraise_item(&a);
    const char *about = ley_appraise_text(&a, LEY_STRING_LONG_DESCRIPTION);
    a.heading = "Description";
    ley_appraise_line(&a, LEY_LINE_PROSE, "", "%s", ley_appraise_text(&a, STRING_USE));
    ley_appraise_line(&a, LEY_LINE_PROSE, "", "%s",
                      *about ? about : ley_appraise_text(&a, STRING_SHORT_DESCRIPTION));
    state->view = (ley_appraisal){
        .guid = said->guid,
        .asked = state->asked,
        .succeeded = said->success,
        .lines = state->lines.items,
        .line_count = state->lines.count,
        .inscription = ley_appraise_text(&a, STRING_INSCRIPTION),
        .scribe = ley_appraise_text(&a, STRING_SCRIBE),
    };
}

const ley_appraisal *ley_game_appraisal(const ley_game *game)
{
    const ley_appraisal *view = &game->things.appraisal.view;
    return view->guid && ley_game_thing(game, view->guid) ? view : NULL;
}
