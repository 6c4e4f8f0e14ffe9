/* The OpenGL chores that every kind of drawing shares. Between kinds the state is always the same:
 * depth tested and written, back faces culled, no blending and no stencil. */
#pragma once

#include <leyline/error.h>
#include <leyline/memory.h>

#include <glad/gl.h>

/* Each sampler that a shader declares is bound to the unit of its name. */
enum {
    LEY_UNIT_IMAGE,
    LEY_UNIT_MASK,
    LEY_UNIT_PALETTE,
    LEY_UNIT_DEPTH,
    LEY_UNIT_SHEET,
    LEY_UNIT_LAMPS,
    LEY_UNIT_ATLAS,
    LEY_UNIT_FIGURE
};

/* Finds OpenGL's functions and sets the usual state. */
bool ley_gl_start(void *(*find_function)(const char *name), ley_error *error);

/* Whether the processor, and no graphics card, draws the pixels. */
bool ley_gl_is_software(void);

/* Builds shaders/`file`, which holds both stages and is preceded by `defines` and common.glsl. */
bool ley_gl_program(GLuint *program, const char *file, const char *defines, ley_error *error);

/* Blends by alpha and leaves depth unwritten, or stops. */
void ley_gl_blend(bool on);
/* Whether drawing changes the picture's colours. */
void ley_gl_colour(bool on);

/* Binds a texture, and leaves its unit active. */
void ley_gl_bind(int unit, GLenum target, GLuint texture);
/* A new two-dimensional texture that is read texel by texel, bound to `unit`. */
GLuint ley_gl_plain_texture(int unit);
/* Without anisotropy it reads only the nearest mipmap: blending two would halve the speed of
 * software OpenGL. */
GLuint ley_gl_sampler(GLint wrap, int anisotropy);
/* For palette indices, which cannot be blended. */
GLuint ley_gl_index_sampler(GLint wrap);

/* A place in a buffer, which OpenGL wants dressed as a pointer. */
static inline const void *ley_gl_offset(size_t bytes)
{
    return (const void *)bytes; /* NOLINT(performance-no-int-to-ptr) */
}

typedef struct {
    GLint count; /* 0 ends a list */
    GLenum type;
    bool normalised;
    size_t offset;
} ley_attribute;

typedef struct {
    const ley_attribute *attributes;
    GLuint first_location;
    size_t stride;
    bool per_instance;
} ley_vertex_format;

/* Points the bound vertex array at `buffer`, from its item `first`. */
void ley_gl_attributes(const ley_vertex_format *format, GLuint buffer, size_t first);

/* A buffer with a vertex array that reads it. */
typedef struct {
    GLuint array, buffer;
    size_t stride;
} ley_stream;

ley_stream ley_stream_create(const ley_vertex_format *format);
void ley_stream_destroy(ley_stream *stream);
/* Replaces the items, and leaves the array bound. NULL only makes room for them. */
void ley_stream_fill(const ley_stream *stream, const void *items, size_t count);

/* A frame's drawing so far. */
typedef struct {
    uint32_t draw_calls, triangles;
} ley_tally;

static inline void ley_tally_draw(ley_tally *tally, size_t triangles)
{
    tally->draw_calls++;
    tally->triangles += (uint32_t)triangles;
}
