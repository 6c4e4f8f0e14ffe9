#include "gl.h"

#include <leyline/embedded.h>

#include <string.h>

extern const ley_embedded_file ley_shaders[];

#define REMEDY "update the graphics driver, or play with --headless"

bool ley_gl_start(void *(*find_function)(const char *name), ley_error *error)
{
    int version = gladLoadGL((GLADloadfunc)find_function);
    if (!version)
        return ley_fail(error, "OpenGL is not available: " REMEDY);
    ley_log("OpenGL %s on %s", glGetString(GL_VERSION), glGetString(GL_RENDERER));
    if (version < GLAD_MAKE_VERSION(3, 3))
        return ley_fail(error, "OpenGL 3.3 is needed, and this is %d.%d: " REMEDY,
                        GLAD_VERSION_MAJOR(version), GLAD_VERSION_MINOR(version));
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glEnable(GL_CULL_FACE);
    glDisable(GL_DITHER);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    return true;
}

bool ley_gl_is_software(void)
{
    static const char *const names[] = {"llvmpipe", "softpipe", "SwiftShader", "Software",
                                        "Basic Render"};
    for (size_t i = 0; i < LEY_COUNT(names); i++)
        if (strstr((const char *)glGetString(GL_RENDERER), names[i]))
            return true;
    return false;
}

static const char *source_of(const char *file)
{
    return (const char *)ley_embedded_find(ley_shaders, file).data;
}

static void add_stage(GLuint program, GLenum stage, const char *file, const char *defines)
{
    const char *sources[] = {
        "#version 330 core\n",
        stage == GL_VERTEX_SHADER ? "#define VERTEX\n" : "",
        defines,
        source_of("common.glsl"),
        source_of(file),
    };
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, LEY_COUNT(sources), sources, NULL);
    glCompileShader(shader);
    char remarks[1024] = "";
    glGetShaderInfoLog(shader, sizeof remarks, NULL, remarks);
    if (*remarks)
        ley_log("%s: %s", file, remarks);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

bool ley_gl_program(GLuint *program, const char *file, const char *defines, ley_error *error)
{
    *program = glCreateProgram();
    add_stage(*program, GL_VERTEX_SHADER, file, defines);
    add_stage(*program, GL_FRAGMENT_SHADER, file, defines);
    glLinkProgram(*program);
    GLint linked;
    glGetProgramiv(*program, GL_LINK_STATUS, &linked);
    if (!linked) {
        char reason[200] = "";
        glGetProgramInfoLog(*program, sizeof reason, NULL, reason);
        return ley_fail(error, "OpenGL refused the shader %s (%.*s): " REMEDY, file,
                        (int)strcspn(reason, "\r\n"), reason);
    }

    static const char *const samplers[] = {
        [LEY_UNIT_IMAGE] = "image", [LEY_UNIT_MASK] = "mask",     [LEY_UNIT_PALETTE] = "palette",
        [LEY_UNIT_DEPTH] = "depth", [LEY_UNIT_SHEET] = "sheet",   [LEY_UNIT_LAMPS] = "lamps",
        [LEY_UNIT_ATLAS] = "atlas", [LEY_UNIT_FIGURE] = "figure",
    };
    glUseProgram(*program);
    for (GLint unit = 0; unit < (GLint)LEY_COUNT(samplers); unit++)
        glUniform1i(glGetUniformLocation(*program, samplers[unit]), unit);
    return true;
}

void ley_gl_bind(int unit, GLenum target, GLuint texture)
{
    glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    glBindTexture(target, texture);
}

GLuint ley_gl_plain_texture(int unit)
{
    GLuint texture;
    glGenTextures(1, &texture);
    ley_gl_bind(unit, GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    return texture;
}

static GLuint sampler_of(GLint wrap, GLint minify, GLint magnify)
{
    GLuint sampler;
    glGenSamplers(1, &sampler);
    glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, wrap);
    glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, wrap);
    glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, minify);
    glSamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, magnify);
    return sampler;
}

GLuint ley_gl_sampler(GLint wrap, int anisotropy)
{
    if (anisotropy <= 1)
        return sampler_of(wrap, GL_LINEAR_MIPMAP_NEAREST, GL_LINEAR);
    GLuint sampler = sampler_of(wrap, GL_LINEAR_MIPMAP_LINEAR, GL_LINEAR);
    if (GLAD_GL_EXT_texture_filter_anisotropic) /* the card lowers it to its most */
        glSamplerParameterf(sampler, GL_TEXTURE_MAX_ANISOTROPY_EXT, (float)anisotropy);
    return sampler;
}

GLuint ley_gl_index_sampler(GLint wrap)
{
    return sampler_of(wrap, GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST);
}

void ley_gl_attributes(const ley_vertex_format *format, GLuint buffer, size_t first)
{
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    GLuint location = format->first_location;
    for (const ley_attribute *a = format->attributes; a->count; a++, location++) {
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location, a->count, a->type, a->normalised, (GLsizei)format->stride,
                              ley_gl_offset(first * format->stride + a->offset));
        glVertexAttribDivisor(location, format->per_instance);
    }
}

ley_stream ley_stream_create(const ley_vertex_format *format)
{
    ley_stream stream = {.stride = format->stride};
    glGenVertexArrays(1, &stream.array);
    glGenBuffers(1, &stream.buffer);
    glBindVertexArray(stream.array);
    ley_gl_attributes(format, stream.buffer, 0);
    return stream;
}

void ley_stream_destroy(ley_stream *stream)
{
    glDeleteVertexArrays(1, &stream->array);
    glDeleteBuffers(1, &stream->buffer);
}

void ley_stream_fill(const ley_stream *stream, const void *items, size_t count)
{
    glBindVertexArray(stream->array);
    glBindBuffer(GL_ARRAY_BUFFER, stream->buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(count * stream->stride), items,
                 items ? GL_STREAM_DRAW : GL_STATIC_DRAW);
}

void ley_gl_blend(bool on)
{
    (on ? glEnable : glDisable)(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glDepthMask(!on);
}

void ley_gl_colour(bool on)
{
    glColorMask(on, on, on, on);
}
