#include "batches.h"

#include <string.h>

typedef struct ley_batched_piece {
    const ley_piece *own;
    uint32_t part;
    uint8_t blend; /* its own, unless its part is fading */
    bool relit;
} piece;

typedef struct ley_batched_place {
    uint32_t key, piece;
} place;

enum { PASS_SHIFT = LEY_KINSHIP_BITS }; /* in a key */
enum { DIGIT_BITS = 11, DIGITS = 3, RADIX = 1 << DIGIT_BITS };
enum { LOOK_AHEAD = 12 }; /* pieces, whose memory is sent for while an earlier one is written */

void ley_batches_free(ley_batches *batches)
{
    free(batches->pieces.items);
    free(batches->order.items);
    free(batches->spare.items);
    free(batches->parts.items);
}

/* Farthest first. But light can be added in any order, so additive pieces within a sixteenth of
 * one distance go by mesh, and a cloud of mixed sparks takes few draws. */
static uint32_t blended_key(ley_blend blend, uint32_t kinship, float distance)
{
    uint32_t bits; /* these rise with a positive float */
    memcpy(&bits, &distance, sizeof bits);
    uint32_t key = ~bits << 1 >> (32 - PASS_SHIFT);
    if (blend != LEY_BLEND_ALPHA)
        key = key >> LEY_MESH_BITS << LEY_MESH_BITS | kinship % (1u << LEY_MESH_BITS);
    return key;
}

static uint32_t key_of(ley_pass pass, ley_blend blend, uint32_t kinship, float distance)
{
    if (ley_pass_is_in_the_sky(pass))
        return (uint32_t)pass << PASS_SHIFT;
    if (blend != LEY_BLEND_NONE)
        return (uint32_t)LEY_PASS_BLENDED << PASS_SHIFT | blended_key(blend, kinship, distance);
    return (uint32_t)pass << PASS_SHIFT | kinship;
}

static void add_pieces(ley_batches *batches, const ley_placement *placement, ley_placed_part part)
{
    uint32_t part_index = (uint32_t)batches->parts.count++;
    bool fades = batches->parts.items[part_index].opacity < 1;
    const ley_piece *own = part.level->pieces;
    for (uint32_t left = part.level->piece_count; left > 0; left--, own++) {
        uint8_t blend = own->style.paint.finish.blend;
        blend = fades && blend == LEY_BLEND_NONE ? LEY_BLEND_ALPHA : blend;
        uint32_t index = (uint32_t)batches->pieces.count++;
        batches->pieces.items[index] = (piece){own, part_index, blend, placement->relit};
        batches->order.items[index] =
            (place){key_of(placement->pass, blend, own->kinship, part.distance), index};
    }
}

bool ley_batches_add(ley_batches *batches, const ley_view *view, const ley_placement *placement)
{
    ley_placed_part parts[LEY_MOST_PARTS];
    LEY_RESERVE(&batches->parts, batches->parts.count + placement->look->part_count);
    size_t count =
        ley_placement_parts(placement, view, parts, &batches->parts.items[batches->parts.count]);
    size_t needed = batches->pieces.count;
    for (size_t i = 0; i < count; i++)
        needed += parts[i].level->piece_count;
    LEY_RESERVE(&batches->pieces, needed);
    LEY_RESERVE(&batches->order, needed);
    for (size_t i = 0; i < count; i++)
        add_pieces(batches, placement, parts[i]);
    return count > 0;
}

static uint32_t digit_of(place p, int digit)
{
    return p.key >> digit * DIGIT_BITS & (RADIX - 1);
}

/* A radix sort: unlike qsort, that is stable and allocates nothing. Returns the list that it ends
 * in. */
static const place *sorted(place *from, place *to, size_t count)
{
    uint32_t starts[DIGITS][RADIX + 1] = {0};
    for (size_t i = 0; i < count; i++)
        for (int digit = 0; digit < DIGITS; digit++)
            starts[digit][digit_of(from[i], digit) + 1]++;
    for (int digit = 0; digit < DIGITS; digit++) {
        for (size_t i = 1; i < RADIX; i++)
            starts[digit][i] += starts[digit][i - 1];
        for (size_t i = 0; i < count; i++)
            to[starts[digit][digit_of(from[i], digit)]++] = from[i];
        place *filled = to;
        to = from;
        from = filled;
    }
    return from;
}

static void write_instance(const ley_batches *batches, const piece *p, ley_instance *out)
{
    const ley_instance *part = &batches->parts.items[p->part];
    float opacity = part->opacity * p->own->opacity;
    *out = *part;
    out->tint = glms_vec3_scale(p->own->tint, p->blend == LEY_BLEND_ADD ? opacity : 1);
    out->opacity = opacity;
    out->luminosity = part->luminosity + (p->relit ? 0 : p->own->luminosity);
    out->image_layer = p->own->image_layer;
}

/* In sorted order they are scattered over more memory than the processor keeps at hand. */
static void send_for(const ley_batches *batches, place later)
{
    const piece *p = &batches->pieces.items[later.piece];
    __builtin_prefetch(p->own);
    __builtin_prefetch(&p->own->image_layer);
    __builtin_prefetch(&batches->parts.items[p->part]);
    __builtin_prefetch(&batches->parts.items[p->part].tag);
}

static bool go_together(const ley_batches *batches, place first, place second)
{
    const piece *a = &batches->pieces.items[first.piece], *b = &batches->pieces.items[second.piece];
    return first.key >> PASS_SHIFT == second.key >> PASS_SHIFT && a->blend == b->blend &&
           memcmp(&a->own->style, &b->own->style, sizeof(ley_style)) == 0;
}

static void write_out(const ley_batches *batches, const place *order, ley_instance *instances,
                      ley_draws *draws)
{
    size_t count = batches->pieces.count;
    for (size_t first = 0, i = 0; i < count; i++) {
        if (i + LOOK_AHEAD < count)
            send_for(batches, order[i + LOOK_AHEAD]);
        const piece *p = &batches->pieces.items[order[i].piece];
        write_instance(batches, p, &instances[i]);
        if (i + 1 < count && go_together(batches, order[i], order[i + 1]))
            continue;
        ley_style style = p->own->style;
        style.paint.finish.blend = p->blend;
        ley_draws_add(draws, order[i].key >> PASS_SHIFT, &style, (uint32_t)(i + 1 - first));
        first = i + 1;
    }
}

void ley_batches_send(ley_batches *batches, ley_draws *draws)
{
    size_t count = batches->pieces.count;
    ley_instance *instances = ley_draws_begin(draws, count);
    if (instances) {
        LEY_RESERVE(&batches->spare, count);
        write_out(batches, sorted(batches->order.items, batches->spare.items, count), instances,
                  draws);
        ley_draws_send(draws);
    }
    batches->parts.count = batches->pieces.count = 0;
}
