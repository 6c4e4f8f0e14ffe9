/* How many there are of everything in retail's last files, as other projects have counted them. */
#include "install.h"

static const struct {
    size_t records;
    uint32_t iteration;
} files[LEY_DAT_KINDS] = {
    [LEY_DAT_PORTAL] = {79694, 2072},
    [LEY_DAT_CELL] = {805348, 982},
    [LEY_DAT_LANGUAGE] = {118, 994},
    [LEY_DAT_HIGHRES] = {2295, 497},
};

static const struct {
    const ley_record_type *type;
    ley_dat_kind file;
    size_t records;
} types[] = {
    {&ley_gfxobj_type, LEY_DAT_PORTAL, 15318},
    {&ley_setup_type, LEY_DAT_PORTAL, 5935},
    {&ley_animation_type, LEY_DAT_PORTAL, 2066},
    {&ley_palette_type, LEY_DAT_PORTAL, 4521},
    {&ley_surface_texture_type, LEY_DAT_PORTAL, 7221},
    {&ley_render_surface_type, LEY_DAT_PORTAL, 20684},
    {&ley_surface_type, LEY_DAT_PORTAL, 6152},
    {&ley_motion_table_type, LEY_DAT_PORTAL, 436},
    {&ley_wave_type, LEY_DAT_PORTAL, 786},
    {&ley_environment_type, LEY_DAT_PORTAL, 772},
    {&ley_palette_set_type, LEY_DAT_PORTAL, 2681},
    {&ley_clothing_table_type, LEY_DAT_PORTAL, 1917},
    {&ley_degrade_table_type, LEY_DAT_PORTAL, 4131},
    {&ley_scene_record_type, LEY_DAT_PORTAL, 179},
    {&ley_sound_table_type, LEY_DAT_PORTAL, 190},
    {&ley_id_map_type, LEY_DAT_PORTAL, 22},
    {&ley_particle_emitter_type, LEY_DAT_PORTAL, 2051},
    {&ley_physics_script_type, LEY_DAT_PORTAL, 4248},
    {&ley_script_table_type, LEY_DAT_PORTAL, 164},
    {&ley_font_type, LEY_DAT_PORTAL, 49},
    {&ley_landblock_type, LEY_DAT_CELL, 65025},
    {&ley_landblock_info_type, LEY_DAT_CELL, 5346},
    {&ley_env_cell_type, LEY_DAT_CELL, 734976},
};

static const struct {
    uint32_t format;
    size_t images[LEY_DAT_KINDS];
} formats[] = {
    {LEY_PIXELS_A8R8G8B8, {12984, [LEY_DAT_HIGHRES] = 3}},
    {LEY_PIXELS_R8G8B8, {1190, [LEY_DAT_HIGHRES] = 13}},
    {LEY_PIXELS_INDEX16, {4182, [LEY_DAT_HIGHRES] = 1283}},
    {LEY_PIXELS_P8, {6}},
    {LEY_PIXELS_DXT1, {1971, [LEY_DAT_HIGHRES] = 986}},
    {LEY_PIXELS_DXT3, {5}},
    {LEY_PIXELS_DXT5, {127, [LEY_DAT_HIGHRES] = 1}},
    {LEY_PIXELS_LANDSCAPE_RGB, {33}},
    {LEY_PIXELS_LANDSCAPE_ALPHA, {16, [LEY_DAT_HIGHRES] = 8}},
    {LEY_PIXELS_A8, {86}},
    {LEY_PIXELS_JPEG, {79}},
    {LEY_PIXELS_R5G6B5, {3}},
    {LEY_PIXELS_A4R4G4B4, {2}},
};

static void compare(ley_findings *findings, ley_dat_kind file, const char *what, size_t found,
                    size_t expected)
{
    if (found != expected)
        ley_findings_add(findings, FINDING_COUNT, "%s, %s: %zu, not %zu", ley_dat_file_name(file),
                         what, found, expected);
}

static void count_types(const ley_install *install, ley_findings *findings)
{
    for (size_t i = 0; i < LEY_COUNT(types); i++) {
        size_t found = 0;
        LEY_EACH (entry, &install->files[types[i].file].entries)
            found += ley_record_type_of(types[i].file, entry->id) == types[i].type;
        compare(findings, types[i].file, types[i].type->name, found, types[i].records);
    }
}

static void count_formats(const ley_install *install, ley_dat_kind kind, ley_findings *findings)
{
    for (size_t i = 0; i < LEY_COUNT(formats); i++) {
        size_t found = 0;
        LEY_EACH (format, &install->files[kind].image_formats)
            found += *format == formats[i].format;
        char what[sizeof "images of format FFFFFFFF"];
        snprintf(what, sizeof what, "images of format %X", formats[i].format);
        compare(findings, kind, what, found, formats[i].images[kind]);
    }
}

void ley_check_census(const ley_install *install, ley_findings *findings)
{
    for (ley_dat_kind kind = 0; kind < LEY_DAT_KINDS; kind++) {
        if (!install->files[kind].dat)
            continue;
        compare(findings, kind, "iteration", ley_assets_iteration(install->assets, kind)->total,
                files[kind].iteration);
        compare(findings, kind, "records", install->files[kind].entries.count, files[kind].records);
    }
    count_types(install, findings);
    for (ley_dat_kind kind = 0; kind < LEY_DAT_KINDS; kind++)
        if (install->files[kind].dat)
            count_formats(install, kind, findings);
}
