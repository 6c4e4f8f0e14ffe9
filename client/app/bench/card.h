/* A stand-in for a graphics card. Uploads and changes of state go to the real driver, but calls
 * that would rasterise are only counted, so a frame's time is our own on any machine. */
#pragma once

#include <stdint.h>

/* For a renderer, in place of SDL_GL_GetProcAddress. */
void *ley_card_find_function(const char *name);
/* Draw calls since this was last asked. */
uint32_t ley_card_take_count(void);
