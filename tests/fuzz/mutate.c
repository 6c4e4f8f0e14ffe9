/* Changes to an input that keep its steps apart. */
#include "fuzz.h"

#include <string.h>

enum { MOST_STEPS = 120, SMALL_STEP = 6 /* bytes */ };

static ley_message_kind some_kind(ley_direction direction, ley_random *random)
{
    ley_message_kind kind;
    do
        kind = 1 + below(random, LEY_MSG_KINDS - 1);
    while (ley_message_info_of(kind)->direction != direction);
    return kind;
}

void ley_fuzz_invent(ley_buffer *input, uint8_t kind, ley_random *random)
{
    /* Those with the most behind them come oftener. */
    static const ley_message_kind rich[] = {
        LEY_MSG_OBJECT_CREATE, LEY_MSG_POSITION,       LEY_MSG_MOTION,       LEY_MSG_MOTION,
        LEY_MSG_VECTOR,        LEY_MSG_STATE,          LEY_MSG_PARENT,       LEY_MSG_EXAMINED,
        LEY_MSG_PRIVATE_INT,   LEY_MSG_ITEM_CONTAINED, LEY_MSG_ITEM_WIELDED, LEY_MSG_PLAY_EFFECT};
    static const ley_command_kind wide[] = {LEY_COMMAND_TYPE, LEY_COMMAND_TYPE, LEY_COMMAND_PRESS,
                                            LEY_COMMAND_RELEASE, LEY_COMMAND_SELECT};
    static const ley_message_kind about_dats[] = {LEY_MSG_DATA_QUERY,  LEY_MSG_DATA_BEGIN,
                                                  LEY_MSG_DATA_RECORD, LEY_MSG_DATA_RECORD,
                                                  LEY_MSG_DATA_END,    LEY_MSG_BOOT};
    uint8_t noise[SMALL_STEP];
    switch (kind) {
    case STEP_HEAR:
        ley_fuzz_invent_message(
            input, one_in(random, 3) ? PICK(random, rich) : some_kind(LEY_TO_CLIENT, random),
            random);
        break;
    case STEP_PATCH:
        ley_fuzz_invent_message(input, PICK(random, about_dats), random);
        break;
    case STEP_OVERHEAR:
        ley_fuzz_invent_message(input, some_kind(LEY_TO_SERVER, random), random);
        break;
    case STEP_COMMAND:
        ley_fuzz_invent_command(
            input, one_in(random, 3) ? PICK(random, wide) : below(random, LEY_COMMAND_COUNT),
            random);
        break;
    case STEP_DATAGRAM:
        ley_fuzz_invent_datagram(input, random);
        break;
    default:
        for (size_t i = 0; i < sizeof noise; i++)
            noise[i] = (uint8_t)ley_random_u32(random);
        ley_fuzz_add(input, kind, (ley_bytes){noise, sizeof noise});
    }
}

/* Files are mostly padding, so this looks for a word that holds something. */
static size_t some_word(const ley_buffer *bytes, ley_random *random)
{
    enum { TRIES = 40 };
    size_t at = 0;
    for (int tries = one_in(random, 4) ? 1 : TRIES; tries > 0; tries--) {
        at = below(random, bytes->count - 3) & (one_in(random, 8) ? ~0u : ~3u);
        if (memcmp(bytes->items + at, bytes->items + at + 1, 3) != 0)
            break;
    }
    return at;
}

static void change_word(ley_buffer *bytes, ley_random *random)
{
    uint8_t *place = bytes->items + some_word(bytes, random);
    uint32_t word;
    float real = (float)ley_fuzz_odd_real(random);
    memcpy(&word, place, sizeof word);
    switch (below(random, 5)) {
    case 0:
        memcpy(&word, bytes->items + some_word(bytes, random), sizeof word);
        break;
    case 1:
        word += below(random, 9) - 4;
        break;
    case 2:
        word ^= 1u << below(random, 32);
        break;
    case 3:
        memcpy(&word, &real, sizeof word);
        break;
    default:
        word = ley_fuzz_odd_number(random);
    }
    memcpy(place, &word, sizeof word);
}

static void change_bytes(ley_buffer *bytes, ley_random *random)
{
    if (!bytes->count || one_in(random, 30))
        LEY_PUSH(bytes, (uint8_t)ley_random_u32(random));
    else if (one_in(random, 30))
        bytes->count = below(random, bytes->count);
    else if (bytes->count <= SMALL_STEP || one_in(random, 4))
        bytes->items[below(random, bytes->count)] = (uint8_t)ley_random_u32(random);
    else
        change_word(bytes, random);
}

static void add_edited(ley_buffer *out, fuzz_step step, ley_random *random)
{
    ley_buffer bytes = {0};
    ley_buffer_append(&bytes, step.bytes.data, step.bytes.size);
    do {
        if (one_in(random, 6) || !ley_fuzz_change_field(step.kind, &bytes, random))
            change_bytes(&bytes, random);
    } while (one_in(random, 2));
    ley_fuzz_add(out, step.kind, ley_buffer_bytes(&bytes));
    free(bytes.items);
}

static size_t count_steps(ley_bytes input)
{
    size_t count = 0;
    for (fuzz_step step; ley_fuzz_next(&input, &step);)
        count++;
    return count;
}

/* An input takes far longer to run than to change, so each round makes several changes. */
void ley_fuzz_mutate(const fuzz_target *target, ley_bytes input, ley_random *random,
                     ley_buffer *out)
{
    size_t count = count_steps(input), kinds = strlen(target->invented);
    size_t new_steps = kinds && !one_in(random, 3) ? 1 + below(random, 10) : 0;
    size_t new_place = count - below(random, count / 2 + 1), place = 0;
    for (fuzz_step step;; place++) {
        for (size_t i = 0; place == new_place && i < new_steps; i++)
            ley_fuzz_invent(out, (uint8_t)target->invented[below(random, kinds)], random);
        if (!ley_fuzz_next(&input, &step))
            return;
        if (count > 1 && one_in(random, count > MOST_STEPS ? 8 : 3 * count))
            continue;
        if (step.kind == target->favourite || one_in(random, count / 2 + 1))
            add_edited(out, step, random);
        else
            ley_fuzz_add(out, step.kind, step.bytes);
        if (kinds && one_in(random, 4 * count))
            add_edited(out, step, random);
    }
}

void ley_fuzz_splice(ley_bytes input, ley_bytes donor, ley_random *random, ley_buffer *out)
{
    fuzz_step step;
    size_t count = count_steps(input);
    for (size_t n = count - below(random, count / 2 + 1); n-- && ley_fuzz_next(&input, &step);)
        ley_fuzz_add(out, step.kind, step.bytes);
    for (size_t n = below(random, count_steps(donor) + 1); n--;)
        ley_fuzz_next(&donor, &step);
    for (size_t n = 1 + below(random, 8); n-- && ley_fuzz_next(&donor, &step);)
        ley_fuzz_add(out, step.kind, step.bytes);
    ley_buffer_append(out, input.data, input.size);
}
