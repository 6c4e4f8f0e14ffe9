/* Heads. As in retail, the eyes, the nose and the mouth are three bands with a texture each. */
#include "human.h"

#include <leyline/icon.h>

/* Lengths are shares of the texture, which wraps once around the head. */
static const struct {
    float eye_width, eye_height, brow, frown;
    float freckles, paint; /* how many, and how wide a stripe across the cheeks */
    float lip_width, lip_height, smile;
    bool moustache, beard;
} faces[FACES] = {
    {0.031f, 0.04f, 0.014f, 0, 0, 0, 0.05f, 0.013f, 9, false, false},
    {0.035f, 0.052f, 0.008f, -0.3f, 0.3f, 0, 0.04f, 0.024f, 5, false, false},
    {0.034f, 0.026f, 0.014f, 0.6f, 0, 0.022f, 0.065f, 0.016f, 13, false, false},
    {0.026f, 0.036f, 0.028f, 0.2f, 0.08f, 0, 0.045f, 0.012f, -6, true, false},
    {0.03f, 0.03f, 0.022f, -0.6f, 0, 0.008f, 0.045f, 0.016f, 3, true, true},
};

/* Below 1 inside an oval. */
static float oval(float x, float y, float width, float height)
{
    return x * x / (width * width) + y * y / (height * height);
}

float ley_demo_hair(spot at)
{
    at.salt = 0; /* so that the bands of different faces meet */
    return ley_demo_ink(HAIR, 0.28f + 0.3f * ley_kit_noise(at, 40, 3) + 0.1f * (1 - at.v));
}

float ley_demo_skin(spot at)
{
    return ley_demo_ink(SKIN, 0.47f + 0.04f * ley_kit_noise(at, 4, 4));
}

float ley_demo_features(spot at)
{
    const __typeof__(*faces) *f = &faces[at.salt % BALD_FACE];
    float x = fabsf(at.u - 0.5f), eye_x = x - 0.066f, eye_y = at.v - 0.47f;
    float hairline =
        0.24f + 0.3f * glm_smoothstep(0.15f, 0.2f, x) + 0.36f * glm_smoothstep(0.26f, 0.4f, x);
    if (at.v < hairline && at.salt < BALD_FACE)
        return ley_demo_hair(at);
    if (oval(eye_x, eye_y, f->eye_width, f->eye_height) < 1) {
        float iris = oval(eye_x + 0.002f, eye_y, 0.016f, 0.036f);
        if (iris < 0.25f || oval(eye_x, eye_y - 0.014f, f->eye_width + 0.002f, f->eye_height) > 1)
            return ley_demo_ink(TRIM, 0); /* the pupil, and the lashes */
        return iris < 1 ? ley_demo_ink(EYES, 0.5f) : ley_demo_ink(TRIM, 1);
    }
    if (oval(eye_x - 0.003f, eye_y + 0.088f + (f->frown - 14 * eye_x) * eye_x, 0.04f, f->brow) < 1)
        return ley_demo_ink(HAIR, 0.3f);
    float lips = oval(x, at.v - 0.79f + f->smile * x * x, f->lip_width, f->lip_height);
    if ((f->moustache && oval(x, at.v - 0.73f - 9 * x * x, 0.08f, 0.028f) < 1) ||
        (f->beard && at.v > 0.7f && x < 0.26f && lips > 1.5f))
        return ley_demo_hair(at);
    float cheek = oval(x - 0.095f, at.v - 0.63f, 0.05f, 0.09f);
    if (cheek < 1 && fabsf(at.v - 0.63f) < f->paint)
        return ley_demo_ink(EYES, 0.35f);
    bool freckle = x < 0.14f && fabsf(at.v - 0.63f) < 0.05f &&
                   ley_kit_hash((int)(at.u * 128), (int)(at.v * 64), 0) < f->freckles;
    return ley_demo_ink(SKIN, 0.5f - 0.3f * glm_clamp_zo(1.5f - lips) -
                                  0.04f * glm_clamp_zo(1 - cheek) - (freckle ? 0.2f : 0));
}

uint32_t ley_demo_portrait(workshop *shop, uint32_t which, int feature)
{
    enum { SIDE = LEY_ICON_SIDE };
    static const float middles[] = {[P_EYES] = 0.44f, [P_NOSE] = 0.6f, [P_MOUTH] = 0.77f};
    uint32_t pixels[SIDE][SIDE];
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            spot at = {0.5f + 0.26f * (((float)x + 0.5f) / SIDE - 0.5f),
                       middles[feature] + 0.44f * ((float)y / SIDE - 0.5f), which};
            pixels[y][x] =
                ley_demo_ink_colour((uint32_t)ley_demo_features(at), (uint32_t[DYES]){0});
        }
    }
    return ley_kit_picture(shop, ley_kit_id(shop, LEY_ID_RENDER_SURFACE), *pixels, SIDE);
}

model ley_demo_bare_head(workshop *shop, const paint *paints)
{
    const float nose_top = 0.14f, nose_bottom = 0.11f;
    model m = ley_kit_model(shop, &paints[P_SKIN]);
    LOFT(&m, {-0.04f, 0.055f, 0, -0.005f}, {0.09f, 0.048f, 0, 0});
    m.sides = 5;
    ley_kit_ball(&m, V3(-0.094f, 0, 0.148f), V3(0.012f, 0.018f, 0.027f));
    ley_kit_ball(&m, V3(0.094f, 0, 0.148f), V3(0.012f, 0.018f, 0.027f));
    LOFT(&m, {0.116f, 0, 0, 0.11f}, {0.125f, 0.019f, 0.022f, 0.112f}, {0.172f, 0.004f, 0, 0.11f});
    m.sides = 14;
    size_t first = m.faces.count;
    LOFT(&m, {0.035f, 0, 0, 0.05f}, {0.045f, 0.042f, 0.055f, 0.045f},
         {0.085f, 0.076f, 0.088f, 0.02f}, {nose_bottom, 0.084f, 0.096f, 0.015f},
         {nose_top, 0.091f, 0.103f, 0.01f}, {0.2f, 0.094f, 0.107f, 0.006f},
         {0.255f, 0.072f, 0.085f, 0}, {.z = 0.28f});
    for (face *f = m.faces.items + first; f < m.faces.items + m.faces.count; f++) {
        const vec3s *corners = f->outline.points;
        float z = (corners[0].z + corners[1].z + corners[2].z) / 3;
        f->paint = &paints[z > nose_top ? P_EYES : z > nose_bottom ? P_NOSE : P_MOUTH];
    }
    return m;
}

/* Hair and hoods are caps, tipped back to clear the brow. */
static void add_cap(model *m, headdress top)
{
    m->sides = 12;
    m->at = (ley_frame){V3(0, -0.004f, 0.175f), ley_kit_turn(top == HOOD ? 52 : 30, 0, 0)};
    if (top == HOOD) {
        LOFT(m, {-0.045f, 0.095f, 0.13f, 0}, {-0.02f, 0.122f, 0.15f, -0.01f},
             {0.08f, 0.108f, 0.125f, 0}, {0.15f, 0.055f, 0, 0}, {0.23f, 0, 0, -0.03f});
    } else {
        m->rough = 0.05f;
        LOFT(m, {-0.012f, 0.085f, 0.1f, 0}, {0, 0.106f, 0.126f, 0}, {0.06f, 0.1f, 0.12f, 0.006f},
             {0.108f, 0.064f, 0.08f, 0.012f}, {0.125f, 0, 0, 0.012f});
    }
    m->at = LEY_FRAME_IDENTITY;
}

uint32_t ley_demo_make_head(workshop *shop, uint32_t id, const paint *paints, headdress top)
{
    model m = ley_demo_bare_head(shop, paints);
    m.paint = &paints[top == HOOD ? P_SLEEVE : P_HAIR];
    if (top != BALD)
        add_cap(&m, top);
    m.sides = 7;
    if (top == LONG_HAIR)
        LOFT(&m, {-0.12f, 0, 0, -0.15f}, {0, 0.036f, 0, -0.16f}, {0.12f, 0.05f, 0, -0.16f},
             {0.2f, 0.032f, 0, -0.135f}, {0.22f, 0, 0, -0.1f});
    if (top == TOPKNOT)
        ley_kit_ball(&m, V3(0, -0.05f, 0.32f), V3(0.055f, 0.055f, 0.06f));
    for (int side = -1; top == BRAIDS && side <= 1; side += 2)
        ley_kit_rod(&m, V3(0.1f * (float)side, -0.02f, 0.2f), V3(0.12f * (float)side, 0.11f, -0.1f),
                    0.036f, 0.018f);
    return ley_kit_gfxobj(&m, id);
}
