#include "look.h"

#include "daylight.h"

#define STAND_IN_TINT LEY_VEC3(0.80f, 0.45f, 0.85f)
#define DEGRADE_START 50.0f /* metres that retail adds to every distance in a degrade table */

/* Far more than any of retail's, and few enough that no file can make a look huge. */
enum { MOST_PARTS = 256, MOST_LEVELS = 16, MOST_LIGHTS = 32 };

/* A look, and what it is made from. The lists are in its scratch memory. */
typedef struct {
    ley_look look;
    ley_appearance appearance;
    ley_mipmaps dyes; /* without levels if nothing is dyed */
    bool has_doorways;
    ley_shape_source room;
    const uint32_t *room_surfaces;
    uint32_t room_surface_count;
} draft;

static ley_assets *assets_of(const draft *d)
{
    return d->look.resource.loader->assets;
}

static uint32_t at_most(uint32_t count, uint32_t limit)
{
    return count < limit ? count : limit;
}

static uint32_t swapped_part(const ley_appearance *appearance, uint32_t part, uint32_t gfxobj)
{
    for (uint32_t i = 0; i < appearance->part_swap_count; i++)
        if (appearance->part_swaps[i].part == part)
            gfxobj = appearance->part_swaps[i].gfxobj;
    return gfxobj;
}

static uint32_t swapped_texture(const ley_appearance *appearance, uint32_t part, uint32_t original)
{
    uint32_t texture = original;
    for (uint32_t i = 0; i < appearance->texture_swap_count; i++) {
        const ley_texture_swap *swap = &appearance->texture_swaps[i];
        if (swap->part == part && swap->from == original)
            texture = swap->to;
    }
    return texture;
}

static void copy_colours(ley_assets *assets, ley_sub_palette range, uint32_t *colours)
{
    const ley_palette *source = ley_assets_palette(assets, range.palette);
    for (uint32_t i = range.first;
         source && i - range.first < range.count && i < source->color_count && i < LEY_PALETTE_SIZE;
         i++)
        colours[i] = source->colors[i];
}

static void mix_dyes(draft *d)
{
    const ley_appearance *appearance = &d->appearance;
    if (!appearance->sub_palette_count ||
        !ley_assets_palette(assets_of(d), appearance->base_palette))
        return;
    uint32_t *colours = LEY_ARENA_NEW(&d->look.resource.scratch, uint32_t, LEY_PALETTE_SIZE);
    copy_colours(assets_of(d), (ley_sub_palette){appearance->base_palette, 0, LEY_PALETTE_SIZE},
                 colours);
    for (uint32_t i = 0; i < appearance->sub_palette_count; i++)
        copy_colours(assets_of(d), appearance->sub_palettes[i], colours);
    d->dyes = (ley_mipmaps){{LEY_TEXELS_PALETTE, LEY_PALETTE_SIZE, 1}, {colours}};
}

static ley_blend blend_of(uint32_t flags)
{
    if (flags & LEY_SURFACE_ADDITIVE)
        return flags & LEY_SURFACE_ALPHA ? LEY_BLEND_ADD_BY_ALPHA : LEY_BLEND_ADD;
    return flags & (LEY_SURFACE_ALPHA | LEY_SURFACE_TRANSLUCENT) ? LEY_BLEND_ALPHA : LEY_BLEND_NONE;
}

static ley_material material_of(const draft *d, uint32_t part, uint32_t surface_id)
{
    const ley_surface *surface = ley_assets_surface(assets_of(d), surface_id);
    if (!surface)
        return (ley_material){.drawn = true, .tint = STAND_IN_TINT, .opacity = 1};
    bool textured = surface->flags & LEY_SURFACE_TEXTURED;
    bool clip_map = surface->flags & LEY_SURFACE_CLIP_MAP;
    ley_material material = {
        .drawn = (textured || !d->has_doorways) && surface->translucency < 1,
        .clipped = clip_map && !(surface->flags & LEY_SURFACE_TRANSLUCENT),
        .holed = clip_map,
        .blend = blend_of(surface->flags),
        .tint = textured ? LEY_VEC3(1, 1, 1) : ley_rgb_of(surface->color),
        .opacity = glm_clamp_zo(1 - surface->translucency),
        .luminosity = surface->luminosity,
    };
    if (textured) {
        material.texture_id = swapped_texture(&d->appearance, part, surface->texture);
        if (clip_map)
            material.form = material.clipped ? LEY_TEXTURE_CLIPPED : LEY_TEXTURE_HOLED;
        if (d->dyes.levels[0] &&
            ley_texture_palette(assets_of(d), material.texture_id) == d->appearance.base_palette)
            material.form = LEY_TEXTURE_INDICES;
    }
    return material;
}

static ley_look_level paint(draft *d, uint32_t part, ley_shape_source source,
                            const uint32_t *surfaces, uint32_t count)
{
    count = at_most(count, LEY_MESH_SLOTS);
    ley_material *materials = LEY_ARENA_NEW(&d->look.resource.arena, ley_material, count);
    for (uint32_t i = 0; i < count; i++)
        materials[i] = material_of(d, part, surfaces[i]);
    return (ley_look_level){
        .reach = INFINITY, .source = source, .materials = materials, .material_count = count};
}

static ley_look_level paint_gfxobj(draft *d, uint32_t part, const ley_gfxobj *gfxobj)
{
    return paint(d, part, ley_shape_of_gfxobj(gfxobj), gfxobj ? gfxobj->surfaces : NULL,
                 gfxobj ? gfxobj->surface_count : 0);
}

static void add_levels(draft *d, uint32_t index, const ley_gfxobj *gfxobj)
{
    ley_look_part *part = &d->look.parts[index];
    const ley_degrade_table *table = ley_assets_degrade_table(assets_of(d), gfxobj->degrade_table);
    part->level_count = table ? at_most(table->level_count, MOST_LEVELS) : 1;
    part->levels = LEY_ARENA_NEW(&d->look.resource.arena, ley_look_level, part->level_count);
    if (!table)
        part->levels[0] = paint_gfxobj(d, index, gfxobj);
    for (uint32_t i = 0; table && i < part->level_count; i++) {
        const ley_degrade_level *level = &table->levels[i];
        part->levels[i] = paint_gfxobj(d, index, ley_assets_gfxobj(assets_of(d), level->gfxobj));
        part->levels[i].mode = level->mode;
        /* Levels with no distance hide placeholders and the editors' markers. */
        part->levels[i].reach = level->max_distance > 0 ? level->ideal_distance + DEGRADE_START : 0;
    }
}

/* False if none of the parts' models exists. */
static bool add_parts(draft *d, const ley_setup *setup)
{
    d->look.part_count = at_most(setup->part_count, MOST_PARTS);
    d->look.parts = LEY_ARENA_NEW(&d->look.resource.arena, ley_look_part, d->look.part_count);
    const ley_frame *pose = ley_setup_rest_pose(setup);
    bool any = setup->part_count == 0;
    for (uint32_t i = 0; i < d->look.part_count; i++) {
        d->look.parts[i].rest = pose ? pose[i] : LEY_FRAME_IDENTITY;
        d->look.parts[i].scale = ley_part_scale(setup, 1, i);
        const ley_gfxobj *gfxobj =
            ley_assets_gfxobj(assets_of(d), swapped_part(&d->appearance, i, setup->parts[i]));
        if (gfxobj)
            add_levels(d, i, gfxobj);
        any |= gfxobj != NULL;
    }
    return any;
}

static void be_one_piece(draft *d, ley_shape_source source, const uint32_t *surfaces,
                         uint32_t count)
{
    ley_arena *arena = &d->look.resource.arena;
    ley_look_level level = paint(d, 0, source, surfaces, count);
    ley_look_part part = {LEY_FRAME_IDENTITY, LEY_VEC3(1, 1, 1),
                          ley_arena_copy(arena, &level, sizeof level), .level_count = 1};
    d->look.parts = ley_arena_copy(arena, &part, sizeof part);
    d->look.part_count = 1;
}

static void measure(ley_look *look)
{
    for (ley_look_part *part = look->parts; part < look->parts + look->part_count; part++) {
        for (uint32_t level = 0; level < part->level_count; level++) {
            const ley_geometry *geometry = part->levels[level].source.geometry;
            for (uint32_t i = 0; geometry && i < geometry->vertex_count; i++) {
                vec3s scaled = glms_vec3_mul(geometry->vertices[i].position, part->scale);
                ley_box_add(&look->box, ley_frame_to_parent(part->rest, scaled));
                part->reach = fmaxf(part->reach, glms_vec3_norm(scaled));
            }
            look->turns |= part->levels[level].mode > LEY_DEGRADE_NORMAL;
        }
        look->reach = fmaxf(look->reach, glms_vec3_norm(part->rest.origin) + part->reach);
    }
    look->bounds = ley_box_sphere(look->box);
}

static void load_model(draft *d, uint32_t model)
{
    mix_dyes(d);
    const ley_setup *setup = ley_assets_setup(assets_of(d), model);
    if (!setup || !add_parts(d, setup)) {
        be_one_piece(d, ley_shape_of_stand_in(), (const uint32_t[]){0}, 1);
        d->look.is_stand_in = true;
    } else {
        d->look.lights = setup->lights;
        d->look.light_count = at_most(setup->light_count, MOST_LIGHTS);
    }
    measure(&d->look);
}

static void load_object(void *resource)
{
    draft *d = resource;
    load_model(d, d->look.resource.key);
}

static void load_building(void *resource)
{
    draft *d = resource;
    d->has_doorways = true;
    load_model(d, d->look.resource.key);
}

static void load_room(void *resource)
{
    draft *d = resource;
    d->has_doorways = true;
    be_one_piece(d, d->room, d->room_surfaces, d->room_surface_count);
    measure(&d->look);
}

static void need_level(ley_look *look, ley_look_level *level)
{
    ley_loader *loader = look->resource.loader;
    if (!level->source.geometry)
        return;
    level->shape = ley_resource_need(look, ley_shape_share(loader, level->source));
    for (ley_material *m = level->materials; m < level->materials + level->material_count; m++)
        if (m->drawn)
            m->texture = ley_resource_need(look, ley_texture_share(loader, m->texture_id, m->form));
}

static size_t upload(void *resource)
{
    draft *d = resource;
    ley_look *look = &d->look;
    for (uint32_t part = 0; part < look->part_count; part++)
        for (uint32_t level = 0; level < look->parts[part].level_count; level++)
            need_level(look, &look->parts[part].levels[level]);
    return d->dyes.levels[0] ? ley_layer_store(&look->resource.loader->pages, &d->dyes, &look->dyes)
                             : 0;
}

static void unload(void *resource)
{
    ley_look *look = resource;
    ley_layer_free(&look->resource.loader->pages, look->dyes);
}

#define COPY_LIST(d, items, count)                                                                 \
    ley_arena_copy(&(d)->look.resource.scratch, items, (count) * sizeof *(items))

ley_look *ley_look_of_object(ley_loader *loader, uint32_t model, const ley_appearance *appearance)
{
    static const ley_resource_kind kind = {sizeof(draft), load_object, upload, unload};
    const ley_appearance *a = appearance;
    if (!a || !(a->sub_palette_count || a->texture_swap_count || a->part_swap_count))
        return ley_resource_share(loader, &kind, model, NULL);
    draft *d = ley_resource_new(loader, &kind);
    d->look.resource.key = model;
    d->appearance = *a;
    d->appearance.sub_palettes = COPY_LIST(d, a->sub_palettes, a->sub_palette_count);
    d->appearance.texture_swaps = COPY_LIST(d, a->texture_swaps, a->texture_swap_count);
    d->appearance.part_swaps = COPY_LIST(d, a->part_swaps, a->part_swap_count);
    return ley_resource_start(d);
}

ley_look *ley_look_of_building(ley_loader *loader, uint32_t model)
{
    static const ley_resource_kind kind = {sizeof(draft), load_building, upload, unload};
    return ley_resource_share(loader, &kind, model, NULL);
}

ley_look *ley_look_of_room(ley_loader *loader, const ley_block_cell *cell)
{
    static const ley_resource_kind kind = {sizeof(draft), load_room, upload, unload};
    const ley_env_cell *record = cell->record;
    draft *d = ley_resource_new(loader, &kind);
    d->room = ley_shape_of_room(record->environment, cell->structure);
    d->room_surfaces = COPY_LIST(d, record->surfaces, record->surface_count);
    d->room_surface_count = record->surface_count;
    return ley_resource_start(d);
}
