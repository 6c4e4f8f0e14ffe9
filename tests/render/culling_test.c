/* From seeded viewpoints in the demo world, culling must remove nothing that would be seen, and a
 * pak must change no pixel. */
#include "studio.h"

#include <leyline/demo_world.h>
#include <leyline/pak.h>
#include <leyline/random.h>

#include <string.h>

enum { VIEWS = 150, VIEW_WIDTH = 80, VIEW_HEIGHT = 60 }; /* for each kind of place */
enum { MOST_BLOCKS = 16, ONLOOKERS = 6 };

#define CLEARANCE 0.3f /* metres from any wall, as a player's camera keeps */

typedef enum { OUTDOORS, HOUSES, DUNGEONS } kind;

typedef struct {
    studio *studio, *baked; /* from the DATs alone, and from their pak */
    ley_bake_tally baking;
    ley_arena arena;
    const ley_demo_plan *plan;
    const ley_block *blocks[MOST_BLOCKS];
    size_t block_count;
    LEY_ARRAY(const ley_block_cell *) rooms[DUNGEONS + 1];
    ley_random random;
} tour;

static void add_block(tour *t, uint32_t cell)
{
    for (size_t i = 0; i < t->block_count; i++)
        if (t->blocks[i]->id == ley_block_of(cell))
            return;
    assert_true(t->block_count < MOST_BLOCKS);
    const ley_block *block = t->blocks[t->block_count++] =
        ley_block_acquire(t->studio->assets, cell);
    for (const ley_block_cell *room = block->cells; room < block->cells + block->cell_count; room++)
        LEY_PUSH(&t->rooms[room->record->seen_outside ? HOUSES : DUNGEONS], room);
}

static bool go_on(UNUSED double done)
{
    return true;
}

static studio *studio_on(const studio *s, const char *folder, const char *pak)
{
    ley_error error;
    ley_assets *assets = ley_assets_open(folder, &error);
    if (!assets || (pak && !ley_assets_use_pak(assets, pak, &error)))
        fail_msg("%s", error.message);
    return second_studio(s, (ley_renderer_desc){.assets = assets, .range = 1});
}

static tour start_tour(const studio *s)
{
    const char *folder = ley_scratch_path("demo"), *pak = ley_scratch_path("demo.pak");
    ley_error error;
    assert_true(ley_demo_world_write(folder, LEY_DEMO_SEED, &error));
    tour t = {.studio = studio_on(s, folder, NULL)};
    assert_true(ley_pak_bake(t.studio->assets, &(ley_bake_desc){pak, 1, go_on}, &t.baking, &error));
    t.baked = studio_on(s, folder, pak);
    t.plan = ley_demo_plan_make(LEY_DEMO_SEED, &t.arena);
    for (size_t i = 0; i < t.plan->place_count; i++)
        if (ley_cell_is_indoors(t.plan->places[i].position.cell))
            add_block(&t, t.plan->places[i].position.cell);
    return t;
}

static void end_tour(const studio *s, tour *t)
{
    for (size_t i = 0; i < t->block_count; i++)
        ley_block_release(t->blocks[i]);
    for (kind k = OUTDOORS; k <= DUNGEONS; k++)
        free(t->rooms[k].items);
    ley_arena_free(&t->arena);
    close_second_studio(s, t->studio);
    close_second_studio(s, t->baked);
}

static vec3s anywhere_between(tour *t, vec3s low, vec3s high)
{
    vec3s point;
    for (int i = 0; i < 3; i++)
        point.raw[i] = ley_random_between(&t->random, low.raw[i], high.raw[i]);
    return point;
}

static bool holds(const ley_block_cell *room, vec3s point, float clearance)
{
    point = ley_frame_to_local(room->record->frame, point);
    for (const ley_bsp_node *node = room->structure->cell_tree; node; node = node->positive)
        if (node->tag != LEY_BSP_LEAF && ley_plane_distance(node->plane, point) < clearance)
            return false;
    return true;
}

static const ley_block_cell *any_room(tour *t, kind k)
{
    return t->rooms[k].items[ley_random_u32(&t->random) % t->rooms[k].count];
}

/* Between two of its vertices. False if that is too near a wall. */
static bool try_room(tour *t, const ley_block_cell *room, ley_position *position)
{
    const ley_geometry *geometry = &room->structure->geometry;
    vec3s a = geometry->vertices[ley_random_u32(&t->random) % geometry->vertex_count].position;
    vec3s b = geometry->vertices[ley_random_u32(&t->random) % geometry->vertex_count].position;
    vec3s point = ley_frame_to_parent(room->record->frame, anywhere_between(t, a, b));
    *position = place(room->record->id, point.x, point.y, point.z);
    return holds(room, point, CLEARANCE);
}

/* Facing a house, above the land and well clear of every room. */
static bool try_outdoors(tour *t, const ley_block_cell *near, ley_position *position)
{
    vec3s point = glms_vec3_add(near->record->frame.origin,
                                anywhere_between(t, LEY_VEC3(-18, -18, 0), LEY_VEC3(22, 22, 0)));
    *position = place(ley_block_of(near->record->id) | 1, point.x, point.y, 0);
    ley_terrain terrain;
    if (!ley_position_settle_outdoors(position) ||
        !ley_terrain_load(&terrain, t->studio->assets, position->cell))
        return false;
    vec3s *at = &position->frame.origin;
    point.z = at->z =
        ley_terrain_height(&terrain, at->x, at->y) + ley_random_between(&t->random, 0.5f, 3);
    vec3s way = glms_vec3_sub(near->record->frame.origin, point);
    position->frame.rotation = ley_heading_rotation(ley_heading_toward(way));
    LEY_EACH (room, &t->rooms[HOUSES])
        if (ley_block_of((*room)->record->id) == ley_block_of(near->record->id) &&
            holds(*room, point, -1))
            return false;
    return true;
}

static ley_position anywhere(tour *t, kind k)
{
    ley_position position;
    while (k == OUTDOORS ? !try_outdoors(t, any_room(t, HOUSES), &position)
                         : !try_room(t, any_room(t, k), &position))
        continue;
    float spread = k == OUTDOORS ? 60 : 180;
    float heading =
        ley_heading_of(position.frame.rotation) + ley_random_between(&t->random, -spread, spread);
    float pitch = ley_random_between(&t->random, -0.5f, 0.4f);
    position.frame.rotation =
        glms_quat_mul(ley_heading_rotation(heading), glms_quatv(pitch, GLMS_XUP));
    return position;
}

static bool differs(const uint8_t *a, const uint8_t *b, int at)
{
    return at >= 0 && at < VIEW_WIDTH * VIEW_HEIGHT &&
           memcmp(&a[3 * (size_t)at], &b[3 * (size_t)at], 3) != 0;
}

/* A lone pixel can fall between polygons that do not share their corners, and shows whatever has
 * been drawn behind the wall. */
static bool is_pinhole(const uint8_t *culled, const uint8_t *all, int at)
{
    return !differs(culled, all, at - 1) && !differs(culled, all, at + 1) &&
           !differs(culled, all, at - VIEW_WIDTH) && !differs(culled, all, at + VIEW_WIDTH);
}

static int pixels_apart(const uint8_t *culled, const uint8_t *all, int *pinholes)
{
    int count = 0;
    for (int at = 0; at < VIEW_WIDTH * VIEW_HEIGHT; at++)
        if (differs(culled, all, at))
            ++*(is_pinhole(culled, all, at) ? pinholes : &count);
    return count;
}

static void compare_views(tour *t, kind k)
{
    static uint8_t culled[HEIGHT][WIDTH][3];
    studio *s = t->studio;
    uint64_t triangles[2] = {0}, rooms[2] = {0};
    int differing = 0, pinholes = 0;
    for (int view = 0; view < VIEWS; view++) {
        ley_scene_object onlookers[ONLOOKERS];
        for (uint32_t i = 0; i < ONLOOKERS; i++)
            onlookers[i] =
                (ley_scene_object){.id = 1 + i,
                                   .setup = ley_demo_class_by_id(t->plan, LEY_DEMO_HUMAN)->setup,
                                   .position = anywhere(t, k == DUNGEONS ? DUNGEONS
                                                           : i % 3       ? HOUSES
                                                                         : OUTDOORS),
                                   .scale = 0.15f, /* so that none reaches through a wall */
                                   .shadowless = true};
        ley_scene scene = {.width = VIEW_WIDTH,
                           .height = VIEW_HEIGHT,
                           .camera = {anywhere(t, k), 70},
                           .server_time = 311.0 * view};
        shoot(t->baked, scene, onlookers, ONLOOKERS);
        for (int unculled = 0; unculled < 2; unculled++) {
            memcpy(culled, s->pixels, sizeof culled);
            scene.unculled = unculled;
            ley_frame_figures figures = shoot(s, scene, onlookers, ONLOOKERS);
            triangles[unculled] += figures.triangles;
            rooms[unculled] += figures.rooms;
        }
        int apart = pixels_apart(&culled[0][0][0], &s->pixels[0][0][0], &pinholes);
        ley_position at = scene.camera.position;
        if (memcmp(culled, t->baked->pixels, sizeof culled) != 0)
            fail_msg("the pak changes view %d, from %08X", view, at.cell);
        if (apart)
            print_error("%d pixels differ in view %d, from %08X %.2f %.2f %.2f\n", apart, view,
                        at.cell, at.frame.origin.x, at.frame.origin.y, at.frame.origin.z);
        differing += apart > 0;
    }
    print_message("%d pinholes; culling left %d%% of triangles and %d%% of rooms\n", pinholes,
                  (int)(100 * triangles[0] / triangles[1]), (int)(100 * rooms[0] / rooms[1]));
    assert_int_equal(differing, 0);
    assert_in_range(pinholes, 0, VIEWS / 20);
    assert_true(rooms[0] > VIEWS / 10 && rooms[0] < rooms[1] / 2);
}

static void neither_culling_nor_a_pak_changes_the_picture(void **state)
{
    tour t = start_tour(*state);
    for (kind k = OUTDOORS; k <= DUNGEONS; k++)
        compare_views(&t, k);
    ley_pak_usage usage = ley_assets_pak_usage(t.baked->assets);
    print_message("%zu entries were read from a pak of %zu meshes and %zu images\n", usage.used,
                  t.baking.meshes, t.baking.images);
    assert_true(usage.used > (t.baking.meshes + t.baking.images) / 4);
    assert_int_equal(usage.damaged, 0);
    assert_int_equal(ley_assets_pak_usage(t.studio->assets).used, 0);
    end_tour(*state, &t);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(neither_culling_nor_a_pak_changes_the_picture),
    };
    return cmocka_run_group_tests(tests, open_studio, close_studio);
}
