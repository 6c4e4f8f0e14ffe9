#include "target.h"

#include <leyline/os.h>

#include <stb_image_write.h>

static GLuint framebuffer_of(GLuint colour, GLuint depth)
{
    GLuint framebuffer;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, colour, 0);
    glFramebufferTexture(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, depth, 0);
    return framebuffer;
}

static void add_samples(ley_target *target)
{
    static const GLenum formats[] = {GL_RGBA8, GL_DEPTH24_STENCIL8};
    static const GLenum uses[] = {GL_COLOR_ATTACHMENT0, GL_DEPTH_STENCIL_ATTACHMENT};
    GLint most;
    glGetIntegerv(GL_MAX_SAMPLES, &most);
    glGenFramebuffers(1, &target->sampled);
    glBindFramebuffer(GL_FRAMEBUFFER, target->sampled);
    glGenRenderbuffers(2, target->sample_buffers);
    for (int i = 0; i < 2; i++) {
        glBindRenderbuffer(GL_RENDERBUFFER, target->sample_buffers[i]);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER,
                                         target->samples < most ? target->samples : most,
                                         formats[i], target->width, target->height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, uses[i], GL_RENDERBUFFER,
                                  target->sample_buffers[i]);
    }
}

static ley_target make(int width, int height, int samples)
{
    ley_target target = {.width = width, .height = height, .samples = samples};
    target.colour = ley_gl_plain_texture(LEY_UNIT_DEPTH);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    target.depth = ley_gl_plain_texture(LEY_UNIT_DEPTH);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH24_STENCIL8, width, height, 0, GL_DEPTH_STENCIL,
                 GL_UNSIGNED_INT_24_8, NULL);
    target.colour_only = framebuffer_of(target.colour, 0);
    target.framebuffer = framebuffer_of(target.colour, target.depth);
    if (samples > 1)
        add_samples(&target);
    return target;
}

static void draw_into(const ley_target *target, GLuint unsampled)
{
    glBindFramebuffer(GL_FRAMEBUFFER, target->sampled ? target->sampled : unsampled);
}

void ley_target_use(ley_target *target, int width, int height, int samples)
{
    if (target->width != width || target->height != height || target->samples != samples) {
        ley_target_free(target);
        *target = make(width, height, samples);
    }
    draw_into(target, target->framebuffer);
    glViewport(0, 0, width, height);
}

static void copy(const ley_target *target, GLuint from, GLuint to, GLbitfield what)
{
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, target->width, target->height, 0, 0, target->width, target->height,
                      what, GL_NEAREST);
}

void ley_target_lend_depth(const ley_target *target, bool lent)
{
    if (lent && target->sampled)
        copy(target, target->sampled, target->framebuffer, GL_DEPTH_BUFFER_BIT);
    draw_into(target, lent ? target->colour_only : target->framebuffer);
    ley_gl_bind(LEY_UNIT_DEPTH, GL_TEXTURE_2D, target->depth);
    (lent ? glDisable : glEnable)(GL_DEPTH_TEST);
}

void ley_target_resolve(const ley_target *target)
{
    if (target->sampled)
        copy(target, target->sampled, target->framebuffer, GL_COLOR_BUFFER_BIT);
}

void ley_target_stretch(const ley_target *from, const ley_target *to)
{
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from->colour_only);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to->colour_only);
    glBlitFramebuffer(0, 0, from->width, from->height, 0, 0, to->width, to->height,
                      GL_COLOR_BUFFER_BIT, GL_LINEAR);
}

void ley_target_free(ley_target *target)
{
    glDeleteFramebuffers(1, &target->framebuffer);
    glDeleteFramebuffers(1, &target->colour_only);
    glDeleteFramebuffers(1, &target->sampled);
    glDeleteRenderbuffers(2, target->sample_buffers);
    glDeleteTextures(1, &target->colour);
    glDeleteTextures(1, &target->depth);
}

void ley_target_present(const ley_target *target)
{
    copy(target, target->framebuffer, 0, GL_COLOR_BUFFER_BIT);
}

void ley_target_read(const ley_target *target, GLenum format, void *pixels)
{
    size_t row_size = (size_t)target->width * (format == GL_RGB ? 3 : 4);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, target->framebuffer);
    for (int row = 0; row < target->height; row++)
        glReadPixels(0, target->height - 1 - row, target->width, 1, format, GL_UNSIGNED_BYTE,
                     (uint8_t *)pixels + (size_t)row * row_size);
}

static void append(void *buffer, void *data, int size)
{
    ley_buffer_append(buffer, data, (size_t)size);
}

bool ley_target_save_png(const ley_target *target, const char *path, ley_error *error)
{
    uint8_t *pixels = ley_alloc((size_t)target->width * (size_t)target->height, 3);
    ley_target_read(target, GL_RGB, pixels);
    ley_buffer png = {0};
    bool saved = stbi_write_png_to_func(append, &png, target->width, target->height, 3, pixels, 0)
                     ? ley_file_save(path, ley_buffer_bytes(&png), error)
                     : ley_fail(error, "cannot make %s: out of memory", path);
    free(png.items);
    free(pixels);
    return saved;
}
