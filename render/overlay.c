#include "overlay.h"

#define LARGE_AREA 8192.0f /* pixels */

static const ley_attribute quad_attributes[] = {
    {4, GL_FLOAT, false, offsetof(ley_quad, bounds)},
    {4, GL_FLOAT, false, offsetof(ley_quad, a)},
    {4, GL_FLOAT, false, offsetof(ley_quad, b)},
    {4, GL_UNSIGNED_BYTE, true, offsetof(ley_quad, top)},
    {4, GL_UNSIGNED_BYTE, true, offsetof(ley_quad, bottom)},
    {1, GL_UNSIGNED_BYTE, false, offsetof(ley_quad, form)},
    {0},
};
static const ley_vertex_format quad_format = {quad_attributes, 0, sizeof(ley_quad), true};

bool ley_overlay_init(ley_overlay *overlay, ley_error *error)
{
    static const ley_attribute line_end[] = {
        {3, GL_FLOAT, false, offsetof(ley_line_end, position)},
        {4, GL_UNSIGNED_BYTE, true, offsetof(ley_line_end, colour)},
        {0},
    };
    overlay->lines =
        ley_stream_create(&(ley_vertex_format){line_end, 0, sizeof(ley_line_end), false});
    overlay->quads = ley_stream_create(&quad_format);
    overlay->sheet = ley_gl_plain_texture(LEY_UNIT_SHEET);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, LEY_SHEET_SIDE, LEY_SHEET_SIDE, 0, GL_RED,
                 GL_UNSIGNED_BYTE, NULL);
    return ley_gl_program(&overlay->line_program, "plain.glsl", "", error) &&
           ley_gl_program(&overlay->quad_program, "canvas.glsl", "", error) &&
           ley_gl_program(&overlay->plate_program, "canvas.glsl", "#define PLATES\n", error);
}

void ley_overlay_free(ley_overlay *overlay)
{
    glDeleteProgram(overlay->line_program);
    glDeleteProgram(overlay->quad_program);
    glDeleteProgram(overlay->plate_program);
    glDeleteTextures(1, &overlay->sheet);
    glDeleteTextures(1, &overlay->atlas);
    free(overlay->layered.items);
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

/* Uploads the tiles that have come since the last that it has. */
static void send_tiles(ley_overlay *overlay, const ley_atlas *atlas)
{
    if (!overlay->atlas && atlas->tiles.count) {
        overlay->atlas = ley_gl_plain_texture(LEY_UNIT_ATLAS);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, LEY_ATLAS_SIDE, LEY_ATLAS_SIDE, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, NULL);
    }
    ley_gl_bind(LEY_UNIT_ATLAS, GL_TEXTURE_2D, overlay->atlas);
    size_t sent = atlas->tiles.count;
    while (sent && atlas->tiles.items[sent - 1]->stamp != overlay->atlas_stamp)
        sent--;
    for (; sent < atlas->tiles.count; sent++) {
        const ley_atlas_tile *tile = atlas->tiles.items[sent];
        glTexSubImage2D(GL_TEXTURE_2D, 0, tile->x, tile->y, tile->picture.width,
                        tile->picture.height, GL_RGBA, GL_UNSIGNED_BYTE, tile->picture.rgba);
        overlay->atlas_stamp = tile->stamp;
    }
}

/* A counting sort, which keeps each layer in the order that it was drawn. */
static void sort_by_layer(ley_overlay *overlay, const ley_canvas *canvas)
{
    size_t next[UINT8_MAX + 2] = {0};
    LEY_EACH (quad, &canvas->quads)
        next[quad->layer + 1]++;
    for (size_t i = 1; i < LEY_COUNT(next); i++)
        next[i] += next[i - 1];
    LEY_RESERVE(&overlay->layered, canvas->quads.count);
    LEY_EACH (quad, &canvas->quads)
        overlay->layered.items[next[quad->layer]++] = *quad;
}

/* Software OpenGL runs every branch of a shader for every pixel. A few large boxes and discs have
 * most of a canvas's pixels, so they are drawn by a shader that knows nothing else. */
static bool is_plate(const ley_quad *quad)
{
    return (quad->form == LEY_QUAD_BOX || quad->form == LEY_QUAD_LINE) &&
           quad->bounds.width * quad->bounds.height >= LARGE_AREA;
}

static void draw_quads(const ley_overlay *overlay, size_t count, ley_tally *tally)
{
    const ley_quad *quads = overlay->layered.items;
    ley_stream_fill(&overlay->quads, quads, count);
    for (size_t first = 0, end = 0; first < count; first = end) {
        bool plates = is_plate(&quads[first]);
        while (end < count && is_plate(&quads[end]) == plates)
            end++;
        glUseProgram(plates ? overlay->plate_program : overlay->quad_program);
        ley_gl_attributes(&quad_format, overlay->quads.buffer, first);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, (GLsizei)(end - first));
        ley_tally_draw(tally, 2 * (end - first));
    }
}

static void draw_canvas(ley_overlay *overlay, const ley_canvas *canvas, ley_tally *tally)
{
    ley_gl_bind(LEY_UNIT_SHEET, GL_TEXTURE_2D, overlay->sheet);
    if (overlay->sheet_stamp != canvas->glyphs.stamp) {
        overlay->sheet_stamp = canvas->glyphs.stamp;
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, LEY_SHEET_SIDE, canvas->glyphs.shelves.bottom,
                        GL_RED, GL_UNSIGNED_BYTE, canvas->glyphs.sheet);
    }
    send_tiles(overlay, &canvas->atlas);
    sort_by_layer(overlay, canvas);
    draw_quads(overlay, canvas->quads.count, tally);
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
