#include "fuzz.h"

#include <string.h>

enum { STEP_HEADER = 4 };

bool ley_fuzz_next(ley_bytes *input, fuzz_step *step)
{
    uint32_t header;
    if (input->size < STEP_HEADER)
        return false;
    memcpy(&header, input->data, sizeof header);
    *step = (fuzz_step){(uint8_t)header, bytes_from(*input, STEP_HEADER)};
    if (step->bytes.size > header >> 8)
        step->bytes.size = header >> 8;
    *input = bytes_from(*input, STEP_HEADER + step->bytes.size);
    return true;
}

void ley_fuzz_add(ley_buffer *input, uint8_t kind, ley_bytes bytes)
{
    uint32_t header = (uint32_t)bytes.size << 8 | kind;
    ley_buffer_append(input, &header, sizeof header);
    ley_buffer_append(input, bytes.data, bytes.size);
}

void ley_fuzz_add_message(ley_buffer *input, ley_message message)
{
    ley_buffer bytes = {0};
    bool from_client = ley_message_info_of(message.kind)->direction == LEY_TO_SERVER;
    message.recipient = PLAYER;
    assert_true(ley_message_encode(&message, &bytes, NULL));
    ley_fuzz_add(input, from_client ? STEP_OVERHEAR : STEP_HEAR, ley_buffer_bytes(&bytes));
    free(bytes.items);
}

static void string_layout(ley_codec *c, const char *name, const char **string)
{
    ley_text text = {*string, *string ? strlen(*string) : 0};
    ley_string(c, name, &text);
    if (ley_reading(c))
        *string = ley_text_to_utf8(text, c->arena);
}

static void lot_layout(ley_codec *c, ley_lot *lot)
{
    ley_hex32(c, "guid", &lot->guid);
    ley_u32(c, "amount", &lot->amount);
}

/* What is read keeps the promises of command.h, since only our own code makes commands. */
void ley_fuzz_command_layout(ley_codec *c, ley_command *command)
{
    const char *kind = ley_command_info_of(command->kind)->name;
    uint32_t control = command->control, on = command->on;
    ley_lot *lots = (ley_lot *)command->lots;
    string_layout(c, NULL, &kind);
    ley_u32(c, "control", &control);
    ley_hex32(c, "guid", &command->guid);
    ley_hex32(c, "target", &command->target);
    ley_u32(c, "id", &command->id);
    ley_u32(c, "place", &command->place);
    ley_u32(c, "amount", &command->amount);
    ley_f32(c, "level", &command->level);
    ley_u32(c, "on", &on);
    string_layout(c, "typed", &command->text);
    string_layout(c, "name", &command->name);
    ley_u32(c, NULL, &command->lot_count);
    LEY_LIST(c, "lots", lots, command->lot_count, lot_layout);
    command->kind = ley_command_named(kind);
    command->control = control % LEY_CONTROL_COUNT;
    command->level = isfinite(command->level) ? command->level : 0;
    command->on = on & 1;
    command->lots = lots;
}

void ley_fuzz_add_command(ley_buffer *input, ley_command command)
{
    ley_buffer bytes = {0};
    ley_codec writer = ley_writer(&bytes);
    ley_fuzz_command_layout(&writer, &command);
    ley_fuzz_add(input, STEP_COMMAND, ley_buffer_bytes(&bytes));
    free(bytes.items);
}

ley_buffer *ley_fuzz_begin(fuzz_inputs *inputs)
{
    LEY_PUSH(inputs, (ley_buffer){0});
    return &inputs->items[inputs->count - 1];
}

void ley_fuzz_free(fuzz_inputs *inputs)
{
    LEY_EACH (input, inputs)
        free(input->items);
    free(inputs->items);
}
