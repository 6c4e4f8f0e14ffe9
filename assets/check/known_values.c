/* Values that other projects have read from retail's last files. Finding them through our own
 * structs is the evidence that we read those files as the others do. */
#include "install.h"

#include <leyline/block.h>
#include <leyline/known_ids.h>
#include <leyline/mesh.h>

#include <string.h>

typedef struct {
    const ley_install *install;
    ley_findings *findings;
    ley_arena arena;
    ley_dat_kind file; /* of the record in hand */
    uint32_t id;
} examiner;

static bool differs(examiner *e, const char *what, const char *found, const char *expected)
{
    ley_findings_add(e->findings, FINDING_KNOWN_VALUE, "%s %08X: %s is %s, not %s",
                     ley_record_type_of(e->file, e->id)->name, e->id, what, found, expected);
    return false;
}

/* A number as large as an id is one. */
static const char *spell(examiner *e, double number)
{
    bool is_id = number >= LEY_ID_GFXOBJ && number <= UINT32_MAX;
    return is_id ? ley_format(&e->arena, "%08X", (uint32_t)number)
                 : ley_format(&e->arena, "%g", number);
}

static bool expect_near(examiner *e, const char *what, double found, double expected, double slack)
{
    return fabs(found - expected) <= slack || differs(e, what, spell(e, found), spell(e, expected));
}

static bool expect_text(examiner *e, const char *what, ley_text found, const char *expected)
{
    return (found.size == strlen(expected) && memcmp(found.bytes, expected, found.size) == 0) ||
           differs(e, what, "other text", expected);
}

/* Each is true if the value is as expected, so that it can guard those that depend on it. */
#define EXPECT_NEAR(found, expected, slack) expect_near(e, #found, found, expected, slack)
#define EXPECT(found, expected) expect_near(e, #found, found, expected, 0.001)
#define EXPECT_TEXT(found, expected) expect_text(e, #found, found, expected)

static bool expect_present(examiner *e, const char *what, const void *found)
{
    return found || differs(e, what, "missing", "present");
}

/* Takes a record in hand. NULL, with a warning, if it cannot be had. */
static const void *take(examiner *e, ley_dat_kind file, uint32_t id)
{
    e->file = file;
    e->id = id;
    const void *record = ley_assets_load(e->install->assets, file, id, &e->arena);
    expect_present(e, "the record", record);
    return record;
}

static double stored_size(const examiner *e)
{
    ley_dat_entry entry = {0};
    ley_dat_find(e->install->files[e->file].dat, e->id, &entry, NULL);
    return entry.size;
}

static double cells_present(const examiner *e)
{
    double count = 0;
    LEY_EACH (entry, &e->install->files[LEY_DAT_CELL].entries)
        count += ley_block_of(entry->id) == ley_block_of(e->id) &&
                 ley_record_type_of(LEY_DAT_CELL, entry->id) == &ley_env_cell_type;
    return count;
}

static double scenery_count(const examiner *e)
{
    const ley_block *block = ley_block_acquire(e->install->assets, e->id);
    double count = block ? block->scenery_count : 0;
    ley_block_release(block);
    return count;
}

static void land(examiner *e)
{
    const ley_region *region = take(e, LEY_DAT_PORTAL, LEY_ID_REGION);
    if (region) {
        EXPECT(stored_size(e), 58956);
        EXPECT_TEXT(region->name, "Dereth");
        EXPECT(region->extras.game_map, LEY_ID_WORLD_MAP);
        EXPECT(region->land.heights[255], 700);
        EXPECT(region->calendar.day_length, 7620);
        EXPECT(region->day_group_count, 20);
        EXPECT(region->scene_type_count, 89);
        EXPECT(region->terrain_type_count, 32);
        EXPECT(region->merge.texture_count, 33);
    }
    const ley_landblock *block = take(e, LEY_DAT_CELL, 0x9AB1FFFF);
    if (block) {
        EXPECT(block->has_info, false);
        EXPECT(block->heights[0], 120);
        EXPECT(block->heights[1], 139);
        EXPECT(block->heights[40], 93);
        EXPECT(block->heights[80], 110);
        EXPECT(ley_land_type(block->words[0]), 13);
        EXPECT(ley_land_scene_slot(block->words[0]), 9);
    }
    const ley_scene_record *scene = take(e, LEY_DAT_PORTAL, 0x12000074);
    if (scene && EXPECT(scene->rule_count, 3)) {
        EXPECT(scene->rules[0].model, 0x02000247);
        EXPECT(scene->rules[0].frequency, 0.352);
        EXPECT(scene->rules[2].model, 0);
        EXPECT(scene->rules[2].weenie, 1);
    }
    if (take(e, LEY_DAT_CELL, 0xA9B3FFFF))
        EXPECT(scenery_count(e), 136);
    if (take(e, LEY_DAT_CELL, 0xA9B4FFFF))
        EXPECT(scenery_count(e), 0);
}

static void buildings(examiner *e)
{
    const ley_landblock_info *holtburg = take(e, LEY_DAT_CELL, 0xA9B4FFFE);
    if (holtburg) {
        EXPECT(stored_size(e), 5876);
        EXPECT(holtburg->cell_count, 123);
        EXPECT(cells_present(e), 138);
        EXPECT(holtburg->static_count, 114);
        EXPECT(holtburg->building_count, 12);
    }
    const ley_landblock_info *info = take(e, LEY_DAT_CELL, 0x1455FFFE);
    if (info) {
        EXPECT(info->cell_count, 5);
        if (!EXPECT(info->building_count, 1))
            return;
        const ley_building *building = info->buildings;
        EXPECT(building->model, 0x010011A9);
        EXPECT(building->frame.origin.x, 174.003);
        EXPECT(building->frame.origin.y, 17.634);
        EXPECT(building->frame.origin.z, 70);
        EXPECT(building->frame.rotation.w, 0.392739);
        EXPECT(building->frame.rotation.z, -0.91965);
        if (EXPECT(building->doorway_count, 1)) {
            EXPECT(building->doorways[0].flags, 3);
            EXPECT(building->doorways[0].other_cell, 0x104);
        }
    }
}

static void rooms(examiner *e)
{
    const ley_env_cell *cell = take(e, LEY_DAT_CELL, 0xA9B40100);
    if (cell) {
        EXPECT(cell->environment, 0x0D00034F);
        EXPECT(cell->portal_count, 6);
        EXPECT(cell->static_count, 22);
        EXPECT_NEAR(cell->frame.origin.x, 84.09, 0.1);
        EXPECT_NEAR(cell->frame.origin.y, 131.54, 0.1);
        EXPECT_NEAR(cell->frame.origin.z, 66, 0.1);
    }
    cell = take(e, LEY_DAT_CELL, 0x00020102);
    if (cell) {
        EXPECT(cell->environment, 0x0D0002E6);
        EXPECT(cell->structure, 2);
        EXPECT(cell->frame.origin.y, -40);
        EXPECT(cell->frame.origin.z, -12);
        EXPECT(cell->visible_cell_count, 20);
        if (EXPECT(cell->portal_count, 3)) {
            EXPECT(cell->portals[0].flags, 2);
            EXPECT(cell->portals[1].flags, 3);
            EXPECT(cell->portals[2].flags, 1);
        }
    }
    const ley_environment *room = take(e, LEY_DAT_PORTAL, 0x0D00062E);
    if (room && EXPECT(room->structure_count, 1)) {
        EXPECT(room->structures[0].geometry.vertex_count, 8);
        EXPECT(room->structures[0].geometry.polygon_count, 6);
        EXPECT(room->structures[0].cell_tree->tag, LEY_BSP_POSITIVE);
    }
}

static void models(examiner *e)
{
    const ley_gfxobj *model = take(e, LEY_DAT_PORTAL, 0x010005E8);
    if (model) {
        EXPECT(model->geometry.vertex_count, 4);
        EXPECT(model->geometry.physics_polygon_count, 0);
        if (EXPECT(model->geometry.polygon_count, 1)) /* which are stored only with their tree */
            EXPECT(model->geometry.drawing_tree->tag, LEY_BSP_POLYGONS);
        if (EXPECT(model->surface_count, 1))
            EXPECT(model->surfaces[0], 0x080001B8);
    }
    const ley_setup *setup = take(e, LEY_DAT_PORTAL, 0x02000108);
    if (setup) {
        EXPECT(setup->height, 0.878);
        if (EXPECT(setup->part_count, 1))
            EXPECT(setup->parts[0], 0x010008AB);
    }
    setup = take(e, LEY_DAT_PORTAL, 0x02000229);
    if (setup && EXPECT(setup->light_count, 1)) {
        EXPECT(setup->lights[0].color, 0xFFFAC800);
        EXPECT(setup->lights[0].intensity, 100);
        EXPECT(setup->lights[0].falloff, 5);
    }
    setup = take(e, LEY_DAT_PORTAL, 0x02000240);
    if (setup && EXPECT(setup->part_count, 5))
        EXPECT(ley_part_scale(setup, 1, 0).x, 0.532);
    setup = take(e, LEY_DAT_PORTAL, 0x0200185A);
    if (setup) {
        EXPECT(setup->holding_location_count, 9);
        const ley_attachment *left_weapon = ley_setup_holding_location(setup, 8);
        if (expect_present(e, "holding location 8", left_weapon))
            EXPECT(left_weapon->part, 12);
    }
    const ley_degrade_table *table = take(e, LEY_DAT_PORTAL, 0x11000000);
    if (table && EXPECT(table->level_count, 4)) {
        EXPECT(table->levels[0].gfxobj, 0x01003769);
        EXPECT(table->levels[0].min_distance, 10);
        EXPECT(table->levels[0].ideal_distance, 25);
        EXPECT(table->levels[0].max_distance, 50);
    }
}

static bool swaps_part(const ley_animation *animation, int32_t part, uint32_t gfxobj)
{
    for (uint32_t i = 0; i < animation->frame_count; i++) {
        for (uint32_t k = 0; k < animation->frames[i].hook_count; k++) {
            ley_hook hook = animation->frames[i].hooks[k];
            if (hook.type == LEY_HOOK_REPLACE_PART && hook.part == part && hook.gfxobj == gfxobj)
                return true;
        }
    }
    return false;
}

static void motions(examiner *e)
{
    const ley_animation *animation = take(e, LEY_DAT_PORTAL, 0x03000514);
    if (animation) {
        EXPECT(animation->part_count, 17);
        EXPECT(animation->frame_count, 44);
        if (EXPECT(animation->frames[0].hook_count, 1))
            EXPECT(animation->frames[0].hooks[0].type, LEY_HOOK_SOUND_TABLE);
    }
    animation = take(e, LEY_DAT_PORTAL, 0x0300055B);
    if (animation) {
        EXPECT(swaps_part(animation, 1, 0x01000BB4), true);
        EXPECT(swaps_part(animation, 1, 0x01000BB5), true);
    }
    const ley_motion_table *table = take(e, LEY_DAT_PORTAL, 0x09000202);
    if (table) {
        EXPECT(table->default_style, 0x8000003D);
        EXPECT(table->style_default_count, 1);
    }
}

/* Of channel 0 (red) to 2, or -1 for an image that has no such thing. */
static double mean(examiner *e, const ley_render_surface *image, size_t channel)
{
    ley_pixels pixels;
    if (!ley_pixels_decode(image, &e->arena, &pixels, NULL) || !pixels.rgba)
        return -1;
    double sum = 0;
    size_t count = (size_t)pixels.width * pixels.height;
    for (size_t i = 0; i < count; i++)
        sum += pixels.rgba[4 * i + channel];
    return sum / (double)count;
}

static void images(examiner *e)
{
    const ley_render_surface *image = take(e, LEY_DAT_PORTAL, 0x06000164);
    if (image) {
        EXPECT(image->format, LEY_PIXELS_R8G8B8);
        EXPECT(image->width, 20);
        EXPECT((double)image->data.size, 1200);
    }
    image = take(e, LEY_DAT_PORTAL, 0x06007364);
    if (image) {
        EXPECT(image->format, LEY_PIXELS_INDEX16);
        EXPECT(image->height, 512);
        EXPECT(image->palette, 0x0400007E);
    }
    image = take(e, LEY_DAT_PORTAL, 0x0600382A);
    if (image) {
        EXPECT(image->format, LEY_PIXELS_LANDSCAPE_RGB);
        double red = mean(e, image, 0), green = mean(e, image, 1), blue = mean(e, image, 2);
        EXPECT_NEAR(red, 85, 5);
        EXPECT_NEAR(green, 67, 5);
        EXPECT_NEAR(blue, 44, 5);
    }
    const ley_surface_texture *texture = take(e, LEY_DAT_PORTAL, 0x05001371);
    if (texture && EXPECT(texture->image_count, 2)) {
        EXPECT(texture->images[0], 0x060073A7);
        EXPECT(texture->images[1], 0x06006D60);
    }
    const ley_surface *surface = take(e, LEY_DAT_PORTAL, 0x08000219);
    if (surface)
        EXPECT(surface->color, 0xFF6F3916);
    surface = take(e, LEY_DAT_PORTAL, 0x08000DCB);
    if (surface) {
        EXPECT(surface->texture, 0x05001A9A);
        EXPECT(surface->palette, 0);
        EXPECT(surface->diffuse, 0.800781);
    }
    const ley_palette_set *set = take(e, LEY_DAT_PORTAL, 0x0F000001);
    if (set && EXPECT(set->palette_count, 4)) {
        EXPECT(set->palettes[0], 0x040005F3);
        EXPECT(set->palettes[3], 0x040005F2);
    }
    const ley_font *font = take(e, LEY_DAT_PORTAL, 0x40000000);
    if (font) {
        EXPECT(font->glyph_count, 1050);
        EXPECT(font->height, 16);
        EXPECT(font->baseline, 12);
        EXPECT(font->atlas, 0x06005EE5);
        EXPECT(font->outline_atlas, 0x06005EE6);
    }
}

static void effects(examiner *e)
{
    const ley_particle_emitter *emitter = take(e, LEY_DAT_PORTAL, 0x320009C4);
    if (emitter) {
        EXPECT(emitter->emitter_type, LEY_EMIT_BY_TIME);
        EXPECT(emitter->particle_type, LEY_PARTICLE_EXPLODE);
        EXPECT(emitter->birth_interval, 0.2);
    }
    const ley_script_table *scripts = take(e, LEY_DAT_PORTAL, 0x34000004);
    if (scripts)
        EXPECT(scripts->effect_count, 139);
    const ley_wave *wave = take(e, LEY_DAT_PORTAL, 0x0A000002);
    if (wave) {
        EXPECT((double)wave->extra.size, 0);
        EXPECT((double)wave->data.size, 7046);
    }
    wave = take(e, LEY_DAT_PORTAL, 0x0A000393);
    if (wave)
        EXPECT(wave->format, LEY_WAVE_MP3);
    const ley_sound_table *sounds = take(e, LEY_DAT_PORTAL, 0x20000001);
    if (sounds)
        EXPECT(sounds->sound_count, 52);
}

static void rules(examiner *e)
{
    const ley_chargen *chargen = take(e, LEY_DAT_PORTAL, LEY_ID_CHARGEN);
    if (chargen) {
        EXPECT(chargen->heritage_count, 13);
        if (EXPECT(chargen->starter_area_count, 5))
            EXPECT_TEXT(chargen->starter_areas[0].name, "Holtburg");
    }
    const ley_skill_table *skills = take(e, LEY_DAT_PORTAL, LEY_ID_SKILL_TABLE);
    if (skills)
        EXPECT(skills->skill_count, 38);
    const ley_spell_table *spells = take(e, LEY_DAT_PORTAL, LEY_ID_SPELL_TABLE);
    if (spells) {
        EXPECT(spells->spell_count, 6266);
        const ley_spell_record *first = ley_spell_table_find(spells, 1);
        if (expect_present(e, "spell 1", first))
            EXPECT_TEXT(first->name, "Strength Other I");
    }
    const ley_component_table *components = take(e, LEY_DAT_PORTAL, LEY_ID_COMPONENT_TABLE);
    if (components) {
        EXPECT(components->component_count, 163);
        const ley_spell_component *first =
            DAT_FIND(components->components, components->component_count, 1);
        if (expect_present(e, "component 1", first))
            EXPECT_TEXT(first->name, "Lead Scarab");
    }
}

static void known_id(examiner *e, uint32_t id, const char *what, const char *fallback)
{
    if (!ley_assets_load(e->install->assets, LEY_DAT_PORTAL, id, &e->arena))
        ley_findings_add(e->findings, FINDING_KNOWN_ID, "%08X, %s: %s", id, what, fallback);
}

#define CHECK_KNOWN_ID(name, id, what, fallback) known_id(&e, id, what, fallback);

void ley_check_known_values(const ley_install *install, ley_findings *findings)
{
    examiner e = {.install = install, .findings = findings};
    LEY_KNOWN_IDS(CHECK_KNOWN_ID)
    land(&e);
    buildings(&e);
    rooms(&e);
    models(&e);
    motions(&e);
    images(&e);
    effects(&e);
    rules(&e);
    ley_arena_free(&e.arena);
}
