#include "lamps.h"

#include "daylight.h"

#define REACH_PER_FALLOFF 1.5f /* on objects; on walls it is less */
#define LONGEST_FALLOFF 1e6f   /* some of retail's are FLT_MAX, which would overflow */

enum {
    MOST_ON_AN_OBJECT = 8,
    MOST_ON_A_WALL = 128,
    MOST_IN_A_FRAME = 32768, /* two texels each is all that OpenGL 3.3 promises */
};

ley_lamp ley_lamp_of(const ley_setup_light *light, ley_frame owner, float scale)
{
    return (ley_lamp){ley_frame_to_parent(owner, glms_vec3_scale(light->frame.origin, scale)),
                      glm_clamp(light->falloff, 0, LONGEST_FALLOFF), ley_rgb_of(light->color),
                      fmaxf(light->intensity, 0)};
}

bool ley_lamp_reaches(const ley_lamp *lamp, ley_sphere sphere)
{
    return ley_sphere_is_within(sphere, REACH_PER_FALLOFF * lamp->falloff, lamp->position);
}

void ley_lamps_init(ley_lamps *lamps)
{
    glGenBuffers(1, &lamps->buffer);
    glGenTextures(1, &lamps->texture);
}

void ley_lamps_free(ley_lamps *lamps)
{
    glDeleteBuffers(1, &lamps->buffer);
    glDeleteTextures(1, &lamps->texture);
    free(lamps->carried.items);
    free(lamps->doused.items);
    free(lamps->runs.items);
}

void ley_lamps_begin(ley_lamps *lamps, const ley_scene *scene, const ley_view *view)
{
    lamps->carried.count = lamps->doused.count = lamps->runs.count = 0;
    ley_position viewer = scene->viewer.cell ? scene->viewer : scene->camera.position;
    ley_lamp own = {ley_view_frame(view, viewer.cell, viewer.frame).origin, .falloff = 10,
                    .colour = GLMS_VEC3_ONE, .intensity = 2.25f};
    own.position.z += scene->viewer.cell ? 2 : 0;
    LEY_PUSH(&lamps->carried, own);
    for (size_t i = 0; i < scene->static_count; i++)
        if (scene->statics[i].lights_off)
            LEY_PUSH(&lamps->doused, scene->statics[i].object);
}

static bool is_doused(const ley_lamps *lamps, const ley_block_object *owner)
{
    LEY_EACH (doused, &lamps->doused)
        if (*doused == owner)
            return true;
    return false;
}

/* Once the run is full, a lamp can only take the place of a farther one. */
static void offer(ley_lamps *lamps, ley_lighting *run, ley_sphere bounds, ley_lamp lamp)
{
    if (!ley_lamp_reaches(&lamp, bounds))
        return;
    int most = run->rules & LEY_LIT_AS_WALL ? MOST_ON_A_WALL : MOST_ON_AN_OBJECT;
    if (run->lamp_count < most && lamps->runs.count < MOST_IN_A_FRAME) {
        LEY_PUSH(&lamps->runs, lamp);
        run->lamp_count++;
        return;
    }
    ley_lamp *farthest = &lamp;
    for (size_t i = run->first_lamp; i < lamps->runs.count; i++)
        if (glms_vec3_distance2(lamps->runs.items[i].position, bounds.center) >
            glms_vec3_distance2(farthest->position, bounds.center))
            farthest = &lamps->runs.items[i];
    *farthest = lamp;
}

ley_lighting ley_lamps_choose(ley_lamps *lamps, ley_fixtures fixtures, vec3s corner,
                              ley_sphere bounds, uint16_t rules)
{
    ley_lighting run = {.first_lamp = (uint16_t)lamps->runs.count, .rules = rules};
    LEY_EACH (lamp, &lamps->carried)
        offer(lamps, &run, bounds, *lamp);
    LEY_EACH (fixture, &fixtures) {
        ley_lamp lamp = fixture->lamp;
        lamp.position = glms_vec3_add(lamp.position, corner);
        if (!is_doused(lamps, fixture->owner))
            offer(lamps, &run, bounds, lamp);
    }
    return run;
}

void ley_lamps_send(const ley_lamps *lamps)
{
    glBindBuffer(GL_TEXTURE_BUFFER, lamps->buffer);
    if (lamps->runs.count)
        glBufferData(GL_TEXTURE_BUFFER, (GLsizeiptr)(lamps->runs.count * sizeof(ley_lamp)),
                     lamps->runs.items, GL_STREAM_DRAW);
    ley_gl_bind(LEY_UNIT_LAMPS, GL_TEXTURE_BUFFER, lamps->texture);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, lamps->buffer);
}
