#include "shadows.h"

#define DARKNESS 0.55f
#define REACH 60.0f       /* metres from the eye, by which shadows have faded */
#define COLUMN_DEPTH 6.0f /* the same, below the foot; as in shadow.glsl */
#define RADIUS_PER_WIDTH 0.9f

enum { BOX_STRIP = 14 }; /* vertices */

bool ley_shadows_init(ley_shadows *shadows, ley_error *error)
{
    static const ley_attribute attributes[] = {
        {4, GL_FLOAT, false, offsetof(ley_shadow, foot)},
        {1, GL_FLOAT, false, offsetof(ley_shadow, darkness)},
        {0},
    };
    shadows->stream =
        ley_stream_create(&(ley_vertex_format){attributes, 0, sizeof(ley_shadow), true});
    return ley_gl_program(&shadows->program, "shadow.glsl", "", error);
}

void ley_shadows_free(ley_shadows *shadows)
{
    glDeleteProgram(shadows->program);
    ley_stream_destroy(&shadows->stream);
    free(shadows->spots.items);
}

void ley_shadows_add(ley_shadows *shadows, const ley_view *view, const ley_placement *placement)
{
    vec3s size = glms_vec3_sub(placement->look->box.high, placement->look->box.low);
    vec3s foot = placement->frame.origin;
    float nearness = glm_clamp_zo(2 - 2 * glms_vec3_distance(foot, view->lens.eye) / REACH);
    ley_shadow spot = {
        .foot = foot,
        .radius = RADIUS_PER_WIDTH * sqrtf(size.x * size.y) * placement->scale,
        .darkness = DARKNESS * nearness * glm_clamp_zo(1 - placement->whole.translucency),
    };
    ley_sphere column = {LEY_VEC3(foot.x, foot.y, foot.z - COLUMN_DEPTH / 2),
                         COLUMN_DEPTH / 2 + spot.radius};
    if (spot.radius > 0 && spot.darkness > 0 && ley_view_sees(view, column))
        LEY_PUSH(&shadows->spots, spot);
}

void ley_shadows_draw(const ley_shadows *shadows, const ley_target *target, ley_tally *tally)
{
    if (!shadows->spots.count)
        return;
    ley_target_lend_depth(target, true);
    glUseProgram(shadows->program);
    ley_stream_fill(&shadows->stream, shadows->spots.items, shadows->spots.count);
    ley_gl_blend(true);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, BOX_STRIP, (GLsizei)shadows->spots.count);
    ley_tally_draw(tally, (BOX_STRIP - 2) * shadows->spots.count);
    ley_gl_blend(false);
    ley_target_lend_depth(target, false);
}
