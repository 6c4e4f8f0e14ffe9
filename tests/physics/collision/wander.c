#include "wander.h"

#define GRAVITY 9.8f
#define WALKING (LEY_STATE_GRAVITY | LEY_STATE_EDGE_SLIDE)
#define WANDERER_GUID 0x80000000u

enum { CROWD = 60, MOVES = 40 };

static float between(wanderer *w, float low, float high)
{
    return ley_random_between(&w->random, low, high);
}

static bool one_in(wanderer *w, uint32_t odds)
{
    return ley_random_u32(&w->random) % odds == 0;
}

#define PICK(w, array) ((array).items[ley_random_u32(&(w)->random) % (array).count])

static void add_haunts(wanderer *w, int kind, uint32_t cell, const ley_block_object *objects,
                       uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        LEY_PUSH(&w->haunts[kind], (ley_position){cell, objects[i].frame});
}

/* Near the corners of a building's shell or of a room. */
static void add_corners(wanderer *w, int kind, uint32_t cell, ley_frame frame,
                        const ley_geometry *geometry)
{
    for (uint32_t i = 0; i < geometry->physics_polygon_count; i++) {
        vec3s corner = geometry->vertices[geometry->physics_polygons[i].vertices[0]].position;
        if (ley_cell_is_indoors(cell))
            corner = glms_vec3_lerp(corner, geometry->physics_tree->bounds.center, 0.3f);
        LEY_PUSH(&w->haunts[kind],
                 (ley_position){cell, {ley_frame_to_parent(frame, corner), frame.rotation}});
    }
}

static void find_haunts(wanderer *w, const island *world, const ley_block *block)
{
    uint32_t outdoors = block->id | 1;
    bool dungeon = block->cell_count && !block->building_count;
    for (int i = 0; i < LEY_LAND_VERTICES && !dungeon; i++)
        if (block->terrain.wetness != LEY_WATER_WHOLLY)
            LEY_PUSH(&w->haunts[OPEN_LAND],
                     (ley_position){outdoors, {.origin = ley_terrain_vertex(&block->terrain, i)}});
    add_haunts(w, SCENERY, outdoors, block->scenery, block->scenery_count);
    add_haunts(w, BUILT, outdoors, block->statics, block->static_count);
    for (uint32_t i = 0; i < block->building_count; i++) {
        const ley_block_building *building = &block->buildings[i];
        add_corners(w, BUILT, outdoors, building->record->frame,
                    &ley_assets_gfxobj(world->assets, building->setup->parts[0])->geometry);
    }
    for (uint32_t i = 0; i < block->cell_count; i++) {
        const ley_block_cell *room = &block->cells[i];
        add_corners(w, dungeon ? DUNGEON : ROOMS, room->record->id, room->record->frame,
                    &room->structure->geometry);
        add_haunts(w, dungeon ? DUNGEON : ROOMS, room->record->id, room->statics,
                   room->static_count);
    }
}

static ley_position somewhere(wanderer *w, const island *world)
{
    uint32_t kind = ley_random_u32(&w->random) % LEY_COUNT(w->haunts);
    ley_position position = world->crowd.count && one_in(w, 6)
                                ? PICK(w, world->crowd)->collider.shadow
                                : PICK(w, w->haunts[kind]);
    bool indoors = ley_cell_is_indoors(position.cell);
    float spread = indoors ? 1.5f : 3;
    position.frame.origin.x += between(w, -spread, spread);
    position.frame.origin.y += between(w, -spread, spread);
    position.frame.origin.z += between(w, -0.5f, indoors ? 1 : 3);
    position.frame.rotation = ley_heading_rotation(between(w, 0, 360));
    if (!indoors)
        ley_position_settle_outdoors(&position);
    return position;
}

static void put_down(wanderer *w, const island *world)
{
    w->next = (trial){.kind = one_in(w, 4) ? TRIAL_PLACE_EXACTLY : TRIAL_PLACE_SLIDING};
    w->next.who = PICK(w, w->figures);
    w->next.move.from = somewhere(w, world);
    if (one_in(w, 2))
        w->next.who.scale *= between(w, 0.6f, 1.5f);
    if (one_in(w, 3))
        w->next.who.state &= ~(uint32_t)LEY_STATE_EDGE_SLIDE;
    w->moves_left = MOVES;
    /* Every whole rate from 5 to 240 a second, the slow ones more often. */
    w->frame_time = 1 / floorf(5 * powf(241.0f / 5, between(w, 0, 1)));
    w->heading = between(w, 0, 360);
    w->speed = between(w, 1, 14);
}

static void gather_figures(wanderer *w, island *world, const ley_demo_plan *plan)
{
    for (size_t i = 0; i < plan->class_count; i++) {
        const ley_demo_class *class = &plan->classes[i];
        if (class->kind == LEY_DEMO_CREATURE)
            LEY_PUSH(&w->figures, (figure){WANDERER_GUID, class->setup, WALKING, LEY_TRAIT_CREATURE,
                                           class->scale});
        if (class->attack.projectile)
            LEY_PUSH(&w->figures,
                     (figure){WANDERER_GUID,
                              ley_demo_class_by_id(plan, class->attack.projectile)->setup,
                              LEY_STATE_GRAVITY | LEY_STATE_MISSILE, 0, 1});
    }
    for (size_t i = 0; i < plan->instance_count; i++) {
        const ley_demo_instance *instance = &plan->instances[i];
        const ley_demo_class *class = ley_demo_class_by_id(plan, instance->class_id);
        uint32_t traits = class->kind == LEY_DEMO_CREATURE ? LEY_TRAIT_CREATURE : 0;
        ley_island_add(world,
                       (figure){instance->guid, class->setup, class->state, traits, class->scale},
                       instance->position);
    }
}

void ley_wander_begin(wanderer *w, island *world, const ley_demo_plan *plan, uint64_t seed)
{
    *w = (wanderer){.random = {seed}};
    LEY_EACH (block, &world->blocks)
        find_haunts(w, world, *block);
    gather_figures(w, world, plan);
    for (uint32_t added = 0; added < CROWD;) {
        ley_outcome outcome;
        put_down(w, world);
        w->next.who.guid += 1 + added;
        if (ley_trial_run(world, &w->next, &outcome) && outcome.footing.on_walkable) {
            ley_island_add(world, w->next.who, outcome.position);
            added++;
        }
    }
    put_down(w, world);
}

/* A walker goes where it faces. Anything else keeps its velocity, and falls. */
static void plan_move(wanderer *w)
{
    ley_move *move = &w->next.move;
    if (one_in(w, 12))
        w->heading += between(w, -120, 120);
    versors facing = ley_heading_rotation(w->heading);
    vec3s pace = glms_quat_rotatev(facing, LEY_VEC3(0, w->speed, 0));
    if (w->next.kind != TRIAL_SWEEP || move->footing.on_walkable)
        move->velocity = move->footing.on_walkable ? GLMS_VEC3_ZERO : pace;
    if (move->footing.on_walkable && one_in(w, 20))
        move->velocity = LEY_VEC3(pace.x, pace.y, between(w, 2, 9));
    else if (!move->footing.on_walkable)
        move->velocity.z -= GRAVITY * w->frame_time;

    bool walking = move->footing.on_walkable && move->velocity.z == 0;
    w->next.kind = TRIAL_SWEEP;
    move->to = move->from;
    move->to.frame.rotation = facing;
    move->to.frame.origin =
        glms_vec3_muladds(walking ? pace : move->velocity, w->frame_time, move->from.frame.origin);
}

bool ley_wander(wanderer *w, const island *world, ley_outcome *outcome)
{
    ley_move *move = &w->next.move;
    bool done = ley_trial_run(world, &w->next, outcome);
    if (done) {
        move->from = outcome->position;
        move->footing = outcome->footing;
        float into = outcome->has_normal ? glms_vec3_dot(move->velocity, outcome->normal) : 0;
        move->velocity = glms_vec3_muladds(outcome->normal, -glm_min(into, 0), move->velocity);
    } else {
        w->heading += between(w, -120, 120);
    }
    if ((done || w->next.kind == TRIAL_SWEEP) && w->moves_left-- > 0)
        plan_move(w);
    else
        put_down(w, world);
    return done;
}

void ley_wander_end(wanderer *w)
{
    for (size_t i = 0; i < LEY_COUNT(w->haunts); i++)
        free(w->haunts[i].items);
    free(w->figures.items);
}
