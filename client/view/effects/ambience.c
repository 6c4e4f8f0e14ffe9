#include "effects/ambience.h"

#define INDOOR_VOLUME 0.35f    /* in a room that is seen from outside */
#define SOURCE_DISTANCE 5.0f   /* metres: as far as a sound can be and lose nothing */
#define SOURCE_SCATTER 24.0f   /* metres about the middle of the land that it belongs to */
#define SHORTEST_INTERVAL 0.1f /* seconds */

enum { REACH = 3, SIDE = 2 * REACH, VERTICES = SIDE * SIDE }; /* in cells of land */
#define EARSHOT (REACH * LEY_CELL_SIZE)

/* The land within earshot that has one ambience. */
typedef struct {
    const ley_ambience *ambience;
    float weight;
    vec3s moment; /* the sum of the ways to its vertices, each times its weight */
} patch;

typedef struct {
    patch patches[VERTICES];
    size_t count;
    float weight; /* of all the land, silent too */
} survey;

/* Of the vertex at the south-west corner of the cell that a place is in, or NULL. */
static const ley_ambience *ambience_at(const ley_region *region, const ley_environs *environs,
                                       ley_position place)
{
    const ley_block *block =
        ley_position_settle_outdoors(&place) ? ley_environs_block(environs, place.cell) : NULL;
    if (!block)
        return NULL;
    vec3s in_cells = glms_vec3_divs(place.frame.origin, LEY_CELL_SIZE);
    uint16_t word = block->terrain.words[ley_land_index((int)in_cells.x, (int)in_cells.y)];
    const ley_scene_type *type = ley_land_scene_type(region, word);
    uint32_t index = type ? (uint32_t)type->ambience : UINT32_MAX;
    return index < region->ambience_count ? &region->ambiences[index] : NULL;
}

static void add_vertex(survey *s, const ley_ambience *ambience, vec3s way)
{
    float weight = fmaxf(1 - glms_vec3_norm(way) / EARSHOT, 0);
    s->weight += weight;
    if (!ambience || weight == 0)
        return;
    patch *p = s->patches;
    while (p < s->patches + s->count && p->ambience != ambience)
        p++;
    s->count += p == s->patches + s->count;
    *p = (patch){ambience, p->weight + weight, glms_vec3_muladds(way, weight, p->moment)};
}

static void survey_land(survey *s, const ley_region *region, const ley_environs *environs,
                        ley_position listener)
{
    vec3s at = listener.frame.origin;
    for (int i = 0; i < VERTICES; i++) {
        int east = i / SIDE - REACH + 1, north = i % SIDE - REACH + 1;
        float x = (floorf(at.x / LEY_CELL_SIZE) + (float)east) * LEY_CELL_SIZE;
        float y = (floorf(at.y / LEY_CELL_SIZE) + (float)north) * LEY_CELL_SIZE;
        ley_position inside_its_cell = {listener.cell,
                                        {LEY_VEC3(x + 1, y + 1, 0), GLMS_QUAT_IDENTITY}};
        add_vertex(s, ambience_at(region, environs, inside_its_cell),
                   LEY_VEC3(x - at.x, y - at.y, 0));
    }
}

static void add_loop(ley_show *show, const ley_sound_choice *choice, float volume)
{
    if (!choice)
        return;
    LEY_EACH (loop, &show->loops) {
        if (loop->wave == choice->wave) {
            loop->volume += choice->volume * volume;
            return;
        }
    }
    LEY_PUSH(&show->loops, (ley_sound){choice->wave, choice->volume * volume, .priority = 1});
}

static double next_time(ley_ambient *ambient, const ley_ambient_sound *sound, double now)
{
    return now +
           fmaxf(ley_random_between(&ambient->random, sound->min_interval, sound->max_interval),
                 SHORTEST_INTERVAL);
}

/* True once in each of the sound's intervals. */
static bool comes_due(ley_ambient *ambient, const ley_ambient_sound *sound, double now)
{
    LEY_EACH (timer, &ambient->timers) {
        if (timer->sound != sound)
            continue;
        if (now < timer->due)
            return false;
        timer->due = next_time(ambient, sound, now);
        return true;
    }
    LEY_PUSH(&ambient->timers, (ley_ambient_timer){sound, next_time(ambient, sound, now)});
    return false;
}

static ley_position toward(const patch *p, ley_position listener, ley_random *random)
{
    vec3s way = glms_vec3_divs(p->moment, p->weight);
    way.x += ley_random_between(random, -SOURCE_SCATTER, SOURCE_SCATTER);
    way.y += ley_random_between(random, -SOURCE_SCATTER, SOURCE_SCATTER);
    listener.frame.origin =
        glms_vec3_muladds(glms_vec3_normalize(way), SOURCE_DISTANCE, listener.frame.origin);
    return listener;
}

static void play_patch(ley_ambient *ambient, ley_show *show, const patch *p, float share,
                       ley_position listener)
{
    const ley_sound_table *table = ley_assets_sound_table(show->assets, p->ambience->sound_table);
    ley_random *random = &ambient->random;
    for (uint32_t i = 0; i < p->ambience->sound_count; i++) {
        const ley_ambient_sound *sound = &p->ambience->sounds[i];
        float volume = sound->volume * (ley_cell_is_indoors(listener.cell) ? INDOOR_VOLUME : 1);
        if (sound->chance == 0) {
            add_loop(show, ley_sound_table_pick(table, sound->sound_type, 0), volume * share);
        } else if (comes_due(ambient, sound, show->now) &&
                   ley_random_between(random, 0, 1) < sound->chance * share) {
            ley_position source = toward(p, listener, random);
            ley_show_sound(show, ley_show_choose(table, sound->sound_type, random), volume, source,
                           random);
        }
    }
}

void ley_ambient_perform(ley_ambient *ambient, ley_show *show, const ley_environs *environs,
                         ley_position listener)
{
    if (!listener.cell || !ley_environs_are_open(environs, listener.cell))
        return;
    survey s = {0};
    survey_land(&s, ley_assets_region(show->assets), environs, listener);
    for (const patch *p = s.patches; p < s.patches + s.count; p++)
        play_patch(ambient, show, p, p->weight / s.weight, listener);
}

void ley_ambient_clear(ley_ambient *ambient)
{
    free(ambient->timers.items);
    *ambient = (ley_ambient){0};
}
