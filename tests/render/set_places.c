/* The set's land, buildings and rooms. */
#include "set.h"

#include <leyline/random.h>

#include <string.h>

enum { ENVIRONMENT = LEY_ID_ENVIRONMENT | 1 };
enum { BOX = 3, UNDRAWN_BOX = 7 }; /* its structures */

/* A box's first six polygons face inward, each with its own surface. The next six face outward. */
enum { FLOOR, TO_NORTH, TO_EAST, TO_SOUTH, TO_WEST, CEILING, SIDES };

static ley_geometry box_geometry(void)
{
    static uint16_t faces[2 * SIDES][4] = {{0, 1, 3, 2}, {2, 3, 7, 6}, {3, 1, 5, 7},
                                           {1, 0, 4, 5}, {0, 2, 6, 4}, {4, 6, 7, 5}};
    static ley_vertex vertices[8];
    static ley_polygon polygons[2 * SIDES];
    for (int i = 0; i < 8; i++)
        vertices[i] = (ley_vertex){LEY_VEC3(i & 1 ? 2 : -2, i & 2 ? 2 : -2, i & 4 ? 3 : 0),
                                   LEY_VEC3(0, 0, i & 4 ? 0 : 1), corner_uvs, 4};
    for (int side = 0; side < SIDES; side++) {
        for (int i = 0; i < 4; i++)
            faces[SIDES + side][i] = faces[side][3 - i];
        polygons[side] = quad(faces[side], (int16_t)side, LEY_SIDES_FRONT);
        polygons[SIDES + side] = quad(faces[SIDES + side], -1, LEY_SIDES_FRONT);
    }
    polygons[TO_WEST].stippling = polygons[CEILING].stippling = LEY_STIPPLING_NO_FRONT_UVS;
    return (ley_geometry){
        vertices, 8, polygons, 2 * SIDES, .drawing_tree = &leaf, .physics_tree = &leaf};
}

/* An untextured box, which a building does not draw. */
static void add_shell(ley_dat_writer *dat, uint32_t id, ley_bsp_portal *portals, uint32_t count)
{
    uint32_t surfaces[SIDES];
    for (int i = 0; i < SIDES; i++)
        surfaces[i] = SURFACE_OF(PAINTED);
    ley_gfxobj shell = {id, surfaces, SIDES, .geometry = box_geometry()};
    shell.geometry.drawing_tree =
        &(ley_bsp_node){LEY_BSP_PORTAL, .positive = &leaf, .negative = &leaf, .portals = portals,
                        .portal_count = count};
    ley_dat_writer_add(dat, &shell);
}

void add_place_models(ley_dat_writer *dat)
{
    ley_cell_structure boxes[] = {{UNDRAWN_BOX, box_geometry(), .cell_tree = &leaf},
                                  {BOX, box_geometry(), .cell_tree = &leaf}};
    boxes[0].geometry.drawing_tree = NULL;
    ley_dat_writer_add(dat, &(ley_environment){ENVIRONMENT, boxes, 2});
    add_shell(dat, HATCH, (ley_bsp_portal[]){{SIDES + CEILING, 0}}, 1);
    add_shell(dat, PORCH, (ley_bsp_portal[]){{SIDES + TO_NORTH, 0}, {TO_SOUTH, 1}}, 2);

    ley_scenery_rule tile = {TILE,           frame_at(6, 7, 0), .frequency = 1,
                             .min_scale = 1, .max_scale = 1,    .max_slope = 1};
    ley_dat_writer_add(dat, &(ley_scene_record){LEY_ID_SCENE, &tile, 1});
}

typedef struct {
    uint32_t to; /* a cell, OUTSIDE, or 0 for a wall */
    uint16_t flags;
    bool textured;
} way;

enum { OUTSIDE = LEY_CELL_OUTSIDE, NO_SUCH_PORTAL = 9 };

typedef struct {
    uint32_t id;
    vec3s at;
    way ways[SIDES];
    float heading;
    ley_static_object furniture;
} room;

static const room rooms[] = {
    {CELLAR, {{30, 150, -2.5f}}, .ways = {[CEILING] = {OUTSIDE, 7}}},
    {DUNGEON, .at = {{940, -1590, -324}}},
    {GATEHOUSE,
     {{100, 30, 0.5f}},
     .ways =
         {[TO_SOUTH] = {OUTSIDE, 5}, [TO_NORTH] = {OUTSIDE, 7}, [TO_EAST] = {GATEHOUSE + 1, 3}}},
    {GATEHOUSE + 1, {{104, 30, 0.5f}}, .ways = {[TO_WEST] = {GATEHOUSE, 3}}},

    {START, {{50, 50, 0}}, .ways = {[TO_NORTH] = {MIDDLE, 0}, [TO_EAST] = {CORNER, 3}}},
    {MIDDLE,
     {{50, 54, 0}},
     .ways = {[TO_SOUTH] = {START, 2}, [TO_NORTH] = {BEND, 1}, [TO_EAST] = {EAST, 3, true}}},
    {BEND, {{50, 58, 0}}, .ways = {[TO_SOUTH] = {MIDDLE, 3}, [TO_NORTH] = {VOID, 2}}},
    {VOID, {{50, 62, 0}}, .ways = {[TO_SOUTH] = {BEND, 0}, [TO_NORTH] = {BEYOND, 3}}},
    {BEYOND, {{50, 66, 0}}, .ways = {[TO_SOUTH] = {VOID, 1}}},
    {CORNER, {{54, 50, 0}}, .ways = {[TO_WEST] = {START, 1}, [TO_NORTH] = {EAST, 2}}},
    {EAST,
     {{54, 54, 0}},
     .ways = {[TO_SOUTH] = {CORNER, 0}, [TO_WEST] = {MIDDLE, 3}, [TO_EAST] = {SHADE, 3}}},
    {SHADE, {{58, 54, 0}}, .ways = {[TO_WEST] = {EAST, 3}}},
    {NOOK, {{54, 58, 0}}, .ways = {[TO_WEST] = {BEND, 3}}},

    {UNLIT, .at = {{20, 150, 0}}},
    {LAMPLIT, {{40, 150, 0}}, .furniture = {LAMP, {{{40, 150, 0}}, {{0, 0, 0, 1}}}}},
    {BLAZING, {{60, 150, 0}}, .furniture = {CHANDELIER, {{{60, 150, 0}}, {{0, 0, 0, 1}}}}},
    {TURNED,
     {{80, 150, 0}},
     .heading = 90,
     .furniture = {CARD, {{{80.5f, 151.5f, 0}}, {{0, 0, 0, 1}}}}},
    {FLAG_ROOM, {{100, 150, 0}}, .furniture = {FLAG, {{{100, 150, 0}}, {{0, 0, 0, 1}}}}},
};

static uint32_t surface_of(const room *r, int side)
{
    if (r->ways[side].textured)
        return SURFACE_OF(CARD);
    if (r->ways[side].to || (r->id == DUNGEON && side == CEILING))
        return SURFACE_OF(PAINTED);
    return side == FLOOR && (r->id < UNLIT || r->id > FLAG_ROOM || r->id == TURNED)
               ? SURFACE_OF(CARD)
               : SAND_SURFACE;
}

static void add_room(ley_dat_writer *dat, const room *r)
{
    uint32_t surfaces[SIDES];
    ley_cell_portal portals[SIDES];
    uint16_t visible[LEY_COUNT(rooms)];
    ley_static_object furniture = r->furniture;
    ley_env_cell cell = {.id = r->id,
                         .seen_outside = r->id >= CELLAR && r->id != DUNGEON,
                         .surfaces = surfaces,
                         .surface_count = SIDES,
                         .environment = ENVIRONMENT,
                         .structure = r->id == VOID ? UNDRAWN_BOX : BOX,
                         .frame = {r->at, ley_heading_rotation(r->heading)},
                         .portals = portals,
                         .visible_cells = visible,
                         .statics = &furniture,
                         .static_count = furniture.model != 0};
    for (int side = 0; side < SIDES; side++) {
        way w = r->ways[side];
        int polygon = w.flags & LEY_PORTAL_POSITIVE_SIDE ? side : SIDES + side;
        surfaces[side] = surface_of(r, side);
        if (w.to)
            portals[cell.portal_count++] =
                (ley_cell_portal){w.flags, (uint16_t)polygon, (uint16_t)w.to, NO_SUCH_PORTAL};
    }
    for (const room *other = rooms; cell.portal_count && other < rooms + LEY_COUNT(rooms); other++)
        if (other != r && ley_block_of(other->id) == ley_block_of(r->id) &&
            !(r->id == START && other->id == SHADE) && glms_vec3_distance(other->at, r->at) < 20)
            visible[cell.visible_cell_count++] = (uint16_t)other->id;
    ley_dat_writer_add(dat, &cell);
}

static ley_landblock land_of(uint32_t cell)
{
    return (ley_landblock){.id = ley_block_of(cell) | LEY_ID_LANDBLOCK};
}

static void add_home(ley_dat_writer *dat)
{
    ley_landblock land = land_of(HOME);
    land.has_info = true;
    land.words[ley_land_index(4, 5)] = ley_land_word(1, 0, 0);
    ley_dat_writer_add(dat, &land);

    uint16_t cellar = CELLAR & 0xFFFF, gatehouse = GATEHOUSE & 0xFFFF;
    uint16_t stabs[] = {gatehouse, cellar, (uint16_t)(gatehouse + 1)};
    ley_doorway gates[] = {{3, gatehouse, 0, stabs, 1}, {1, gatehouse, 2, stabs, 3}};
    ley_building buildings[] = {
        {HATCH, frame_at(30, 150, -2.5f), 1, &(ley_doorway){3, .other_cell = cellar}, 1},
        {PORCH, frame_at(100, 30, 0.5f), 2, gates, 2},
        {CARD, .frame = frame_at(170, 30, 0)},
        {PAINTED, .frame = frame_at(30, 160, 0)},
    };
    ley_static_object statics[] = {{PAINTED, frame_at(150, 30, 0)},
                                   {PAIR, frame_at(150, 60, 0)},
                                   {FLAG, frame_at(150, 90, 0)},
                                   {LAMP, frame_at(150, 28, 0)}};
    ley_dat_writer_add(dat, &(ley_landblock_info){.id = ley_block_of(HOME) | LEY_ID_LANDBLOCK_INFO,
                                                  .statics = statics,
                                                  .static_count = LEY_COUNT(statics),
                                                  .buildings = buildings,
                                                  .building_count = LEY_COUNT(buildings)});
}

static void add_woods(ley_dat_writer *dat, int east, int north)
{
    ley_landblock land = land_of(WOODS + (uint32_t)(east << 24 | north << 16));
    for (int i = 0; i < LEY_LAND_VERTICES; i++) {
        land.words[i] = ley_land_word(5, 0, 0);
        land.heights[i] =
            (uint8_t)((8 * east + i / LEY_LAND_SIDE) + (8 * north + i % LEY_LAND_SIDE) / 2);
    }
    ley_dat_writer_add(dat, &land);
}

void add_places(ley_dat_writer *dat)
{
    add_home(dat);
    for (size_t i = 0; i < LEY_COUNT(rooms); i++)
        add_room(dat, &rooms[i]);
    ley_landblock land = land_of(START);
    memset(land.heights, 1, sizeof land.heights);
    ley_dat_writer_add(dat, &land);

    land = land_of(PATCHWORK);
    ley_random random = {1};
    for (int i = 0; i < LEY_LAND_VERTICES; i++) {
        uint32_t bits = ley_random_u32(&random);
        land.words[i] = ley_land_word(1 + bits % 4, 0, bits >> 8 & 1);
    }
    ley_dat_writer_add(dat, &land);
    for (int i = 0; i < 4; i++)
        add_woods(dat, i / 2, i % 2);
}
