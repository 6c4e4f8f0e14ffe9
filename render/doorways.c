#include "doorways.h"

enum { STENCIL_OUTDOORS = 128, STENCIL_INDOORS };

bool ley_doorways_init(ley_doorways *doorways, ley_error *error)
{
    static const ley_attribute attributes[] = {{3, GL_FLOAT, false, 0}, {0}};
    doorways->stream = ley_stream_create(&(ley_vertex_format){attributes, .stride = sizeof(vec3s)});
    return ley_gl_program(&doorways->program, "plain.glsl", "", error) &&
           ley_gl_program(&doorways->eraser, "backdrop.glsl", "", error);
}

void ley_doorways_free(ley_doorways *doorways)
{
    glDeleteProgram(doorways->program);
    glDeleteProgram(doorways->eraser);
    ley_stream_destroy(&doorways->stream);
    free(doorways->corners.items);
}

void ley_doorways_add(ley_doorways *doorways, const ley_view *view, const ley_opening *opening,
                      vec3s corner)
{
    ley_sphere bounds = {glms_vec3_add(opening->bounds.center, corner), opening->bounds.radius};
    if (ley_plane_distance(opening->plane, glms_vec3_sub(view->lens.eye, corner)) < 0 ||
        !ley_view_sees(view, bounds))
        return;
    vec3s corners[LEY_MOST_CORNERS];
    uint32_t count = ley_opening_corners(opening, corner, corners);
    for (uint32_t i = 2; i < count; i++) {
        LEY_PUSH(&doorways->corners, corners[0]);
        LEY_PUSH(&doorways->corners, corners[opening->leads_outdoors ? i : i - 1]);
        LEY_PUSH(&doorways->corners, corners[opening->leads_outdoors ? i - 1 : i]);
    }
}

static void count_crossings(const ley_doorways *doorways, ley_tally *tally)
{
    glUseProgram(doorways->program);
    glStencilFunc(GL_ALWAYS, 0, 0xFF);
    glStencilOpSeparate(GL_FRONT, GL_KEEP, GL_KEEP, GL_INCR);
    glStencilOpSeparate(GL_BACK, GL_KEEP, GL_KEEP, GL_DECR);
    glEnable(GL_DEPTH_CLAMP); /* a doorway nearer than the near plane counts too */
    glDisable(GL_CULL_FACE);
    glDepthMask(false);
    glDrawArrays(GL_TRIANGLES, 0, (GLsizei)doorways->corners.count);
    ley_tally_draw(tally, doorways->corners.count / 3);
    glDepthMask(true);
    glEnable(GL_CULL_FACE);
    glDisable(GL_DEPTH_CLAMP);
}

void ley_doorways_erase(const ley_doorways *doorways, ley_tally *tally)
{
    if (!doorways->corners.count && !doorways->indoors)
        return;
    ley_stream_fill(&doorways->stream, doorways->corners.items, doorways->corners.count);
    ley_gl_colour(false);
    glClearStencil(doorways->indoors ? STENCIL_INDOORS : STENCIL_OUTDOORS);
    glClear(GL_STENCIL_BUFFER_BIT);
    glEnable(GL_STENCIL_TEST);
    count_crossings(doorways, tally);

    glUseProgram(doorways->eraser);
    glStencilFunc(GL_LESS, STENCIL_OUTDOORS, 0xFF);
    glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
    glDepthFunc(GL_ALWAYS);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    ley_tally_draw(tally, 1);
    glDepthFunc(GL_LEQUAL);
    glDisable(GL_STENCIL_TEST);
    ley_gl_colour(true);
}
