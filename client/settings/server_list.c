/* Both lists are an <ArrayOfServerItem> of <ServerItem>s. The community's gives a <server_host> and
 * a <server_port>; the one that ThwargLauncher writes for its user, a <connect_string>. */
#include "server_list.h"

#include "utf8.h"

#include <leyline/os.h>
#include <leyline/text.h>

#include <ctype.h>
#include <expat.h>
#include <string.h>
#include <strings.h>

enum {
    LARGEST_FILE = 1 << 20, /* bytes, like the next two */
    LONGEST_TEXT = 1000,    /* of a field; more is cut off */
    LONGEST_ADDRESS = 255,
    MOST_SERVERS = 1000,
    USUAL_PORT = 9000,
};

typedef enum { ID, NAME, ALIAS, DESCRIPTION, EMU, HOST, PORT, CONNECT_STRING, FIELDS } field;

static const char *const tags[FIELDS] = {"id",  "name",        "alias",       "description",
                                         "emu", "server_host", "server_port", "connect_string"};

typedef struct {
    const char *path;
    ley_arena *arena;
    ley_server_list *list;
    ley_import_tally *tally;
    ley_error fault; /* that stopped the parser */

    XML_Parser parser;
    int lines_skipped;     /* before what the parser was given */
    int depth, item_depth; /* the second is 0 outside an item */
    struct {
        const char *text; /* empty until it is read */
        int line;
    } fields[FIELDS];
    ley_buffer text;
} reading;

/* One line, with single spaces between its words and none around them. */
static const char *tidied(const char *text, size_t size, ley_arena *arena)
{
    char *tidy = ley_arena_alloc(arena, size + 1, 1);
    size_t length = 0;
    for (size_t i = 0; i < size; i++) {
        bool is_no_break = i + 1 < size && memcmp(text + i, LEY_NO_BREAK_SPACE, 2) == 0;
        i += is_no_break;
        if (!is_no_break && (unsigned char)text[i] > ' ')
            tidy[length++] = text[i];
        else if (length && tidy[length - 1] != ' ')
            tidy[length++] = ' ';
    }
    tidy[length - (length && tidy[length - 1] == ' ')] = '\0';
    return tidy;
}

static const char *shortened(const char *text, ley_arena *arena)
{
    if (strlen(text) <= LONGEST_TEXT)
        return text;
    int length = LONGEST_TEXT;
    while ((text[length] & 0xC0) == 0x80) /* within a character */
        length--;
    return ley_format(arena, "%.*s…", length, text);
}

const char *ley_plain_address(const char *text, ley_arena *arena)
{
    size_t colon = strcspn(text, ":");
    const char *host = tidied(text, colon, arena), *after = text + colon + (text[colon] == ':');
    const char *digits = tidied(after, strlen(after), arena);
    for (const char *c = host; *c; c++)
        if (!isalnum((unsigned char)*c) && !strchr(".-_", *c))
            return NULL;
    char *end = NULL;
    long port = *digits ? strtol(digits, &end, 10) : USUAL_PORT;
    if (!*host || (end && *end) || port < 1 || port >= UINT16_MAX) /* the next is used too */
        return NULL;
    const char *address = ley_format(arena, "%s:%ld", host, port);
    return strlen(address) <= LONGEST_ADDRESS ? address : NULL;
}

static int line_of(const reading *r)
{
    return r->lines_skipped + (int)XML_GetCurrentLineNumber(r->parser);
}

static void stop(reading *r, const char *why)
{
    ley_fail(&r->fault, "%s:%d: %s", r->path, line_of(r), why);
    XML_StopParser(r->parser, false);
}

static void skip_item(reading *r, field blamed, const char *why)
{
    if (!r->tally->skipped++)
        ley_fail(&r->tally->first_skipped, "%s:%d: %s", r->path, r->fields[blamed].line, why);
}

static void end_item(reading *r)
{
    const char *host = r->fields[HOST].text, *own = r->fields[CONNECT_STRING].text;
    const char *port = r->fields[PORT].text;
    const char *written = *own ? own : *port ? ley_format(r->arena, "%s:%s", host, port) : host;
    const char *address = ley_plain_address(written, r->arena);
    const char *name = r->fields[*r->fields[ALIAS].text ? ALIAS : NAME].text;
    if (!*own && !*host)
        skip_item(r, HOST, "this server has no <server_host> or <connect_string>");
    else if (!address)
        skip_item(r,
                  *own                                ? CONNECT_STRING
                  : ley_plain_address(host, r->arena) ? PORT
                                                      : HOST,
                  ley_format(r->arena, "'%s' is not an address; write HOST:PORT", written));
    else if (r->list->count == MOST_SERVERS)
        stop(r, "there are far too many servers in it");
    else
        LEY_PUSH(r->list,
                 (ley_listed_server){*name ? name : address, address, r->fields[EMU].text,
                                     r->fields[DESCRIPTION].text, *own ? "" : r->fields[ID].text});
}

static void XMLCALL begin_element(void *context, const char *tag, const char **attributes)
{
    (void)attributes;
    reading *r = context;
    r->depth++;
    if (!r->item_depth && strcasecmp(tag, "ServerItem") == 0) {
        r->item_depth = r->depth;
        for (field f = 0; f < FIELDS; f++) {
            r->fields[f].text = "";
            r->fields[f].line = line_of(r);
        }
    } else if (r->depth == 1 && strcasecmp(tag, "ArrayOfServerItem") != 0) {
        stop(r, strcasecmp(tag, "html") == 0
                    ? "this is a web page, not a list of servers; download the raw file"
                    : "this is not a list of servers, which begins with <ArrayOfServerItem>");
    } else if (r->depth == r->item_depth + 1) {
        r->text.count = 0;
    }
}

static void XMLCALL take_text(void *context, const char *text, int size)
{
    reading *r = context;
    if (r->text.count < LARGEST_FILE) /* entities can make more than the file holds */
        ley_buffer_append(&r->text, text, (size_t)size);
}

/* Of two fields with one tag the first counts, as it does in the launcher. */
static void end_field(reading *r, const char *tag)
{
    for (field f = 0; f < FIELDS; f++) {
        if (strcasecmp(tag, tags[f]) != 0 || *r->fields[f].text)
            continue;
        r->fields[f].text =
            shortened(tidied((const char *)r->text.items, r->text.count, r->arena), r->arena);
        r->fields[f].line = line_of(r);
    }
}

static void XMLCALL end_element(void *context, const char *tag)
{
    reading *r = context;
    if (r->item_depth && r->depth == r->item_depth + 1) {
        end_field(r, tag);
    } else if (r->depth == r->item_depth) {
        end_item(r);
        r->item_depth = 0;
    }
    r->depth--;
}

/* UTF-16, less any byte-order mark and blanks before its first tag. */
static ley_text wide_from_first_tag(reading *r, ley_text text)
{
    for (size_t at = 0; at + 1 < text.size; at += 2) {
        int unit = (uint8_t)text.bytes[at] + (uint8_t)text.bytes[at + 1]; /* in either order */
        if (unit != 0xFE + 0xFF && !(unit <= ' ' && isspace(unit)))
            return (ley_text){text.bytes + at, text.size - at};
        r->lines_skipped += unit == '\n';
    }
    return text;
}

/* Expat tells UTF-16 from UTF-8 by itself. It lacks Notepad's "ANSI", and refuses blank lines
 * before the declaration. */
static ley_text for_expat(reading *r, ley_bytes file)
{
    ley_text text = {(const char *)file.data, file.size};
    if (!file.size || memchr(file.data, 0, file.size))
        return wide_from_first_tag(r, text);
    const char *at = ley_format(r->arena, "%.*s", (int)text.size, text.bytes);
    if (strncmp(at, LEY_BYTE_ORDER_MARK, strlen(LEY_BYTE_ORDER_MARK)) == 0)
        at += strlen(LEY_BYTE_ORDER_MARK);
    else if (!ley_is_utf8(at))
        at = ley_text_to_utf8(text, r->arena);
    for (; isspace((unsigned char)*at); at++)
        r->lines_skipped += *at == '\n';
    return (ley_text){at, strlen(at)};
}

static const char *in_plain_words(enum XML_Error code)
{
    switch (code) {
    case XML_ERROR_NO_ELEMENTS:
    case XML_ERROR_UNCLOSED_TOKEN:
        return "the file ends too soon; get a fresh copy";
    case XML_ERROR_INVALID_TOKEN:
        return "XML does not allow a character here; write & as &amp; and < as &lt;";
    case XML_ERROR_TAG_MISMATCH:
        return "this closing tag is not that of the last one opened";
    case XML_ERROR_SYNTAX:
        return "this is not XML";
    default:
        return XML_ErrorString(code);
    }
}

static bool parse(reading *r, ley_text text, ley_error *error)
{
    /* Naming an encoding overrules the declaration, which editors leave as it was. */
    r->parser = XML_ParserCreate("UTF-8");
    XML_SetUserData(r->parser, r);
    XML_SetElementHandler(r->parser, begin_element, end_element);
    XML_SetCharacterDataHandler(r->parser, take_text);
    if (XML_Parse(r->parser, text.bytes, (int)text.size, true) != XML_STATUS_OK &&
        !r->fault.message[0])
        ley_fail(&r->fault, "%s:%d: %s", r->path, line_of(r),
                 in_plain_words(XML_GetErrorCode(r->parser)));
    XML_ParserFree(r->parser);
    free(r->text.items);
    return !r->fault.message[0] || ley_fail(error, "%s", r->fault.message);
}

bool ley_server_list_read(const char *path, ley_arena *arena, ley_server_list *list,
                          ley_import_tally *tally, ley_error *error)
{
    ley_bytes file;
    if (!ley_file_map(path, &file, error))
        return false;
    reading r = {.path = path, .arena = arena, .list = list, .tally = tally};
    bool understood = file.size > LARGEST_FILE
                          ? ley_fail(error, "%s is far too large to be a list of servers", path)
                          : parse(&r, for_expat(&r, file), error);
    ley_file_unmap(file);
    return understood;
}
