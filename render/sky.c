#include "sky.h"

#define WEATHER_HEIGHT (-120.0f) /* metres */

void ley_sky_want(const ley_moment *moment, ley_stock *stock, ley_loader *loader)
{
    const ley_day_group *weather = moment->weather;
    for (uint32_t i = 0; i < weather->object_count; i++)
        ley_stock_want(stock, loader, weather->objects[i].model);
    for (uint32_t i = 0; i < weather->keyframe_count; i++)
        for (uint32_t j = 0; j < weather->keyframes[i].change_count; j++)
            ley_stock_want(stock, loader, weather->keyframes[i].changes[j].model);
}

static const ley_sky_change *change_to(const ley_sky_keyframe *keyframe, uint32_t object)
{
    for (uint32_t i = 0; i < keyframe->change_count; i++)
        if (keyframe->changes[i].object == object)
            return &keyframe->changes[i];
    return NULL;
}

/* The last keyframe's change, with its percentages on their way to the next one's. */
static ley_sky_change change_at(const ley_moment *moment, uint32_t object)
{
    const ley_sky_change *from = change_to(moment->from, object);
    const ley_sky_change *to = change_to(moment->to, object);
    ley_sky_change change = from ? *from : (ley_sky_change){0};
    if (from && to) {
        change.transparency = glm_lerp(from->transparency, to->transparency, moment->t);
        change.luminosity = glm_lerp(from->luminosity, to->luminosity, moment->t);
        change.brightness = glm_lerp(from->brightness, to->brightness, moment->t);
    }
    return change;
}

/* False outside its hours. */
static bool angle_at(const ley_sky_object *object, float time_of_day, float *angle)
{
    bool always = object->begin == object->end;
    float t = always ? 0 : (time_of_day - object->begin) / (object->end - object->begin);
    *angle = glm_lerp(object->begin_angle, object->end_angle, t);
    return always || (object->begin <= time_of_day && time_of_day <= object->end);
}

static float scrolled(float speed, double seconds)
{
    return (float)fmod(speed * seconds, 1);
}

static float height_of(const ley_sky_object *object)
{
    uint32_t kind = object->properties & (LEY_SKY_WEATHER | LEY_SKY_NOT_LOWERED);
    return kind == LEY_SKY_WEATHER ? WEATHER_HEIGHT : 0;
}

void ley_sky_add(const ley_moment *moment, const ley_stock *stock, const ley_view *view,
                 ley_batches *batches)
{
    for (uint32_t i = 0; i < moment->weather->object_count; i++) {
        const ley_sky_object *object = &moment->weather->objects[i];
        ley_sky_change change = change_at(moment, i);
        const ley_look *look = ley_stock_look(stock, change.model ? change.model : object->model);
        float angle;
        if (!look || (moment->dry && object->properties & LEY_SKY_WEATHER) ||
            !angle_at(object, moment->time_of_day, &angle))
            continue;
        ley_placement placement = {
            .look = look,
            .frame = {LEY_VEC3(view->lens.eye.x, view->lens.eye.y, height_of(object)),
                      glms_quat_mul(glms_quatv(glm_rad(-angle), GLMS_YUP),
                                    ley_heading_rotation(change.heading))},
            .scale = 1,
            .whole = {.translucency = change.transparency / 100,
                      .luminosity = fmaxf(change.luminosity, 0) / 100,
                      .scroll = {scrolled(object->scroll_u, moment->seconds),
                                 scrolled(object->scroll_v, moment->seconds)}},
            .relit = change.luminosity > 0,
            .dimming = change.brightness > 0 ? 1 - change.brightness / 100 : 0,
            .full_detail = true,
            .pass = object->properties & LEY_SKY_AFTER_LAND ? LEY_PASS_WEATHER : LEY_PASS_SKY,
        };
        ley_batches_add(batches, view, &placement);
    }
}
