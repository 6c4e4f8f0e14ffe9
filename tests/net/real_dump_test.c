/* `leyline dump` against aclogview's reading of the same real messages. Both are flattened to named
 * values, and must then hold the same values, in the same order, under each name. Zeros are left
 * out, since aclogview shows an absent field as one. */
#include "aclogview_names.h"
#include "dump.h"
#include "real.h"
#include "support.h"

#include <cJSON.h>
#include <ctype.h>
#include <string.h>

typedef struct {
    const char *name;
    const char *text; /* or NULL for a number */
    double number;
    size_t order;
} value;

typedef struct {
    const char *opcode;
    const char *side; /* what the table of names puts before this side's names */
    ley_arena *arena;
    LEY_ARRAY(value) values;
} reading;

/* Empty for a field that is left out. */
static const char *common_name(const reading *r, const char *name)
{
    name += strspn(name, "_");
    size_t size = strlen(name);
    name = ley_format(r->arena, "%.*s", (int)(size - (name[size - 1] == '_')), name);
    const char *word = ley_format(r->arena, "%s%s=", r->side, name);
    for (size_t i = 0; i < LEY_COUNT(aclogview_names); i++) {
        const char *opcodes = aclogview_names[i].opcodes, *words = aclogview_names[i].words;
        const char *opcode = strstr(opcodes, r->opcode);
        if (*opcodes && (!opcode || (opcode > opcodes && opcode[-1] != ' ')))
            continue;
        for (const char *at = words; (at = strstr(at, word)); at++) {
            const char *ours = at + strlen(word);
            if (at == words || at[-1] == ' ')
                return ley_format(r->arena, "%.*s", (int)strcspn(ours, " "), ours);
        }
    }
    return name;
}

static bool is_hex(const char *text)
{
    size_t size = strlen(text);
    return size % 4 == 0 && strspn(text, "0123456789ABCDEF") == size;
}

/* aclogview takes the game's text for Latin-1, which has controls where curly quotes belong. */
static const char *mend_text(const char *utf8, ley_arena *arena)
{
    char *bytes = LEY_ARENA_NEW(arena, char, strlen(utf8) + 1);
    size_t size = 0;
    for (const unsigned char *at = (const unsigned char *)utf8; *at; at += 1 + (*at >= 0x80))
        bytes[size++] = (char)(*at < 0x80 ? *at : *at << 6 | (at[1] & 0x3F));
    return ley_text_to_utf8((ley_text){bytes, size}, arena);
}

static void add_value(reading *r, const char *name, const char *text, double number)
{
    if (text && is_hex(text)) {
        number = (double)strtoull(text, NULL, 16);
        text = NULL;
    }
    if (text && !*r->side)
        text = mend_text(text, r->arena);
    if (*name && (text || number != 0))
        LEY_PUSH(&r->values, (value){name, text, number, r->values.count});
}

static void flatten(reading *r, const cJSON *json, const char *name)
{
    const char *common = common_name(r, name);
    if (!*common)
        return;
    if (!cJSON_IsArray(json) && !cJSON_IsObject(json))
        add_value(r, common, json->valuestring, cJSON_IsTrue(json) ? 1 : json->valuedouble);
    for (const cJSON *item = json->child; item; item = item->next) {
        const char *key = item->string;
        bool is_entry = key && isdigit((unsigned char)*key);
        if (is_entry)
            add_value(r, common_name(r, ley_format(r->arena, "%s#", name)), NULL,
                      strtod(key, NULL));
        bool is_named =
            key && !is_entry && strcmp(key, "list") != 0 && strcmp(key, "hashTable") != 0;
        flatten(r, item, is_named ? key : name);
    }
}

static int by_name(const void *a, const void *b)
{
    const value *x = a, *y = b;
    int order = strcmp(x->name, y->name);
    return order ? order : (x->order > y->order) - (x->order < y->order);
}

static reading read_fields(const cJSON *fields, const char *opcode, const char *side,
                           ley_arena *arena)
{
    reading r = {.opcode = opcode, .side = side, .arena = arena};
    LEY_RESERVE(&r.values, 1);
    flatten(&r, fields, "fields");
    qsort(r.values.items, r.values.count, sizeof(value), by_name);
    return r;
}

/* aclogview writes a float with a double's digits, and differs from us on which words are signed.
 */
static bool agree(const value *ours, const value *theirs)
{
    if (strcmp(ours->name, theirs->name) != 0 || !ours->text != !theirs->text)
        return false;
    if (ours->text)
        return strcmp(ours->text, theirs->text) == 0;
    return ours->number == theirs->number || (float)ours->number == theirs->number ||
           (ours->number == UINT32_MAX && theirs->number == -1) ||
           (ours->number == -1 && theirs->number == 0xFFFFFF);
}

static const char *describe(const reading *r, size_t index)
{
    if (index >= r->values.count)
        return "nothing";
    const value *v = &r->values.items[index];
    return v->text ? ley_format(r->arena, "%s \"%s\"", v->name, v->text)
                   : ley_format(r->arena, "%s %.17g", v->name, v->number);
}

/* Returns how many values were compared. */
static size_t expect_agreement(real_set *set, const cJSON *answer, ley_arena *arena)
{
    static const char *const envelope[] = {"dir",    "opcode",    "name",    "time",
                                           "client", "recipient", "sequence"};
    int index = cJSON_GetObjectItem(answer, "msg")->valueint;
    const char *opcode = cJSON_GetObjectItem(answer, "opcode")->valuestring;
    cJSON *line = cJSON_Parse(ley_dump_line(&set->messages.items[index], arena));
    assert_string_equal(cJSON_GetObjectItem(line, "opcode")->valuestring, opcode);
    for (size_t i = 0; i < LEY_COUNT(envelope); i++)
        cJSON_DeleteItemFromObject(line, envelope[i]);

    reading ours = read_fields(line, opcode, "+", arena);
    reading theirs = read_fields(cJSON_GetObjectItem(answer, "fields"), opcode, "", arena);
    size_t same = 0;
    while (same < ours.values.count && same < theirs.values.count &&
           agree(&ours.values.items[same], &theirs.values.items[same]))
        same++;
    if (same < ours.values.count || same < theirs.values.count)
        fail_msg("%s, message %d (%s): we have %s, and aclogview %s", set->folder, index, opcode,
                 describe(&ours, same), describe(&theirs, same));
    free(ours.values.items);
    free(theirs.values.items);
    cJSON_Delete(line);
    return same;
}

static void every_field_agrees_with_aclogview(UNUSED void **state)
{
    ley_arena arena = {0};
    size_t messages = 0, values = 0;
    for (size_t i = 0; i < REAL_SETS; i++) {
        real_set *set = ley_real_set(i);
        char *rest = ley_real_file(set, "other.jsonl");
        for (char *line; (line = strsep(&rest, "\n")) && *line; messages++) {
            cJSON *answer = cJSON_Parse(line);
            values += expect_agreement(set, answer, &arena);
            cJSON_Delete(answer);
            ley_arena_reset(&arena);
        }
    }
    ley_arena_free(&arena);
    print_message("%zu values of %zu messages agree\n", values, messages);
    assert_int_equal(messages, 4651);
}

int main(void)
{
    ley_need_shared();
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_field_agrees_with_aclogview)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
