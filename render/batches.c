#include "batches.h"

#include <string.h>

/* What model.glsl is told of each piece. */
typedef struct {
    float rows[3][4]; /* from the shape's space */
    vec3s tint;
    float opacity;
    float image_layer, palette_layer, luminosity, diffuse;
    ley_uv scroll;
    ley_lighting lighting;
    uint32_t tag;
} instance;

/* What pieces must have in common to be drawn together. */
typedef struct {
    const ley_shape *shape;
    const ley_mesh_group *group;
    GLuint image, palette; /* no palette: the image has its own colours */
    ley_blend blend;
    bool holed, clipped, intangible;
} style;

typedef struct {
    style style;
    instance instance;
} piece;

typedef struct {
    uint32_t key, piece;
} place;

enum { PASS_SHIFT = 29, NEARNESS_BITS = 8, FINE_BITS = 17 }; /* of a key */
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
    size_t starts[LEY_PASSES + 1]; /* of the passes, in `order` */
    LEY_ARRAY(instance) instances; /* in `order` */
};

static const ley_attribute instance_attributes[] = {
    {4, GL_FLOAT, false, offsetof(instance, rows[0])},
    {4, GL_FLOAT, false, offsetof(instance, rows[1])},
    {4, GL_FLOAT, false, offsetof(instance, rows[2])},
    {4, GL_FLOAT, false, offsetof(instance, tint)},
    {4, GL_FLOAT, false, offsetof(instance, image_layer)},
    {2, GL_FLOAT, false, offsetof(instance, scroll)},
    {3, GL_UNSIGNED_SHORT, false, offsetof(instance, lighting)},
    {4, GL_UNSIGNED_BYTE, true, offsetof(instance, tag)},
    {0},
};
static const ley_vertex_format instance_format = {instance_attributes, 3, sizeof(instance), true};

ley_batches *ley_batches_create(int anisotropy, ley_error *error)
{
    static const char *const defines[PROGRAMS] = {
        "", [DYED] = "#define DYED\n", [HOLED] = "#define HOLED\n",
        [DYED | HOLED] = "#define DYED\n#define HOLED\n"};
    ley_batches *batches = LEY_NEW(ley_batches);
    batches->stream = ley_stream_create(&instance_format);
    for (int repeats = 0; repeats < 2; repeats++) {
        GLint wrap = repeats ? GL_REPEAT : GL_CLAMP_TO_EDGE;
        batches->samplers[0][repeats] =
            ley_gl_sampler(wrap, GL_LINEAR_MIPMAP_LINEAR, GL_LINEAR, anisotropy);
        batches->samplers[1][repeats] =
            ley_gl_sampler(wrap, GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST, 1);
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

/* Styles that hash alike only cost a few more draws. OpenGL's names are left out: they depend on
 * what was loaded before, and the order decides which of two surfaces in one plane shows. */
static uint32_t hash_of(const style *s, int bits)
{
    const uint32_t words[] = {s->shape->resource.key, s->group->slot};
    uint32_t hash = 0;
    for (size_t i = 0; i < LEY_COUNT(words); i++)
        hash = (hash ^ hash >> 15 ^ words[i]) * 0x9E3779B1u;
    return hash >> (32 - bits);
}

/* Farthest first. But light can be added in any order, so additive pieces within a sixteenth of
 * one distance go by style, and a cloud of mixed sparks takes few draws. */
static uint32_t blended_key(const style *s, float distance)
{
    uint32_t bits; /* these rise with a positive float */
    memcpy(&bits, &distance, sizeof bits);
    uint32_t key = ~bits << 1 >> (32 - PASS_SHIFT);
    if (s->blend != LEY_BLEND_ALPHA)
        key = key >> FINE_BITS << FINE_BITS | hash_of(s, FINE_BITS);
    return key;
}

/* By style, and within one nearest first, so that less is shaded and then covered. */
static uint32_t opaque_key(const style *s, float distance)
{
    uint32_t nearness = (uint32_t)fminf(8 * sqrtf(distance), (1 << NEARNESS_BITS) - 1);
    return (uint32_t)s->holed << (PASS_SHIFT - 1) |
           hash_of(s, PASS_SHIFT - 1 - NEARNESS_BITS) << NEARNESS_BITS | nearness;
}

static bool is_in_the_sky(ley_pass pass)
{
    return pass == LEY_PASS_SKY || pass == LEY_PASS_WEATHER;
}

static uint32_t key_of(const style *s, ley_pass pass, float distance)
{
    if (is_in_the_sky(pass))
        return (uint32_t)pass << PASS_SHIFT;
    if (s->blend != LEY_BLEND_NONE)
        return (uint32_t)LEY_PASS_BLENDED << PASS_SHIFT | blended_key(s, distance);
    return (uint32_t)pass << PASS_SHIFT | opaque_key(s, distance);
}

static void add_piece(ley_batches *batches, const ley_placement *placement,
                      const ley_placed_part *part, const ley_mesh_group *group)
{
    const ley_material *material = &part->level->materials[group->slot];
    bool fades = part->effect.translucency > 0 && material->blend == LEY_BLEND_NONE;
    float opacity = material->opacity * glm_clamp_zo(1 - part->effect.translucency);
    LEY_RESERVE(&batches->pieces, batches->pieces.count + 1);
    piece *p = &batches->pieces.items[batches->pieces.count];
    p->style = (style){
        .shape = part->level->shape,
        .group = group,
        .image = material->texture->layer.array,
        .palette = material->form == LEY_TEXTURE_INDICES ? placement->look->dyes.array : 0,
        .blend = fades ? LEY_BLEND_ALPHA : material->blend,
        .holed = material->holed,
        .clipped = material->clipped,
        .intangible = placement->intangible,
    };
    p->instance = (instance){
        .tint = glms_vec3_scale(material->tint, material->blend == LEY_BLEND_ADD ? opacity : 1),
        .opacity = opacity,
        .image_layer = (float)material->texture->layer.index,
        .palette_layer = (float)placement->look->dyes.index,
        .luminosity = part->effect.luminosity + (placement->relit ? 0 : material->luminosity),
        .diffuse = 1 - placement->dimming,
        .scroll = part->effect.scroll,
        .lighting = placement->lighting,
        .tag = placement->tag,
    };
    memcpy(p->instance.rows, part->rows, sizeof part->rows);
    uint32_t key = key_of(&p->style, placement->pass, part->distance);
    LEY_PUSH(&batches->order, (place){key, (uint32_t)batches->pieces.count++});
}

bool ley_batches_add(ley_batches *batches, const ley_view *view, const ley_placement *placement)
{
    bool seen = false;
    for (uint32_t i = 0; i < placement->look->part_count; i++) {
        ley_placed_part part;
        if (!ley_placement_part(placement, view, i, &part))
            continue;
        seen = true;
        const ley_mesh *mesh = &part.level->shape->mesh;
        for (uint32_t j = 0; j < mesh->group_count; j++) {
            uint32_t slot = mesh->groups[j].slot;
            if (slot < part.level->material_count && part.level->materials[slot].drawn)
                add_piece(batches, placement, &part, &mesh->groups[j]);
        }
    }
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
    for (size_t pass = 0, i = 0; pass <= LEY_PASSES; pass++) {
        while (i < count && batches->order.items[i].key >> PASS_SHIFT < pass)
            i++;
        batches->starts[pass] = i;
    }
}

static bool same_style(const style *a, const style *b)
{
    return a->group == b->group && a->image == b->image && a->palette == b->palette &&
           a->blend == b->blend && a->holed == b->holed && a->clipped == b->clipped &&
           a->intangible == b->intangible;
}

static void set_blend(ley_blend blend, bool writes_depth)
{
    (blend == LEY_BLEND_NONE ? glDisable : glEnable)(GL_BLEND);
    glBlendFunc(blend == LEY_BLEND_ADD ? GL_ONE : GL_SRC_ALPHA,
                blend == LEY_BLEND_ALPHA ? GL_ONE_MINUS_SRC_ALPHA : GL_ONE);
    glDepthMask(writes_depth);
}

static void set_style(const ley_batches *batches, const style *s, bool in_the_sky, bool tags)
{
    const program *p = &batches->programs[(s->palette ? DYED : 0) | (s->holed ? HOLED : 0)];
    glUseProgram(p->name);
    glUniform1f(p->least_alpha, (s->clipped ? LEY_CLIP_ALPHA : 1.0f) / 255);
    glUniform1i(p->show_tags, tags);
    glUniform1i(p->fogged,
                !in_the_sky && (s->blend == LEY_BLEND_NONE || s->blend == LEY_BLEND_ALPHA));
    set_blend(tags ? LEY_BLEND_NONE : s->blend,
              !in_the_sky && (s->blend == LEY_BLEND_NONE || s->clipped));
    ley_gl_bind(LEY_UNIT_PALETTE, GL_TEXTURE_2D_ARRAY, s->palette);
    ley_gl_bind(LEY_UNIT_IMAGE, GL_TEXTURE_2D_ARRAY, s->image);
    glBindSampler(LEY_UNIT_IMAGE, batches->samplers[s->palette != 0][s->group->repeats]);
    ley_shape_bind(s->shape);
}

static const style *style_at(const ley_batches *batches, size_t index)
{
    return &batches->pieces.items[batches->order.items[index].piece].style;
}

void ley_batches_draw(const ley_batches *batches, ley_pass pass, bool tags, ley_tally *tally)
{
    glBindVertexArray(batches->stream.array);
    glDepthRange(pass == LEY_PASS_SKY, pass != LEY_PASS_WEATHER);
    size_t end = batches->starts[pass + 1];
    for (size_t first = batches->starts[pass], count; first < end; first += count) {
        const style *s = style_at(batches, first);
        for (count = 1; first + count < end && same_style(s, style_at(batches, first + count));)
            count++;
        if (tags && s->intangible)
            continue;
        set_style(batches, s, is_in_the_sky(pass), tags);
        ley_gl_attributes(&instance_format, batches->stream.buffer, first);
        glDrawElementsInstanced(GL_TRIANGLES, (GLsizei)s->group->index_count, GL_UNSIGNED_INT,
                                ley_gl_offset(s->group->first_index * sizeof(uint32_t)),
                                (GLsizei)count);
        ley_tally_draw(tally, s->group->index_count / 3 * count);
    }
    set_blend(LEY_BLEND_NONE, true);
    glDepthRange(0, 1);
}
