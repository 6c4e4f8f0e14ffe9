/* The newest lines of chat at the bottom left, and the line being typed under them. */
#include "hud.h"

#include <string.h>

#define SHOWN_FOR 20.0 /* seconds, unless the player is typing */
enum { ROWS = 8, LINE_LIMIT = 1024 };

static bool continues_character(char byte)
{
    return (byte & 0xC0) == 0x80;
}

void ley_chat_entry_type(ley_chat_entry *entry, const char *text)
{
    size_t length = strlen(entry->text), room = sizeof entry->text - 1 - length;
    size_t taken = strnlen(text, room);
    while (taken && continues_character(text[taken]))
        taken--;
    for (size_t i = 0; i < taken; i++)
        entry->text[length + i] = (char)((unsigned char)text[i] < ' ' ? ' ' : text[i]);
    entry->text[length + taken] = '\0';
}

void ley_chat_entry_erase(ley_chat_entry *entry)
{
    size_t length = strlen(entry->text);
    while (length && continues_character(entry->text[--length]))
        continue;
    entry->text[length] = '\0';
}

static void phrase(const ley_chat_line *line, char text[LINE_LIMIT])
{
    if (!line->speaker[0])
        snprintf(text, LINE_LIMIT, "%s", line->text);
    else if (line->type == LEY_CHAT_EMOTE)
        snprintf(text, LINE_LIMIT, "%s %s", line->speaker, line->text);
    else
        snprintf(text, LINE_LIMIT, "%s %s, \"%s\"", line->speaker,
                 line->type == LEY_CHAT_TELL ? "tells you" : "says", line->text);
}

static ley_colour colour_of(const ley_chat_line *line)
{
    switch (line->type) {
    case LEY_CHAT_SPEECH:
        return LEY_TEXT_COLOUR;
    case LEY_CHAT_TELL:
    case LEY_CHAT_OUTGOING_TELL:
        return 0xFFE680FF;
    case LEY_CHAT_EMOTE:
        return 0xC8C8C8FF;
    default:
        return 0xA6E8A6FF;
    }
}

typedef struct {
    char text[LINE_LIMIT];
    ley_colour colour;
} row;

/* The last ROWS rows, as a ring. */
typedef struct {
    row rows[ROWS];
    size_t count;
} page;

static void wrap(page *into, const ley_chat_line *line, ley_canvas *canvas, float size, float width)
{
    char text[LINE_LIMIT];
    phrase(line, text);
    for (const char *at = text; *at; at += *at == '\n') {
        size_t paragraph = strcspn(at, "\n");
        if (!paragraph)
            continue;
        size_t length = ley_canvas_text_fit(canvas, size, at, paragraph, width);
        row *next = &into->rows[into->count++ % ROWS];
        snprintf(next->text, sizeof next->text, "%.*s", (int)length, at);
        next->colour = colour_of(line);
        at += length;
    }
}

static void draw_lines(const ley_hud *hud, ley_canvas *canvas, ley_rect below)
{
    float unit = ley_hud_unit(hud), pad = unit / 2;
    double now = ley_game_status_of(hud->game).now;
    size_t count = ley_game_chat_count(hud->game);
    page shown = {0};
    for (size_t i = count > ROWS ? count - ROWS : 0; i < count; i++) {
        const ley_chat_line *line = ley_game_chat_line(hud->game, i);
        if (hud->entry->open || now - line->time < SHOWN_FOR)
            wrap(&shown, line, canvas, unit, below.width - 2 * pad);
    }
    size_t rows = shown.count < ROWS ? shown.count : ROWS;
    if (!rows)
        return;
    float height = (float)rows * unit + pad, top = below.y - height - pad / 2;
    ley_canvas_fill(canvas, (ley_rect){below.x, top, below.width, height}, pad / 2,
                    LEY_PANEL_COLOUR);
    for (size_t i = 0; i < rows; i++) {
        const row *r = &shown.rows[(shown.count - rows + i) % ROWS];
        ley_canvas_text(canvas, below.x + pad, top + pad / 2 + (float)i * unit,
                        (ley_text_style){.size = unit, .colour = r->colour}, r->text,
                        strlen(r->text));
    }
}

static void draw_entry(const ley_hud *hud, ley_canvas *canvas, ley_rect box)
{
    float unit = ley_hud_unit(hud), pad = unit / 2;
    const char *text = hud->entry->text; /* shown from wherever keeps its end in view */
    while (*text && (continues_character(*text) ||
                     ley_canvas_text_width(canvas, unit, text, strlen(text)) > box.width - 2 * pad))
        text++;
    float x = box.x + pad, y = box.y + pad / 2;
    ley_canvas_fill(canvas, box, pad / 2, LEY_PANEL_COLOUR | 0xE0);
    ley_canvas_text(canvas, x, y, (ley_text_style){.size = unit, .colour = LEY_TEXT_COLOUR}, text,
                    strlen(text));
    ley_rect caret = {x + ley_canvas_text_width(canvas, unit, text, strlen(text)), y, 2, unit};
    ley_canvas_fill(canvas, caret, 0, LEY_TEXT_COLOUR);
}

void ley_chat_box_draw(const ley_hud *hud, ley_canvas *canvas)
{
    float unit = ley_hud_unit(hud), height = unit * 1.5f;
    ley_rect box = {unit / 2, hud->height - height - unit / 2, fminf(26 * unit, hud->width * 0.42f),
                    height};
    draw_lines(hud, canvas, box);
    if (hud->entry->open)
        draw_entry(hud, canvas, box);
}
