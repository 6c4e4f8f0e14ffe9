#include "set.h"

#include "support.h"

#include <leyline/records.h>

enum { SIDE = 32 }; /* of every image */
enum { MASK_TEXTURE = SAND_TEXTURE + 1, ROBE_TEXTURE, ENVIRONMENT = 0x0D000001 };

/* A model's Surface has the same number. */
#define SURFACE_OF(model) (LEY_ID_SURFACE | ((model)&0xFFFF))
#define SAND_SURFACE (LEY_ID_SURFACE | 0x100)

/* `quarters` are a pixel each, in reading order. */
static void add_texture(ley_dat_writer *dat, uint32_t id, uint32_t format, size_t pixel_size,
                        const uint32_t quarters[4])
{
    ley_buffer data = {0};
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            ley_buffer_append(&data, &quarters[2 * (y >= SIDE / 2) + (x >= SIDE / 2)], pixel_size);
    uint32_t image = LEY_ID_RENDER_SURFACE | (id & 0xFFFF);
    ley_dat_writer_add(dat, &(ley_render_surface){.id = image,
                                                  .width = SIDE,
                                                  .height = SIDE,
                                                  .format = format,
                                                  .data = ley_buffer_bytes(&data),
                                                  .palette = ROBE_PALETTE});
    ley_dat_writer_add(dat, &(ley_surface_texture){.id = id, .images = &image, .image_count = 1});
    free(data.items);
}

static void add_palette(ley_dat_writer *dat, uint32_t id, uint32_t at_300, uint32_t at_3)
{
    uint32_t colours[LEY_PALETTE_SIZE] = {[300] = 0xFF000000 | at_300, [3] = 0xFF000000 | at_3};
    ley_dat_writer_add(dat, &(ley_palette){id, colours, LEY_PALETTE_SIZE});
}

static void add_art(ley_dat_writer *dat)
{
    add_texture(dat, CARD_TEXTURE, LEY_PIXELS_R8G8B8, 3,
                (uint32_t[]){TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT});
    add_texture(dat, SAND_TEXTURE, LEY_PIXELS_R8G8B8, 3, (uint32_t[]){SAND, SAND, SAND, SAND});
    add_texture(dat, MASK_TEXTURE, LEY_PIXELS_LANDSCAPE_ALPHA, 1, (uint32_t[]){0, 255, 255, 255});
    add_texture(dat, ROBE_TEXTURE, LEY_PIXELS_INDEX16, 2, (uint32_t[]){300, 3, 300, 3});
    add_palette(dat, ROBE_PALETTE, CLOTH, TRIM);
    add_palette(dat, CRIMSON_PALETTE, CRIMSON, CRIMSON);
    add_palette(dat, TEAL_PALETTE, TEAL, TEAL);
    ley_dat_writer_add(dat,
                       &(ley_surface){SAND_SURFACE, LEY_SURFACE_IMAGE, .texture = SAND_TEXTURE});
}

static ley_uv corner_uvs[] = {{0, 1}, {1, 1}, {1, 0}, {0, 0}};
static uint8_t uvs_in_turn[] = {0, 1, 2, 3};
static ley_bsp_node leaf = {.tag = LEY_BSP_LEAF};

/* `corners` start at the image's bottom left. */
static ley_polygon quad(uint16_t *corners, int16_t surface, uint32_t sides)
{
    return (ley_polygon){.corner_count = 4,
                         .vertices = corners,
                         .front_uvs = uvs_in_turn,
                         .front_surface = surface,
                         .back_surface = -1,
                         .sides = sides};
}

static void add_square(ley_dat_writer *dat, uint32_t id, ley_surface surface)
{
    surface.id = SURFACE_OF(id);
    ley_dat_writer_add(dat, &surface);
    vec3s south = LEY_VEC3(0, -1, 0);
    ley_vertex vertices[] = {{LEY_VEC3(-1, 0, 0), south, corner_uvs, 4},
                             {LEY_VEC3(1, 0, 0), south, corner_uvs, 4},
                             {LEY_VEC3(1, 0, 2), south, corner_uvs, 4},
                             {LEY_VEC3(-1, 0, 2), south, corner_uvs, 4}};
    ley_polygon face =
        quad((uint16_t[]){0, 1, 2, 3}, 0, id == TWO_SIDED_CARD ? LEY_SIDES_SAME : LEY_SIDES_FRONT);
    ley_dat_writer_add(dat,
                       &(ley_gfxobj){.id = id,
                                     .surfaces = &surface.id,
                                     .surface_count = 1,
                                     .geometry = {vertices, 4, &face, 1, .drawing_tree = &leaf},
                                     .degrade_table = id == DEGRADING ? LEY_ID_DEGRADE_TABLE : 0});
}

static void add_models(ley_dat_writer *dat)
{
    ley_surface card = {.flags = LEY_SURFACE_IMAGE, .texture = CARD_TEXTURE};
    add_square(dat, CARD, card);
    add_square(dat, TWO_SIDED_CARD, card);
    add_square(dat, PAINTED, (ley_surface){.flags = LEY_SURFACE_SOLID, .color = PAINT});
    add_square(dat, HALF_CLEAR,
               (ley_surface){.flags = LEY_SURFACE_SOLID | LEY_SURFACE_TRANSLUCENT,
                             .color = PAINT,
                             .translucency = 0.5f});
    add_square(dat, GLOWING,
               (ley_surface){.flags = LEY_SURFACE_SOLID | LEY_SURFACE_ADDITIVE, .color = PAINT});
    add_square(dat, ROBE, (ley_surface){.flags = LEY_SURFACE_IMAGE, .texture = ROBE_TEXTURE});
    add_square(dat, TORN_ROBE,
               (ley_surface){.flags = LEY_SURFACE_CLIP_MAP, .texture = ROBE_TEXTURE});
    add_square(dat, DEGRADING, (ley_surface){.flags = LEY_SURFACE_IMAGE, .texture = SAND_TEXTURE});
    ley_degrade_level levels[] = {{PAINTED, LEY_DEGRADE_NORMAL, 5, 10, 20},
                                  {CARD, LEY_DEGRADE_TURN_Z, 20, 40, 80},
                                  {0, LEY_DEGRADE_NORMAL, FLT_MAX, FLT_MAX, FLT_MAX}};
    ley_dat_writer_add(dat, &(ley_degrade_table){LEY_ID_DEGRADE_TABLE, levels, LEY_COUNT(levels)});

    ley_frame rest[] = {LEY_FRAME_IDENTITY, LEY_FRAME_IDENTITY};
    rest[0].origin.x = -2;
    rest[1].origin.x = 2;
    ley_dat_writer_add(
        dat,
        &(ley_setup){.id = PAIR,
                     .parts = (uint32_t[]){CARD, PAINTED},
                     .part_count = 2,
                     .scales = (vec3s[]){LEY_VEC3(1, 1, 1), LEY_VEC3(0.5f, 0.5f, 0.5f)},
                     .placements = &(ley_setup_placement){LEY_PLACEMENT_RESTING, {.parts = rest}},
                     .placement_count = 1});
}

enum { LID = 5 }; /* the polygon of a room that is its way out */

static void add_environment(ley_dat_writer *dat)
{
    ley_vertex vertices[8];
    for (int i = 0; i < 8; i++)
        vertices[i] = (ley_vertex){LEY_VEC3(i & 1 ? 2 : -2, i & 2 ? 2 : -2, i & 4 ? 3 : 0),
                                   .uvs = corner_uvs, .uv_count = 4};
    uint16_t faces[6][4] = {{0, 1, 3, 2}, {2, 3, 7, 6}, {3, 1, 5, 7},
                            {1, 0, 4, 5}, {0, 2, 6, 4}, {4, 6, 7, 5}};
    ley_polygon polygons[6];
    for (int i = 0; i < 6; i++)
        polygons[i] = quad(faces[i], (int16_t)(i == 0 ? 0 : i == LID ? 2 : 1), LEY_SIDES_FRONT);
    ley_cell_structure box = {
        .geometry = {vertices, 8, polygons, 6, .drawing_tree = &leaf, .physics_tree = &leaf},
        .cell_tree = &leaf,
        .portal_polygons = (uint16_t[]){LID},
        .portal_polygon_count = 1};
    ley_dat_writer_add(dat, &(ley_environment){ENVIRONMENT, &box, 1});
}

static void add_region(ley_dat_writer *dat)
{
    ley_sky_keyframe bright = {.ambient_brightness = 1,
                               .ambient_color = 0xFFFFFF,
                               .fog_near = 200,
                               .fog_far = 400,
                               .fog_color = FOG,
                               .fog_mode = 1};
    ley_sky_keyframe red = bright;
    red.begin = 0.5f;
    red.ambient_brightness = 0.25f;
    red.sun_brightness = 0.5f;
    red.sun_heading = 180;
    red.sun_pitch = 30;
    red.sun_color = 0xFF0000;
    ley_day_group day = {.keyframes = (ley_sky_keyframe[]){bright, red}, .keyframe_count = 2};
    ley_land_texture textures[] = {{.type = 0, .texture = CARD_TEXTURE, .tiling = 1},
                                   {.type = 1, .texture = SAND_TEXTURE, .tiling = 1}};
    ley_region region = {
        .id = LEY_ID_REGION,
        .land = {255, 255, 24, 8, 1, 200, 1000, 5, {0}},
        .calendar = {.day_length = 2 * RED_SUN_TIME, .days_per_year = 360},
        .day_groups = &day,
        .day_group_count = 1,
        .merge = {.corner_masks = &(ley_land_mask){LEY_CORNER_NW, MASK_TEXTURE},
                  .corner_mask_count = 1,
                  .textures = textures,
                  .texture_count = LEY_COUNT(textures)},
    };
    ley_dat_writer_add(dat, &region);
}

static ley_frame at(float x, float y, float z)
{
    return (ley_frame){LEY_VEC3(x, y, z), LEY_FRAME_IDENTITY.rotation};
}

static void add_room(ley_dat_writer *dat, uint32_t id, ley_frame frame)
{
    ley_cell_portal lid = {LEY_PORTAL_POSITIVE_SIDE | LEY_PORTAL_TO_OUTSIDE, LID, LEY_CELL_OUTSIDE,
                           0};
    ley_dat_writer_add(dat, &(ley_env_cell){.id = id,
                                            .seen_outside = id == CELLAR,
                                            .surfaces = (uint32_t[]){SURFACE_OF(CARD), SAND_SURFACE,
                                                                     SURFACE_OF(PAINTED)},
                                            .surface_count = 3,
                                            .environment = ENVIRONMENT,
                                            .frame = frame,
                                            .portals = &lid,
                                            .portal_count = id == CELLAR});
}

static void add_home(ley_dat_writer *dat)
{
    ley_landblock land = {.id = ley_block_of(HOME) | LEY_ID_LANDBLOCK, .has_info = true};
    land.words[ley_land_index(4, 5)] = ley_land_word(1, 0, 0);
    ley_dat_writer_add(dat, &land);
    ley_building hatch = {.model = PAINTED, /* untextured, so all doorway */
                          .frame = at(30, 160, 0),
                          .doorways = &(ley_doorway){.other_cell = CELLAR & 0xFFFF},
                          .doorway_count = 1};
    ley_dat_writer_add(
        dat, &(ley_landblock_info){.id = ley_block_of(HOME) | LEY_ID_LANDBLOCK_INFO,
                                   .cell_count = 2,
                                   .statics = &(ley_static_object){PAINTED, at(150, 30, 0)},
                                   .static_count = 1,
                                   .buildings = &hatch,
                                   .building_count = 1});
    add_room(dat, CELLAR, at(30, 150, -2.5f));
    add_room(dat, DUNGEON, at(940, -1590, -324));
}

void write_set(const char *folder)
{
    for (ley_dat_kind kind = LEY_DAT_PORTAL; kind <= LEY_DAT_LANGUAGE; kind++) {
        ley_dat_writer *dat = ley_dat_writer_create(kind, 1);
        if (kind == LEY_DAT_PORTAL) {
            add_art(dat);
            add_models(dat);
            add_environment(dat);
            add_region(dat);
        } else if (kind == LEY_DAT_CELL) {
            add_home(dat);
        }
        ley_error error;
        if (!ley_dat_writer_save(dat, folder, &error))
            fail_msg("%s", error.message);
        ley_dat_writer_destroy(dat);
    }
}
