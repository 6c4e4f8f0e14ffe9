#include "kit/model.h"

#include <assert.h>

model ley_kit_model(workshop *shop, const paint *first)
{
    return (model){
        .shop = shop, .at = LEY_FRAME_IDENTITY, .paint = first, .role = DRAWN, .sides = 8};
}

static void add_face(model *m, face f)
{
    for (uint32_t i = 0; i < f.outline.count; i++) {
        f.outline.points[i] = ley_frame_to_parent(m->at, f.outline.points[i]);
        f.normals[i] = glms_quat_rotatev(m->at.rotation, f.normals[i]);
    }
    f.paint = m->paint;
    f.role = m->role;
    LEY_PUSH(&m->faces, f);
}

static void stretch_uvs(face *f)
{
    ley_uv low = f->uvs[0], high = low;
    for (uint32_t i = 1; i < f->outline.count; i++) {
        low = (ley_uv){glm_min(low.u, f->uvs[i].u), glm_min(low.v, f->uvs[i].v)};
        high = (ley_uv){glm_max(high.u, f->uvs[i].u), glm_max(high.v, f->uvs[i].v)};
    }
    for (uint32_t i = 0; i < f->outline.count; i++)
        f->uvs[i] = (ley_uv){(f->uvs[i].u - low.u) / (high.u - low.u),
                             (f->uvs[i].v - low.v) / (high.v - low.v)};
}

/* Paint lies upright on walls and slopes, and with its top to the north on floors. */
static void add_flat(model *m, const outline *o)
{
    vec3s normal = ley_kit_plane(o).normal;
    vec3s up = fabsf(normal.z) > 0.999f ? GLMS_YUP : GLMS_ZUP;
    vec3s right = glms_vec3_normalize(glms_vec3_cross(up, normal));
    vec3s down = glms_vec3_cross(right, normal);
    float metres = m->paint->metres > 0 ? m->paint->metres : 1;
    face f = {.outline = *o};
    for (uint32_t i = 0; i < o->count; i++) {
        f.normals[i] = normal;
        f.uvs[i] = (ley_uv){glms_vec3_dot(o->points[i], right) / metres,
                            glms_vec3_dot(o->points[i], down) / metres};
    }
    if (m->paint->metres == 0)
        stretch_uvs(&f);
    add_face(m, f);
}

/* Cuts along a grid, so that neighbouring polygons share corners and are lit alike. */
static void add_tiles(model *m, outline rest, int axis)
{
    if (axis == 3) {
        add_flat(m, &rest);
        return;
    }
    float least = FLT_MAX;
    for (uint32_t i = 0; i < rest.count; i++)
        least = glm_min(least, rest.points[i].raw[axis]);
    for (int line = (int)floorf(least / m->tile); rest.count; line++) {
        ley_plane cut = {.d = -(float)line * m->tile};
        cut.normal.raw[axis] = 1;
        outline strip;
        ley_kit_split(&rest, cut, &rest, &strip);
        if (strip.count)
            add_tiles(m, strip, axis + 1);
    }
}

void ley_kit_polygon(model *m, const outline *o)
{
    unsigned role = m->role;
    if (m->tile > 0 && role & DRAWN) {
        m->role = role & ~(unsigned)SOLID;
        add_tiles(m, *o, 0);
        m->role = role & SOLID;
    }
    if (m->role)
        add_flat(m, o);
    m->role = role;
}

void ley_kit_panel(model *m, vec3s centre, float half_width, float half_height)
{
    float x = half_width, z = half_height;
    outline square = {{V3(x, 0, -z), V3(-x, 0, -z), V3(-x, 0, z), V3(x, 0, z)}, 4};
    square = ley_kit_moved(&square, centre);
    ley_kit_polygon(m, &square);
}

void ley_kit_prism(model *m, const outline *base, vec3s sweep)
{
    bool faces_in = glms_vec3_dot(ley_kit_plane(base).normal, sweep) > 0;
    outline inward = faces_in ? *base : ley_kit_reversed(base);
    outline first = ley_kit_reversed(&inward), last = ley_kit_moved(&inward, sweep);
    ley_kit_polygon(m, &first);
    ley_kit_polygon(m, &last);
    for (uint32_t i = 0; i < base->count; i++) {
        uint32_t j = (i + 1) % base->count;
        ley_kit_polygon(
            m, &(outline){{inward.points[i], inward.points[j], last.points[j], last.points[i]}, 4});
    }
}

void ley_kit_box(model *m, vec3s low, vec3s high)
{
    outline base = {
        {low, V3(high.x, low.y, low.z), V3(high.x, high.y, low.z), V3(low.x, high.y, low.z)}, 4};
    ley_kit_prism(m, &base, V3(0, 0, high.z - low.z));
}

enum { MOST_RINGS = 12, MOST_SIDES = 24 };

/* A loft's points. The last of each ring is the first again, at the other edge of the paint. */
typedef struct {
    vec3s points[MOST_RINGS][MOST_SIDES + 1];
    int rings, sides;
    float around, heights[MOST_RINGS]; /* u at the last side, and v at each ring */
} net;

static void weave(net *n, const model *m, const ring *rings)
{
    float metres = m->paint->metres, top = rings[n->rings - 1].z, widest = 0;
    for (int i = 0; i < n->rings; i++) {
        ring r = rings[i];
        widest = glm_max(widest, r.width);
        n->heights[i] = (top - r.z) / (metres > 0 ? metres : top - rings[0].z);
        for (int j = 0; j < n->sides; j++) {
            float angle = 2 * GLM_PIf * (float)j / (float)n->sides;
            float dent = m->rough * (2 * ley_kit_hash(i, j, (uint32_t)m->faces.count) - 1);
            n->points[i][j] = V3(sinf(angle) * r.width * (1 + dent),
                                 r.y - cosf(angle) * (r.depth > 0 ? r.depth : r.width) * (1 + dent),
                                 r.z - dent * r.width / 2);
        }
        n->points[i][n->sides] = n->points[i][0];
    }
    n->around = metres > 0 ? ceilf(2 * GLM_PIf * widest / metres) : 1;
}

static vec3s smooth_normal(const net *n, int i, int j)
{
    int below = i > 0 ? i - 1 : i, above = i + 1 < n->rings ? i + 1 : i;
    vec3s up = glms_vec3_sub(n->points[above][j], n->points[below][j]);
    vec3s along = glms_vec3_sub(n->points[i][(j + 1) % n->sides],
                                n->points[i][(j + n->sides - 1) % n->sides]);
    if (glms_vec3_norm2(along) == 0)
        return V3(0, 0, i == 0 ? -1 : 1);
    return glms_vec3_normalize(glms_vec3_cross(along, up));
}

static void add_triangle(model *m, const net *n, const int corners[3][2])
{
    face f = {.outline.count = 3};
    for (int k = 0; k < 3; k++) {
        int i = corners[k][0], j = corners[k][1];
        f.outline.points[k] = n->points[i][j];
        f.normals[k] = smooth_normal(n, i, j);
        f.uvs[k] = (ley_uv){n->around * (float)j / (float)n->sides, n->heights[i]};
    }
    if (m->rough > 0)
        f.normals[0] = f.normals[1] = f.normals[2] = ley_kit_plane(&f.outline).normal;
    add_face(m, f);
}

void ley_kit_loft(model *m, const ring *rings, size_t count)
{
    assert(count <= MOST_RINGS && m->sides <= MOST_SIDES);
    net n = {.rings = (int)count, .sides = m->sides};
    weave(&n, m, rings);
    for (int i = 0; i + 1 < n.rings; i++) {
        for (int j = 0; j < n.sides; j++) {
            if (rings[i].width > 0)
                add_triangle(m, &n, (const int[3][2]){{i, j}, {i, j + 1}, {i + 1, j + 1}});
            if (rings[i + 1].width > 0)
                add_triangle(m, &n, (const int[3][2]){{i, j}, {i + 1, j + 1}, {i + 1, j}});
        }
    }
}

static void loft_at(model *m, ley_frame frame, const ring *rings, size_t count)
{
    ley_frame pen = m->at;
    m->at = ley_frame_compose(pen, frame);
    ley_kit_loft(m, rings, count);
    m->at = pen;
}

void ley_kit_ball(model *m, vec3s centre, vec3s radii)
{
    int bands = (m->sides + 1) / 2;
    ring rings[MOST_RINGS];
    assert(bands < MOST_RINGS);
    for (int i = 0; i <= bands; i++) {
        float angle = GLM_PIf * (float)i / (float)bands;
        float girth = i == bands ? 0 : sinf(angle);
        rings[i] = (ring){-cosf(angle) * radii.z, girth * radii.x, girth * radii.y, 0};
    }
    loft_at(m, frame_at(centre, 0), rings, (size_t)bands + 1);
}

void ley_kit_rod(model *m, vec3s from, vec3s to, float from_radius, float to_radius)
{
    vec3s way = glms_vec3_sub(to, from);
    ring rings[] = {{.width = from_radius}, {.z = glms_vec3_norm(way), .width = to_radius}};
    loft_at(m, (ley_frame){from, glms_quat_from_vecs(GLMS_ZUP, glms_vec3_normalize(way))},
            ALL(rings));
}
