#include "yard.h"

#include "fixtures.h"

enum { KERB = 0x01000001, TOWER, SHELL, PANEL, ROOMS = 0x0D000001 };
enum { WEST, EAST, SOUTH, NORTH, BOTTOM, TOP, FACES }; /* of a box */
enum { WATER = 16 };                                   /* a terrain type */

static ley_frame at(float x, float y)
{
    return (ley_frame){LEY_VEC3(x, y, 10), GLMS_QUAT_IDENTITY};
}

static ley_bsp_node *node_new(ley_arena *arena, ley_bsp_node node)
{
    node.bounds.radius = 20;
    return ley_arena_copy(arena, &node, sizeof node);
}

static ley_bsp_node *leaf_new(ley_arena *arena, const uint16_t *polygons, uint32_t count)
{
    ley_bsp_node *leaf = node_new(arena, (ley_bsp_node){.tag = LEY_BSP_LEAF, .solid = count > 0});
    leaf->polygons = LEY_ARENA_NEW(arena, uint16_t, FACES);
    for (; leaf->polygon_count < count; leaf->polygon_count++)
        leaf->polygons[leaf->polygon_count] = polygons[leaf->polygon_count];
    return leaf;
}

/* All six faces, drawn and solid, with no trees yet. Bit 0 of a corner's number is east, bit 1
 * north and bit 2 up. */
static ley_geometry box_faces(ley_arena *arena, vec3s low, vec3s high, bool inward)
{
    static const uint16_t outward[FACES][4] = {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4},
                                               {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}};
    ley_vertex *vertices = LEY_ARENA_NEW(arena, ley_vertex, 8);
    for (int i = 0; i < 8; i++)
        for (int axis = 0; axis < 3; axis++)
            vertices[i].position.raw[axis] = (i >> axis & 1 ? high : low).raw[axis];

    ley_polygon *faces = LEY_ARENA_NEW(arena, ley_polygon, FACES);
    for (int face = 0; face < FACES; face++) {
        uint16_t *indices = LEY_ARENA_NEW(arena, uint16_t, 4);
        vec3s corners[4];
        for (int i = 0; i < 4; i++) {
            indices[i] = outward[face][inward ? 3 - i : i];
            corners[i] = vertices[indices[i]].position;
        }
        faces[face] = (ley_polygon){
            .corner_count = 4, .vertices = indices, .plane = ley_plane_through(corners, 4)};
    }
    return (ley_geometry){.vertices = vertices,
                          .vertex_count = 8,
                          .physics_polygons = faces,
                          .physics_polygon_count = FACES};
}

/* A solid box. The faces before `first_face` have no polygon. */
static void add_box(ley_dat_writer *writer, ley_arena *arena, uint32_t id, vec3s low, vec3s high,
                    uint32_t first_face)
{
    static const uint16_t all[FACES] = {WEST, EAST, SOUTH, NORTH, BOTTOM, TOP};
    ley_geometry box = box_faces(arena, low, high, false);
    box.physics_tree = leaf_new(arena, all + first_face, FACES - first_face);
    for (int face = 0; face < FACES; face++)
        box.physics_tree = node_new(arena, (ley_bsp_node){.tag = LEY_BSP_BOTH,
                                                          .plane = box.physics_polygons[face].plane,
                                                          .positive = leaf_new(arena, NULL, 0),
                                                          .negative = box.physics_tree});
    ley_dat_writer_add(writer, &(ley_gfxobj){.id = id, .geometry = box});
}

/* A room 4 by 4 by 3 whose faces before `first_wall` are open. */
static ley_cell_structure room(ley_arena *arena, uint32_t key, uint16_t first_wall)
{
    ley_geometry box = box_faces(arena, LEY_VEC3(-2, -2, 0), LEY_VEC3(2, 2, 3), true);
    box.polygons = box.physics_polygons;
    box.polygon_count = FACES;
    box.physics_tree = leaf_new(arena, NULL, 0);
    ley_bsp_node *inside = leaf_new(arena, NULL, 0);
    for (int face = 0; face < FACES; face++) {
        ley_bsp_node side = {.tag = LEY_BSP_POSITIVE, .plane = box.polygons[face].plane};
        side.positive = inside;
        inside = node_new(arena, side);
        side.tag = LEY_BSP_BOTH;
        side.positive = box.physics_tree;
        side.negative = leaf_new(arena, &(uint16_t){(uint16_t)face}, 1);
        if (face >= first_wall)
            box.physics_tree = node_new(arena, side);
    }
    return (ley_cell_structure){.key = key, .geometry = box, .cell_tree = inside};
}

static void add_setups(ley_dat_writer *writer)
{
    ley_sphere walker[] = {{LEY_VEC3(0, 0, 0.5f), 0.5f}, {LEY_VEC3(0, 0, 1.5f), 0.5f}};
    const ley_setup setups[] = {
        {.id = WALKER,
         .free_heading = true,
         .spheres = walker,
         .sphere_count = 2,
         .step_up_height = 0.6f,
         .step_down_height = 1.5f},
        {.id = BALL, .spheres = &(ley_sphere){.radius = 0.25f}, .sphere_count = 1},
        {.id = POST,
         .cylinders = &(ley_cylinder){.radius = 0.5f, .height = 4},
         .cylinder_count = 1},
        {.id = STUMP,
         .cylinders = &(ley_cylinder){.radius = 1, .height = 0.4f},
         .cylinder_count = 1},
        {.id = BOULDER, .spheres = &(ley_sphere){.radius = 2}, .sphere_count = 1},
        {.id = DOOR, .has_physics_tree = true, .parts = &(uint32_t){PANEL}, .part_count = 1},
    };
    for (size_t i = 0; i < LEY_COUNT(setups); i++)
        ley_dat_writer_add(writer, &setups[i]);
}

static void add_models(ley_dat_writer *writer, ley_arena *arena)
{
    ley_region region = {.id = LEY_ID_REGION, .land = {255, 255, 24, 8, 1, 200, 1000, 5, {0}}};
    for (int i = 0; i < LEY_LAND_HEIGHTS; i++)
        region.land.heights[i] = (float)i;
    ley_dat_writer_add(writer, &region);

    add_setups(writer);
    add_box(writer, arena, KERB, LEY_VEC3(-2, -2, -1), LEY_VEC3(2, 2, 0.3f), WEST);
    add_box(writer, arena, TOWER, LEY_VEC3(-2, -2, -1), LEY_VEC3(2, 2, 3), WEST);
    add_box(writer, arena, PANEL, LEY_VEC3(-0.1f, -2, 0), LEY_VEC3(0.1f, 2, 3), WEST);
    add_box(writer, arena, SHELL, LEY_VEC3(-4, -2.5f, -1), LEY_VEC3(4.5f, 2.5f, 3.5f), EAST);
    ley_cell_structure rooms[] = {room(arena, 0, SOUTH), room(arena, 1, EAST)};
    ley_dat_writer_add(writer, &(ley_environment){ROOMS, rooms, LEY_COUNT(rooms)});
}

/* `heights` run from west to east. */
static void add_land(ley_dat_writer *writer, uint32_t block, const uint8_t heights[LEY_LAND_SIDE],
                     int first_wet_row)
{
    ley_landblock land = {.id = block | LEY_ID_LANDBLOCK, .has_info = block == YARD};
    for (int i = 0; i < LEY_LAND_VERTICES; i++) {
        land.heights[i] = heights[i / LEY_LAND_SIDE];
        land.words[i] = ley_land_word(i % LEY_LAND_SIDE >= first_wet_row ? WATER : 0, 0, 0);
    }
    ley_dat_writer_add(writer, &land);
}

static void add_places(ley_dat_writer *writer)
{
    const uint8_t level[] = {10, 10, 10, 10, 10, 10, 10, 10, 10};
    add_land(writer, YARD, level, LEY_LAND_SIDE);
    add_land(writer, HILL, (uint8_t[]){10, 10, 10, 22, 22, 70, 70, 70, 70}, LEY_LAND_SIDE);
    add_land(writer, SHORE, level, 2);
    add_land(writer, SEA, level, 0);

    ley_static_object statics[] = {{POST, at(36, 36)},  {POST, at(191.8f, 100)},
                                   {STUMP, at(36, 60)}, {BOULDER, at(36, 84)},
                                   {KERB, at(60, 36)},  {TOWER, at(60, 60)}};
    ley_building house = {SHELL, at(108, 108), 0, &(ley_doorway){.other_cell = 0x100}, 1};
    ley_dat_writer_add(writer, &(ley_landblock_info){.id = YARD | LEY_ID_LANDBLOCK_INFO,
                                                     .cell_count = 2,
                                                     .statics = statics,
                                                     .static_count = LEY_COUNT(statics),
                                                     .buildings = &house,
                                                     .building_count = 1});

    ley_cell_portal portals[] = {{LEY_PORTAL_TO_OUTSIDE, WEST, LEY_CELL_OUTSIDE, 0},
                                 {0, EAST, 0x101, 0},
                                 {0, WEST, 0x100, 1}};
    for (uint16_t i = 0; i < 2; i++)
        ley_dat_writer_add(writer, &(ley_env_cell){.id = PORCH + i,
                                                   .seen_outside = true,
                                                   .environment = ROOMS,
                                                   .structure = i,
                                                   .frame = at(i ? 110 : 106, 108),
                                                   .portals = i ? &portals[2] : portals,
                                                   .portal_count = i ? 1 : 2,
                                                   .visible_cells = &(uint16_t){i ? 0x100 : 0x101},
                                                   .visible_cell_count = 1,
                                                   .restriction_guid = i ? HOUSE_GUID : 0});
}

void ley_yard_open(yard *y)
{
    test_world files = world_begin(NULL);
    ley_arena arena = {0};
    add_models(files.portal, &arena);
    add_places(files.cell);
    y->assets = world_open(files, "yard");
    ley_arena_free(&arena);
    const uint32_t blocks[LEY_COUNT(y->grounds)] = {YARD, HILL, SHORE, SEA, NOWHERE};
    for (size_t i = 0; i < LEY_COUNT(blocks); i++)
        y->grounds[i] = ley_ground_build(y->assets, blocks[i]);
}

void ley_yard_close(yard *y)
{
    for (size_t i = 0; i < LEY_COUNT(y->grounds); i++)
        ley_ground_free(y->grounds[i]);
    ley_assets_close(y->assets);
}
