/* Collision on its own. Bodies walk, run and jump about a scene while others stand in their way.
 * Every move is written down, and then the same sweeps are made again under the clock. */
#include "bench/bench.h"

#include <collision/space.h>
#include <leyline/block.h>
#include <leyline/demo_world.h>
#include <leyline/os.h>
#include <leyline/random.h>

#define TICK ((float)LEY_TICK)
#define GRAVITY 9.8f    /* m/s^2 */
#define JUMP_SPEED 5.0f /* m/s */
#define WALK_SPEED 3.1f
#define TOP_RUN_SPEED 10.0f

enum { WALKERS = 100, TICKS = 300, ROUNDS = 25, PLACING_TRIES = 100 };
enum { TURN_ODDS = 45, JUMP_ODDS = 150, GIVE_UP_ODDS = 4 }; /* one in so many ticks */
enum { AROUND = 9 };                                        /* a landblock and its neighbours */

typedef struct {
    const char *key, *what;
    uint32_t cell;   /* names its landblock */
    float x, y;      /* its middle */
    float spread;    /* metres each way from there that bodies keep to outdoors */
    float indoors;   /* the share that start in a room */
    size_t standing; /* how many stand about */
    double weight;   /* in the mix */
} scene;

static const scene scenes[] = {
    {"sweeps_hills_per_s", "hills and woods", 0xA9B40001, 166, 166, 120, 0, 30, 1.0 / 3},
    {"sweeps_town_per_s", "a town, among 100 bodies", 0xA9B30001, 97, 95, 35, 0.3f, 100, 1.0 / 3},
    {"sweeps_dungeon_per_s", "a dungeon of 9 cells", 0x01200100, 0, 0, 0, 1, 10, 1.0 / 6},
    {"sweeps_maze_per_s", "a dungeon of 4,213 cells", 0x00D10100, 0, 0, 0, 1, 400, 1.0 / 6},
    /* One body to every four square metres. */
    {"sweeps_among_50_per_s", "a dense crowd of 50", 0xA9B40001, 84, 12, 7.1f, 0, 50, 0},
    {"sweeps_among_500_per_s", "a dense crowd of 500", 0xA9B40001, 84, 12, 22.4f, 0, 500, 0},
    {"sweeps_among_5000_per_s", "a dense crowd of 5,000", 0xA9B40001, 84, 12, 71, 0, 5000, 0},
};

typedef struct {
    ley_collider collider;
    ley_move move; /* its latest */
    float heading, speed;
} figure;

/* A scene made solid, and the moves that were made in it. */
typedef struct {
    const scene *scene;
    ley_random random;
    const ley_block *block;
    ley_ground *grounds[AROUND];
    ley_space *space;
    figure *figures; /* the walkers, which cast no shadows; then those who stand */
    ley_move *moves; /* tick by tick, one for each walker */
    size_t move_count, collisions;
    double checksum;
} course;

static float between(course *c, float low, float high)
{
    return ley_random_between(&c->random, low, high);
}

static bool one_in(course *c, uint32_t odds)
{
    return ley_random_u32(&c->random) % odds == 0;
}

/* In the middle of a room, or under the land, which a placement lifts a body onto. */
static ley_position somewhere(course *c)
{
    const scene *s = c->scene;
    ley_position at = {s->cell, {.rotation = ley_heading_rotation(between(c, 0, 360))}};
    if (between(c, 0, 1) >= s->indoors) {
        at.frame.origin.x = s->x + between(c, -s->spread, s->spread);
        at.frame.origin.y = s->y + between(c, -s->spread, s->spread);
        return at;
    }
    const ley_block_cell *room =
        &c->block->cells[ley_random_u32(&c->random) % c->block->cell_count];
    const ley_bsp_node *walls = room->structure->geometry.physics_tree;
    at.cell = room->record->id;
    at.frame.origin =
        ley_frame_to_parent(room->record->frame, walls ? walls->bounds.center : GLMS_VEC3_ZERO);
    return at;
}

/* Finds room for it, and lets it fall to the floor. */
static bool put_down(course *c, const ley_collider *collider, ley_outcome *at)
{
    const vec3s fall = LEY_VEC3(0, 0, -10);
    for (int i = 0; i < PLACING_TRIES; i++) {
        if (ley_space_place(c->space, collider, somewhere(c), LEY_PLACE_SLIDING, at) != LEY_PLACED)
            continue;
        ley_move move = {at->position, at->position, .velocity = fall};
        move.to.frame.origin = glms_vec3_add(move.to.frame.origin, fall);
        if (at->footing.on_walkable ||
            (ley_space_sweep(c->space, collider, &move, at) && at->footing.on_walkable))
            return true;
    }
    return false;
}

static bool populate(course *c, ley_assets *assets, uint32_t setup)
{
    for (size_t i = WALKERS + c->scene->standing; i-- > 0;) {
        figure *f = &c->figures[i];
        f->collider = (ley_collider){.guid = (uint32_t)i + 1,
                                     .state = LEY_STATE_GRAVITY | LEY_STATE_EDGE_SLIDE,
                                     .traits = LEY_TRAIT_CREATURE,
                                     .scale = 1};
        ley_collider_init(&f->collider, assets, setup);
        ley_outcome at;
        if (!put_down(c, &f->collider, &at))
            return false;
        if (i >= WALKERS)
            ley_shadow_set(c->space, &f->collider, at.position, &at.cells);
        f->move = (ley_move){.from = at.position, .footing = at.footing};
        f->heading = ley_heading_of(at.position.frame.rotation);
        f->speed = i % 2 ? WALK_SPEED : between(c, WALK_SPEED, TOP_RUN_SPEED);
    }
    return true;
}

/* Anywhere at all; but from outside the scene, back toward its middle. */
static void turn(course *c, figure *f)
{
    const scene *s = c->scene;
    vec3s home = ley_position_offset(f->move.from,
                                     (ley_position){s->cell, {.origin = LEY_VEC3(s->x, s->y, 0)}});
    bool strayed = s->indoors < 1 && glm_max(fabsf(home.x), fabsf(home.y)) > s->spread;
    f->heading = strayed ? ley_heading_toward(home) + between(c, -45, 45) : between(c, 0, 360);
}

/* On the ground a body goes where it faces. In the air it keeps its velocity, and falls. */
static void plan_move(course *c, figure *f)
{
    ley_move *move = &f->move;
    if (one_in(c, TURN_ODDS))
        turn(c, f);
    move->to = move->from;
    move->to.frame.rotation = ley_heading_rotation(f->heading);
    vec3s pace = glms_quat_rotatev(move->to.frame.rotation, LEY_VEC3(0, f->speed, 0));
    if (!move->footing.on_walkable) {
        move->velocity.z -= GRAVITY * TICK;
        pace = move->velocity;
    } else if (one_in(c, JUMP_ODDS)) {
        pace.z = JUMP_SPEED;
        move->velocity = pace;
    } else {
        move->velocity = GLMS_VEC3_ZERO;
    }
    move->to.frame.origin = glms_vec3_muladds(pace, TICK, move->from.frame.origin);
}

static double digest(const ley_outcome *outcome)
{
    vec3s end = outcome->position.frame.origin;
    return end.x + end.y + end.z;
}

static void make_move(course *c, figure *f)
{
    ley_move *move = &f->move;
    ley_outcome outcome;
    bool moved = ley_space_sweep(c->space, &f->collider, move, &outcome);
    bool collided = !moved || outcome.has_normal || outcome.touch_count;
    c->moves[c->move_count++] = *move;
    c->collisions += collided;
    if (collided && one_in(c, GIVE_UP_ODDS))
        turn(c, f);
    if (!moved) {
        move->footing.sliding = false;
        return;
    }
    c->checksum += digest(&outcome);
    move->from = outcome.position;
    move->footing = outcome.footing;
    float into = outcome.has_normal ? glms_vec3_dot(move->velocity, outcome.normal) : 0;
    move->velocity = glms_vec3_muladds(outcome.normal, -glm_min(into, 0), move->velocity);
}

/* Close it whether or not this succeeds. */
static bool open_course(course *c, const scene *s, ley_assets *assets, uint32_t setup, size_t ticks)
{
    *c = (course){.scene = s,
                  .random = {LEY_DEMO_SEED},
                  .block = ley_block_acquire(assets, s->cell),
                  .space = ley_space_create(),
                  .figures = ley_alloc(WALKERS + s->standing, sizeof(figure)),
                  .moves = ley_alloc(WALKERS * ticks, sizeof(ley_move))};
    if (!c->block || (s->indoors > 0 && !c->block->cell_count))
        return false;
    for (int i = 0; i < AROUND; i++) {
        uint32_t id;
        bool wanted = i == AROUND / 2 || s->indoors < 1;
        if (wanted && ley_block_beside(s->cell, i / 3 - 1, i % 3 - 1, &id)) {
            c->grounds[i] = ley_ground_build(assets, id);
            ley_space_add_ground(c->space, c->grounds[i]);
        }
    }
    if (!populate(c, assets, setup))
        return false;
    for (size_t i = 0; i < WALKERS * ticks; i++) {
        plan_move(c, &c->figures[i % WALKERS]);
        make_move(c, &c->figures[i % WALKERS]);
    }
    return true;
}

static void close_course(course *c)
{
    for (size_t i = 0; i < WALKERS + c->scene->standing; i++)
        ley_collider_free(&c->figures[i].collider);
    ley_space_destroy(c->space);
    for (int i = 0; i < AROUND; i++)
        ley_ground_free(c->grounds[i]);
    ley_block_release(c->block);
    free(c->figures);
    free(c->moves);
}

/* Makes every move again. False if they end differently. */
static bool rerun(const course *c)
{
    double checksum = 0;
    for (size_t i = 0; i < c->move_count; i++) {
        ley_outcome outcome;
        if (ley_space_sweep(c->space, &c->figures[i % WALKERS].collider, &c->moves[i], &outcome))
            checksum += digest(&outcome);
    }
    return checksum == c->checksum;
}

/* The median over several rounds. */
static bool time_course(const course *c, size_t rounds, double *seconds_each)
{
    double *samples = ley_alloc(rounds, sizeof *samples);
    bool same = true;
    for (size_t i = 0; i < rounds && same; i++) {
        double start = ley_clock_thread();
        same = rerun(c);
        samples[i] = (ley_clock_thread() - start) / (double)c->move_count;
    }
    *seconds_each = ley_bench_quantile(samples, rounds, 0.5);
    free(samples);
    return same;
}

static bool measure(ley_bench *bench, ley_assets *assets, ley_error *error)
{
    const ley_demo_plan *plan = ley_demo_plan_make(LEY_DEMO_SEED, &bench->arena);
    uint32_t human = ley_demo_class_by_id(plan, LEY_DEMO_HUMAN)->setup;
    double mixed_seconds = 0, colliding = 0;
    const size_t count = LEY_COUNT(scenes);
    for (size_t i = 0; i < count; i++) {
        const scene *s = &scenes[i];
        course c;
        double seconds = 0;
        bool opened = open_course(&c, s, assets, human, ley_bench_scaled(bench, TICKS));
        bool timed = opened && time_course(&c, ley_bench_scaled(bench, ROUNDS), &seconds);
        close_course(&c);
        if (!opened)
            return ley_fail(error, "%s is not the stress world: there is no room to walk in %08X",
                            bench->folder, ley_block_of(s->cell));
        if (!timed)
            return ley_fail(error, "the same moves ended differently in %s", s->what);
        ley_bench_report(bench, s->key, 1 / seconds, s->what);
        ley_bench_progress(bench, (double)(i + 1) / (double)count);
        mixed_seconds += s->weight * seconds;
        colliding += s->weight * (double)c.collisions / (double)c.move_count;
    }
    ley_bench_report(bench, "sweeps_per_s", 1 / mixed_seconds,
                     "one thread: a third each of hills, town and dungeons");
    ley_bench_report(bench, "sweeps_colliding_percent", 100 * colliding,
                     "the moves of that mix that hit something");
    return true;
}

bool ley_bench_sweeps(ley_bench *bench, ley_error *error)
{
    ley_assets *assets = ley_assets_open(bench->folder, error);
    if (!assets)
        return false;
    bool measured = measure(bench, assets, error);
    ley_assets_close(assets);
    return measured;
}
