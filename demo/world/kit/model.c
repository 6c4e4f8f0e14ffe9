/* Turns a model's faces into records. */
#include "kit/model.h"

#include <assert.h>

static uint16_t vertex_for(ley_geometry *g, const face *f, uint32_t corner, ley_arena *arena)
{
    enum { LOOK_BACK = 96 }; /* faces that share a vertex are made close together */
    vec3s position = f->outline.points[corner], normal = f->normals[corner];
    ley_uv uv = f->uvs[corner];
    for (uint32_t i = g->vertex_count; i-- > 0 && i + LOOK_BACK > g->vertex_count;) {
        const ley_vertex *v = &g->vertices[i];
        if (v->uvs->u == uv.u && v->uvs->v == uv.v && glms_vec3_eqv(v->position, position) &&
            glms_vec3_eqv(v->normal, normal))
            return (uint16_t)i;
    }
    g->vertices[g->vertex_count] =
        (ley_vertex){position, normal, ley_arena_copy(arena, &uv, sizeof uv), 1};
    return (uint16_t)g->vertex_count++;
}

static int16_t slot_for(finished *done, uint32_t surface)
{
    uint32_t slot = 0;
    while (slot < done->surface_count && done->surfaces[slot] != surface)
        slot++;
    if (slot == done->surface_count)
        done->surfaces[done->surface_count++] = surface;
    return (int16_t)slot;
}

static void add_polygons(finished *done, const face *f, workshop *shop)
{
    /* Buildings and cells leave out polygons that have no texture. */
    static const paint unseen = {.ramp = {0x101010}};
    ley_geometry *g = &done->geometry;
    ley_polygon polygon = {
        .corner_count = f->outline.count,
        .vertices = LEY_ARENA_NEW(&shop->arena, uint16_t, f->outline.count),
        .front_surface = -1,
        .back_surface = -1,
        .stippling = LEY_STIPPLING_NO_FRONT_UVS,
    };
    for (uint32_t i = 0; i < f->outline.count; i++)
        polygon.vertices[i] = vertex_for(g, f, i, &shop->arena);
    if (f->role & SOLID)
        g->physics_polygons[g->physics_polygon_count++] = polygon;
    if (f->role & DRAWN) {
        const paint *p = f->role & DOORWAY ? &unseen : f->paint;
        polygon.front_surface =
            slot_for(done, p->surface ? p->surface : ley_kit_paint(shop, p).surface);
        polygon.sides = f->role & TWO_SIDED ? LEY_SIDES_SAME : LEY_SIDES_FRONT;
        if (p->pattern || p->surface)
            polygon.stippling = p->metres > 0 ? LEY_STIPPLING_REPEAT : 0;
        g->polygons[g->polygon_count++] = polygon;
    }
}

finished ley_kit_finish(model *m)
{
    ley_arena *arena = &m->shop->arena;
    size_t count = m->faces.count, corners = 0;
    LEY_EACH (f, &m->faces)
        corners += f->outline.count;
    finished done = {
        .geometry = {.vertices = LEY_ARENA_NEW(arena, ley_vertex, corners),
                     .polygons = LEY_ARENA_NEW(arena, ley_polygon, count),
                     .physics_polygons = LEY_ARENA_NEW(arena, ley_polygon, count),
                     .drawing_tree = ley_kit_drawing_tree(m->faces.items, count, arena),
                     .physics_tree = ley_kit_physics_tree(m->faces.items, count, arena)},
        .surfaces = LEY_ARENA_NEW(arena, uint32_t, count),
    };
    LEY_EACH (f, &m->faces)
        if (f->role & (DRAWN | SOLID))
            add_polygons(&done, f, m->shop);
    free(m->faces.items);
    m->faces = (__typeof__(m->faces)){0};
    return done;
}

static uint32_t add_degrade_table(const model *m, uint32_t gfxobj)
{
    const float horizon = 5000;
    ley_degrade_level levels[STAND_INS + 2];
    uint32_t count = 0;
    for (stand_in shown = {1, gfxobj, m->facing}; shown.from > 0 && shown.gfxobj; count++) {
        stand_in next = count < STAND_INS ? m->afar[count] : (stand_in){0};
        float limit = next.from > 0 ? next.from - DEGRADE_BIAS : horizon;
        levels[count] = (ley_degrade_level){
            shown.gfxobj, shown.facing ? shown.facing : LEY_DEGRADE_NORMAL, limit, limit, limit};
        shown = next;
    }
    levels[count++] = (ley_degrade_level){0, LEY_DEGRADE_NORMAL, FLT_MAX, FLT_MAX, FLT_MAX};
    return ley_kit_add(
        m->shop, &(ley_degrade_table){ley_kit_id(m->shop, LEY_ID_DEGRADE_TABLE), levels, count});
}

void ley_kit_attach(model *m, uint32_t gfxobj, ley_frame frame)
{
    assert(m->attached + 1 < MOST_PARTS);
    m->parts[++m->attached] = gfxobj;
    m->frames[m->attached] = frame;
}

uint32_t ley_kit_gfxobj(model *m, uint32_t id)
{
    finished done = ley_kit_finish(m);
    ley_gfxobj gfxobj = {.id = id ? id : ley_kit_id(m->shop, LEY_ID_GFXOBJ),
                         .surfaces = done.surfaces,
                         .surface_count = done.surface_count,
                         .geometry = done.geometry,
                         .sort_center = done.geometry.drawing_tree->bounds.center};
    if (m->facing || m->afar->from > 0)
        gfxobj.degrade_table = add_degrade_table(m, gfxobj.id);
    return ley_kit_add(m->shop, &gfxobj);
}

uint32_t ley_kit_prop(model *m, ley_setup setup)
{
    LEY_EACH (f, &m->faces) {
        setup.has_physics_tree |= (f->role & SOLID) != 0;
        for (const vec3s *p = f->outline.points; p < f->outline.points + f->outline.count; p++) {
            setup.height = glm_max(setup.height, p->z);
            setup.radius = glm_max(setup.radius, sqrtf(p->x * p->x + p->y * p->y));
        }
    }
    setup.selection_sphere = ley_kit_bounds(m->faces.items, m->faces.count, DRAWN | SOLID);
    if (setup.sorting_sphere.radius == 0)
        setup.sorting_sphere = setup.selection_sphere;
    m->parts[0] = ley_kit_gfxobj(m, 0);
    m->frames[0] = LEY_FRAME_IDENTITY;
    setup.parts = m->parts;
    setup.part_count = 1 + m->attached;
    m->attached = 0;
    ley_setup_placement as_made = {.pose.parts = m->frames};
    if (!setup.placements) {
        setup.placements = &as_made;
        setup.placement_count = 1;
    }
    if (!setup.id)
        setup.id = ley_kit_id(m->shop, LEY_ID_SETUP);
    return ley_kit_add(m->shop, &setup);
}
