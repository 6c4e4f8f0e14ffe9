#include "batches.h"

#include <leyline/prefetch.h>

#include <string.h>

/* It holds all that sending it needs, since by then its look has left the caches. */
typedef struct ley_batched_piece {
    ley_instance instance;
    ley_style style;
} piece;

typedef struct ley_batched_place {
    uint32_t key, piece;
} place;

enum { PASS_SHIFT = LEY_KINSHIP_BITS }; /* in a key */
enum { DIGIT_BITS = 11, DIGITS = 3, RADIX = 1 << DIGIT_BITS };
enum { LOOK_AHEAD = 32 }; /* pieces, whose memory is sent for while an earlier one is written */

void ley_batches_free(ley_batches *batches)
{
    free(batches->pieces.items);
    free(batches->order.items);
    free(batches->spare.items);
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

static uint32_t key_of(ley_pass pass, ley_blend blend, uint32_t kinship,
                       const ley_placed_part *part)
{
    if (ley_pass_is_in_the_sky(pass))
        return (uint32_t)pass << PASS_SHIFT;
    if (blend != LEY_BLEND_NONE)
        return (uint32_t)LEY_PASS_BLENDED << PASS_SHIFT |
               blended_key(blend, kinship, glms_vec3_norm(part->middle));
    return (uint32_t)pass << PASS_SHIFT | kinship;
}

static void add_piece(ley_batches *batches, const ley_placement *placement,
                      const ley_placed_part *part, const ley_piece *own)
{
    float opacity = glm_clamp_zo(1 - part->effect.translucency);
    uint8_t blend = own->style.paint.finish.blend;
    if (blend == LEY_BLEND_NONE && opacity < 1)
        blend = LEY_BLEND_ALPHA;
    opacity *= own->opacity;

    uint32_t index = (uint32_t)batches->pieces.count++;
    batches->order.items[index] =
        (place){key_of(placement->pass, blend, own->kinship, part), index};
    piece *p = &batches->pieces.items[index];
    p->instance = (ley_instance){
        .rows = {part->rows[0], part->rows[1], part->rows[2]},
        .tint = glms_vec3_scale(own->tint, blend == LEY_BLEND_ADD ? opacity : 1),
        .opacity = opacity,
        .scroll = part->effect.scroll,
        .luminosity = part->effect.luminosity + (placement->relit ? 0 : own->luminosity),
        .diffuse = 1 - placement->dimming,
        .lighting = placement->lighting,
        .image_layer = own->image_layer,
        .dyes = placement->look->dyes.first,
        .tag = placement->tag,
    };
    p->style = own->style;
    p->style.paint.finish.blend = blend;
}

bool ley_batches_add(ley_batches *batches, const ley_view *view, const ley_placement *placement)
{
    ley_placed_part parts[LEY_MOST_PARTS];
    size_t count = ley_placement_parts(placement, view, parts);
    for (const ley_placed_part *part = parts; part < parts + count; part++) {
        size_t needed = batches->pieces.count + part->level->piece_count;
        LEY_RESERVE(&batches->pieces, needed);
        LEY_RESERVE(&batches->order, needed);
        for (uint32_t i = 0; i < part->level->piece_count; i++)
            add_piece(batches, placement, part, &part->level->pieces[i]);
    }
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
#pragma GCC unroll 3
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

static bool go_together(const piece *pieces, place a, place b)
{
    return a.key >> PASS_SHIFT == b.key >> PASS_SHIFT &&
           memcmp(&pieces[a.piece].style, &pieces[b.piece].style, sizeof(ley_style)) == 0;
}

static void write_out(const ley_batches *batches, const place *order, ley_instance *instances,
                      ley_draws *draws)
{
    const piece *pieces = batches->pieces.items;
    size_t count = batches->pieces.count;
    for (size_t first = 0, i = 0; i < count; i++) {
        const piece *p = &pieces[order[i].piece];
        const piece *later = &pieces[order[i + LOOK_AHEAD < count ? i + LOOK_AHEAD : i].piece];
        ley_prefetch(later, later + 1);
        instances[i] = p->instance;
        if (i + 1 < count && go_together(pieces, order[i], order[i + 1]))
            continue;
        ley_draws_add(draws, order[i].key >> PASS_SHIFT, &p->style, (uint32_t)(i + 1 - first));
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
    batches->pieces.count = 0;
}
