#include "bench/card.h"

#include <SDL_opengl.h>
#include <SDL_video.h>
#include <string.h>

static uint32_t draw_calls;

/* These two stand for functions with any arguments, which the caller clears away on every 64-bit
 * system. */
static void count(void)
{
    draw_calls++;
}

static void ignore(void)
{
}

/* The renderer would ask less of itself on a rasteriser that it knew for software. */
static const GLubyte *get_string(GLenum which)
{
    __typeof__(get_string) *real = (__typeof__(real))SDL_GL_GetProcAddress("glGetString");
    return which == GL_RENDERER ? (const GLubyte *)"a stand-in card" : real(which);
}

void *ley_card_find_function(const char *name)
{
    static const struct {
        const char *prefix;
        void (*function)(void);
    } replacements[] = {
        {"glDrawArrays", count}, {"glDrawElements", count}, {"glDrawRange", count},
        {"glMultiDraw", count},  {"glClear", ignore},       {"glBlitFramebuffer", ignore},
    };
    if (strcmp(name, "glGetString") == 0)
        return (void *)get_string;
    for (size_t i = 0; i < SDL_arraysize(replacements); i++)
        if (strncmp(name, replacements[i].prefix, strlen(replacements[i].prefix)) == 0)
            return (void *)replacements[i].function;
    return SDL_GL_GetProcAddress(name);
}

uint32_t ley_card_take_count(void)
{
    uint32_t counted = draw_calls;
    draw_calls = 0;
    return counted;
}
