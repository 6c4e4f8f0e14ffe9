#include "studio.h"

#include <leyline/os.h>

enum { TOLERANCE = 2 }; /* of 255, for a driver's rounding */

ley_assets *open_set(const char *name, ley_dat_kind last)
{
    const char *folder = ley_scratch_path(name);
    ley_error error;
    assert_true(ley_folder_make(folder, &error));
    write_set(folder, last);
    ley_assets *assets = ley_assets_open(folder, &error);
    if (!assets)
        fail_msg("%s", error.message);
    return assets;
}

studio *second_studio(const studio *first, ley_renderer_desc desc)
{
    studio *s = LEY_NEW(studio);
    s->assets = desc.assets = desc.assets ? desc.assets : first->assets;
    desc.find_function = ley_find_gl_function;
    desc.range = desc.range ? desc.range : 3;
    desc.samples = desc.samples ? desc.samples : 1;
    desc.anisotropy = desc.anisotropy ? desc.anisotropy : 1;
    ley_error error;
    s->renderer = ley_renderer_create(&desc, &error);
    if (!s->renderer)
        fail_msg("%s", error.message);
    return s;
}

void close_second_studio(const studio *first, studio *second)
{
    ley_renderer_destroy(second->renderer);
    if (second->assets != first->assets)
        ley_assets_close(second->assets);
    free(second);
}

int open_studio(void **state)
{
    ley_need_opengl();
    ley_log_to(stderr);
    *state = second_studio(&(studio){.assets = open_set("set", LEY_DAT_LANGUAGE)},
                           (ley_renderer_desc){0});
    return 0;
}

int close_studio(void **state)
{
    close_second_studio(&(studio){0}, *state);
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

ley_scene aloft(void)
{
    return looking_north(place(HOME, 10, 10, 501));
}

ley_scene_object object(uint32_t id, uint32_t model, float x)
{
    return (ley_scene_object){
        .id = id, .setup = model, .position = place(HOME, 10 + x, 16, 500), .scale = 1};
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
