#include "batches.h"

#include <cglm/struct/mat3.h>
#include <string.h>

/* What model.glsl is told of each piece. */
typedef struct {
    float rows[3][4]; /* from the shape's space */
    vec3s tint;
    float opacity;
    float image_layer, palette_layer, luminosity, indoors;
    uint32_t tag;
} instance;

/* What pieces must have in common to be drawn together. */
typedef struct {
    const ley_shape *shape;
    const ley_mesh_group *group;
    GLuint image, palette; /* no palette: the image has its own colours */
    ley_blend blend;
    bool holed, clipped;
} style;

typedef struct {
    style style;
    instance instance;
} piece;

typedef struct {
    uint32_t key, piece;
} place;

enum { PASS_SHIFT = 30, DISTANCE_BITS = 8 }; /* of a key */
enum { DYED = 1, HOLED = 2, PROGRAMS = 4 };

typedef struct {
    GLuint name;
    GLint least_alpha, show_tags, fogged; /* uniforms */
} program;

struct ley_batches {
    program programs[PROGRAMS];
    GLuint samplers[2][2]; /* by whether the image is dyed, then whether it repeats */
    ley_stream stream;
    LEY_ARRAY(piece) pieces;
    LEY_ARRAY(place) order, spare;
    LEY_ARRAY(instance) instances; /* in `order` */
};

static const ley_attribute instance_attributes[] = {
    {4, GL_FLOAT, false, offsetof(instance, rows[0])},
    {4, GL_FLOAT, false, offsetof(instance, rows[1])},
    {4, GL_FLOAT, false, offsetof(instance, rows[2])},
    {4, GL_FLOAT, false, offsetof(instance, tint)},
    {4, GL_FLOAT, false, offsetof(instance, image_layer)},
    {4, GL_UNSIGNED_BYTE, true, offsetof(instance, tag)},
    {0},
};
static const ley_vertex_format instance_format = {instance_attributes, 3, sizeof(instance), true};

ley_batches *ley_batches_create(ley_error *error)
{
    static const char *const defines[PROGRAMS] = {
        "", [DYED] = "#define DYED\n", [HOLED] = "#define HOLED\n",
        [DYED | HOLED] = "#define DYED\n#define HOLED\n"};
    ley_batches *batches = LEY_NEW(ley_batches);
    batches->stream = ley_stream_create(&instance_format);
    for (int repeats = 0; repeats < 2; repeats++) {
        GLint wrap = repeats ? GL_REPEAT : GL_CLAMP_TO_EDGE;
        batches->samplers[0][repeats] = ley_gl_sampler(wrap, GL_LINEAR_MIPMAP_LINEAR, GL_LINEAR);
        batches->samplers[1][repeats] = ley_gl_sampler(wrap, GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST);
    }
    for (int i = 0; i < PROGRAMS; i++) {
        program *p = &batches->programs[i];
        if (!ley_gl_program(&p->name, "model.glsl", defines[i], error)) {
            ley_batches_destroy(batches);
            return NULL;
        }
        p->least_alpha = glGetUniformLocation(p->name, "least_alpha");
        p->show_tags = glGetUniformLocation(p->name, "show_tags");
        p->fogged = glGetUniformLocation(p->name, "fogged");
    }
    return batches;
}

void ley_batches_destroy(ley_batches *batches)
{
    if (!batches)
        return;
    for (int i = 0; i < PROGRAMS; i++)
        glDeleteProgram(batches->programs[i].name);
    glDeleteSamplers(2, batches->samplers[0]);
    glDeleteSamplers(2, batches->samplers[1]);
    ley_stream_destroy(&batches->stream);
    free(batches->pieces.items);
    free(batches->order.items);
    free(batches->spare.items);
    free(batches->instances.items);
    free(batches);
}

void ley_batches_clear(ley_batches *batches)
{
    batches->pieces.count = batches->order.count = 0;
}

/* Blended pieces go farthest first. The rest go by style, and within one nearest first, so that
 * less is shaded and then covered. Styles that hash alike only cost a few more draws. */
static uint32_t key_of(const piece *p, float distance)
{
    uint32_t bits; /* these rise with a positive float */
    memcpy(&bits, &distance, sizeof bits);
    const style *s = &p->style;
    if (s->blend != LEY_BLEND_NONE)
        return (uint32_t)LEY_PASS_BLENDED << PASS_SHIFT | ~bits << 1 >> (32 - PASS_SHIFT);

    const uint32_t words[] = {s->shape->resource.key, s->group->slot, s->image, s->palette};
    uint32_t hash = 0;
    for (size_t i = 0; i < LEY_COUNT(words); i++)
        hash = (hash ^ hash >> 15 ^ words[i]) * 0x9E3779B1u;
    uint32_t pass = p->instance.tag ? LEY_PASS_MOVING : LEY_PASS_FIXED;
    uint32_t nearness = (uint32_t)fminf(8 * sqrtf(distance), (1 << DISTANCE_BITS) - 1);
    return pass << PASS_SHIFT | (uint32_t)s->holed << (PASS_SHIFT - 1) |
           hash >> (33 - PASS_SHIFT + DISTANCE_BITS) << DISTANCE_BITS | nearness;
}

/* Turns a part's +y along the line of sight: freely, or about one of its own axes. */
static mat3s facing(mat3s axes, uint32_t mode, vec3s sight)
{
    vec3s *x = &axes.col[0], *y = &axes.col[1], *z = &axes.col[2];
    if (mode == LEY_DEGRADE_TURN_X) {
        *z = glms_vec3_crossn(*x, sight);
        *y = glms_vec3_cross(*z, *x);
    } else if (mode == LEY_DEGRADE_TURN_Y) { /* +y is held, so +z turns to the viewer */
        *x = glms_vec3_crossn(sight, *y);
        *z = glms_vec3_cross(*x, *y);
    } else if (mode == LEY_DEGRADE_TURN_Z) {
        *x = glms_vec3_crossn(sight, *z);
        *y = glms_vec3_cross(*z, *x);
    } else if (mode == LEY_DEGRADE_FACE_VIEWER) {
        *y = glms_vec3_normalize(sight);
        *x = glms_vec3_crossn(sight, LEY_VEC3(0, 0, 1));
        *z = glms_vec3_cross(*x, *y);
    }
    return axes;
}

static void add_pieces(ley_batches *batches, const ley_placement *placement,
                       const ley_look_level *level, instance shared, float distance)
{
    const ley_mesh *mesh = &level->shape->mesh;
    for (const ley_mesh_group *group = mesh->groups; group < mesh->groups + mesh->group_count;
         group++) {
        if (group->slot >= level->material_count || !level->materials[group->slot].drawn)
            continue;
        const ley_material *material = &level->materials[group->slot];
        bool fades = placement->translucency > 0 && material->blend == LEY_BLEND_NONE;
        piece p = {
            .style = {.shape = level->shape,
                      .group = group,
                      .image = material->texture->layer.array,
                      .palette =
                          material->form == LEY_TEXTURE_INDICES ? placement->look->dyes.array : 0,
                      .blend = fades ? LEY_BLEND_ALPHA : material->blend,
                      .holed = material->holed,
                      .clipped = material->clipped},
            .instance = shared,
        };
        p.instance.opacity = material->opacity * glm_clamp_zo(1 - placement->translucency);
        p.instance.tint = glms_vec3_scale(
            material->tint, material->blend == LEY_BLEND_ADD ? p.instance.opacity : 1);
        p.instance.image_layer = (float)material->texture->layer.index;
        p.instance.luminosity = material->luminosity;
        LEY_PUSH(&batches->order, (place){key_of(&p, distance), (uint32_t)batches->pieces.count});
        LEY_PUSH(&batches->pieces, p);
    }
}

static const ley_look_level *level_at(const ley_look_part *part, float distance)
{
    for (uint32_t i = 0; i < part->level_count; i++)
        if (distance < part->levels[i].reach)
            return part->levels[i].shape ? &part->levels[i] : NULL;
    return NULL;
}

static bool add_part(ley_batches *batches, const ley_view *view, const ley_placement *placement,
                     uint32_t index)
{
    const ley_look_part *part = &placement->look->parts[index];
    bool posed = index < placement->pose_count && !placement->look->is_stand_in;
    ley_frame frame = ley_part_frame(placement->frame, placement->scale,
                                     posed ? &placement->pose[index] : &part->rest, 0);
    vec3s scale = glms_vec3_scale(part->scale, placement->scale);
    vec3s sight = glms_vec3_sub(frame.origin, view->eye);
    const ley_look_level *level = level_at(part, glms_vec3_norm(sight) / scale.z);
    if (!level)
        return false;

    mat3s axes = facing(glms_quat_mat3(glms_quat_normalize(frame.rotation)), level->mode, sight);
    ley_sphere bounds = level->shape->bounds;
    bounds.center =
        glms_vec3_add(frame.origin, glms_mat3_mulv(axes, glms_vec3_mul(bounds.center, scale)));
    bounds.radius *= glms_vec3_max(glms_vec3_abs(scale));
    if (!ley_view_sees(view, bounds))
        return false;

    instance shared = {.palette_layer = (float)placement->look->dyes.index,
                       .indoors = placement->indoors,
                       .tag = placement->tag};
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++)
            shared.rows[row][column] = axes.raw[column][row] * scale.raw[column];
        shared.rows[row][3] = frame.origin.raw[row];
    }
    add_pieces(batches, placement, level, shared, glms_vec3_distance(bounds.center, view->eye));
    return true;
}

bool ley_batches_add(ley_batches *batches, const ley_view *view, const ley_placement *placement)
{
    bool seen = false;
    for (uint32_t i = 0; i < placement->look->part_count; i++)
        seen |= add_part(batches, view, placement, i);
    return seen;
}

/* One pass of a radix sort. Unlike qsort, that is stable and allocates nothing. */
static void sort_by_byte(const place *from, place *to, size_t count, int shift)
{
    size_t starts[257] = {0};
    for (size_t i = 0; i < count; i++)
        starts[(from[i].key >> shift & 0xFF) + 1]++;
    for (size_t i = 1; i < 256; i++)
        starts[i] += starts[i - 1];
    for (size_t i = 0; i < count; i++)
        to[starts[from[i].key >> shift & 0xFF]++] = from[i];
}

void ley_batches_sort(ley_batches *batches)
{
    size_t count = batches->order.count;
    LEY_RESERVE(&batches->spare, count);
    LEY_RESERVE(&batches->instances, count);
    for (int shift = 0; shift < 32; shift += 16) {
        sort_by_byte(batches->order.items, batches->spare.items, count, shift);
        sort_by_byte(batches->spare.items, batches->order.items, count, shift + 8);
    }
    for (size_t i = 0; i < count; i++)
        batches->instances.items[i] = batches->pieces.items[batches->order.items[i].piece].instance;
    ley_stream_fill(&batches->stream, batches->instances.items, count);
}

static bool same_style(const style *a, const style *b)
{
    return a->group == b->group && a->image == b->image && a->palette == b->palette &&
           a->blend == b->blend && a->holed == b->holed && a->clipped == b->clipped;
}

static void set_blend(ley_blend blend, bool writes_depth)
{
    (blend == LEY_BLEND_NONE ? glDisable : glEnable)(GL_BLEND);
    glBlendFunc(blend == LEY_BLEND_ADD ? GL_ONE : GL_SRC_ALPHA,
                blend == LEY_BLEND_ALPHA ? GL_ONE_MINUS_SRC_ALPHA : GL_ONE);
    glDepthMask(writes_depth);
}

static void set_style(const ley_batches *batches, const style *s, bool tags)
{
    const program *p = &batches->programs[(s->palette ? DYED : 0) | (s->holed ? HOLED : 0)];
    glUseProgram(p->name);
    glUniform1f(p->least_alpha, (s->clipped ? LEY_CLIP_ALPHA : 1.0f) / 255);
    glUniform1i(p->show_tags, tags);
    glUniform1i(p->fogged, s->blend == LEY_BLEND_NONE || s->blend == LEY_BLEND_ALPHA);
    set_blend(tags ? LEY_BLEND_NONE : s->blend, s->blend == LEY_BLEND_NONE || s->clipped);
    ley_gl_bind(LEY_UNIT_PALETTE, GL_TEXTURE_2D_ARRAY, s->palette);
    ley_gl_bind(LEY_UNIT_IMAGE, GL_TEXTURE_2D_ARRAY, s->image);
    glBindSampler(LEY_UNIT_IMAGE, batches->samplers[s->palette != 0][s->group->repeats]);
    ley_shape_bind(s->shape);
}

static const style *style_at(const ley_batches *batches, size_t index)
{
    return &batches->pieces.items[batches->order.items[index].piece].style;
}

/* Where a pass begins in the sorted order. */
static size_t start_of(const ley_batches *batches, uint32_t pass)
{
    size_t index = 0;
    while (index < batches->order.count && batches->order.items[index].key >> PASS_SHIFT < pass)
        index++;
    return index;
}

void ley_batches_draw(const ley_batches *batches, ley_pass pass, bool tags, ley_tally *tally)
{
    glBindVertexArray(batches->stream.array);
    size_t end = start_of(batches, pass + 1);
    for (size_t first = start_of(batches, pass), count; first < end; first += count) {
        const style *s = style_at(batches, first);
        for (count = 1; first + count < end && same_style(s, style_at(batches, first + count));)
            count++;
        set_style(batches, s, tags);
        ley_gl_attributes(&instance_format, batches->stream.buffer, first);
        glDrawElementsInstanced(GL_TRIANGLES, (GLsizei)s->group->index_count, GL_UNSIGNED_INT,
                                ley_gl_offset(s->group->first_index * sizeof(uint32_t)),
                                (GLsizei)count);
        ley_tally_draw(tally, s->group->index_count / 3 * count);
    }
    set_blend(LEY_BLEND_NONE, true);
}
