/* Putting a body somewhere without travelling there. */
#include "mover.h"

#define EXACT_TOLERANCE 0.05f /* metres */

static const ley_cell *room_holding(const ley_space *space, const ley_cell *named, vec3s point)
{
    if (ley_cell_holds(named->fixed, point))
        return named;
    const ley_env_cell *record = named->fixed->record;
    for (uint32_t i = 0; i < record->visible_cell_count; i++) {
        uint32_t id = ley_block_of(record->id) | record->visible_cells[i];
        const ley_cell *room = ley_cell_is_indoors(id) ? ley_space_cell(space, id) : NULL;
        if (room && ley_cell_holds(room->fixed, point))
            return room;
    }
    return NULL;
}

ley_place_result ley_space_locate(const ley_space *space, ley_position *position, vec3s center,
                                  const ley_cell **cell)
{
    if (ley_cell_is_indoors(position->cell)) {
        const ley_cell *named = ley_space_cell(space, position->cell);
        if (!named)
            return LEY_PLACE_UNLOADED;
        *cell = room_holding(space, named, ley_frame_to_parent(position->frame, center));
        if (*cell) {
            position->cell = (*cell)->id;
            return LEY_PLACED;
        }
        if (!named->fixed->record->seen_outside)
            return LEY_PLACE_REFUSED;
    }
    if (!ley_position_settle_outdoors(position))
        return LEY_PLACE_REFUSED;
    *cell = ley_space_cell(space, position->cell);
    return *cell ? LEY_PLACED : LEY_PLACE_UNLOADED;
}

static bool fits_at(ley_mover *m, vec3s offset)
{
    m->found.contact.valid = false;
    ley_mover_try(m, m->good);
    ley_mover_shift(m, offset);
    ley_mover_find_cells(m); /* whether a building is hollow depends on them */
    return ley_step_ask(m, LEY_ASK_FIT, LEY_TRIES, LEY_TRIES) == LEY_CLEAR;
}

/* Tries ever wider rings around the good place, each clockwise from north, with rings and the
 * places on them about a radius apart. The numbers are retail's, down to its pi. */
static bool fits_nearby(ley_mover *m)
{
    const float pi = 3.1416f, tiny = 0.125f, human = 0.48f, finest = 0.05f;
    float radius = m->own[LEY_LOW].radius;
    float range = radius < tiny ? 2 : 4;
    float spacing = glm_max(radius, radius < tiny ? finest : human);
    if (!(spacing < range))
        return false;

    int rings = (int)ceilf(range / spacing);
    for (int ring = 1; ring <= rings; ring++) {
        float distance = range * (float)ring / (float)rings;
        int places = 2 * (int)ceilf(pi * distance / spacing);
        for (int place = 0; place < places; place++) {
            float heading = 2 * GLM_PIf * (float)place / (float)places;
            m->found = (ley_findings){0};
            if (fits_at(m, LEY_VEC3(sinf(heading) * distance, cosf(heading) * distance, 0)))
                return true;
        }
    }
    return false;
}

static bool find_room(ley_mover *m, ley_place_mode mode)
{
    if (ley_step_ask(m, LEY_ASK_ESCAPE, 2, LEY_TRIES) != LEY_CLEAR)
        return false;
    ley_mover_accept(m);
    if (!fits_at(m, GLMS_VEC3_ZERO) && !(mode == LEY_PLACE_SLIDING && fits_nearby(m)))
        return false;
    ley_mover_accept(m);

    if (m->missile || ley_step_down(m, m->step_down, LEY_LANDING_Z)) {
        ley_mover_accept(m);
    } else {
        ley_mover_try(m, m->good);
        m->found.contact.valid = false;
    }
    return true;
}

/* As in retail, a push to the south or west passes at any length. */
static bool is_exact(ley_spot asked, ley_spot got)
{
    vec3s moved = glms_vec3_sub(got.frame.origin, asked.frame.origin);
    return got.cell == asked.cell && moved.x < EXACT_TOLERANCE && moved.y < EXACT_TOLERANCE;
}

ley_place_result ley_space_place(const ley_space *space, const ley_collider *mover,
                                 ley_position position, ley_place_mode mode, ley_outcome *outcome)
{
    if (!ley_position_is_valid(position))
        return LEY_PLACE_REFUSED;
    const ley_cell *cell;
    vec3s center = ley_collider_sphere(mover, LEY_LOW).center;
    ley_place_result result = ley_space_locate(space, &position, center, &cell);
    *outcome = (ley_outcome){.position = position};
    if (result != LEY_PLACED)
        return result;

    ley_spot asked = {cell, position.frame};
    ley_mover m;
    ley_mover_init(&m, space, mover, asked);
    bool placed = mover->traits & LEY_TRAIT_FORCED_IN ||
                  (find_room(&m, mode) && (mode == LEY_PLACE_SLIDING || is_exact(asked, m.good)));
    return ley_mover_finish(&m, outcome) && placed ? LEY_PLACED : LEY_PLACE_REFUSED;
}
