#include "look.h"

#include "daylight.h"

#include <string.h>

#define STAND_IN_TINT LEY_VEC3(0.80f, 0.45f, 0.85f)
#define AT_ANY_DISTANCE ((ley_look_level){.reach = INFINITY})
#define DEGRADE_START 50.0f /* metres that retail adds to every distance in a degrade table */

/* Far more than any of retail's, and few enough that no file can make a look huge. */
enum { MOST_LEVELS = 16, MOST_LIGHTS = 32 };

/* A Surface, as one look wears it. */
typedef struct {
    bool drawn;
    ley_finish finish;
    vec3s tint;
    float opacity, luminosity;
    uint32_t texture_id;
    ley_texture_form form;
    const ley_texture *texture;
} material;

/* What one level of one part is made from. */
typedef struct recipe {
    ley_look_level *level;
    ley_shape_source source;
    const ley_shape *shape;
    material *materials; /* by surface slot */
    uint32_t material_count;
    bool is_far; /* its part has a nearer level */
    struct recipe *next;
} recipe;

/* A look, and what it is made from. The lists are in its scratch memory. */
typedef struct {
    ley_look look;
    recipe *recipes, **end_of_recipes;
    ley_appearance appearance;
    const uint32_t *dyes; /* NULL if nothing is dyed */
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
    d->dyes = colours;
}

static ley_blend blend_of(uint32_t flags)
{
    if (flags & LEY_SURFACE_ADDITIVE)
        return flags & LEY_SURFACE_ALPHA ? LEY_BLEND_ADD_BY_ALPHA : LEY_BLEND_ADD;
    return flags & (LEY_SURFACE_ALPHA | LEY_SURFACE_TRANSLUCENT) ? LEY_BLEND_ALPHA : LEY_BLEND_NONE;
}

static ley_holes holes_of(uint32_t flags)
{
    if (!(flags & LEY_SURFACE_CLIP_MAP))
        return LEY_HOLES_NONE;
    return flags & LEY_SURFACE_TRANSLUCENT ? LEY_HOLES_BLENDED : LEY_HOLES_CUT;
}

static material material_of(const draft *d, uint32_t part, uint32_t surface_id)
{
    const ley_surface *surface = ley_assets_surface(assets_of(d), surface_id);
    if (!surface)
        return (material){.drawn = true, .tint = STAND_IN_TINT, .opacity = 1};
    bool textured = surface->flags & LEY_SURFACE_TEXTURED;
    material m = {
        .drawn = (textured || !d->has_doorways) && surface->translucency < 1,
        .finish = {.blend = (uint8_t)blend_of(surface->flags),
                   .holes = (uint8_t)holes_of(surface->flags)},
        .tint = textured ? LEY_VEC3(1, 1, 1) : ley_rgb_of(surface->color),
        .opacity = glm_clamp_zo(1 - surface->translucency),
        .luminosity = surface->luminosity,
    };
    if (textured) {
        m.texture_id = swapped_texture(&d->appearance, part, surface->texture);
        if (m.finish.holes)
            m.form = m.finish.holes == LEY_HOLES_CUT ? LEY_TEXTURE_CLIPPED : LEY_TEXTURE_HOLED;
        if (d->dyes && ley_texture_palette(d->look.resource.loader, m.texture_id) ==
                           d->appearance.base_palette)
            m.form = LEY_TEXTURE_INDICES;
    }
    return m;
}

static void measure_part(ley_look *look, uint32_t index, const ley_geometry *geometry)
{
    ley_look_part *part = &look->parts[index];
    for (uint32_t i = 0; i < geometry->vertex_count; i++) {
        vec3s scaled = glms_vec3_mul(geometry->vertices[i].position, part->scale);
        ley_box_add(&look->box, ley_frame_to_parent(look->rest[index], scaled));
        part->reach = fmaxf(part->reach, glms_vec3_norm(scaled));
    }
}

/* Gives a part its next level, which it has room for. */
static void add_level(draft *d, uint32_t index, ley_look_level wanted, ley_shape_source source,
                      const uint32_t *surfaces, uint32_t count)
{
    ley_arena *scratch = &d->look.resource.scratch;
    ley_look_part *part = &d->look.parts[index];
    ley_look_level *level = &part->levels[part->level_count];
    if (source.geometry)
        measure_part(&d->look, index, source.geometry);
    d->look.turns |= wanted.mode > LEY_DEGRADE_NORMAL;
    if (!(wanted.reach > 0))
        return;
    *level = wanted;
    part->level_count++;
    if (!source.geometry)
        return;
    recipe r = {level, source, .material_count = at_most(count, LEY_MESH_SLOTS)};
    r.is_far = part->level_count > 1;
    r.materials = LEY_ARENA_NEW(scratch, material, r.material_count);
    for (uint32_t i = 0; i < r.material_count; i++)
        r.materials[i] = material_of(d, index, surfaces[i]);
    *d->end_of_recipes = ley_arena_copy(scratch, &r, sizeof r);
    d->end_of_recipes = &(*d->end_of_recipes)->next;
    part->shows = true;
}

static void add_gfxobj(draft *d, uint32_t index, ley_look_level level, const ley_gfxobj *gfxobj)
{
    add_level(d, index, level, ley_shape_of_gfxobj(gfxobj), gfxobj ? gfxobj->surfaces : NULL,
              gfxobj ? gfxobj->surface_count : 0);
}

static void add_levels(draft *d, uint32_t index, const ley_gfxobj *gfxobj)
{
    const ley_degrade_table *table = ley_assets_degrade_table(assets_of(d), gfxobj->degrade_table);
    uint32_t count = table ? at_most(table->level_count, MOST_LEVELS) : 1;
    d->look.parts[index].levels = LEY_ARENA_NEW(&d->look.resource.scratch, ley_look_level, count);
    if (!table)
        add_gfxobj(d, index, AT_ANY_DISTANCE, gfxobj);
    for (uint32_t i = 0; table && i < count; i++) {
        const ley_degrade_level *row = &table->levels[i];
        /* Levels with no distance hide placeholders and the editors' markers. */
        ley_look_level level = {row->max_distance > 0 ? row->ideal_distance + DEGRADE_START : 0,
                                .mode = (uint16_t)at_most(row->mode, UINT16_MAX)};
        add_gfxobj(d, index, level, ley_assets_gfxobj(assets_of(d), row->gfxobj));
    }
}

/* Without a pose, every part is at the origin. */
static void make_parts(draft *d, uint32_t count, const ley_frame *pose)
{
    ley_frame *plain = pose ? NULL : LEY_ARENA_NEW(&d->look.resource.arena, ley_frame, count);
    for (uint32_t i = 0; plain && i < count; i++)
        plain[i] = LEY_FRAME_IDENTITY;
    d->look.rest = pose ? pose : plain;
    d->look.parts = LEY_ARENA_NEW(&d->look.resource.scratch, ley_look_part, count);
    d->look.part_count = count;
    d->end_of_recipes = &d->recipes;
}

/* False if none of the parts' models exists. */
static bool add_parts(draft *d, const ley_setup *setup)
{
    make_parts(d, at_most(setup->part_count, LEY_MOST_PARTS), ley_setup_rest_pose(setup));
    bool any = setup->part_count == 0;
    for (uint32_t i = 0; i < d->look.part_count; i++) {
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
    make_parts(d, 1, NULL);
    d->look.parts[0].scale = GLMS_VEC3_ONE;
    d->look.parts[0].levels = LEY_ARENA_NEW(&d->look.resource.scratch, ley_look_level, 1);
    add_level(d, 0, AT_ANY_DISTANCE, source, surfaces, count);
}

/* Measures the whole, and then forgets the parts that never show. */
static void measure(ley_look *look)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < look->part_count; i++) {
        ley_look_part part = look->parts[i];
        part.number = i;
        look->reach = fmaxf(look->reach, glms_vec3_norm(look->rest[i].origin) + part.reach);
        if (part.shows)
            look->parts[kept++] = part;
    }
    look->part_count = kept;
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

static size_t upload(void *resource)
{
    draft *d = resource;
    ley_loader *loader = d->look.resource.loader;
    for (recipe *r = d->recipes; r; r = r->next) {
        r->shape = ley_resource_need(d, ley_shape_share(loader, r->source));
        for (material *m = r->materials; m < r->materials + r->material_count; m++)
            if (m->drawn)
                m->texture =
                    ley_resource_need(d, ley_texture_share(loader, m->texture_id, m->form));
    }
    if (d->dyes)
        d->look.dyes = ley_depot_store_palette(&loader->depot, d->dyes);
    return ley_lot_size(d->look.dyes);
}

static ley_piece piece_of(const ley_shape *shape, const ley_mesh_group *group, const material *m)
{
    ley_layer image = m->texture->layer;
    ley_finish finish = m->finish;
    finish.dyed = m->form == LEY_TEXTURE_INDICES;
    finish.repeats = group->repeats;
    return (ley_piece){
        .style = {{image.array, (uint16_t)image.size.width, (uint16_t)image.size.height, finish},
                  ley_depot_triangles(shape->lot, &shape->mesh, group)},
        .kinship = ley_style_kinship(finish, image, shape->resource.key, group->slot),
        .tint = m->tint,
        .opacity = m->opacity,
        .luminosity = m->luminosity,
        .image_layer = image.index,
    };
}

/* Returns where they end. */
static ley_piece *write_pieces(const recipe *r, ley_piece *next)
{
    const ley_mesh *mesh = &r->shape->mesh;
    r->level->pieces = next;
    r->level->bounds = r->shape->bounds;
    for (const ley_mesh_group *g = mesh->groups; g < mesh->groups + mesh->group_count; g++)
        if (g->slot < r->material_count && r->materials[g->slot].drawn)
            *next++ = piece_of(r->shape, g, &r->materials[g->slot]);
    r->level->piece_count = (uint16_t)(next - r->level->pieces);
    return next;
}

/* Writes the parts, their levels and their pieces into one block, which is all that a frame reads.
 */
static void finish(void *resource)
{
    draft *d = resource;
    ley_look *look = &d->look;
    const ley_look_part *drafted = look->parts;
    size_t level_count = 0, piece_count = 0;
    for (uint32_t i = 0; i < look->part_count; i++)
        level_count += drafted[i].level_count;
    for (const recipe *r = d->recipes; r; r = r->next)
        piece_count += r->shape->mesh.group_count;
    look->parts =
        ley_alloc(1, look->part_count * sizeof(ley_look_part) +
                         level_count * sizeof(ley_look_level) + piece_count * sizeof(ley_piece));
    ley_look_level *levels = (ley_look_level *)(look->parts + look->part_count);
    ley_piece *pieces = (ley_piece *)(levels + level_count);

    for (const recipe *r = d->recipes; r; r = r->next)
        if (!r->is_far)
            pieces = write_pieces(r, pieces);
    look->far_pieces = pieces;
    for (const recipe *r = d->recipes; r; r = r->next)
        if (r->is_far)
            pieces = write_pieces(r, pieces);
    for (uint32_t i = 0; i < look->part_count; levels += drafted[i++].level_count) {
        look->parts[i] = drafted[i];
        look->parts[i].levels =
            memcpy(levels, drafted[i].levels, drafted[i].level_count * sizeof *levels);
    }
}

static void unload(void *resource)
{
    ley_look *look = resource;
    ley_depot_free(&look->resource.loader->depot, look->dyes);
    if (look->resource.ready)
        free(look->parts);
}

#define COPY_LIST(d, items, count)                                                                 \
    ley_arena_copy(&(d)->look.resource.scratch, items, (count) * sizeof *(items))

ley_look *ley_look_of_object(ley_loader *loader, uint32_t model, const ley_appearance *appearance)
{
    static const ley_resource_kind kind = {sizeof(draft), load_object, upload, unload,
                                           .finish = finish};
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
    static const ley_resource_kind kind = {sizeof(draft), load_building, upload, unload,
                                           .finish = finish};
    return ley_resource_share(loader, &kind, model, NULL);
}

ley_look *ley_look_of_room(ley_loader *loader, const ley_block_cell *cell)
{
    static const ley_resource_kind kind = {sizeof(draft), load_room, upload, unload,
                                           .finish = finish};
    const ley_env_cell *record = cell->record;
    draft *d = ley_resource_new(loader, &kind);
    d->room = ley_shape_of_room(record->environment, cell->structure);
    d->room_surfaces = COPY_LIST(d, record->surfaces, record->surface_count);
    d->room_surface_count = record->surface_count;
    return ley_resource_start(d);
}
