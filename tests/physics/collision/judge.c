#include "judge.h"

#define TOLERANCE 0.001f /* metres */
#define FOCUS_RANGE 3.0f /* how far a body may stray before its neighbours are found again */
#define BODY_RANGE 7.0f  /* no body is taller */

typedef enum { SPHERE, CYLINDER, CLOSED_MESH, SHELL, WALLS } solid_kind;

struct solid {
    solid_kind kind;
    uint32_t cell; /* it is measured from the corner of this cell's landblock */
    ley_sphere bounds;
    float radius, height; /* a cylinder's, about the centre of `bounds` */
    size_t first_corner, corner_count;
};

static void add_mesh(judge *j, solid_kind kind, const ley_geometry *geometry, ley_position at,
                     float scale)
{
    solid mesh = {kind, at.cell, {at.frame.origin, 0}, .first_corner = j->corners.count};
    for (uint32_t p = 0; p < geometry->physics_polygon_count; p++) {
        const ley_polygon *polygon = &geometry->physics_polygons[p];
        for (uint32_t i = 0; i < 3 * (polygon->corner_count - 2); i++) {
            uint32_t fan = i % 3 ? i / 3 + i % 3 : 0;
            vec3s own = glms_vec3_scale(geometry->vertices[polygon->vertices[fan]].position, scale);
            LEY_PUSH(&j->corners, ley_frame_to_parent(at.frame, own));
            mesh.bounds.radius = glm_max(mesh.bounds.radius, glms_vec3_norm(own));
            mesh.corner_count++;
        }
    }
    if (mesh.corner_count)
        LEY_PUSH(&j->solids, mesh);
}

static void add_object(judge *j, solid_kind mesh_kind, uint32_t cell, ley_block_object object)
{
    const ley_setup *setup = object.setup;
    size_t before = j->solids.count;
    for (uint32_t i = 0; i < setup->part_count; i++) {
        ley_frame frame = ley_part_frame(object.frame, object.scale, ley_setup_rest_pose(setup), i);
        add_mesh(j, mesh_kind, &ley_assets_gfxobj(j->world->assets, setup->parts[i])->geometry,
                 (ley_position){cell, frame}, ley_part_scale(setup, object.scale, i).z);
    }
    if (j->solids.count > before)
        return;

    for (uint32_t i = 0; i < (setup->cylinder_count ? setup->cylinder_count : setup->sphere_count);
         i++) {
        ley_cylinder own = setup->cylinder_count ? setup->cylinders[i]
                                                 : (ley_cylinder){setup->spheres[i].center,
                                                                  setup->spheres[i].radius, 0};
        vec3s center = ley_frame_to_parent(object.frame, glms_vec3_scale(own.base, object.scale));
        float radius = own.radius * object.scale, height = own.height * object.scale;
        center.z += height / 2;
        LEY_PUSH(&j->solids, (solid){.kind = setup->cylinder_count ? CYLINDER : SPHERE,
                                     .cell = cell,
                                     .bounds = {center, radius + height},
                                     .radius = radius,
                                     .height = height});
    }
}

static void add_objects(judge *j, uint32_t cell, const ley_block_object *objects, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        add_object(j, CLOSED_MESH, cell, objects[i]);
}

static void add_block(judge *j, const ley_block *block)
{
    add_objects(j, block->id, block->statics, block->static_count);
    add_objects(j, block->id, block->scenery, block->scenery_count);
    for (const ley_block_building *b = block->buildings;
         b && b < block->buildings + block->building_count; b++)
        add_object(j, SHELL, block->id, (ley_block_object){b->setup, b->record->frame, 1});
    for (uint32_t i = 0; i < block->cell_count; i++) {
        const ley_block_cell *room = &block->cells[i];
        add_mesh(j, WALLS, &room->structure->geometry,
                 (ley_position){block->id, room->record->frame}, 1);
        add_objects(j, block->id, room->statics, room->static_count);
    }
}

void ley_judge_open(judge *j, const island *world)
{
    *j = (judge){.world = world};
    LEY_EACH (block, &world->blocks)
        add_block(j, *block);
    LEY_EACH (someone, &world->crowd) {
        figure who = (*someone)->figure;
        ley_position at = (*someone)->collider.shadow;
        if (!(who.state & (LEY_STATE_ETHEREAL | LEY_STATE_MISSILE)))
            add_object(j, CLOSED_MESH, at.cell,
                       (ley_block_object){ley_assets_setup(world->assets, who.setup), at.frame,
                                          who.scale});
    }
}

void ley_judge_close(judge *j)
{
    free(j->solids.items);
    free(j->corners.items);
    free(j->near.items);
}

static float segment_distance(vec3s a, vec3s b)
{
    vec3s along = glms_vec3_sub(b, a);
    float t = glm_clamp_zo(-glms_vec3_dot(a, along) / glms_vec3_norm2(along));
    return glms_vec3_norm(glms_vec3_lerp(a, b, t));
}

/* A triangle whose corners are measured from the point in question. */
typedef struct {
    vec3s a, b, c;
} triangle;

/* A distance of `enough` or more is not exact. */
static float triangle_distance(triangle t, float enough)
{
    for (int axis = 0; axis < 3; axis++) {
        float a = t.a.raw[axis], b = t.b.raw[axis], c = t.c.raw[axis];
        if ((a > enough && b > enough && c > enough) || (a < -enough && b < -enough && c < -enough))
            return enough;
    }
    vec3s normal =
        glms_vec3_normalize(glms_vec3_cross(glms_vec3_sub(t.b, t.a), glms_vec3_sub(t.c, t.a)));
    float height = fabsf(glms_vec3_dot(normal, t.a));
    if (height >= enough || (glms_vec3_dot(normal, glms_vec3_cross(t.a, t.b)) > 0 &&
                             glms_vec3_dot(normal, glms_vec3_cross(t.b, t.c)) > 0 &&
                             glms_vec3_dot(normal, glms_vec3_cross(t.c, t.a)) > 0))
        return height;
    return glm_min(segment_distance(t.a, t.b),
                   glm_min(segment_distance(t.b, t.c), segment_distance(t.c, t.a)));
}

/* The share of all directions in which the point sees the triangle's back. Over a mesh these add up
 * to 1 inside and 0 outside; and to over and under a half if it has no underside. */
static float winding(triangle t)
{
    float a = glms_vec3_norm(t.a), b = glms_vec3_norm(t.b), c = glms_vec3_norm(t.c);
    return atan2f(glms_vec3_dot(t.a, glms_vec3_cross(t.b, t.c)),
                  a * b * c + glms_vec3_dot(t.a, t.b) * c + glms_vec3_dot(t.b, t.c) * a +
                      glms_vec3_dot(t.c, t.a) * b) /
           (2 * GLM_PIf);
}

static const char *mesh_fault(const judge *j, const solid *mesh, ley_sphere body, bool filled)
{
    float inside = 0;
    for (size_t i = 0; i < mesh->corner_count; i += 3) {
        const vec3s *corners = &j->corners.items[mesh->first_corner + i];
        triangle t = {glms_vec3_sub(corners[0], body.center),
                      glms_vec3_sub(corners[1], body.center),
                      glms_vec3_sub(corners[2], body.center)};
        if (triangle_distance(t, body.radius) < body.radius - TOLERANCE)
            return "it cuts into a polygon";
        inside += filled ? winding(t) : 0;
    }
    return inside > 0.5f ? "it is inside a solid" : NULL;
}

/* Against round things, a body is as wide as its low sphere all the way up. */
static const char *solid_fault(const judge *j, const solid *s, ley_sphere body, float width,
                               bool indoors)
{
    vec3s apart = glms_vec3_sub(body.center, s->bounds.center);
    if (glms_vec3_norm(apart) > s->bounds.radius + body.radius)
        return NULL;
    if (s->kind != SPHERE && s->kind != CYLINDER)
        return mesh_fault(j, s, body, s->kind == CLOSED_MESH || (s->kind == SHELL && !indoors));
    float distance = s->kind == SPHERE ? glms_vec3_norm(apart) - s->radius
                                       : hypotf(glm_max(hypotf(apart.x, apart.y) - s->radius, 0),
                                                glm_max(fabsf(apart.z) - s->height / 2, 0));
    return distance < glm_min(width, body.radius) - TOLERANCE ? "it cuts into something round"
                                                              : NULL;
}

static void refocus(judge *j, ley_position body)
{
    if (ley_position_distance(body, j->focus) < FOCUS_RANGE)
        return;
    j->focus = body;
    j->near.count = 0;
    LEY_EACH (s, &j->solids)
        if (ley_blocks_apart(s->cell, body.cell) <= 1 &&
            ley_position_distance(body, (ley_position){s->cell, {.origin = s->bounds.center}}) <
                s->bounds.radius + FOCUS_RANGE + BODY_RANGE)
            LEY_PUSH(&j->near, s);
}

static const char *room_fault(const ley_block *block, uint32_t cell, vec3s center)
{
    const ley_block_cell *room = ley_block_find_cell(block, cell);
    vec3s point = ley_frame_to_local(room->record->frame, center);
    for (const ley_bsp_node *node = room->structure->cell_tree; node; node = node->positive)
        if (ley_plane_distance(node->plane, point) < -TOLERANCE)
            return "it is outside its room";
    return NULL;
}

static const char *land_fault(const ley_block *block, uint32_t cell, ley_sphere low)
{
    uint32_t column = ((cell & 0xFFFF) - 1) / LEY_BLOCK_CELLS, row = (cell - 1) % LEY_BLOCK_CELLS;
    float x = low.center.x, y = low.center.y, half = LEY_CELL_SIZE / 2;
    if (fabsf(x - (float)column * LEY_CELL_SIZE - half) > half + TOLERANCE ||
        fabsf(y - (float)row * LEY_CELL_SIZE - half) > half + TOLERANCE)
        return "it is outside its land cell";
    ley_plane land = ley_terrain_triangle_at(&block->terrain, x, y).plane;
    float height = ley_plane_distance(land, LEY_VEC3(x, y, low.center.z - low.radius));
    return height + ley_terrain_water_depth(&block->terrain, x, y) < -TOLERANCE
               ? "it is under the ground"
               : NULL;
}

static ley_sphere body_sphere(figure who, ley_sphere own, ley_frame frame)
{
    return (ley_sphere){ley_frame_to_parent(frame, glms_vec3_scale(own.center, who.scale)),
                        own.radius * who.scale};
}

const char *ley_judge_fault(judge *j, figure who, ley_position position)
{
    if (!ley_position_is_valid(position))
        return "its position is impossible";
    const ley_block *block = NULL;
    LEY_EACH (loaded, &j->world->blocks)
        block = (*loaded)->id == ley_block_of(position.cell) ? *loaded : block;
    if (!block)
        return "it has left the world";

    const ley_setup *setup = ley_assets_setup(j->world->assets, who.setup);
    ley_sphere low = body_sphere(who, setup->spheres[0], position.frame);
    bool indoors = ley_cell_is_indoors(position.cell);
    const char *fault = indoors ? room_fault(block, position.cell, low.center)
                                : land_fault(block, position.cell, low);
    refocus(j, position);
    for (uint32_t i = 0; i < setup->sphere_count && i < 2; i++) {
        ley_sphere body = body_sphere(who, setup->spheres[i], position.frame);
        LEY_EACH (s, &j->near) {
            vec3s center = glms_vec3_add(body.center, ley_block_offset((*s)->cell, position.cell));
            if (!fault)
                fault = solid_fault(j, *s, (ley_sphere){center, body.radius}, low.radius, indoors);
        }
    }
    return fault;
}
