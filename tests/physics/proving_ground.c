#include "proving_ground.h"

#include <leyline/motion.h>

#include "fixtures.h"

enum { LEDGE_MODEL = 0x01000001, LEAF_MODEL, SHELL_MODEL, ROOM_SHAPES = 0x0D000001 };

#define AT(x, y, z) ((ley_frame){LEY_VEC3(x, y, z), GLMS_QUAT_IDENTITY})

typedef struct {
    test_world files;
    ley_arena arena;
} workbench;

#define KEEP(bench, ...) ley_arena_copy(&(bench)->arena, &(__VA_ARGS__), sizeof(__VA_ARGS__))

static void add(workbench *bench, const void *record)
{
    ley_dat_writer_add(bench->files.portal, record);
}

/* ---- Places ---- */

/* One solid parallelogram, which faces along `across` x `along`. */
static ley_geometry panel(workbench *bench, vec3s corner, vec3s across, vec3s along)
{
    vec3s diagonal = glms_vec3_add(across, along);
    ley_vertex vertices[] = {{.position = corner},
                             {.position = glms_vec3_add(corner, across)},
                             {.position = glms_vec3_add(corner, diagonal)},
                             {.position = glms_vec3_add(corner, along)}};
    uint16_t indices[] = {0, 1, 2, 3};
    ley_polygon polygon = {.corner_count = 4, .vertices = KEEP(bench, indices)};
    ley_bsp_node leaf = {
        .tag = LEY_BSP_LEAF,
        .bounds = {glms_vec3_muladds(diagonal, 0.5f, corner), glms_vec3_norm(diagonal) / 2},
        .polygons = polygon.vertices,
        .polygon_count = 1};
    return (ley_geometry){.vertices = KEEP(bench, vertices),
                          .vertex_count = 4,
                          .physics_polygons = KEEP(bench, polygon),
                          .physics_polygon_count = 1,
                          .physics_tree = KEEP(bench, leaf)};
}

/* A box 8 m square and 4 m high: a floor, and for a doorway the whole of its south side. */
static void add_room_shape(workbench *bench)
{
    ley_geometry geometry = panel(bench, GLMS_VEC3_ZERO, LEY_VEC3(8, 0, 0), LEY_VEC3(0, 8, 0));
    ley_vertex vertices[6] = {[4].position = {{8, 0, 4}}, [5].position = {{0, 0, 4}}};
    for (int i = 0; i < 4; i++)
        vertices[i] = geometry.vertices[i];
    geometry.vertices = vertices;
    geometry.vertex_count = LEY_COUNT(vertices);
    geometry.polygons = &(ley_polygon){.corner_count = 4, .vertices = (uint16_t[]){0, 1, 4, 5}};
    geometry.polygon_count = 1;

    ley_bsp_node sides[] = {{.plane = {{{1, 0, 0}}, 0}}, {.plane = {{{-1, 0, 0}}, 8}},
                            {.plane = {{{0, 1, 0}}, 0}}, {.plane = {{{0, -1, 0}}, 8}},
                            {.plane = {{{0, 0, 1}}, 0}}, {.plane = {{{0, 0, -1}}, 4}},
                            {.tag = LEY_BSP_LEAF}};
    for (size_t i = 0; i + 1 < LEY_COUNT(sides); i++) {
        sides[i].tag = LEY_BSP_POSITIVE;
        sides[i].positive = &sides[i + 1];
    }
    ley_cell_structure structure = {0, geometry, sides, (uint16_t[]){0}, 1};
    add(bench, &(ley_environment){ROOM_SHAPES, &structure, 1});
}

static void add_landmarks(workbench *bench)
{
    add(bench, &(ley_gfxobj){.id = LEDGE_MODEL,
                             .geometry = panel(bench, LEY_VEC3(-10, -10, 0), LEY_VEC3(20, 0, 0),
                                               LEY_VEC3(0, 20, 0))});
    add(bench, &(ley_gfxobj){.id = SHELL_MODEL});
    add_room_shape(bench);
    ley_frame room = AT(104, ROOM_DOORWAY_Y, LEVEL);
    ley_static_object ledge = {LEDGE_MODEL, AT(30, 30, LEVEL + LEDGE_HEIGHT)};
    ley_building house = {SHELL_MODEL, room, 0, &(ley_doorway){.other_cell = ROOM & 0xFFFF}, 1};
    ley_cell_portal way_out = {.flags = LEY_PORTAL_TO_OUTSIDE, .other_cell = LEY_CELL_OUTSIDE};
    ley_dat_writer *cells = bench->files.cell;
    ley_dat_writer_add(cells, &(ley_landblock_info){HOME | LEY_ID_LANDBLOCK_INFO, 1, &ledge, 1,
                                                    &house, 1, NULL, 0});
    ley_dat_writer_add(cells, &(ley_env_cell){.id = ROOM,
                                              .seen_outside = true,
                                              .environment = ROOM_SHAPES,
                                              .frame = room,
                                              .portals = &way_out,
                                              .portal_count = 1});
}

static void add_land(workbench *bench)
{
    ley_region region = {.id = LEY_ID_REGION, .land = {255, 255, 24, 8, 1, 200, 1000, 5, {0}}};
    for (int i = 0; i < LEY_LAND_HEIGHTS; i++)
        region.land.heights[i] = LEVEL + (float)i;
    add(bench, &region);

    ley_landblock home = {.id = HOME | LEY_ID_LANDBLOCK, .has_info = true};
    for (int x = 0; x < LEY_LAND_SIDE - 1; x++)
        home.heights[ley_land_index(x, 6)] = (uint8_t)(RIDGE_SLOPE * LEY_CELL_SIZE);
    ley_dat_writer *cells = bench->files.cell;
    ley_dat_writer_add(cells, &home);
    ley_dat_writer_add(cells, &(ley_landblock){.id = EAST | LEY_ID_LANDBLOCK});
    ley_dat_writer_add(cells, &(ley_landblock){.id = FAR_EAST | LEY_ID_LANDBLOCK});
}

/* ---- Things that move ---- */

static ley_motion_data playing(workbench *bench, uint32_t key, uint32_t animation)
{
    ley_motion_clip clip = {animation, 0, -1, 30};
    return (ley_motion_data){.key = key, .clips = KEEP(bench, clip), .clip_count = 1};
}

/* `speed` is in m/s. The hand rises and falls once, by 0.2 m. */
static void add_walker_animation(workbench *bench, uint32_t id, uint32_t frame_count, float speed)
{
    ley_animation animation = {id, 2, frame_count,
                               LEY_ARENA_NEW(&bench->arena, ley_animation_frame, frame_count),
                               LEY_ARENA_NEW(&bench->arena, ley_frame, frame_count)};
    for (uint32_t i = 0; i < frame_count; i++) {
        float lift = 0.2f * sinf(GLM_PIf * (float)i / (float)frame_count);
        ley_frame parts[] = {AT(0, 0, 0), AT(0.3f, 0, 1 + lift)};
        animation.frames[i].parts = KEEP(bench, parts);
        animation.root_motion[i] = AT(0, speed / 30, 0);
    }
    add(bench, &animation);
}

#define CALM(motion) ley_motion_key(LEY_STYLE_NON_COMBAT, motion)
#define ANGRY(motion) ley_motion_key(LEY_STYLE_HAND_COMBAT, motion)
#define ALL(array) array, LEY_COUNT(array)

static void add_walker_motions(workbench *bench)
{
    for (uint32_t id = IDLING; id <= CROUCHING; id++) {
        bool link = id >= STARTING && id <= LANDING;
        float speed = id == WALKING ? 2.6f : id == RUNNING || id == STARTING ? 4 : 0;
        add_walker_animation(bench, id, link ? 6 : 30, speed);
    }
    ley_motion_data modifiers[] = {
        {.key = ley_motion_key(0, LEY_MOTION_TURN_RIGHT), .omega = {{0, 0, -1.5f}}},
        {.key = ley_motion_key(0, LEY_MOTION_SIDESTEP_RIGHT), .velocity = {{1.25f, 0, 0}}}};
    ley_motion_data cycles[] = {playing(bench, CALM(LEY_MOTION_TURN_RIGHT), IDLING),
                                playing(bench, CALM(LEY_MOTION_SIDESTEP_RIGHT), IDLING),
                                playing(bench, CALM(LEY_MOTION_READY), IDLING),
                                playing(bench, CALM(LEY_MOTION_WALK_FORWARD), WALKING),
                                playing(bench, CALM(LEY_MOTION_RUN_FORWARD), RUNNING),
                                playing(bench, CALM(LEY_MOTION_FALLING), FALLING),
                                playing(bench, CALM(CROUCH), CROUCHING),
                                playing(bench, ANGRY(LEY_MOTION_READY), GUARDING)};
    cycles[0].omega = modifiers[0].omega;
    cycles[1].velocity = modifiers[1].velocity;
    cycles[6].flags = LEY_MOTION_NEEDS_DEFAULT_STATE;
    ley_motion_data from_calm[] = {playing(bench, LEY_MOTION_RUN_FORWARD, STARTING),
                                   playing(bench, WAVE, WAVING),
                                   playing(bench, LEY_STYLE_HAND_COMBAT, DRAWING)};
    ley_motion_data from_running[] = {playing(bench, LEY_MOTION_READY, STOPPING)};
    ley_motion_data from_falling[] = {playing(bench, LEY_MOTION_READY, LANDING)};
    ley_motion_data from_angry[] = {playing(bench, PUNCH, PUNCHING)};
    ley_motion_links links[] = {{CALM(LEY_MOTION_READY), ALL(from_calm)},
                                {CALM(LEY_MOTION_RUN_FORWARD), ALL(from_running)},
                                {CALM(LEY_MOTION_FALLING), ALL(from_falling)},
                                {ANGRY(LEY_MOTION_READY), ALL(from_angry)}};
    ley_style_default defaults[] = {{LEY_STYLE_NON_COMBAT, LEY_MOTION_READY},
                                    {LEY_STYLE_HAND_COMBAT, LEY_MOTION_READY}};
    add(bench, &(ley_motion_table){WALKER_MOTIONS, LEY_STYLE_NON_COMBAT, ALL(defaults), ALL(cycles),
                                   ALL(modifiers), ALL(links)});
}

static void add_door(workbench *bench)
{
    uint32_t leaf = LEAF_MODEL;
    add(bench, &(ley_gfxobj){.id = leaf,
                             .geometry = panel(bench, LEY_VEC3(-2, 0, 0), LEY_VEC3(4, 0, 0),
                                               LEY_VEC3(0, 0, 3))});
    add(bench, &(ley_setup){.id = DOOR, .has_physics_tree = true, .parts = &leaf, .part_count = 1});

    ley_frame poses[30];
    ley_animation_frame frames[LEY_COUNT(poses)];
    for (size_t i = 0; i < LEY_COUNT(poses); i++) {
        poses[i] = AT(0, 0, 0.02f * (float)i);
        frames[i] = (ley_animation_frame){.parts = &poses[i]};
    }
    frames[15].hooks = (ley_hook[]){{LEY_HOOK_ETHEREAL, LEY_HOOK_FORWARD, .on = true},
                                    {LEY_HOOK_ETHEREAL, LEY_HOOK_BACKWARD, .on = false}};
    frames[15].hook_count = 2;
    add(bench, &(ley_animation){SWINGING, 1, LEY_COUNT(frames), frames, NULL});

    ley_motion_data cycles[] = {playing(bench, CALM(LEY_MOTION_OFF), SWINGING),
                                playing(bench, CALM(LEY_MOTION_ON), SWINGING)};
    *cycles[0].clips = (ley_motion_clip){SWINGING, 0, 0, 0};
    *cycles[1].clips = (ley_motion_clip){SWINGING, 99, -1, 0}; /* retail's can lie past the end */
    ley_motion_data open = playing(bench, LEY_MOTION_ON, SWINGING);
    ley_motion_data shut = playing(bench, LEY_MOTION_OFF, SWINGING);
    shut.clips->frame_rate = -30;
    ley_motion_links links[] = {{CALM(LEY_MOTION_OFF), &open, 1}, {CALM(LEY_MOTION_ON), &shut, 1}};
    ley_style_default closed = {LEY_STYLE_NON_COMBAT, LEY_MOTION_OFF};
    add(bench, &(ley_motion_table){DOOR_MOTIONS, LEY_STYLE_NON_COMBAT, &closed, 1, ALL(cycles),
                                   NULL, 0, ALL(links)});
}

static void add_setups(workbench *bench)
{
    ley_sphere spheres[] = {{{{0, 0, 0.475f}}, WALKER_RADIUS}, {{{0, 0, 1.35f}}, WALKER_RADIUS}};
    add(bench, &(ley_setup){.id = WALKER,
                            .parts = (uint32_t[]){SHELL_MODEL, SHELL_MODEL},
                            .part_count = 2,
                            .holding_locations = &(ley_attachment){RIGHT_HAND, 1, AT(0, 0.1f, 0)},
                            .holding_location_count = 1,
                            .spheres = spheres,
                            .sphere_count = 2,
                            .height = 1.835f,
                            .radius = WALKER_RADIUS,
                            .step_up_height = 0.6f,
                            .step_down_height = 1.5f});
    add(bench, &(ley_setup){.id = PEBBLE,
                            .spheres = &(ley_sphere){{{0, 0, 0.1f}}, 0.1f},
                            .sphere_count = 1,
                            .height = 0.2f,
                            .radius = 0.1f});
    add(bench, &(ley_setup){.id = TOWER,
                            .cylinders = &(ley_cylinder){.radius = 6, .height = 20},
                            .cylinder_count = 1,
                            .height = 20,
                            .radius = 6});
}

/* ---- The whole ---- */

static proving_ground world;

static void close_world(void)
{
    ley_ground_free(world.home);
    ley_ground_free(world.east);
    ley_ground_free(world.far_east);
    ley_assets_close(world.assets);
}

static ley_assets *make_world(void)
{
    workbench bench = {.files = world_begin(NULL)};
    add_land(&bench);
    add_landmarks(&bench);
    add_setups(&bench);
    add_walker_motions(&bench);
    add_door(&bench);
    ley_assets *assets = world_open(bench.files, "proving-ground");
    ley_arena_free(&bench.arena);
    return assets;
}

const proving_ground *ley_proving_ground(void)
{
    if (world.assets)
        return &world;
    world.assets = make_world();
    world.home = ley_ground_build(world.assets, HOME);
    world.east = ley_ground_build(world.assets, EAST);
    world.far_east = ley_ground_build(world.assets, FAR_EAST);
    atexit(close_world);
    return &world;
}
