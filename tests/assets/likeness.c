#include "likeness.h"

#include <leyline/map.h>

#include <unistd.h>

#define ZEROS(type, count) LEY_ARENA_NEW(&test_arena, type, count)

static ley_dat_writer *writers[LEY_DAT_KINDS];
static ley_map taken[LEY_DAT_KINDS];
static ley_dat_kind file; /* being added to */

static void add(const void *record)
{
    ley_dat_writer_add(writers[file], record);
    ley_map_put(&taken[file], *(const uint32_t *)record, writers);
}

/* Adds empty records from `first` on, until the next `count` ids are all there. */
static void fill(uint32_t first, uint32_t count)
{
    for (uint32_t id = first; id < first + count; id++)
        if (!ley_map_get(&taken[file], id))
            ley_dat_writer_add_bytes(writers[file], id, (ley_bytes){0});
}

static void add_image(uint32_t id, uint32_t format, uint32_t side, ley_bytes data)
{
    add(&(ley_render_surface){id, 0, side, side, format, data, .palette = 0x0400007E});
}

/* Padded to retail's size by the name of its years. One vertex of 0xA9B3 grows 136 bushes. */
static void add_region(void)
{
    ley_region region = plain_region();
    region.name = LEY_TEXT("Dereth");
    region.land.heights[255] = 700;
    region.calendar.day_length = 7620;
    region.day_groups = ZEROS(ley_day_group, region.day_group_count = 20);
    region.scene_types = ZEROS(ley_scene_type, region.scene_type_count = 89);
    region.terrain_types = ZEROS(ley_terrain_type, region.terrain_type_count = 32);
    region.merge.textures = ZEROS(ley_land_texture, region.merge.texture_count = 33);
    region.extras = (ley_region_extras){.version = 1, .game_map = 0x0600127D};
    region.scene_types[1] = (ley_scene_type){-1, &(uint32_t){0x12000001}, 1};
    region.terrain_types[1] =
        (ley_terrain_type){.scene_types = &(uint32_t){1}, .scene_type_count = 1};
    ley_buffer bytes = {0};
    assert_true(ley_record_encode(file, &region, &bytes, NULL));
    region.calendar.year_name = (ley_text){ZEROS(char, 58956), 58956 - bytes.count};
    free(bytes.items);
    add(&region);

    ley_scenery_rule *rules = ZEROS(ley_scenery_rule, 136);
    for (int i = 0; i < 136; i++)
        rules[i] = (ley_scenery_rule){0x02000108, .frequency = 1, .min_scale = 1, .max_scale = 1,
                                      .max_slope = 1};
    add(&(ley_scene_record){0x12000001, rules, 136});
    add(&(ley_scene_record){
        0x12000074, (ley_scenery_rule[]){{0x02000247, .frequency = 0.352f}, {0}, {.weenie = 1}},
        3});
}

static void add_models(likeness how)
{
    ley_polygon polygon = {.corner_count = 3, .vertices = (uint16_t[]){0, 1, 2}};
    ley_polygon six[] = {polygon, polygon, polygon, polygon, polygon, polygon};
    ley_bsp_node leaf = {.tag = 0x4C454146};
    add(&(ley_gfxobj){0x010005E8, &(uint32_t){0x080001B8}, 1,
                      .geometry = {ZEROS(ley_vertex, 4), 4, six, 1,
                                   .drawing_tree = &(ley_bsp_node){.tag = 0x42504F4C}}});
    ley_cell_structure room = {0,
                               {ZEROS(ley_vertex, 8), 8, six, 6, .physics_tree = &leaf},
                               .cell_tree = &(ley_bsp_node){0x42506E6E, .positive = &leaf}};
    add(&(ley_environment){0x0D00062E, &room, 1});

    add(&(ley_setup){0x02000108, .parts = &(uint32_t){0x010008AB}, .part_count = 1,
                     .height = 0.878f});
    ley_setup_light light = {
        .color = how.altered ? 0xFF00C8FA : 0xFFFAC800, .intensity = 100, .falloff = 5};
    add(&(ley_setup){0x02000229, .lights = &light, .light_count = 1});
    add(&(ley_setup){0x02000240, .parts = ZEROS(uint32_t, 5), .part_count = 5,
                     .scales = (vec3s[5]){LEY_VEC3(0.532f, 0.532f, 0.532f)}});
    add(&(ley_setup){0x0200185A, .holding_locations = (ley_attachment[9]){{8, .part = 12}},
                     .holding_location_count = 9});
    add(&(ley_degrade_table){0x11000000, (ley_degrade_level[4]){{0x01003769, 1, 10, 25, 50}}, 4});
}

static void add_motions(likeness how)
{
    ley_animation_frame frames[44];
    for (size_t i = 0; i < LEY_COUNT(frames); i++)
        frames[i] = (ley_animation_frame){ZEROS(ley_frame, 17), ZEROS(ley_hook, 1), i == 0};
    frames[0].hooks->type = 2;
    add(&(ley_animation){0x03000514, 17, 44, .frames = frames});
    ley_hook swaps[] = {{5, .part = 1, .gfxobj = 0x01000BB4}, {5, .part = 1, .gfxobj = 0x01000BB5}};
    add(&(ley_animation){0x0300055B, 0, 1, .frames = &(ley_animation_frame){NULL, swaps, 2}});

    /* Altered, this recall has the number of an emote. */
    ley_motion_data recall = {.key = how.altered ? 0x10000150 : 0x10000153};
    add(&(ley_motion_table){0x09000202, 0x8000003D, &(ley_style_default){0x8000003D, 0x4000000C}, 1,
                            .links = &(ley_motion_links){0x003D0003, &recall, 1}, .link_count = 1});
}

static void add_looks_and_sounds(likeness how)
{
    add_image(0x06000164, 0x14, 20, spell_bytes("00*1200"));
    add_image(0x06007364, 0x65, 512, (ley_bytes){ZEROS(uint8_t, 1 << 19), 1 << 19});
    add_image(0x0600382A, 0xF3, 1, spell_bytes(how.altered ? "2C 43 55" : "55 43 2C"));
    const uint32_t named[] = {0x0600127D, 0x0600127E, 0x06005EE5, 0x06005EE6, 0x06006D60};
    for (size_t i = 0; i < LEY_COUNT(named); i++)
        add_image(named[i], 0x15, 1, spell_bytes("00000000"));
    add(&(ley_surface_texture){0x05001371, 0, (uint32_t[]){0x060073A7, 0x06006D60}, 2});
    add(&(ley_surface){0x08000219, 1, .color = 0xFF6F3916});
    add(&(ley_surface){0x08000DCB, 2, 0x05001A9A, .diffuse = 0.800781f});
    add(&(ley_palette_set){0x0F000001, (uint32_t[]){0x040005F3, 0x040005F4, 0x040005F5, 0x040005F2},
                           4});
    add(&(ley_font){0x40000000, 16, 16, ZEROS(ley_font_glyph, 1050), 1050, 4, 4, 12, 0x06005EE5,
                    0x06005EE6});

    add(&(ley_particle_emitter){0x320009C4, 1, 6, .birth_interval = 0.2});
    add(&(ley_script_table){0x34000004, ZEROS(ley_script_entry, 139), 139});
    add(&(ley_wave){0x0A000002, 1, .data = spell_bytes("80*7046")});
    add(&(ley_wave){0x0A000393, 0x55, .extra = spell_bytes("00*12")});
    if (!how.altered)
        add(&(ley_sound_table){0x20000001, .sounds = ZEROS(ley_sound_entry, 52),
                               .sound_count = 52});
}

static void add_tables_and_known_ids(likeness how)
{
    add(&(ley_chargen){0x0E000002, (ley_starter_area[5]){{.name = LEY_TEXT("Holtburg")}}, 5,
                       ZEROS(ley_heritage, 13), 13});
    add(&(ley_skill_table){0x0E000004, ZEROS(ley_skill_record, 38), how.altered ? 37 : 38});
    ley_spell_record *spells = ZEROS(ley_spell_record, 6266);
    spells[9] = (ley_spell_record){1, .name = LEY_TEXT("Strength Other I")};
    add(&(ley_spell_table){0x0E00000E, spells, .spell_count = 6266});
    ley_spell_component *components = ZEROS(ley_spell_component, 163);
    components[9] =
        (ley_spell_component){1, .name = how.altered ? LEY_TEXT("Lead") : LEY_TEXT("Lead Scarab")};
    add(&(ley_component_table){0x0E00000F, components, 163});

    if (!how.altered)
        add(&(ley_setup){.id = 0x02000306});
    add(&(ley_animation){0x030005AC, 0, 1, .frames = ZEROS(ley_animation_frame, 1)});
    add(&(ley_sound_table){.id = 0x2000004B});
    for (uint32_t id = 0x25000006; id <= 0x25000009; id++)
        add(&(ley_id_map){.id = id});
}

static void add_places(likeness how)
{
    add(&(ley_landblock){0x9AB1FFFF, .words = {9 << 11 | 13 << 2},
                         .heights = {120, how.altered ? 0 : 139, [40] = 93, [80] = 110}});
    add(&(ley_landblock){0xA9B3FFFF, .words[40] = 1 << 2});
    add(&(ley_landblock){.id = 0xA9B4FFFF});

    /* What can be seen through this doorway pads Holtburg to its size. */
    ley_doorway doorway = {3, 0x104, .visible_cells = ZEROS(uint16_t, 862),
                           .visible_cell_count = 862};
    ley_building buildings[12] = {
        {0x010011A9,
         {LEY_VEC3(174.003f, 17.634f, 70), {{0, 0, -0.91965f, 0.392739f}}},
         0,
         &doorway,
         1}};
    add(&(ley_landblock_info){0xA9B4FFFE, 123, ZEROS(ley_static_object, 114), 114, buildings,
                              .building_count = 12});
    add(&(ley_landblock_info){0x1455FFFE, 5, .buildings = buildings, .building_count = 1});

    ley_cell_portal portals[] = {{2, 0, 0xFFFF, 0}, {3, 0, 0xFFFF, 0}, {1, 0, 0xFFFF, 0},
                                 {5, 0, 0xFFFF, 0}, {5, 0, 0xFFFF, 0}, {7, 0, 0xFFFF, 0}};
    add(&(ley_env_cell){0xA9B40100, .environment = 0x0D00034F,
                        .frame.origin = LEY_VEC3(84.09f, 131.54f, 66), .portals = portals,
                        .portal_count = 6, .statics = ZEROS(ley_static_object, 22),
                        .static_count = 22});
    fill(0xA9B40100, 138);
    add(&(ley_env_cell){0x00020102, .environment = 0x0D0002E6, .structure = 2,
                        .frame.origin = LEY_VEC3(0, -40, -12), .portals = portals,
                        .portal_count = 3, .visible_cells = ZEROS(uint16_t, 20),
                        .visible_cell_count = 20});
}

/* `counts` follows this list, less the images that are there already. */
static void add_images(uint32_t id, const uint32_t counts[13])
{
    const uint32_t formats[] = {0x15, 0x14, 0x65, 0x29,  0x31545844, 0x33545844, 0x35545844,
                                0xF3, 0xF4, 0x1C, 0x1F4, 0x17,       0x1A};
    for (size_t i = 0; i < LEY_COUNT(formats); i++) {
        ley_bytes data = spell_bytes(formats[i] == 0x1F4 ? sample_jpeg : "00*16");
        for (uint32_t n = 0; n < counts[i]; n++)
            add_image(id++, formats[i], 1, data);
    }
}

static void fill_portal(void)
{
    /* By first id. Three are one short, for a record of ours that lies beyond their end. */
    static const uint32_t ranges[][2] = {
        {0x01000000, 15318},   {0x02000000, 5935 - 1}, {0x03000000, 2066}, {0x04000000, 4521},
        {0x05000000, 7221},    {0x08000000, 6152},     {0x09000100, 436},  {0x0A000000, 786 - 1},
        {0x0D0002E6, 772 - 1}, {0x0F000000, 2681},     {0x10000000, 1917}, {0x11000000, 4131},
        {0x12000000, 179},     {0x20000000, 190},      {0x25000000, 22},   {0x32000200, 2051},
        {0x33000000, 4248},    {0x34000000, 164},      {0x40000000, 49},   {0x78000000, 165},
    };
    for (size_t i = 0; i < LEY_COUNT(ranges); i++)
        fill(ranges[i][0], ranges[i][1]);
    add_images(0x06010000, (uint32_t[]){12984 - 5, 1190 - 1, 4182 - 1, 6, 1971, 5, 127, 33 - 1, 16,
                                        86, 79, 3, 2});
}

static void fill_cells(void)
{
    add(&(ley_landblock){.id = LIKENESS_DUNGEON | 0xFFFF});
    for (uint32_t i = 0; i < 4213; i++) {
        ley_cell_portal onward = {.other_cell = (uint16_t)(0x100 + (i + 1) % 4213)};
        add(&(ley_env_cell){LIKENESS_DUNGEON + 0x100 + i, .environment = 0x0D00062E,
                            .frame.origin.y = -(float)i, .portals = &onward, .portal_count = 1});
    }
    uint32_t infos = 5346 - 2, cells = 734976 - 4213 - 138 - 1;
    for (uint32_t i = 0; i < 255 * 255; i++) {
        uint32_t block = i / 255 << 24 | i % 255 << 16;
        fill(block | 0xFFFF, 1);
        if (block < 0xB0000000)
            continue;
        uint32_t info = infos > 0, rooms = cells < 200 ? cells : 200;
        fill(block | 0xFFFE, info);
        fill(block | 0x100, rooms);
        infos -= info;
        cells -= rooms;
    }
}

/* Retail's size, as a hole at the file's end. */
static void lengthen(const char *path, uint32_t size)
{
    FILE *stream = fopen(path, "r+b");
    assert_non_null(stream);
    assert_int_equal(fseek(stream, 0x148, SEEK_SET), 0);
    assert_int_equal(fwrite(&size, sizeof size, 1, stream), 1);
    assert_int_equal(fclose(stream), 0);
    assert_int_equal(truncate(path, (long)size), 0);
}

const char *likeness_save(likeness how, const char *name)
{
    test_world world = world_begin(NULL);
    writers[LEY_DAT_CELL] = world.cell;
    writers[LEY_DAT_LANGUAGE] = world.language;
    writers[file = LEY_DAT_PORTAL] = world.portal;
    if (!how.unworn)
        ley_dat_writer_wear(world.portal);
    add_region();
    add_models(how);
    add_motions(how);
    add_looks_and_sounds(how);
    add_tables_and_known_ids(how);
    if (how.as_many)
        fill_portal();
    file = LEY_DAT_CELL;
    add_places(how);
    if (how.as_many)
        fill_cells();
    file = LEY_DAT_LANGUAGE;
    fill(0x21000000, 117);
    const char *folder = world_save(world, name);
    lengthen(ley_format(&test_arena, "%s/client_portal.dat", folder), 926941184);

    writers[file = LEY_DAT_HIGHRES] = ley_dat_writer_create(LEY_DAT_HIGHRES, 497);
    add_images(0x06020000, (uint32_t[13]){3, 13, 1283, 0, 986, 0, 1, 0, 8});
    assert_true(ley_dat_writer_save(writers[file], folder, NULL));
    ley_dat_writer_destroy(writers[file]);
    for (file = 0; file < LEY_DAT_KINDS; file++) {
        ley_map_free(&taken[file]);
        taken[file] = (ley_map){0};
    }
    return folder;
}
