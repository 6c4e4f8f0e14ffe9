/* Draws a model as it looks from the south, for a card that stands in for it from afar. */
#include "kit/model.h"

enum { SIDE = 64 };

typedef struct {
    ley_sphere bounds; /* fill the picture */
    uint32_t colours[SIDE * SIDE];
    float depths[SIDE * SIDE];
} picture;

/* x and y are pixels, and z is depth. */
static vec3s project(const picture *p, vec3s point)
{
    vec3s off = glms_vec3_divs(glms_vec3_sub(point, p->bounds.center), 2 * p->bounds.radius);
    return V3((0.5f + off.x) * SIDE, (0.5f - off.z) * SIDE, off.y);
}

static float twice_area(vec3s a, vec3s b, vec3s c)
{
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/* The paint's middle shade, darker where the face looks down. */
static uint32_t colour_of(const face *f)
{
    const ramp lit = {0x010101, ley_kit_colour(f->paint->ramp, 0.5f) & 0xFFFFFF};
    return ley_kit_colour(lit, 0.8f + 0.2f * f->normals->z);
}

static void draw_triangle(picture *p, vec3s a, vec3s b, vec3s c, uint32_t colour)
{
    float area = twice_area(a, b, c);
    vec3s low = glms_vec3_minv(a, glms_vec3_minv(b, c));
    vec3s high = glms_vec3_maxv(a, glms_vec3_maxv(b, c));
    for (int y = (int)low.y; area < 0 && y <= (int)high.y && y < SIDE; y++) {
        for (int x = (int)low.x; x <= (int)high.x && x < SIDE; x++) {
            vec3s at = V3((float)x + 0.5f, (float)y + 0.5f, 0);
            vec3s shares = glms_vec3_divs(
                V3(twice_area(at, b, c), twice_area(a, at, c), twice_area(a, b, at)), area);
            float depth = glms_vec3_dot(shares, V3(a.z, b.z, c.z));
            int i = y * SIDE + x;
            if (glms_vec3_min(shares) >= 0 && (!p->colours[i] || depth < p->depths[i])) {
                p->colours[i] = colour;
                p->depths[i] = depth;
            }
        }
    }
}

uint32_t ley_kit_card(const model *m)
{
    picture p = {.bounds = ley_kit_bounds(m->faces.items, m->faces.count, DRAWN)};
    LEY_EACH (f, &m->faces) {
        const vec3s *corners = f->outline.points;
        for (uint32_t i = 2; i < f->outline.count; i++)
            draw_triangle(&p, project(&p, corners[0]), project(&p, corners[i - 1]),
                          project(&p, corners[i]), colour_of(f));
    }
    /* Filtering blends the holes' colour into the edges. */
    uint32_t hole = p.colours[SIDE * SIDE / 2 + SIDE / 2] & 0xFFFFFF;
    for (size_t i = 0; i < LEY_COUNT(p.colours); i++)
        p.colours[i] = p.colours[i] ? p.colours[i] : hole;

    const paint likeness = {.surface = ley_kit_cutout(m->shop, p.colours, SIDE)};
    model card = ley_kit_model(m->shop, &likeness);
    for (int side = 0; side < 2; side++) {
        card.at = frame_at(V3(p.bounds.center.x, 0, p.bounds.center.z), 180 * (float)side);
        ley_kit_panel(&card, GLMS_VEC3_ZERO, p.bounds.radius, p.bounds.radius);
    }
    /* It is lit as the ground is, however it turns. */
    LEY_EACH (f, &card.faces)
        for (uint32_t i = 0; i < f->outline.count; i++)
            f->normals[i] = GLMS_ZUP;
    return ley_kit_gfxobj(&card, 0);
}
