#include "pictures.h"

#include "support.h"

#include <leyline/map.h>

#include <SDL.h>
#include <stb_image.h>

/* SDL is never shut down: if it unloaded Mesa, what Mesa keeps would be reported as leaked. */
void ley_need_opengl(void)
{
    if (SDL_GL_GetCurrentContext())
        return;
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen,windows", SDL_HINT_OVERRIDE);
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    if (!SDL_GL_CreateContext(SDL_CreateWindow("", 0, 0, 320, 240, SDL_WINDOW_OPENGL)))
        fail_msg("no OpenGL: %s", SDL_GetError());
}

void *ley_find_gl_function(const char *name)
{
    return SDL_GL_GetProcAddress(name);
}

size_t ley_colours_in(const char *path, int width, int height)
{
    int columns = 0, rows = 0;
    uint32_t *pixels = (uint32_t *)stbi_load(path, &columns, &rows, NULL, STBI_rgb_alpha);
    assert_non_null(pixels);
    assert_int_equal(columns, width);
    assert_int_equal(rows, height);
    ley_map colours = {0};
    for (int i = 0; i < width * height; i++)
        ley_map_put(&colours, pixels[i], pixels);
    size_t count = colours.count;
    ley_map_free(&colours);
    stbi_image_free(pixels);
    return count;
}
