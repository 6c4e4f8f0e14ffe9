/* Natives that measure the picture last drawn. */
#include "host.h"

enum { RGB = 3, FULL = 255 };
enum { NOTICEABLE = 24 }; /* summed over the channels of a pixel */

/* Sums over some pixels. */
typedef struct {
    uint32_t pixels;
    double colour[RGB], x, y;
} patch;

typedef struct {
    const ley_scene *scene;
    size_t size; /* pixels */
    const uint8_t *rgb;
} picture;

static picture read_picture(ley_gates *gates)
{
    const ley_scene *scene = ley_view_scene(gates->desc.view);
    size_t size = (size_t)scene->width * (size_t)scene->height;
    uint8_t *rgb = LEY_ARENA_NEW(&gates->scratch, uint8_t, size * RGB);
    ley_renderer_read(gates->desc.renderer, rgb);
    return (picture){scene, size, rgb};
}

static picture check_picture(lua_State *lua)
{
    ley_gates *gates = gates_of(lua);
    if (!ley_view_game(gates->desc.view) || !ley_view_scene(gates->desc.view)->camera.position.cell)
        luaL_error(lua, "there is no picture until a frame of a film has been drawn");
    ley_arena_reset(&gates->scratch);
    return read_picture(gates);
}

static void add_pixel(patch *sum, const picture *shown, size_t at)
{
    size_t width = (size_t)shown->scene->width, row = at / width;
    sum->pixels++;
    sum->x += (double)(at % width) + 0.5;
    sum->y += (double)row + 0.5;
    for (size_t i = 0; i < RGB; i++)
        sum->colour[i] += shown->rgb[RGB * at + i];
}

static void push_patch(lua_State *lua, const picture *shown, patch sum)
{
    static const char *const channels[RGB] = {"red", "green", "blue"};
    static const double luma[RGB] = {0.299, 0.587, 0.114};
    double count = fmax(sum.pixels, 1), light = 0;
    lua_newtable(lua);
    ley_lua_set_integer(lua, "pixels", sum.pixels);
    ley_lua_set_number(lua, "share", sum.pixels / (double)shown->size);
    ley_lua_set_number(lua, "x", sum.x / count / shown->scene->width);
    ley_lua_set_number(lua, "y", sum.y / count / shown->scene->height);
    for (size_t i = 0; i < RGB; i++) {
        ley_lua_set_number(lua, channels[i], sum.colour[i] / count / FULL);
        light += luma[i] * sum.colour[i] / count / FULL;
    }
    ley_lua_set_number(lua, "light", light);
}

/* picture() -> patches by name */
static int native_picture(lua_State *lua)
{
    enum { FAR_LAND = LEY_MATTERS, LOW_SKY, PATCHES };
    static const char *const names[PATCHES] = {"gaps",    "sky",      "land",   "fixtures",
                                               "objects", "far_land", "low_sky"};
    picture shown = check_picture(lua);
    const uint8_t *matter = ley_renderer_matter(gates_of(lua)->desc.renderer);
    size_t width = (size_t)shown.scene->width;
    patch patches[PATCHES] = {0};
    for (size_t at = 0; at < shown.size; at++) {
        add_pixel(&patches[matter[at]], &shown, at);
        if (at >= width && matter[at] == LEY_MATTER_LAND && matter[at - width] == LEY_MATTER_SKY) {
            add_pixel(&patches[FAR_LAND], &shown, at);
            add_pixel(&patches[LOW_SKY], &shown, at - width);
        }
    }
    lua_newtable(lua);
    for (size_t i = 0; i < PATCHES; i++) {
        push_patch(lua, &shown, patches[i]);
        lua_setfield(lua, -2, names[i]);
    }
    return 1;
}

/* patch(guid) -> the patch that shows that object */
static int native_patch(lua_State *lua)
{
    uint32_t guid = (uint32_t)luaL_checkinteger(lua, 1);
    picture shown = check_picture(lua);
    const uint32_t *ids = ley_renderer_ids(gates_of(lua)->desc.renderer);
    patch own = {0};
    for (size_t at = 0; at < shown.size; at++)
        if (ids[at] == guid)
            add_pixel(&own, &shown, at);
    push_patch(lua, &shown, own);
    return 1;
}

typedef enum { PARTICLES, ITSELF, TRANSLUCENCY, DYES, TEXTURE_SWAPS, PART_SWAPS } ingredient;

static void strip_object(ley_scene_object *object, ingredient what, ley_arena *arena)
{
    if (what == ITSELF || what == TRANSLUCENCY) {
        object->translucency = what == ITSELF ? 1 : 0;
    } else if (object->appearance) {
        ley_appearance *look = ley_arena_copy(arena, object->appearance, sizeof *look);
        look->sub_palette_count *= what != DYES;
        look->texture_swap_count *= what != TEXTURE_SWAPS;
        look->part_swap_count *= what != PART_SWAPS;
        object->appearance = look;
        object->revision = ~object->revision;
    }
}

static ley_scene strip(ley_scene scene, ingredient what, uint32_t guid, ley_arena *arena)
{
    ley_scene_object *objects =
        ley_arena_copy(arena, scene.objects, scene.object_count * sizeof *objects);
    scene.objects = objects;
    if (what == PARTICLES)
        scene.particle_count = 0;
    else
        for (size_t i = 0; i < scene.object_count; i++)
            if (objects[i].id == guid)
                strip_object(&objects[i], what, arena);
    return scene;
}

/* without(ingredient, guid) -> the patch that differs when the frame is drawn without it */
static int native_without(lua_State *lua)
{
    static const char *const names[] = {
        "particles", "itself", "translucency", "dyes", "texture_swaps", "part_swaps", NULL};
    ley_gates *gates = gates_of(lua);
    ingredient what = (ingredient)luaL_checkoption(lua, 1, NULL, names);
    uint32_t guid = what == PARTICLES ? 0 : (uint32_t)luaL_checkinteger(lua, 2);
    picture shown = check_picture(lua);
    ley_scene stripped = strip(*shown.scene, what, guid, &gates->scratch);
    ley_renderer_draw(gates->desc.renderer, &stripped);
    picture other = read_picture(gates);
    ley_renderer_draw(gates->desc.renderer, shown.scene);

    patch changed = {0};
    double change = 0;
    for (size_t at = 0; at < shown.size; at++) {
        int apart = 0;
        for (size_t i = RGB * at; i < RGB * (at + 1); i++)
            apart += abs(shown.rgb[i] - other.rgb[i]);
        if (apart > NOTICEABLE)
            add_pixel(&changed, &shown, at);
        change += apart;
    }
    push_patch(lua, &shown, changed);
    ley_lua_set_number(lua, "change", change / (RGB * FULL));
    return 1;
}

const luaL_Reg ley_gates_picture_natives[] = {
    {"picture", native_picture},
    {"patch", native_patch},
    {"without", native_without},
    {0},
};
