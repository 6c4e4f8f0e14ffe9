/* For the tests that draw. */
#pragma once

#include <stddef.h>

/* Makes an OpenGL context current, with no display, unless there is one. */
void ley_need_opengl(void);
void *ley_find_gl_function(const char *name);

/* How many different colours a PNG file has. It must be of this size. */
size_t ley_colours_in(const char *path, int width, int height);
