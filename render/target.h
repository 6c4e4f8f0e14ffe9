/* A picture to draw into, with depth and stencil. */
#pragma once

#include "gl.h"

typedef struct {
    int width, height;
    GLuint framebuffer;
    GLuint colour_only; /* the same picture, for drawing that reads `depth` */
    GLuint colour, depth;
} ley_target;

/* Draws into `target` from now on, making it anew if it has another size. It may start zeroed. */
void ley_target_use(ley_target *target, int width, int height);
void ley_target_free(ley_target *target);
/* Copies it to the window's back buffer. */
void ley_target_present(const ley_target *target);
/* Rows top first, of GL_RGB or GL_RGBA bytes. */
void ley_target_read(const ley_target *target, GLenum format, void *pixels);
bool ley_target_save_png(const ley_target *target, const char *path, ley_error *error);
