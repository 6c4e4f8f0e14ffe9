#include "batches.h"

#include <string.h>

typedef struct ley_batched_piece {
    ley_instance instance;
    ley_style style;
} piece;

typedef struct ley_batched_place {
    uint32_t key, piece;
} place;

enum { PASS_SHIFT = LEY_KINSHIP_BITS, FINE_BITS = 17 }; /* of a key */
enum { DIGIT_BITS = 11, DIGITS = 3, RADIX = 1 << DIGIT_BITS };

void ley_batches_free(ley_batches *batches)
{
    free(batches->pieces.items);
    free(batches->order.items);
    free(batches->spare.items);
    free(batches->instances.items);
}

/* Farthest first. But light can be added in any order, so additive pieces within a sixteenth of
 * one distance go by mesh, and a cloud of mixed sparks takes few draws. */
static uint32_t blended_key(ley_blend blend, uint32_t kinship, float distance)
{
    uint32_t bits; /* these rise with a positive float */
    memcpy(&bits, &distance, sizeof bits);
    uint32_t key = ~bits << 1 >> (32 - PASS_SHIFT);
    if (blend != LEY_BLEND_ALPHA)
        key = key >> FINE_BITS << FINE_BITS | kinship % (1u << LEY_MESH_BITS)
                                                  << (FINE_BITS - LEY_MESH_BITS);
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

/* There is room for it. */
static void add_piece(ley_batches *batches, const ley_placement *placement,
                      const ley_placed_part *part, const ley_piece *from)
{
    ley_blend blend = from->style.paint.finish.blend;
    float opacity = from->opacity * glm_clamp_zo(1 - part->effect.translucency);
    uint32_t index = (uint32_t)batches->pieces.count++;
    piece *p = &batches->pieces.items[index];
    p->instance = (ley_instance){
        .rows = {part->rows[0], part->rows[1], part->rows[2]},
        .tint = glms_vec3_scale(from->tint, blend == LEY_BLEND_ADD ? opacity : 1),
        .opacity = opacity,
        .scroll = part->effect.scroll,
        .luminosity = part->effect.luminosity + (placement->relit ? 0 : from->luminosity),
        .diffuse = 1 - placement->dimming,
        .lighting = placement->lighting,
        .image_layer = from->image_layer,
        .palette_layer = placement->look->dyes.index,
        .tag = placement->tag,
    };
    p->style = from->style;
    if (part->effect.translucency > 0 && blend == LEY_BLEND_NONE)
        p->style.paint.finish.blend = blend = LEY_BLEND_ALPHA;
    batches->order.items[index] =
        (place){key_of(placement->pass, blend, from->kinship, part->distance), index};
}

bool ley_batches_add(ley_batches *batches, const ley_view *view, const ley_placement *placement)
{
    ley_placed_part parts[LEY_MOST_PARTS];
    size_t count = ley_placement_parts(placement, view, parts), needed = batches->pieces.count;
    for (size_t i = 0; i < count; i++)
        needed += parts[i].level->piece_count;
    LEY_RESERVE(&batches->pieces, needed);
    LEY_RESERVE(&batches->order, needed);
    for (const ley_placed_part *part = parts; part < parts + count; part++)
        for (uint32_t i = 0; i < part->level->piece_count; i++)
            add_piece(batches, placement, part, &part->level->pieces[i]);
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

void ley_batches_send(ley_batches *batches, ley_draws *draws)
{
    size_t count = batches->pieces.count;
    LEY_RESERVE(&batches->spare, count);
    LEY_RESERVE(&batches->instances, count);
    const place *order = sorted(batches->order.items, batches->spare.items, count);
    const piece *pieces = batches->pieces.items;
    ley_draws_clear(draws);
    for (size_t first = 0, end = 0; first < count; first = end) {
        const ley_style *style = &pieces[order[first].piece].style;
        ley_pass pass = order[first].key >> PASS_SHIFT;
        for (; end < count && order[end].key >> PASS_SHIFT == pass &&
               memcmp(&pieces[order[end].piece].style, style, sizeof *style) == 0;
             end++)
            batches->instances.items[end] = pieces[order[end].piece].instance;
        ley_draws_add(draws, pass, style, (uint32_t)(end - first));
    }
    ley_draws_send(draws, batches->instances.items, count);
    batches->pieces.count = 0;
}
