#include "set.h"

#include "support.h"

enum { SIDE = 32 }; /* of every image */
enum { HIGHRES_IMAGE = LEY_ID_RENDER_SURFACE | 0x100 };

static const uint32_t card_quarters[] = {TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT};

/* `quarters` are a pixel each, in reading order. */
static void add_image(ley_dat_writer *dat, uint32_t id, uint32_t format, size_t pixel_size,
                      const uint32_t quarters[4])
{
    ley_buffer data = {0};
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            ley_buffer_append(&data, &quarters[2 * (y >= SIDE / 2) + (x >= SIDE / 2)], pixel_size);
    ley_dat_writer_add(dat, &(ley_render_surface){.id = id,
                                                  .width = SIDE,
                                                  .height = SIDE,
                                                  .format = format,
                                                  .data = ley_buffer_bytes(&data),
                                                  .palette = ROBE_PALETTE});
    free(data.items);
}

static void add_texture(ley_dat_writer *dat, uint32_t id, uint32_t format, size_t pixel_size,
                        const uint32_t quarters[4])
{
    uint32_t images[] = {HIGHRES_IMAGE, LEY_ID_RENDER_SURFACE | (id & 0xFFFF)};
    add_image(dat, images[1], format, pixel_size, quarters);
    uint32_t count = id == SHARP_TEXTURE ? 2 : 1;
    ley_dat_writer_add(
        dat, &(ley_surface_texture){.id = id, .images = images + 2 - count, .image_count = count});
}

static void add_plain(ley_dat_writer *dat, uint32_t id, uint32_t colour)
{
    add_texture(dat, id, LEY_PIXELS_R8G8B8, 3, (uint32_t[]){colour, colour, colour, colour});
}

static void add_palette(ley_dat_writer *dat, uint32_t id, uint32_t at_300, uint32_t at_3)
{
    uint32_t colours[LEY_PALETTE_SIZE] = {[300] = 0xFF000000 | at_300, [3] = 0xFF000000 | at_3};
    ley_dat_writer_add(dat, &(ley_palette){id, colours, LEY_PALETTE_SIZE});
}

static void add_art(ley_dat_writer *dat)
{
    add_texture(dat, CARD_TEXTURE, LEY_PIXELS_R8G8B8, 3, card_quarters);
    add_plain(dat, SAND_TEXTURE, SAND);
    add_plain(dat, MOSS_TEXTURE, MOSS);
    add_plain(dat, CLAY_TEXTURE, CLAY);
    add_plain(dat, SLATE_TEXTURE, SLATE);
    add_plain(dat, ROAD_TEXTURE, ROAD);
    add_plain(dat, SHARP_TEXTURE, SAND);
    add_texture(dat, CORNER_MASK, LEY_PIXELS_LANDSCAPE_ALPHA, 1, (uint32_t[]){0, 255, 255, 255});
    add_texture(dat, SIDE_MASK, LEY_PIXELS_LANDSCAPE_ALPHA, 1, (uint32_t[]){0, 255, 0, 255});
    add_texture(dat, DIAGONAL_MASK, LEY_PIXELS_LANDSCAPE_ALPHA, 1, (uint32_t[]){0, 255, 255, 0});
    add_texture(dat, VEIL_TEXTURE, LEY_PIXELS_A8R8G8B8, 4,
                (uint32_t[]){0x40804020, 0xE0804020, 0x40804020, 0xE0804020});
    add_texture(dat, ROBE_TEXTURE, LEY_PIXELS_INDEX16, 2, (uint32_t[]){300, 3, 300, 3});
    add_palette(dat, ROBE_PALETTE, CLOTH, TRIM);
    add_palette(dat, CRIMSON_PALETTE, CRIMSON, CRIMSON);
    add_palette(dat, TEAL_PALETTE, TEAL, TEAL);
    ley_dat_writer_add(dat,
                       &(ley_surface){SAND_SURFACE, LEY_SURFACE_IMAGE, .texture = SAND_TEXTURE});
}

ley_uv corner_uvs[] = {{0, 1}, {1, 1}, {1, 0}, {0, 0}};
static uint8_t uvs_in_turn[] = {0, 1, 2, 3};
ley_bsp_node leaf = {.tag = LEY_BSP_LEAF};

ley_frame frame_at(float x, float y, float z)
{
    return (ley_frame){LEY_VEC3(x, y, z), LEY_FRAME_IDENTITY.rotation};
}

/* `corners` start at the image's bottom left. */
ley_polygon quad(uint16_t *corners, int16_t surface, uint32_t sides)
{
    return (ley_polygon){.corner_count = 4,
                         .vertices = corners,
                         .front_uvs = uvs_in_turn,
                         .front_surface = surface,
                         .back_surface = -1,
                         .sides = sides};
}

/* A model in the making. */
typedef struct {
    ley_gfxobj gfxobj;
    uint32_t surfaces[2];
    ley_vertex vertices[15];
    uint16_t corners[15];
    ley_polygon face;
} square;

static void start_square(square *s, uint32_t id, uint32_t surface)
{
    *s = (square){
        .gfxobj = {id, s->surfaces, 2,
                   .geometry = {s->vertices, 4, &s->face, 1, .drawing_tree = &leaf}},
        .surfaces = {surface, SURFACE_OF(PAINTED)},
        .corners = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14},
        .face = quad(s->corners, 0, LEY_SIDES_FRONT),
    };
    for (int i = 0; i < 4; i++)
        s->vertices[i] = (ley_vertex){LEY_VEC3(2 * corner_uvs[i].u - 1, 0, 2 - 2 * corner_uvs[i].v),
                                      LEY_VEC3(0, -1, 0), corner_uvs, 4};
}

static void add_square(ley_dat_writer *dat, uint32_t id, ley_surface surface)
{
    surface.id = SURFACE_OF(id);
    ley_dat_writer_add(dat, &surface);
    square s;
    start_square(&s, id, surface.id);
    ley_dat_writer_add(dat, &s.gfxobj);
}

static void add_surfaces(ley_dat_writer *dat)
{
    enum { SOLID = LEY_SURFACE_SOLID, IMAGE = LEY_SURFACE_IMAGE, CLIP = LEY_SURFACE_CLIP_MAP };
    enum { ALPHA = LEY_SURFACE_ALPHA, ADD = LEY_SURFACE_ADDITIVE, CLEAR = LEY_SURFACE_TRANSLUCENT };
    const ley_surface surfaces[] = {
        {CARD, IMAGE, .texture = CARD_TEXTURE},
        {PAINTED, SOLID, .color = PAINT},
        {HALF_CLEAR, SOLID | CLEAR, .color = PAINT, .translucency = 0.5f},
        {GLOWING, SOLID | ADD, .color = PAINT},
        {LUMINOUS, SOLID, .color = PAINT, .luminosity = 0.5f},
        {ROBE, IMAGE, .texture = ROBE_TEXTURE},
        {TORN_ROBE, CLIP, .texture = ROBE_TEXTURE},
        {SHARP, IMAGE, .texture = SHARP_TEXTURE},
        {VEIL_OPAQUE, IMAGE, .texture = VEIL_TEXTURE},
        {VEIL_ALPHA, IMAGE | ALPHA, .texture = VEIL_TEXTURE},
        {VEIL_ADDED, IMAGE | ADD, .texture = VEIL_TEXTURE},
        {VEIL_ADDED_BY_ALPHA, IMAGE | ALPHA | ADD, .texture = VEIL_TEXTURE},
        {VEIL_CLIPPED, CLIP, .texture = VEIL_TEXTURE},
        {VEIL_CLIPPED_TRANSLUCENT, CLIP | CLEAR, .texture = VEIL_TEXTURE, .translucency = 0.5f},
    };
    for (size_t i = 0; i < LEY_COUNT(surfaces); i++)
        add_square(dat, surfaces[i].id, surfaces[i]);
}

static void add_odd_polygons(ley_dat_writer *dat)
{
    square s;
    start_square(&s, TWO_SIDED_CARD, SURFACE_OF(CARD));
    s.face.sides = LEY_SIDES_SAME;
    ley_dat_writer_add(dat, &s.gfxobj);

    start_square(&s, BACKED, SURFACE_OF(CARD));
    s.face.sides = LEY_SIDES_SEPARATE;
    s.face.back_surface = 1;
    s.face.stippling = LEY_STIPPLING_NO_BACK_UVS;
    for (int i = 0; i < 4; i++)
        s.vertices[4 + i].position = glms_vec3_add(s.vertices[i].position, LEY_VEC3(3, 0, 0));
    ley_polygon solid = quad(s.corners + 4, 1, LEY_SIDES_SAME);
    s.gfxobj.geometry =
        (ley_geometry){s.vertices, 8, &s.face, 1, &leaf, &solid, 1, .physics_tree = &leaf};
    ley_dat_writer_add(dat, &s.gfxobj);

    start_square(&s, NO_POS, SURFACE_OF(PAINTED));
    s.face.stippling = LEY_STIPPLING_NO_FRONT_UVS;
    ley_dat_writer_add(dat, &s.gfxobj);

    start_square(&s, DISC, SURFACE_OF(PAINTED));
    s.face.corner_count = s.gfxobj.geometry.vertex_count = 15;
    s.face.front_uvs = NULL;
    for (int i = 0; i < 15; i++)
        s.vertices[i].position =
            LEY_VEC3(cosf(glm_rad(24 * (float)i)), 0, 1 + sinf(glm_rad(24 * (float)i)));
    ley_dat_writer_add(dat, &s.gfxobj);
}

static void add_odd_vertices(ley_dat_writer *dat)
{
    square s;
    start_square(&s, BARE, SURFACE_OF(CARD));
    for (int i = 0; i < 4; i++)
        s.vertices[i] = (ley_vertex){.position = s.vertices[i].position};
    ley_dat_writer_add(dat, &s.gfxobj);

    ley_uv doubled[] = {{0, 2}, {2, 2}, {2, 0}, {0, 0}};
    for (uint32_t id = WRAPPED; id <= CLAMPED; id++) {
        start_square(&s, id, SURFACE_OF(CARD));
        s.face.stippling = id == WRAPPED;
        for (int i = 0; i < 4; i++)
            s.vertices[i].uvs = doubled;
        ley_dat_writer_add(dat, &s.gfxobj);
    }
}

/* The last of three levels is added here. */
static void add_degrading(ley_dat_writer *dat, uint32_t id, ley_degrade_level near,
                          ley_degrade_level far)
{
    square s;
    start_square(&s, id, SAND_SURFACE);
    s.gfxobj.degrade_table = LEY_ID_DEGRADE_TABLE | (id & 0xFFFF);
    ley_dat_writer_add(dat, &s.gfxobj);
    ley_degrade_level levels[] = {near, far, {0, LEY_DEGRADE_NORMAL, FLT_MAX, FLT_MAX, FLT_MAX}};
    ley_dat_writer_add(dat, &(ley_degrade_table){s.gfxobj.degrade_table, levels, 3});
}

static void add_degrade_tables(ley_dat_writer *dat)
{
    add_degrading(dat, DEGRADING, (ley_degrade_level){PAINTED, LEY_DEGRADE_NORMAL, 5, 10, 20},
                  (ley_degrade_level){CARD, LEY_DEGRADE_TURN_Z, 20, 40, 80});
    ley_degrade_level facing = {CARD, LEY_DEGRADE_FACE_VIEWER, 20, 40, 80};
    add_degrading(dat, SPARK, facing, facing);
    for (uint32_t axis = 0; axis < 3; axis++) {
        ley_degrade_level turning = {CARD, 3 + axis, 20, 40, 80};
        add_degrading(dat, TURNS_X + axis, turning, turning);
    }
    ley_degrade_level never = {CARD, LEY_DEGRADE_NORMAL, 0, 0, 0};
    add_degrading(dat, MARKER, never, never);
}

static void add_pairs(ley_dat_writer *dat)
{
    ley_frame rest[] = {frame_at(-2, 0, 0), frame_at(2, 0, 0)};
    ley_setup pair = {.id = PAIR,
                      .parts = (uint32_t[]){CARD, PAINTED},
                      .part_count = 2,
                      .scales = (vec3s[]){LEY_VEC3(1, 1, 1), LEY_VEC3(0.5f, 0.5f, 0.5f)},
                      .placements = &(ley_setup_placement){LEY_PLACEMENT_RESTING, {.parts = rest}},
                      .placement_count = 1};
    ley_dat_writer_add(dat, &pair);
    pair.id = BEARER;
    pair.holding_locations = (ley_attachment[]){
        {6, 0, frame_at(0, 0, 0)}, {3, 1, frame_at(1, 0, 0)}, {1, 0, frame_at(-1, 0, 0)}};
    pair.holding_location_count = 3;
    ley_dat_writer_add(dat, &pair);

    ley_frame raised = frame_at(0, 0, 2), lowered = frame_at(0, 0, -2);
    ley_setup_placement held[] = {{3, {.parts = &raised}}, {6, {.parts = &lowered}}};
    ley_dat_writer_add(dat, &(ley_setup){.id = SHIELD,
                                         .parts = (uint32_t[]){PAINTED},
                                         .part_count = 1,
                                         .placements = held,
                                         .placement_count = 2});
}

/* A Setup of one square, tipped by `pitch` degrees about its foot and then moved. */
static void add_moved(ley_dat_writer *dat, uint32_t id, uint32_t part, float scale, float pitch,
                      vec3s to)
{
    ley_frame rest = {to, glms_quatv(glm_rad(pitch), GLMS_XUP)};
    ley_dat_writer_add(dat, &(ley_setup){.id = id,
                                         .parts = &part,
                                         .part_count = 1,
                                         .scales = &LEY_VEC3(scale, scale, scale),
                                         .placements = &(ley_setup_placement){0, {.parts = &rest}},
                                         .placement_count = 1});
}

static void add_lights(ley_dat_writer *dat)
{
    ley_setup_light lights[26] = {{0, frame_at(0, 0, 1), 0xFFFF8000, 10, 5, -431602080.0f}};
    ley_dat_writer_add(dat, &(ley_setup){.id = LAMP, .lights = lights, .light_count = 1});
    ley_setup_light blue = lights[0];
    blue.color = 0xFF0000FF;
    ley_dat_writer_add(dat, &(ley_setup){.id = FLAG,
                                         .parts = (uint32_t[]){CARD},
                                         .part_count = 1,
                                         .lights = &blue,
                                         .light_count = 1,
                                         .default_animation = LEY_ID_ANIMATION | 1});
    lights[0].intensity = 0.5f;
    lights[0].falloff = FLT_MAX;
    for (int i = 1; i < 26; i++)
        lights[i] = lights[0];
    ley_dat_writer_add(dat, &(ley_setup){.id = CHANDELIER, .lights = lights, .light_count = 26});
}

static void add_models(ley_dat_writer *dat)
{
    add_surfaces(dat);
    add_odd_polygons(dat);
    add_odd_vertices(dat);
    add_degrade_tables(dat);
    add_pairs(dat);
    add_lights(dat);
    add_moved(dat, TILE, PAINTED, 4, -90, LEY_VEC3(0, -4, 1));
    add_moved(dat, SKY_CARD, CARD, 500, 90, LEY_VEC3(0, 500, 3000));
    add_moved(dat, SKY_PAINT, PAINTED, 500, 90, LEY_VEC3(0, 500, 6000));
    add_moved(dat, DEEP_PAINT, PAINTED, 500, -90, LEY_VEC3(0, -500, -3000));
}

void write_set(const char *folder, ley_dat_kind last)
{
    for (ley_dat_kind kind = LEY_DAT_PORTAL; kind <= last; kind++) {
        ley_dat_writer *dat = ley_dat_writer_create(kind, 1);
        if (kind == LEY_DAT_PORTAL) {
            add_art(dat);
            add_models(dat);
            add_place_models(dat);
            add_region(dat);
        } else if (kind == LEY_DAT_CELL) {
            add_places(dat);
        } else if (kind == LEY_DAT_HIGHRES) {
            add_image(dat, HIGHRES_IMAGE, LEY_PIXELS_R8G8B8, 3, card_quarters);
        }
        ley_error error;
        if (!ley_dat_writer_save(dat, folder, &error))
            fail_msg("%s", error.message);
        ley_dat_writer_destroy(dat);
    }
}
