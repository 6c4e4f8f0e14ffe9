/* A picture to draw into, with depth and stencil. */
#pragma once

#include "gl.h"

typedef struct {
    int width, height, samples;
    GLuint framebuffer;
    GLuint colour_only; /* the same picture, for drawing that reads `depth` */
    GLuint colour, depth;
    GLuint sampled, sample_buffers[2]; /* with several samples, what is drawn into first */
} ley_target;

/* Draws into `target` from now on, making it anew if it has another size. It may start zeroed. */
void ley_target_use(ley_target *target, int width, int height, int samples);
/* While its depth is lent, shaders read it at LEY_UNIT_DEPTH and nothing is tested against it. */
void ley_target_lend_depth(const ley_target *target, bool lent);
/* Blends each pixel's samples. What is drawn afterwards has only one. */
void ley_target_resolve(const ley_target *target);
/* Fills `to` with a resolved picture of any size, and draws into it from now on. */
void ley_target_stretch(const ley_target *from, const ley_target *to);
void ley_target_free(ley_target *target);
/* Copies it to the window's back buffer. */
void ley_target_present(const ley_target *target);
/* Rows top first, of GL_RGB or GL_RGBA bytes. */
void ley_target_read(const ley_target *target, GLenum format, void *pixels);
bool ley_target_save_png(const ley_target *target, const char *path, ley_error *error);
