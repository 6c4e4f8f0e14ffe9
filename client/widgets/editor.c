#include "editor.h"

#include <string.h>

/* A character is its UTF-8 bytes, first byte lowest. */
#define STB_TEXTEDIT_CHARTYPE uint32_t
#include <stb_textedit.h>

struct ley_editor {
    ley_editor_text text;
    LEY_ARRAY(uint32_t) characters;
    STB_TexteditState state;
};

enum { LONGEST_CHARACTER = 4 };
#define DOT "•"

static size_t spell(uint32_t character, char bytes[LONGEST_CHARACTER])
{
    size_t length = 0;
    for (; character; character >>= 8)
        bytes[length++] = (char)(character & 0xFF);
    return length;
}

static uint32_t read_character(const char **text)
{
    const uint8_t *bytes = (const uint8_t *)*text;
    uint32_t character = bytes[0];
    size_t length = 1;
    for (; bytes[0] >= 0xC0 && length < LONGEST_CHARACTER && (bytes[length] & 0xC0) == 0x80;
         length++)
        character |= (uint32_t)bytes[length] << 8 * length;
    *text += length;
    return character;
}

static int length_of(const ley_editor *editor)
{
    return (int)editor->characters.count;
}

static size_t shown_as(const ley_editor *editor, int index, char bytes[LONGEST_CHARACTER])
{
    const char *dot = DOT;
    return spell(editor->text.password ? read_character(&dot) : editor->characters.items[index],
                 bytes);
}

static float width_at(const ley_editor *editor, int index)
{
    char bytes[LONGEST_CHARACTER];
    if (editor->characters.items[index] == '\n')
        return 0;
    return ley_canvas_text_width(editor->text.canvas, editor->text.text_size, bytes,
                                 shown_as(editor, index, bytes));
}

static float width_between(const ley_editor *editor, int from, int to)
{
    float width = 0;
    for (int i = from; i < to; i++)
        width += width_at(editor, i);
    return width;
}

/* Where the row after the one from `start` begins. */
static int row_end(const ley_editor *editor, int start)
{
    int after_space = 0;
    float width = 0;
    for (int i = start; editor->text.lines && i < length_of(editor); i++) {
        uint32_t character = editor->characters.items[i];
        width += width_at(editor, i);
        if (character == '\n')
            return i + 1;
        if (character == ' ')
            after_space = i + 1;
        else if (width > editor->text.width && i > start)
            return after_space ? after_space : i;
    }
    return length_of(editor);
}

static void lay_out_row(StbTexteditRow *row, const ley_editor *editor, int start)
{
    int end = row_end(editor, start);
    *row = (StbTexteditRow){.x1 = width_between(editor, start, end),
                            .baseline_y_delta = editor->text.row_height,
                            .ymax = editor->text.row_height,
                            .num_chars = end - start};
}

static void write_back(const ley_editor *editor)
{
    char *at = editor->text.buffer;
    LEY_EACH (character, &editor->characters)
        at += spell(*character, at);
    *at = '\0';
}

/* Puts `added` characters in the place of `removed` ones, if the buffer has room for that. */
static bool splice(ley_editor *editor, int index, int removed, const uint32_t *characters,
                   int added)
{
    size_t size = strlen(editor->text.buffer);
    for (int i = 0; i < added; i++)
        size += spell(characters[i], (char[LONGEST_CHARACTER]){0});
    if (size >= editor->text.size)
        return false;
    size_t after = (size_t)(length_of(editor) - index - removed);
    editor->characters.count = (size_t)(index + added) + after;
    LEY_RESERVE(&editor->characters, editor->characters.count + 1);
    uint32_t *at = editor->characters.items + index;
    memmove(at + added, at + removed, after * sizeof *at);
    for (int i = 0; i < added; i++)
        at[i] = characters[i];
    write_back(editor);
    return true;
}

enum { CTRL = 0x100, SHIFT = 0x200 };

#define STB_TEXTEDIT_STRING ley_editor
#define STB_TEXTEDIT_STRINGLEN length_of
#define STB_TEXTEDIT_LAYOUTROW lay_out_row
#define STB_TEXTEDIT_GETWIDTH(editor, start, i) width_at(editor, (start) + (i))
#define STB_TEXTEDIT_GETCHAR(editor, i) ((editor)->characters.items[i])
#define STB_TEXTEDIT_DELETECHARS(editor, i, count) splice(editor, i, count, NULL, 0)
#define STB_TEXTEDIT_INSERTCHARS(editor, i, characters, count)                                     \
    splice(editor, i, 0, characters, count)
#define STB_TEXTEDIT_KEYTOTEXT(key) (-1)
#define STB_TEXTEDIT_NEWLINE '\n'
#define STB_TEXTEDIT_IS_SPACE(character) ((character) <= ' ')
#define STB_TEXTEDIT_K_SHIFT SHIFT
#define STB_TEXTEDIT_K_LEFT LEY_KEY_LEFT
#define STB_TEXTEDIT_K_RIGHT LEY_KEY_RIGHT
#define STB_TEXTEDIT_K_UP LEY_KEY_UP
#define STB_TEXTEDIT_K_DOWN LEY_KEY_DOWN
#define STB_TEXTEDIT_K_PGUP LEY_KEY_PAGE_UP
#define STB_TEXTEDIT_K_PGDOWN LEY_KEY_PAGE_DOWN
#define STB_TEXTEDIT_K_LINESTART LEY_KEY_HOME
#define STB_TEXTEDIT_K_LINEEND LEY_KEY_END
#define STB_TEXTEDIT_K_DELETE LEY_KEY_DELETE
#define STB_TEXTEDIT_K_BACKSPACE LEY_KEY_BACKSPACE
#define STB_TEXTEDIT_K_WORDLEFT (CTRL | LEY_KEY_LEFT)
#define STB_TEXTEDIT_K_WORDRIGHT (CTRL | LEY_KEY_RIGHT)
#define STB_TEXTEDIT_K_TEXTSTART (CTRL | LEY_KEY_HOME)
#define STB_TEXTEDIT_K_TEXTEND (CTRL | LEY_KEY_END)
#define STB_TEXTEDIT_K_UNDO (CTRL | LEY_KEY_Z)
#define STB_TEXTEDIT_K_REDO (CTRL | SHIFT | LEY_KEY_Z)
#define STB_TEXTEDIT_IMPLEMENTATION
#include <stb_textedit.h>

enum { ROWS_A_PAGE = 8 };

ley_editor *ley_editor_create(void)
{
    return LEY_NEW(ley_editor);
}

void ley_editor_destroy(ley_editor *editor)
{
    free(editor->characters.items);
    free(editor);
}

void ley_editor_load(ley_editor *editor, ley_editor_text text)
{
    editor->text = text;
    editor->characters.count = 0;
    for (const char *at = text.buffer; *at;)
        LEY_PUSH(&editor->characters, read_character(&at));
}

void ley_editor_restart(ley_editor *editor)
{
    stb_textedit_initialize_state(&editor->state, !editor->text.lines);
    editor->state.cursor = length_of(editor);
    editor->state.row_count_per_page = ROWS_A_PAGE;
}

void ley_editor_point(ley_editor *editor, ley_point at, bool extend)
{
    (extend ? stb_textedit_drag : stb_textedit_click)(editor, &editor->state, at.x, at.y);
}

void ley_editor_select_all(ley_editor *editor)
{
    editor->state.select_start = 0;
    editor->state.select_end = editor->state.cursor = length_of(editor);
}

void ley_editor_type(ley_editor *editor, const char *text)
{
    enum { BATCH = 256 }; /* characters that are undone together */
    stb_textedit_cut(editor, &editor->state);
    size_t room = editor->text.size - 1 - strlen(editor->text.buffer);
    for (int count = BATCH; count == BATCH;) {
        uint32_t batch[BATCH];
        for (count = 0; count < BATCH && *text;) {
            const char *next = text;
            uint32_t character = read_character(&next);
            if ((size_t)(next - text) > room)
                break;
            bool is_break = character == '\n' && editor->text.lines;
            /* A line is often copied with its ending, which would spoil a password. */
            if (character != '\r' && (character != '\n' || is_break || *next)) {
                batch[count++] = character < ' ' && !is_break ? ' ' : character;
                room -= (size_t)(next - text);
            }
            text = next;
        }
        if (count)
            stb_textedit_paste(editor, &editor->state, batch, count);
    }
}

static void selection_of(const ley_editor *editor, int *from, int *to)
{
    int a = editor->state.select_start, b = editor->state.select_end;
    *from = a < b ? a : b;
    *to = a < b ? b : a;
}

/* False if there is nothing that may be copied. */
static bool copy(const ley_editor *editor, const ley_clipboard *clipboard, ley_arena *scratch)
{
    int from, to;
    selection_of(editor, &from, &to);
    if (from == to || editor->text.password || !clipboard->set)
        return false;
    char *text = LEY_ARENA_NEW(scratch, char, editor->text.size), *at = text;
    for (int i = from; i < to; i++)
        at += spell(editor->characters.items[i], at);
    clipboard->set(clipboard->context, text);
    return true;
}

bool ley_editor_key(ley_editor *editor, const ley_gui_event *event, const ley_clipboard *clipboard,
                    ley_arena *scratch)
{
    int key = (int)event->key | (event->ctrl ? CTRL : 0);
    const char *pasted =
        key == (CTRL | LEY_KEY_V) && clipboard->get ? clipboard->get(clipboard->context) : NULL;
    switch (key) {
    case LEY_KEY_UP:
    case LEY_KEY_DOWN:
    case LEY_KEY_PAGE_UP:
    case LEY_KEY_PAGE_DOWN:
    case LEY_KEY_ENTER:
        if (!editor->text.lines)
            return false;
        break;
    case CTRL | LEY_KEY_A:
        ley_editor_select_all(editor);
        break;
    case CTRL | LEY_KEY_C:
    case CTRL | LEY_KEY_X:
        if (copy(editor, clipboard, scratch) && event->key == LEY_KEY_X)
            stb_textedit_cut(editor, &editor->state);
        break;
    case CTRL | LEY_KEY_BACKSPACE:
        if (!STB_TEXT_HAS_SELECTION(&editor->state))
            stb_textedit_key(editor, &editor->state, STB_TEXTEDIT_K_WORDLEFT | SHIFT);
        stb_textedit_cut(editor, &editor->state);
        break;
    default:
        break;
    }
    if (pasted || key == LEY_KEY_ENTER)
        ley_editor_type(editor, pasted ? pasted : "\n");
    stb_textedit_key(editor, &editor->state, key | (event->shift ? SHIFT : 0));
    return event->key < LEY_KEY_ENTER || event->key >= LEY_KEY_A || key == LEY_KEY_ENTER;
}

static ley_point place_of(const ley_editor *editor, int index)
{
    ley_point at = {0};
    int start = 0;
    for (int end; (end = row_end(editor, start)) <= index && end > start; start = end) {
        if (end == length_of(editor) &&
            (!editor->text.lines || editor->characters.items[end - 1] != '\n'))
            break;
        at.y += editor->text.row_height;
    }
    at.x = width_between(editor, start, index);
    return at;
}

ley_point ley_editor_cursor(ley_editor *editor)
{
    stb_textedit_clamp(editor, &editor->state);
    return place_of(editor, editor->state.cursor);
}

ley_point ley_editor_extent(ley_editor *editor)
{
    ley_point end = place_of(editor, length_of(editor));
    return (ley_point){editor->text.lines ? editor->text.width : end.x,
                       end.y + editor->text.row_height};
}

void ley_editor_draw(ley_editor *editor, ley_point origin, ley_colour ink, ley_colour highlight)
{
    const ley_editor_text *text = &editor->text;
    ley_text_style style = {.size = text->text_size, .colour = ink};
    ley_rect cell = {origin.x, origin.y, 0, text->row_height};
    int from, to;
    selection_of(editor, &from, &to);
    for (int i = 0, end = row_end(editor, 0); i < length_of(editor); i++) {
        if (i == end) {
            cell = (ley_rect){origin.x, cell.y + cell.height, 0, cell.height};
            end = row_end(editor, i);
        }
        char bytes[LONGEST_CHARACTER];
        cell.x += cell.width;
        cell.width = width_at(editor, i);
        if (highlight && i >= from && i < to)
            ley_canvas_fill(text->canvas, cell, 0, highlight);
        ley_canvas_text(text->canvas, cell.x, cell.y + (cell.height - style.size) / 2, style, bytes,
                        shown_as(editor, i, bytes));
    }
}
