#include "overlay.h"

#include "quads.h"

bool ley_overlay_init(ley_overlay *overlay, ley_error *error)
{
    static const ley_attribute line_end[] = {
        {3, GL_FLOAT, false, offsetof(ley_line_end, position)},
        {4, GL_UNSIGNED_BYTE, true, offsetof(ley_line_end, colour)},
        {0},
    };
    static const ley_attribute quad[] = {
        {4, GL_FLOAT, false, offsetof(ley_quad, rect)},
        {3, GL_FLOAT, false, offsetof(ley_quad, sheet_x)},
        {4, GL_UNSIGNED_BYTE, true, offsetof(ley_quad, colour)},
        {0},
    };
    overlay->lines =
        ley_stream_create(&(ley_vertex_format){line_end, 0, sizeof(ley_line_end), false});
    overlay->quads = ley_stream_create(&(ley_vertex_format){quad, 0, sizeof(ley_quad), true});
    overlay->sheet = ley_gl_plain_texture(LEY_UNIT_SHEET);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, LEY_SHEET_SIDE, LEY_SHEET_SIDE, 0, GL_RED,
                 GL_UNSIGNED_BYTE, NULL);
    return ley_gl_program(&overlay->line_program, "plain.glsl", "", error) &&
           ley_gl_program(&overlay->quad_program, "canvas.glsl", "", error);
}

void ley_overlay_free(ley_overlay *overlay)
{
    glDeleteProgram(overlay->line_program);
    glDeleteProgram(overlay->quad_program);
    glDeleteTextures(1, &overlay->sheet);
    ley_stream_destroy(&overlay->lines);
    ley_stream_destroy(&overlay->quads);
    free(overlay->line_ends.items);
}

static void draw_lines(ley_overlay *overlay, const ley_scene *scene, ley_tally *tally)
{
    overlay->line_ends.count = 0;
    for (size_t i = 0; i < scene->line_count; i++) {
        const ley_scene_line *line = &scene->lines[i];
        LEY_PUSH(&overlay->line_ends, (ley_line_end){line->from, line->colour});
        LEY_PUSH(&overlay->line_ends, (ley_line_end){line->to, line->colour});
    }
    glUseProgram(overlay->line_program);
    ley_stream_fill(&overlay->lines, overlay->line_ends.items, overlay->line_ends.count);
    glDrawArrays(GL_LINES, 0, (GLsizei)overlay->line_ends.count);
    ley_tally_draw(tally, 0);
}

static void draw_canvas(ley_overlay *overlay, const ley_canvas *canvas, ley_tally *tally)
{
    ley_gl_bind(LEY_UNIT_SHEET, GL_TEXTURE_2D, overlay->sheet);
    if (overlay->sheet_stamp != canvas->glyphs.stamp) {
        overlay->sheet_stamp = canvas->glyphs.stamp;
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, LEY_SHEET_SIDE, canvas->glyphs.shelf_bottom, GL_RED,
                        GL_UNSIGNED_BYTE, canvas->glyphs.sheet);
    }
    glUseProgram(overlay->quad_program);
    ley_stream_fill(&overlay->quads, canvas->quads.items, canvas->quads.count);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, (GLsizei)canvas->quads.count);
    ley_tally_draw(tally, 2 * canvas->quads.count);
}

void ley_overlay_draw(ley_overlay *overlay, const ley_scene *scene, ley_tally *tally)
{
    glDisable(GL_DEPTH_TEST);
    ley_gl_blend(true);
    if (scene->line_count && scene->camera.position.cell)
        draw_lines(overlay, scene, tally);
    if (scene->canvas && scene->canvas->quads.count)
        draw_canvas(overlay, scene->canvas, tally);
    ley_gl_blend(false);
    glEnable(GL_DEPTH_TEST);
}
