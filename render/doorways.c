#include "doorways.h"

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

static void add_polygon(ley_doorways *doorways, const ley_view *view, const ley_geometry *geometry,
                        const ley_cell_portal *portal, ley_frame frame)
{
    const ley_polygon *polygon = &geometry->polygons[portal->polygon];
    bool faces_in = portal->flags & LEY_PORTAL_POSITIVE_SIDE;
    size_t before = doorways->corners.count;
    ley_box box = {0};
    for (uint32_t i = 2; i < polygon->corner_count; i++) {
        const uint32_t fan[] = {0, faces_in ? i : i - 1, faces_in ? i - 1 : i};
        for (int j = 0; j < 3; j++) {
            vec3s corner =
                ley_frame_to_parent(frame, geometry->vertices[polygon->vertices[fan[j]]].position);
            ley_box_add(&box, corner);
            LEY_PUSH(&doorways->corners, corner);
        }
    }
    if (!ley_view_sees(view, ley_box_sphere(box)))
        doorways->corners.count = before;
}

void ley_doorways_add(ley_doorways *doorways, const ley_view *view, const ley_block_cell *room,
                      ley_frame frame)
{
    for (uint32_t i = 0; i < room->record->portal_count; i++)
        if (room->record->portals[i].other_cell == LEY_CELL_OUTSIDE)
            add_polygon(doorways, view, &room->structure->geometry, &room->record->portals[i],
                        frame);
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

void ley_doorways_erase_land(const ley_doorways *doorways, ley_tally *tally)
{
    if (!doorways->corners.count)
        return;
    ley_stream_fill(&doorways->stream, doorways->corners.items, doorways->corners.count);
    ley_gl_colour(false);
    glEnable(GL_STENCIL_TEST);
    count_crossings(doorways, tally);

    glUseProgram(doorways->eraser);
    glStencilFunc(GL_LESS, LEY_STENCIL_OUTDOORS, 0xFF);
    glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
    glDepthFunc(GL_ALWAYS);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    ley_tally_draw(tally, 1);
    glDepthFunc(GL_LEQUAL);
    glDisable(GL_STENCIL_TEST);
    ley_gl_colour(true);
}
