#include <leyline/document.h>

#include "utf8.h"

#include <leyline/os.h>
#include <leyline/text.h>

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <strings.h>

enum {
    VERSION = 1,
    LARGEST_FILE = 256 << 10, /* bytes */
};

static const char blanks[] = " \t";

void ley_document_fault(ley_document *document, int line, const char *why)
{
    if (!document->fault.message[0])
        ley_fail(&document->fault, "%s:%d: %s%s", document->path, line, why,
                 document->is_bare ? "" : ". Nothing is saved to it until that is mended");
}

bool ley_document_is_understood(const ley_document *document, ley_error *error)
{
    return !document->fault.message[0] || ley_fail(error, "%s", document->fault.message);
}

static char *trimmed(const char *from, const char *to, ley_arena *arena)
{
    from += strspn(from, blanks);
    while (to > from && strchr(blanks, to[-1]))
        to--;
    return ley_format(arena, "%.*s", to > from ? (int)(to - from) : 0, from);
}

/* A comment begins with one of `marks` after a blank, or else at the end. */
static const char *find_comment(const char *text, const char *marks)
{
    while (*text && !(strchr(blanks, text[0]) && text[1] && strchr(marks, text[1])))
        text++;
    return text;
}

/* Within quotes all is literal, and a doubled quote is one. */
static bool read_value(ley_line *line, const char *text, bool is_bare, ley_arena *arena)
{
    const char *at = text + strspn(text, blanks);
    char quote = *at++;
    if (is_bare || (quote != '"' && quote != '\'')) {
        line->comment = find_comment(text, is_bare ? ";" : ";#");
        line->value = trimmed(text, line->comment, arena);
        return true;
    }
    char *value = ley_arena_alloc(arena, strlen(text), 1);
    for (char *out = value; *at && (*at != quote || at[1] == quote); at += 1 + (*at == quote))
        *out++ = *at;
    if (!*at++)
        return false;
    line->value = value;
    line->comment = at;
    at += strspn(at, blanks);
    return !*at || strchr(";#", *at);
}

/* Text copied from a web page has no-break spaces. Outside quotes they are plain ones. */
static const char *with_plain_spaces(const char *text, ley_arena *arena)
{
    char *copy = ley_format(arena, "%s", text);
    for (char *at; (at = strstr(copy, LEY_NO_BREAK_SPACE)) && at < copy + strcspn(copy, "\"'");) {
        *at = ' ';
        memmove(at + 1, at + 2, strlen(at + 2) + 1);
    }
    return copy;
}

/* Returns what is wrong with the line, or NULL. */
static const char *read_line(ley_document *document, ley_line *line)
{
    ley_arena *arena = &document->arena;
    const char *text = with_plain_spaces(line->text, arena);
    text += strspn(text, blanks);
    if (!*text || strchr(";#", *text))
        return NULL;
    if (!ley_is_utf8(text))
        return "this line is not UTF-8; save the file as UTF-8";
    bool is_heading = *text == '[';
    size_t length = strcspn(text, is_heading ? "]" : "=:");
    if (length <= is_heading || !text[length] || find_comment(text, ";") < text + length)
        return "expected [section] or key = value";
    *(is_heading ? &line->section : &line->key) = trimmed(text + is_heading, text + length, arena);
    if (is_heading)
        return NULL;
    if (!read_value(line, text + length + 1, document->is_bare, arena))
        return "a value that begins with a quote must end with one";
    return ley_document_find(document, line->section, line->key) ? "this key was given already"
                                                                 : NULL;
}

static void read_lines(ley_document *document, const char *text)
{
    if (strncmp(text, LEY_BYTE_ORDER_MARK, strlen(LEY_BYTE_ORDER_MARK)) == 0)
        text += strlen(LEY_BYTE_ORDER_MARK);
    if (strstr(text, "\r\n"))
        document->line_ending = "\r\n";
    const char *section = "";
    for (int number = 1; *text; number++) {
        size_t length = strcspn(text, "\r\n");
        ley_line line = {ley_format(&document->arena, "%.*s", (int)length, text), section,
                         .number = number};
        const char *fault = read_line(document, &line);
        if (fault) {
            ley_document_fault(document, number, fault);
            line.key = NULL;
        }
        section = line.section;
        LEY_PUSH(&document->lines, line);
        text += length;
        text += *text == '\r';
        text += *text == '\n';
    }
}

static void read_file(ley_document *document)
{
    char *text = ley_alloc(LARGEST_FILE + 1, 1);
    FILE *file = fopen(document->path, "rb");
    size_t size = file ? fread(text, 1, LARGEST_FILE + 1, file) : 0;
    if (!file || ferror(file))
        ley_fail(&document->fault, "cannot read %s: %s", document->path, strerror(errno));
    else if (size > LARGEST_FILE)
        ley_document_fault(document, 1, "the file is far too large to hold settings");
    else if (strlen(text) < size || strspn(text, "\xFF\xFE") == 2)
        ley_document_fault(document, 1, "the file is UTF-16, or not text; save it as UTF-8");
    else
        read_lines(document, text);
    if (file)
        fclose(file);
    free(text);
}

static void read_version(ley_document *document)
{
    const ley_line *line = ley_document_find(document, "", "version");
    if (!line) {
        ley_document_set(document, "", "version", ley_format(&document->arena, "%d", VERSION));
        return;
    }
    char *end;
    long version = strtol(line->value, &end, 10);
    if (*end || version < 1)
        ley_document_fault(document, line->number, "the version must be a whole number, such as 1");
    document->is_newer = version > VERSION;
}

void ley_document_read(ley_document *document, const char *folder, const char *name)
{
    *document = (ley_document){.line_ending = "\n"};
    ley_arena *arena = &document->arena;
    const char *found = folder ? ley_file_find(folder, name, arena) : NULL;
    /* Writing through a link keeps it one. */
    const char *resolved = found ? ley_path_resolve(found, arena) : NULL;
    document->path = resolved ? resolved : ley_format(arena, "%s/%s", folder ? folder : "", name);
    if (resolved)
        read_file(document);
    read_version(document);
}

void ley_document_read_bare(ley_document *document, const char *path)
{
    *document = (ley_document){.path = path, .is_bare = true};
    read_file(document);
}

void ley_document_free(ley_document *document)
{
    free(document->lines.items);
    ley_arena_free(&document->arena);
}

const ley_line *ley_document_find(const ley_document *document, const char *section,
                                  const char *key)
{
    LEY_EACH (line, &document->lines)
        if (line->key && strcasecmp(line->key, key) == 0 && strcasecmp(line->section, section) == 0)
            return line;
    return NULL;
}

const char *ley_document_value(const ley_document *document, const char *section, const char *key)
{
    const ley_line *line = ley_document_find(document, section, key);
    return line ? line->value : "";
}

static bool is_of_kind(const ley_line *line, const char *kind)
{
    return strncasecmp(line->section, kind, strlen(kind)) == 0;
}

bool ley_document_opens(const ley_document *document, const ley_line *line, const char *kind)
{
    if (!is_of_kind(line, kind))
        return false;
    for (size_t i = (size_t)(line - document->lines.items); i--;)
        if (strcasecmp(document->lines.items[i].section, line->section) == 0)
            return false;
    return true;
}

const char *ley_document_new_section(ley_document *document, const char *kind)
{
    long highest = 0;
    LEY_EACH (line, &document->lines) {
        long number = is_of_kind(line, kind) ? strtol(line->section + strlen(kind), NULL, 10) : 0;
        if (number > highest && number < INT_MAX - 1)
            highest = number;
    }
    return ley_format(&document->arena, "%s %ld", kind, highest + 1);
}

static void insert(ley_document *document, size_t at, ley_line line)
{
    LEY_PUSH(&document->lines, line);
    ley_line *lines = document->lines.items;
    memmove(lines + at + 1, lines + at, (document->lines.count - at - 1) * sizeof line);
    lines[at] = line;
}

static void erase(ley_document *document, size_t at)
{
    ley_line *lines = document->lines.items;
    memmove(lines + at, lines + at + 1, (--document->lines.count - at) * sizeof *lines);
}

/* Where a new key goes: after the section's last key or its heading, which is added if need be. */
static size_t end_of_section(ley_document *document, const char *section)
{
    size_t end = 0;
    for (size_t i = 0; i < document->lines.count; i++) {
        const ley_line *line = &document->lines.items[i];
        if (strcasecmp(line->section, section) == 0 && (line->key || (!end && *section)))
            end = i + 1;
    }
    if (end || !*section)
        return end;
    const ley_line *last = &document->lines.items[document->lines.count - 1];
    if (last->text[0])
        insert(document, document->lines.count, (ley_line){"", .section = last->section});
    insert(document, document->lines.count,
           (ley_line){ley_format(&document->arena, "[%s]", section), .section = section});
    return document->lines.count;
}

/* As read_value would read it back. A value is one line, so it ends at any line break. */
static const char *spelled(const char *value, ley_arena *arena)
{
    const char *end = value + strcspn(value, "\r\n");
    if (!strpbrk(value, ";#") && !strstr(value, LEY_NO_BREAK_SPACE) && !strspn(value, "\"'") &&
        !strcmp(trimmed(value, end, arena), value))
        return value;
    char *quoted = ley_arena_alloc(arena, 2 * strlen(value) + 3, 1), *out = quoted;
    for (*out++ = '"'; value < end; *out++ = *value++)
        if (*value == '"')
            *out++ = '"';
    *out = '"';
    return quoted;
}

void ley_document_set(ley_document *document, const char *section, const char *key,
                      const char *value)
{
    ley_arena *arena = &document->arena;
    const ley_line *old = ley_document_find(document, section, key);
    size_t at = old ? (size_t)(old - document->lines.items) : 0;
    const char *comment = old ? old->comment : "";
    if (old)
        erase(document, at);
    if (!value)
        return;
    section = ley_format(arena, "%s", section);
    insert(document, old ? at : end_of_section(document, section),
           (ley_line){ley_format(arena, "%s = %s%s", key, spelled(value, arena), comment), section,
                      ley_format(arena, "%s", key), ley_format(arena, "%s", value),
                      .comment = comment});
}

/* Comments after its last key are about what follows, so they stay. */
void ley_document_remove_section(ley_document *document, const char *section)
{
    bool is_trailing = true;
    for (size_t i = document->lines.count; i--;) {
        ley_line *line = &document->lines.items[i];
        if (strcasecmp(line->section, section) != 0)
            continue;
        char first = line->text[strspn(line->text, blanks)];
        is_trailing &= !line->key && first != '[';
        if (is_trailing && first)
            line->section = "";
        else
            erase(document, i);
    }
}

bool ley_document_write(const ley_document *document, bool is_private, ley_error *error)
{
    if (!ley_document_is_understood(document, error))
        return false;
    ley_buffer text = {0};
    LEY_EACH (line, &document->lines) {
        ley_buffer_append(&text, line->text, strlen(line->text));
        ley_buffer_append(&text, document->line_ending, strlen(document->line_ending));
    }
    bool saved = text.count > LARGEST_FILE
                     ? ley_fail(error, "%s would be too large to read back", document->path)
                     : (is_private ? ley_file_save_private
                                   : ley_file_save)(document->path, ley_buffer_bytes(&text), error);
    free(text.items);
    return saved;
}
