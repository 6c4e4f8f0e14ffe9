/* The sky: its lights, its clouds, and the kinds of day. Every model is centred on the viewer at
 * height 0, and is so large that the viewer's own height hardly matters. */
#include "materials.h"
#include "subjects.h"

#define RADIUS 14000.0f
#define SUNRISE 0.22f
#define SUNSET 0.82f
#define NIGHT (1 + SUNRISE - SUNSET)
#define SUN_LEAN 35.0f /* degrees by which its path is south of overhead */
#define MOON_LEAN 60.0f

/* The way to the sun or the moon, `angle` degrees after it has risen. */
static vec3s way_to(float lean, float angle)
{
    return glms_quat_rotatev(ley_kit_turn(0, -angle, 0),
                             V3(cosf(glm_rad(lean)), -sinf(glm_rad(lean)), 0));
}

/* ---- Models ---- */

static float sun_disc(spot at)
{
    float out = ley_kit_outward(at);
    return 0.62f * powf(glm_clamp_zo(1 - out), 3) + glm_smoothstep(0, 0.04f, 0.14f - out);
}

static float moon_disc(spot at)
{
    float out = ley_kit_outward(at), seas = glm_smoothstep(0.4f, 0.6f, ley_kit_clouds(at, 9, 9));
    return glm_lerp(0.45f * ley_demo_glow(at), 1 - 0.2f * seas,
                    glm_smoothstep(0, 0.03f, 0.33f - out));
}

static void hang(model *m, vec3s way, float radius)
{
    m->at = (ley_frame){glms_vec3_scale(way, RADIUS),
                        glms_quat_from_vecs(GLMS_YUP, glms_vec3_negate(way))};
    ley_kit_panel(m, GLMS_VEC3_ZERO, radius, radius);
}

static uint32_t luminary(workshop *shop, const paint *p, float lean, float radius)
{
    model m = ley_kit_model(shop, p);
    hang(&m, way_to(lean, 0), radius);
    return ley_kit_gfxobj(&m, 0);
}

static uint32_t sun(workshop *shop)
{
    static const paint p = {sun_disc, 128, .ramp = {0xFFFF9040, 0x90FFD890, 0xFFFCE8}, .glow = 1,
                            .adds = true};
    return luminary(shop, &p, SUN_LEAN, 4400);
}

static uint32_t moon(workshop *shop)
{
    static const paint p = {moon_disc, 128, .ramp = {0xFF8098D8, 0xB090A8E0, 0x8894B0, 0xF8F8EC},
                            .glow = 1};
    return luminary(shop, &p, MOON_LEAN, 2200);
}

static uint32_t stars(workshop *shop)
{
    static const paint p = {ley_demo_glow, 8, .ramp = {0xFFB0C8FF, 0xF0F4FF}, .glow = 1};
    model m = ley_kit_model(shop, &p);
    for (int i = 0; i < 600; i++) {
        float pitch = glm_deg(asinf(0.1f + 0.9f * ley_kit_hash(i, 0, 0)));
        versors turn = ley_kit_turn(pitch, 0, 360 * ley_kit_hash(i, 1, 0));
        hang(&m, glms_quat_rotatev(turn, GLMS_YUP), 24 + 50 * powf(ley_kit_hash(i, 2, 0), 5));
    }
    return ley_kit_gfxobj(&m, 0);
}

/* A shallow bowl, upside down. Its paint lies as if seen from above, so that it can drift. */
static uint32_t cloud_layer(workshop *shop, const paint *p)
{
    model m = ley_kit_model(shop, p);
    m.sides = 16;
    LOFT(&m, {.z = 2600}, {2450, 0.25f * RADIUS, 0, 0}, {1950, 0.5f * RADIUS, 0, 0},
         {1150, 0.75f * RADIUS, 0, 0}, {60, RADIUS, 0, 0});
    LEY_EACH (f, &m.faces) {
        for (uint32_t i = 0; i < f->outline.count; i++) {
            vec3s at = f->outline.points[i];
            f->uvs[i] = (ley_uv){at.x / p->metres, at.y / p->metres};
            f->normals[i] = glms_vec3_normalize(V3(at.x, at.y, RADIUS));
        }
    }
    return ley_kit_gfxobj(&m, 0);
}

static float billows(spot at)
{
    return 0.72f * ley_kit_clouds(at, 5, 6) + 0.28f * ley_kit_clouds(at, 17, 19);
}

static float cumulus(spot at)
{
    return (billows(at) - 0.52f) * 4.2f;
}

static uint32_t fair_clouds(workshop *shop)
{
    static const paint p = {cumulus, 256, 13000,
                            .ramp = {0xFFFFFFFF, 0x40FFFFFF, 0xFCFCFF, 0xC8D0E0}, .glow = 0.06f};
    return cloud_layer(shop, &p);
}

static uint32_t grey_clouds(workshop *shop)
{
    static const paint p = {billows, 128, 11000,
                            .ramp = {0x90FFFFFF, 0x30F0F4F8, 0x9098A8, 0x485060}};
    return cloud_layer(shop, &p);
}

static float streaks(spot at)
{
    return (ley_kit_noise(at, 128, 5) - 0.8f) * 5;
}

/* A tube around the viewer, as high as any land. */
static uint32_t rain(workshop *shop)
{
    static const paint p = {streaks, 128, 2.5f, .ramp = {0xFFE0E8F4, 0x80E0E8F4}, .glow = 0.2f};
    model m = ley_kit_model(shop, &p);
    LOFT(&m, {800, 5, 0, 0}, {0, 5, 0, 0});
    return ley_kit_gfxobj(&m, 0);
}

/* ---- Days ---- */

/* An object's hours cannot span midnight, so those of the night come in pairs. */
enum { LATE_STARS, EARLY_STARS, LATE_MOON, EARLY_MOON, SUN, CLOUDS, RAIN, OBJECTS };

static const struct {
    float begin;
    float direct;
    uint32_t direct_colour;
    float ambient;
    uint32_t ambient_colour, haze;
    float darkness; /* 1 when the stars are all out */
} hours[] = {
    {0, 0.6f, 0x90B0FF, 0.46f, 0x8CA0F0, 0x18244A, 1},
    {SUNRISE - 0.05f, 0.5f, 0x90B0FF, 0.5f, 0x8CA0F0, 0x222C56, 1},
    {SUNRISE - 0.001f, 0, 0xC0A0C0, 0.5f, 0xD0B8E8, 0xB88CA4, 0.2f},
    {SUNRISE, 0, 0xFF9860, 0.5f, 0xD0B8E8, 0xB88CA4, 0.2f},
    {SUNRISE + 0.03f, 0.8f, 0xFFB880, 0.55f, 0xF0D8E8, 0xF4C8AC, 0},
    {SUNRISE + 0.11f, 0.72f, 0xFFF0D4, 0.52f, 0xE4EEFF, 0xDAE6EE, 0},
    {0.43f, 0.7f, 0xFFF6E0, 0.5f, 0xE4EEFF, 0xD0E4F4, 0},
    {0.52f, 0.7f, 0xFFFAEC, 0.5f, 0xE4EEFF, 0xCCE4F4, 0},
    {0.61f, 0.7f, 0xFFF6E0, 0.5f, 0xE4EEFF, 0xD0E4F4, 0},
    {SUNSET - 0.11f, 0.75f, 0xFFE8C4, 0.52f, 0xE8EAFF, 0xDEE2EC, 0},
    {SUNSET - 0.03f, 0.95f, 0xFFA050, 0.55f, 0xF4CCD0, 0xFCB098, 0},
    {SUNSET, 0, 0xFF7040, 0.52f, 0xE0A8D0, 0xD07C90, 0.2f},
    {SUNSET + 0.001f, 0, 0xC0A0C0, 0.52f, 0xE0A8D0, 0xD07C90, 0.2f},
    {SUNSET + 0.05f, 0.5f, 0x90B0FF, 0.5f, 0x8CA0F0, 0x262A58, 1},
};

static float moon_angle(float time)
{
    return 180 * (time - SUNSET + (time < SUNRISE ? 1.0f : 0)) / NIGHT;
}

/* Takes the colour out of a light, by a share from 0 to 1. */
static uint32_t dulled(uint32_t colour, float gloom)
{
    uint32_t green = (colour >> 8 & 0xFF) * 3 / 4;
    return ley_kit_colour((ramp){colour, green * 0x010101 + 0x00040C}, gloom);
}

static ley_sky_keyframe keyframe(workshop *shop, size_t hour, float gloom)
{
    float time = hours[hour].begin, direct = hours[hour].direct, dark = hours[hour].darkness;
    bool is_day = SUNRISE <= time && time <= SUNSET;
    vec3s way = is_day ? way_to(SUN_LEAN, 180 * (time - SUNRISE) / (SUNSET - SUNRISE))
                       : way_to(MOON_LEAN, moon_angle(time));
    /* The sun and the moon fade at the horizon, since no land is far enough off to hide them. */
    float veil = direct > 0 ? 100 * gloom : 100, starlight = dark * (1 - gloom);
    ley_sky_change changes[SUN + 1];
    for (uint32_t i = 0; i <= SUN; i++)
        changes[i] = (ley_sky_change){
            i, .transparency = i <= EARLY_STARS ? 100 * (1 - starlight) : veil, .luminosity = 100};
    return (ley_sky_keyframe){
        .begin = time,
        .sun_brightness = direct * (1 - 0.8f * gloom),
        .sun_heading = ley_heading_toward(way),
        .sun_pitch = glm_deg(asinf(way.z)),
        .sun_color = 0xFF000000u | hours[hour].direct_colour,
        .ambient_brightness = hours[hour].ambient + 0.14f * gloom * (1 - dark),
        .ambient_color = 0xFF000000u | hours[hour].ambient_colour,
        .fog_near = glm_lerp(150, 40, glm_max(dark, gloom)),
        .fog_far = glm_lerp(1100, 600, glm_max(dark, gloom)),
        .fog_color = dulled(hours[hour].haze, gloom),
        .fog_mode = 1,
        .changes = ley_arena_copy(&shop->arena, changes, sizeof changes),
        .change_count = LEY_COUNT(changes),
    };
}

/* `gloom` is 0 under a clear sky and 1 in rain. */
static ley_day_group day(workshop *shop, ley_text name, maker *clouds, float gloom)
{
    uint32_t starfield = ley_kit_once(shop, stars), disc = ley_kit_once(shop, moon);
    const ley_sky_object objects[OBJECTS] = {
        [LATE_STARS] = {SUNSET - 0.03f, 1, .model = starfield},
        [EARLY_STARS] = {0, SUNRISE + 0.03f, .model = starfield},
        [LATE_MOON] = {SUNSET, 1, 0, moon_angle(0), .model = disc},
        [EARLY_MOON] = {0, SUNRISE, moon_angle(0), 180, .model = disc},
        [SUN] = {SUNRISE, SUNSET, 0, 180, .model = ley_kit_once(shop, sun)},
        [CLOUDS] = {.scroll_u = -0.002f,
                    .scroll_v = -0.0007f,
                    .model = clouds ? ley_kit_once(shop, clouds) : 0},
        [RAIN] = {.scroll_v = -3.5f,
                  .model = ley_kit_once(shop, rain),
                  .properties = LEY_SKY_AFTER_LAND | LEY_SKY_WEATHER},
    };
    ley_day_group group = {.chance = 100.0f / WEATHERS,
                           .name = name,
                           .objects = ley_arena_copy(&shop->arena, objects, sizeof objects),
                           .object_count = gloom < 1 ? RAIN : OBJECTS,
                           .keyframes =
                               LEY_ARENA_NEW(&shop->arena, ley_sky_keyframe, LEY_COUNT(hours)),
                           .keyframe_count = LEY_COUNT(hours)};
    for (size_t i = 0; i < LEY_COUNT(hours); i++)
        group.keyframes[i] = keyframe(shop, i, gloom);
    return group;
}

/* In this order, the hash of the date gives a server's first days as fair, fair, clear, rain and
 * overcast. */
ley_day_group *ley_demo_make_sky(workshop *shop)
{
    ley_day_group fair = day(shop, LEY_TEXT("Fair"), fair_clouds, 0);
    const ley_day_group days[WEATHERS] = {day(shop, LEY_TEXT("Rain"), grey_clouds, 1), fair,
                                          day(shop, LEY_TEXT("Overcast"), grey_clouds, 0.6f),
                                          day(shop, LEY_TEXT("Clear"), NULL, 0), fair};
    return ley_arena_copy(&shop->arena, days, sizeof days);
}
