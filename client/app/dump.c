#include "dump.h"

#include <cJSON.h>
#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <string.h>

enum { NESTING_MAX = 16 /* beyond any layout's */, NUMBER_SIZE = 40 };

typedef struct {
    cJSON *open[NESTING_MAX]; /* the message's fields, then each group or list being filled */
    size_t depth;
    ley_arena *arena;
    bool from_client;
} json_builder;

/* The shortest text that reads back as the same float or double. JSON has no infinity or NaN. */
static cJSON *real_json(double value, bool is_float)
{
    if (!isfinite(value))
        return cJSON_CreateNull();
    char text[NUMBER_SIZE];
    for (int digits = is_float ? FLT_DIG : DBL_DIG; digits <= DBL_DECIMAL_DIG; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, value);
        if ((is_float ? strtof(text, NULL) : strtod(text, NULL)) == value)
            break;
    }
    return cJSON_CreateRaw(text);
}

static cJSON *bytes_json(ley_bytes bytes, ley_arena *arena)
{
    char *hex = LEY_ARENA_NEW(arena, char, 2 * bytes.size + 1);
    for (size_t i = 0; i < bytes.size; i++)
        snprintf(hex + 2 * i, 3, "%02X", bytes.data[i]);
    return cJSON_CreateString(hex);
}

/* Whole numbers go in as text, since cJSON would round 64-bit ones through a double. */
static cJSON *field_json(const ley_field *field, ley_arena *arena)
{
    switch (field->kind) {
    case LEY_FIELD_UNSIGNED:
        return cJSON_CreateRaw(ley_format(arena, "%" PRIu64, field->bits));
    case LEY_FIELD_SIGNED:
        return cJSON_CreateRaw(ley_format(arena, "%" PRId64, field->integer));
    case LEY_FIELD_HEX:
        return cJSON_CreateString(
            ley_format(arena, "%0*" PRIX64, 2 * (int)field->size, field->bits));
    case LEY_FIELD_REAL:
        return real_json(field->real, field->size == sizeof(float));
    case LEY_FIELD_TEXT:
        return cJSON_CreateString(ley_text_to_utf8(field->text, arena));
    case LEY_FIELD_BYTES:
        return bytes_json(field->bytes, arena);
    case LEY_FIELD_LIST:
        return cJSON_CreateArray();
    default:
        return cJSON_CreateObject();
    }
}

static void add_field(void *context, const ley_field *field)
{
    json_builder *builder = context;
    if (field->kind == LEY_FIELD_END) {
        builder->depth--;
        return;
    }
    ley_field shown = *field;
    if (field->kind == LEY_FIELD_TEXT && builder->from_client)
        shown.text = ley_without_password(field->text, builder->arena);
    cJSON *parent = builder->open[builder->depth], *value = field_json(&shown, builder->arena);
    if (cJSON_IsArray(parent))
        cJSON_AddItemToArray(parent, value);
    else
        cJSON_AddItemToObjectCS(parent, field->name, value);
    if (field->kind == LEY_FIELD_GROUP || field->kind == LEY_FIELD_LIST)
        builder->open[++builder->depth] = value;
}

static const char *opcode_text(uint32_t opcode, ley_arena *arena)
{
    return opcode > UINT16_MAX ? ley_format(arena, "%04X:%04X", opcode >> 16, opcode & UINT16_MAX)
                               : ley_format(arena, "%04X", opcode);
}

static cJSON *message_json(const ley_captured *captured, ley_arena *arena)
{
    cJSON *line = cJSON_CreateObject();
    cJSON_AddStringToObject(line, "dir", captured->direction == LEY_TO_SERVER ? "c2s" : "s2c");
    /* These two lead the line, but are known only after decoding. */
    cJSON *opcode = cJSON_AddStringToObject(line, "opcode", "");
    cJSON *name = cJSON_AddStringToObject(line, "name", "");
    cJSON_AddRawToObject(line, "time", ley_format(arena, "%.6f", captured->time));
    cJSON_AddNumberToObject(line, "client", captured->client);

    json_builder builder = {
        {line}, .arena = arena, .from_client = captured->direction == LEY_TO_SERVER};
    ley_message message;
    ley_error error;
    if (!ley_message_visit(captured->bytes, captured->direction,
                           &(ley_visitor){add_field, &builder}, arena, &message, &error))
        cJSON_AddStringToObject(line, "error", error.message);
    cJSON_SetValuestring(opcode, opcode_text(message.opcode, arena));
    cJSON_SetValuestring(name, ley_message_info_of(message.kind)->name);
    return line;
}

char *ley_dump_line(const ley_captured *captured, ley_arena *arena)
{
    cJSON *line = message_json(captured, arena);
    char *printed = cJSON_PrintUnformatted(line), *text = ley_format(arena, "%s", printed);
    cJSON_free(printed);
    cJSON_Delete(line);
    return text;
}

bool ley_dump(const char *path, FILE *out, ley_error *error)
{
    ley_capture *capture = ley_capture_open(path, error);
    if (!capture)
        return false;
    ley_arena arena = {0};
    for (ley_captured captured; !ferror(out) && ley_capture_next(capture, &captured);) {
        fprintf(out, "%s\n", ley_dump_line(&captured, &arena));
        ley_arena_reset(&arena);
    }
    ley_arena_free(&arena);
    uint32_t damaged = ley_capture_packets(capture, LEY_TO_CLIENT, LEY_CHECKSUM_DAMAGED) +
                       ley_capture_packets(capture, LEY_TO_SERVER, LEY_CHECKSUM_DAMAGED);
    if (damaged)
        fprintf(stderr, "leyline: damaged packets that were left out: %u\n", damaged);
    if (!ley_capture_close(capture, error))
        return false;
    return (!fflush(out) && !ferror(out)) || ley_fail(error, "the dump could not be written");
}
