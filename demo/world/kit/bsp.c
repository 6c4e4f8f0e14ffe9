/* Builds the three kinds of BSP tree. */
#include "kit/face.h"

#include <limits.h>

/* The part of a face that is in one node's space. Faces are never cut in the file: each is listed
 * in every leaf that it bounds. */
typedef struct {
    outline outline;
    const face *face;
    uint16_t number;
    bool used; /* its plane has divided the space already */
} piece;

typedef struct {
    ley_arena *arena;
    uint32_t leaves;
} builder;

static ley_bsp_node *new_node(ley_arena *arena, ley_bsp_node node)
{
    return ley_arena_copy(arena, &node, sizeof node);
}

/* Every piece is sent to the side that its solid is on, so a leaf with pieces is solid. */
static ley_bsp_node *physics_leaf(builder *b, const piece *pieces, size_t count)
{
    ley_bsp_node leaf = {.tag = LEY_BSP_LEAF, .leaf_index = b->leaves++, .solid = count > 0};
    leaf.polygons = LEY_ARENA_NEW(b->arena, uint16_t, count);
    for (const piece *p = pieces; p < pieces + count; p++) {
        if (p->face->role & SOLID) {
            leaf.polygons[leaf.polygon_count++] = p->number;
            leaf.bounds = ley_sphere_enclose(leaf.bounds, ley_kit_bounds(p->face, 1, SOLID));
        }
    }
    return new_node(b->arena, leaf);
}

/* Lower for a plane that cuts few pieces and has as many on either side. */
static int cost_of(ley_plane plane, const piece *pieces, size_t count)
{
    enum { CUT_COST = 4 };
    int balance = 0, cuts = 0;
    for (const piece *p = pieces; p < pieces + count; p++) {
        outline front, back;
        ley_kit_split(&p->outline, plane, &front, &back);
        balance += (front.count > 0) - (back.count > 0);
        cuts += front.count && back.count;
    }
    return abs(balance) + CUT_COST * cuts;
}

static bool choose_plane(const piece *pieces, size_t count, ley_plane *best)
{
    enum { MOST_TRIED = 12 };
    int least = INT_MAX;
    for (size_t i = 0, tried = 0; i < count && tried < MOST_TRIED; i++) {
        if (pieces[i].used)
            continue;
        tried++;
        ley_plane plane = ley_kit_plane(&pieces[i].face->outline);
        int cost = cost_of(plane, pieces, count);
        if (cost < least) {
            least = cost;
            *best = plane;
        }
    }
    return least != INT_MAX;
}

static ley_bsp_node *physics_node(builder *b, const piece *pieces, size_t count)
{
    ley_bsp_node node = {.tag = LEY_BSP_BOTH};
    if (!choose_plane(pieces, count, &node.plane))
        return physics_leaf(b, pieces, count);

    piece *ahead = ley_alloc(2 * count, sizeof *ahead), *behind = ahead + count;
    size_t ahead_count = 0, behind_count = 0;
    for (const piece *p = pieces; p < pieces + count; p++) {
        piece front = *p, back = *p;
        if (ley_kit_lies_in(&p->outline, node.plane)) {
            vec3s normal = ley_kit_plane(&p->face->outline).normal;
            (glms_vec3_dot(normal, node.plane.normal) > 0 ? &front : &back)->outline.count = 0;
            front.used = back.used = true;
        } else {
            ley_kit_split(&p->outline, node.plane, &front.outline, &back.outline);
        }
        if (front.outline.count)
            ahead[ahead_count++] = front;
        if (back.outline.count)
            behind[behind_count++] = back;
    }
    node.positive = physics_node(b, ahead, ahead_count);
    node.negative = physics_node(b, behind, behind_count);
    node.bounds = ley_sphere_enclose(node.positive->bounds, node.negative->bounds);
    free(ahead);
    return new_node(b->arena, node);
}

ley_bsp_node *ley_kit_physics_tree(const face *faces, size_t count, ley_arena *arena)
{
    piece *pieces = LEY_ARENA_NEW(arena, piece, count);
    size_t piece_count = 0;
    uint16_t solid_count = 0;
    for (const face *f = faces; f < faces + count; f++) {
        if (f->role & (SOLID | GUIDE))
            pieces[piece_count++] = (piece){f->outline, f, solid_count, false};
        if (f->role & SOLID)
            solid_count++;
    }
    return solid_count ? physics_node(&(builder){.arena = arena}, pieces, piece_count) : NULL;
}

/* A depth buffer does the sorting, so one node holds every polygon, as in many of retail's models.
 * A node for each doorway stands above it. */
ley_bsp_node *ley_kit_drawing_tree(const face *faces, size_t count, ley_arena *arena)
{
    ley_sphere bounds = ley_kit_bounds(faces, count, DRAWN);
    ley_bsp_node *all = new_node(arena, (ley_bsp_node){.tag = LEY_BSP_POLYGONS, .bounds = bounds});
    all->polygons = LEY_ARENA_NEW(arena, uint16_t, count);
    ley_bsp_node *root = all;
    ley_bsp_portal next = {0};
    for (const face *f = faces; f < faces + count; f++) {
        if (!(f->role & DRAWN))
            continue;
        if (f->role & DOORWAY) {
            ley_bsp_node door = {.tag = LEY_BSP_PORTAL, .bounds = bounds, .portal_count = 1};
            door.plane = ley_kit_plane(&f->outline);
            door.portals = ley_arena_copy(arena, &next, sizeof next);
            ley_bsp_node *empty =
                new_node(arena, (ley_bsp_node){.tag = LEY_BSP_LEAF, .leaf_index = next.portal++});
            bool ahead = ley_plane_distance(door.plane, bounds.center) > 0;
            door.positive = ahead ? root : empty;
            door.negative = ahead ? empty : root;
            root = new_node(arena, door);
        } else {
            all->plane = ley_kit_plane(&f->outline);
            all->polygons[all->polygon_count++] = next.polygon;
        }
        next.polygon++;
    }
    return root;
}

ley_bsp_node *ley_kit_cell_tree(const outline *walls, size_t count, ley_arena *arena)
{
    ley_bsp_node *root = new_node(arena, (ley_bsp_node){.tag = LEY_BSP_LEAF});
    for (size_t i = 0; i < count; i++)
        root = new_node(arena, (ley_bsp_node){.tag = LEY_BSP_POSITIVE,
                                              .plane = ley_kit_plane(&walls[i]),
                                              .positive = root});
    return root;
}
