#include "studio.h"

#include <leyline/os.h>

#include <SDL.h>

enum { TOLERANCE = 2 }; /* of 255, for a driver's rounding */

void *find_gl_function(const char *name)
{
    return SDL_GL_GetProcAddress(name);
}

int open_studio(void **state)
{
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    if (!SDL_GL_CreateContext(SDL_CreateWindow("", 0, 0, WIDTH, HEIGHT, SDL_WINDOW_OPENGL)))
        fail_msg("no OpenGL: %s", SDL_GetError());

    studio *s = *state = LEY_NEW(studio);
    const char *folder = ley_scratch_path("set");
    ley_error error;
    assert_true(ley_folder_make(folder, &error));
    write_set(folder);
    ley_log_to(stderr);
    s->assets = ley_assets_open(folder, &error);
    if (s->assets)
        s->renderer =
            ley_renderer_create(&(ley_renderer_desc){s->assets, find_gl_function, 0, 3}, &error);
    if (!s->renderer)
        fail_msg("%s", error.message);
    return 0;
}

int close_studio(void **state)
{
    studio *s = *state;
    ley_renderer_destroy(s->renderer);
    ley_assets_close(s->assets);
    free(s);
    /* SDL stays: if it unloaded Mesa, what Mesa keeps for good would be reported as leaked. */
    return 0;
}

ley_position place(uint32_t cell, float x, float y, float z)
{
    return (ley_position){cell, {LEY_VEC3(x, y, z), LEY_FRAME_IDENTITY.rotation}};
}

ley_scene looking_north(ley_position from)
{
    return (ley_scene){.width = WIDTH, .height = HEIGHT, .camera = {from, 90}};
}

ley_scene looking_down(ley_position from)
{
    from.frame.rotation = glms_quatv(-GLM_PI_2f, LEY_VEC3(1, 0, 0));
    return looking_north(from);
}

ley_frame_figures shoot(studio *s, ley_scene scene, const ley_scene_object *objects, size_t count)
{
    scene.objects = objects;
    scene.object_count = count;
    ley_frame_figures figures = ley_renderer_draw(s->renderer, &scene);
    ley_renderer_read(s->renderer, &s->pixels[0][0][0]);
    assert_int_equal(glGetError(), GL_NO_ERROR);
    return figures;
}

uint32_t colour_at(const studio *s, int x, int y)
{
    const uint8_t *rgb = s->pixels[y][x];
    return (uint32_t)(rgb[0] << 16 | rgb[1] << 8 | rgb[2]);
}

void check_pixel(const studio *s, int x, int y, uint32_t colour, const char *file, int line)
{
    for (int i = 0; i < 3; i++) {
        if (abs(s->pixels[y][x][i] - (int)(colour >> (16 - 8 * i) & 0xFF)) > TOLERANCE) {
            print_error("pixel (%d, %d) is %06X, not %06X\n", x, y, colour_at(s, x, y), colour);
            _fail(file, line);
        }
    }
}
