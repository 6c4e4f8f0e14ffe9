#include "draws.h"

#include "texture.h"

#include <string.h>

enum { DYED = 1, HOLED = 2, PROGRAMS = 4 };

typedef struct {
    GLuint name;
    GLint least_alpha, show_tags, fogged; /* uniforms */
} program;

/* As glMultiDrawElementsIndirect reads it. */
typedef struct {
    uint32_t index_count, instance_count, first_index, first_vertex, first_instance;
} command;

typedef struct {
    ley_pass pass;
    ley_paint paint;
    uint32_t first_command, command_count;
    size_t triangle_count;
} draw;

struct ley_draws {
    const ley_depot *depot;
    program programs[PROGRAMS];
    GLuint samplers[2][2]; /* by whether the image is dyed, then whether it repeats */
    ley_stream instances;
    GLuint command_buffer; /* 0 if the driver takes commands only one at a time */
    LEY_ARRAY(command) commands;
    LEY_ARRAY(draw) list;
    uint32_t instance_count;
    size_t instance_room;
};

static const ley_attribute instance_attributes[] = {
    {4, GL_FLOAT, false, offsetof(ley_instance, rows[0])},
    {4, GL_FLOAT, false, offsetof(ley_instance, rows[1])},
    {4, GL_FLOAT, false, offsetof(ley_instance, rows[2])},
    {4, GL_FLOAT, false, offsetof(ley_instance, tint)},
    {4, GL_FLOAT, false, offsetof(ley_instance, scroll)},
    {4, GL_UNSIGNED_SHORT, false, offsetof(ley_instance, lighting)},
    {1, GL_UNSIGNED_INT, false, offsetof(ley_instance, dyes)},
    {4, GL_UNSIGNED_BYTE, true, offsetof(ley_instance, tag)},
    {0},
};
static const ley_vertex_format instance_format = {instance_attributes, 3, sizeof(ley_instance),
                                                  true};

/* Clip maps come last, since they cannot be tested for depth before they are shaded. */
uint32_t ley_style_kinship(ley_finish finish, ley_layer image, uint32_t shape, uint32_t slot)
{
    enum { PAGE_BITS = LEY_KINSHIP_BITS - 3 - LEY_MESH_BITS };
    const uint32_t mixer = 0x9E3779B1u, mesh = shape * mixer;
    uint32_t paint = (finish.holes ? 4u : 0) | (finish.dyed ? 2u : 0) | finish.repeats;
    paint = paint << PAGE_BITS | image.page % (1u << PAGE_BITS);
    return paint << LEY_MESH_BITS | (mesh ^ mesh >> 15 ^ slot) * mixer >> (32 - LEY_MESH_BITS);
}

ley_draws *ley_draws_create(const ley_depot *depot, int anisotropy, ley_error *error)
{
    static const char *const defines[PROGRAMS] = {
        "", [DYED] = "#define DYED\n", [HOLED] = "#define HOLED\n",
        [DYED | HOLED] = "#define DYED\n#define HOLED\n"};
    ley_draws *draws = LEY_NEW(ley_draws);
    draws->depot = depot;
    draws->instances = ley_stream_create(&instance_format);
    if (GLAD_GL_ARB_multi_draw_indirect && GLAD_GL_ARB_base_instance)
        glGenBuffers(1, &draws->command_buffer);
    for (int repeats = 0; repeats < 2; repeats++) {
        GLint wrap = repeats ? GL_REPEAT : GL_CLAMP_TO_EDGE;
        draws->samplers[0][repeats] = ley_gl_sampler(wrap, anisotropy);
        draws->samplers[1][repeats] = ley_gl_index_sampler(wrap);
    }
    for (int i = 0; i < PROGRAMS; i++) {
        program *p = &draws->programs[i];
        if (!ley_gl_program(&p->name, "model.glsl", defines[i], error)) {
            ley_draws_destroy(draws);
            return NULL;
        }
        p->least_alpha = glGetUniformLocation(p->name, "least_alpha");
        p->show_tags = glGetUniformLocation(p->name, "show_tags");
        p->fogged = glGetUniformLocation(p->name, "fogged");
    }
    return draws;
}

void ley_draws_destroy(ley_draws *draws)
{
    if (!draws)
        return;
    for (int i = 0; i < PROGRAMS; i++)
        glDeleteProgram(draws->programs[i].name);
    glDeleteSamplers(2, draws->samplers[0]);
    glDeleteSamplers(2, draws->samplers[1]);
    glDeleteBuffers(1, &draws->command_buffer);
    ley_stream_destroy(&draws->instances);
    free(draws->commands.items);
    free(draws->list.items);
    free(draws);
}

ley_instance *ley_draws_begin(ley_draws *draws, size_t count)
{
    draws->commands.count = draws->list.count = draws->instance_count = 0;
    if (!count)
        return NULL;
    glBindBuffer(GL_ARRAY_BUFFER, draws->instances.buffer);
    if (count > draws->instance_room) {
        draws->instance_room = count + count / 2;
        glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(draws->instance_room * sizeof(ley_instance)),
                     NULL, GL_STREAM_DRAW);
    }
    return glMapBufferRange(GL_ARRAY_BUFFER, 0, (GLsizeiptr)(count * sizeof(ley_instance)),
                            GL_MAP_WRITE_BIT | GL_MAP_INVALIDATE_BUFFER_BIT);
}

void ley_draws_add(ley_draws *draws, ley_pass pass, const ley_style *style, uint32_t count)
{
    draw *last = draws->list.count ? &draws->list.items[draws->list.count - 1] : NULL;
    if (!last || last->pass != pass ||
        memcmp(&last->paint, &style->paint, sizeof last->paint) != 0) {
        LEY_PUSH(&draws->list,
                 (draw){pass, style->paint, .first_command = (uint32_t)draws->commands.count});
        last = &draws->list.items[draws->list.count - 1];
    }
    const ley_triangles *t = &style->triangles;
    LEY_PUSH(&draws->commands, (command){t->index_count, count, t->first_index, t->first_vertex,
                                         draws->instance_count});
    draws->instance_count += count;
    last->command_count++;
    last->triangle_count += (size_t)t->index_count / 3 * count;
}

static bool belongs_before(const draw *a, const draw *b)
{
    bool in_any_order = !ley_pass_is_in_the_sky(a->pass) && a->pass != LEY_PASS_BLENDED;
    return in_any_order && a->pass == b->pass &&
           memcmp(&a->paint.finish, &b->paint.finish, sizeof(ley_finish)) == 0 &&
           (a->paint.width << 16 | a->paint.height) < (b->paint.width << 16 | b->paint.height);
}

/* The order decides which of two surfaces in one plane shows. Pages are numbered as they happened
 * to be loaded, so they are put in order of size. */
static void settle_order(ley_draws *draws)
{
    draw *list = draws->list.items;
    for (size_t i = 1; i < draws->list.count; i++) {
        draw moved = list[i];
        size_t at = i;
        for (; at > 0 && belongs_before(&moved, &list[at - 1]); at--)
            list[at] = list[at - 1];
        list[at] = moved;
    }
}

void ley_draws_send(ley_draws *draws)
{
    glUnmapBuffer(GL_ARRAY_BUFFER);
    settle_order(draws);
    glBindVertexArray(draws->instances.array);
    ley_depot_bind(draws->depot);
    if (!draws->command_buffer)
        return;
    glBindBuffer(GL_DRAW_INDIRECT_BUFFER, draws->command_buffer);
    glBufferData(GL_DRAW_INDIRECT_BUFFER, (GLsizeiptr)(draws->commands.count * sizeof(command)),
                 draws->commands.items, GL_STREAM_DRAW);
}

static void set_blend(ley_blend blend, bool writes_depth)
{
    (blend == LEY_BLEND_NONE ? glDisable : glEnable)(GL_BLEND);
    glBlendFunc(blend == LEY_BLEND_ADD ? GL_ONE : GL_SRC_ALPHA,
                blend == LEY_BLEND_ALPHA ? GL_ONE_MINUS_SRC_ALPHA : GL_ONE);
    glDepthMask(writes_depth);
}

static void set_paint(const ley_draws *draws, const ley_paint *paint, bool in_the_sky, bool tags)
{
    ley_finish finish = paint->finish;
    bool clipped = finish.holes == LEY_HOLES_CUT;
    const program *p = &draws->programs[(finish.dyed ? DYED : 0) | (finish.holes ? HOLED : 0)];
    glUseProgram(p->name);
    glUniform1f(p->least_alpha, (clipped ? LEY_CLIP_ALPHA : 1.0f) / 255);
    glUniform1i(p->show_tags, tags);
    glUniform1i(p->fogged,
                !in_the_sky && (finish.blend == LEY_BLEND_NONE || finish.blend == LEY_BLEND_ALPHA));
    set_blend(tags ? LEY_BLEND_NONE : finish.blend,
              !in_the_sky && (finish.blend == LEY_BLEND_NONE || clipped));
    ley_gl_bind(LEY_UNIT_IMAGE, GL_TEXTURE_2D_ARRAY, paint->image);
    glBindSampler(LEY_UNIT_IMAGE, draws->samplers[finish.dyed][finish.repeats]);
}

/* All that OpenGL 3.3 promises. */
static void issue_singly(const ley_draws *draws, const draw *d, ley_tally *tally)
{
    const command *c = &draws->commands.items[d->first_command];
    for (uint32_t left = d->command_count; left > 0; left--, c++) {
        ley_gl_attributes(&instance_format, draws->instances.buffer, c->first_instance);
        glDrawElementsInstancedBaseVertex(GL_TRIANGLES, (GLsizei)c->index_count, GL_UNSIGNED_INT,
                                          ley_gl_offset(c->first_index * sizeof(uint32_t)),
                                          (GLsizei)c->instance_count, (GLint)c->first_vertex);
        ley_tally_draw(tally, (size_t)c->index_count / 3 * c->instance_count);
    }
}

static void issue_together(const ley_draws *draws, const draw *d, ley_tally *tally)
{
    glBindBuffer(GL_DRAW_INDIRECT_BUFFER, draws->command_buffer);
    glMultiDrawElementsIndirect(GL_TRIANGLES, GL_UNSIGNED_INT,
                                ley_gl_offset(d->first_command * sizeof(command)),
                                (GLsizei)d->command_count, 0);
    ley_tally_draw(tally, d->triangle_count);
}

void ley_draws_issue(const ley_draws *draws, ley_pass pass, bool tags, ley_tally *tally)
{
    glBindVertexArray(draws->instances.array);
    ley_gl_bind(LEY_UNIT_PALETTE, GL_TEXTURE_BUFFER, draws->depot->texture);
    glDepthRange(pass == LEY_PASS_SKY, pass != LEY_PASS_WEATHER);
    LEY_EACH (d, &draws->list) {
        if (d->pass != pass)
            continue;
        set_paint(draws, &d->paint, ley_pass_is_in_the_sky(pass), tags);
        (draws->command_buffer ? issue_together : issue_singly)(draws, d, tally);
    }
    set_blend(LEY_BLEND_NONE, true);
    glDepthRange(0, 1);
}
