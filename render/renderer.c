/* A frame has three steps: ask for what the scene needs, gather what is ready and in view, and draw
 * that. */
#include <leyline/renderer.h>

#include "cast.h"
#include "daylight.h"
#include "overlay.h"

#include <cglm/struct/vec4.h>

enum { DEFAULT_RANGE = 6, LONGEST_RANGE = 25 };

/* The uniform block of common.glsl. */
typedef struct {
    vec4s eye, right, forward, up;
    vec4s sun, sun_colour, land_ambient, object_ambient, fog_colour;
    float spread[2], picture_size[2], corner_cell[2], fog_range[2];
    float floor_height;
} frame_uniforms;

struct ley_renderer {
    ley_loader loader;
    ley_landscape landscape;
    ley_cast cast;

    /* The last frame, as gathered. */
    ley_view view;
    ley_batches *batches;
    ley_doorways doorways;
    ley_shadows shadows;

    ley_overlay overlay;
    GLuint uniforms, sky_program, floor_program, no_vertices;
    ley_target picture, tags;
    LEY_ARRAY(uint32_t) ids;
};

ley_renderer *ley_renderer_create(const ley_renderer_desc *desc, ley_error *error)
{
    if (!ley_gl_start(desc->find_function, error))
        return NULL;
    ley_renderer *r = LEY_NEW(ley_renderer);
    r->loader = ley_loader_create(desc->assets, desc->threads);
    glGenBuffers(1, &r->uniforms);
    glGenVertexArrays(1, &r->no_vertices);
    int range = desc->range > 0 ? desc->range : DEFAULT_RANGE;
    if (ley_landscape_init(&r->landscape, &r->loader, range < LONGEST_RANGE ? range : LONGEST_RANGE,
                           error))
        r->batches = ley_batches_create(error);
    if (!r->batches || !ley_doorways_init(&r->doorways, error) ||
        !ley_shadows_init(&r->shadows, error) || !ley_overlay_init(&r->overlay, error) ||
        !ley_gl_program(&r->sky_program, "backdrop.glsl", "#define SKY\n", error) ||
        !ley_gl_program(&r->floor_program, "backdrop.glsl", "#define FLOOR\n", error)) {
        ley_renderer_destroy(r);
        return NULL;
    }
    ley_renderer_draw(r, &(ley_scene){0}); /* so that there is always a last frame */
    return r;
}

void ley_renderer_destroy(ley_renderer *renderer)
{
    if (!renderer)
        return;
    ley_cast_free(&renderer->cast);
    ley_landscape_follow(&renderer->landscape, 0);
    ley_loader_destroy(&renderer->loader);
    ley_landscape_free(&renderer->landscape);
    ley_batches_destroy(renderer->batches);
    ley_doorways_free(&renderer->doorways);
    ley_shadows_free(&renderer->shadows);
    ley_overlay_free(&renderer->overlay);
    ley_target_free(&renderer->picture);
    ley_target_free(&renderer->tags);
    glDeleteBuffers(1, &renderer->uniforms);
    glDeleteVertexArrays(1, &renderer->no_vertices);
    glDeleteProgram(renderer->sky_program);
    glDeleteProgram(renderer->floor_program);
    free(renderer->ids.items);
    free(renderer);
}

static void ask(ley_renderer *r, const ley_scene *scene)
{
    ley_cast_follow(&r->cast, &r->loader, scene);
    ley_landscape_follow(&r->landscape, r->view.cell);
    ley_loader_upload(&r->loader);
    if (r->landscape.outlook == LEY_OUTLOOK_UNKNOWN) { /* the camera's room may just have come */
        ley_landscape_follow(&r->landscape, r->view.cell);
        ley_loader_upload(&r->loader);
    }
}

/* False if something is still loading. */
static bool gather(ley_renderer *r, const ley_scene *scene)
{
    ley_batches_clear(r->batches);
    r->doorways.corners.count = r->shadows.spots.count = 0;
    bool whole = ley_landscape_add(&r->landscape, &r->view, r->batches, &r->doorways);
    whole &= ley_cast_add(&r->cast, scene, &r->view, &r->landscape, r->batches, &r->shadows);
    ley_batches_sort(r->batches);
    return whole;
}

static void set_uniforms(const ley_renderer *r, const ley_scene *scene)
{
    const ley_view *view = &r->view;
    ley_daylight light = ley_daylight_at(ley_assets_region(r->loader.assets), scene->server_time,
                                         (float)r->landscape.range * LEY_BLOCK_SIZE);
    frame_uniforms uniforms = {
        .eye = glms_vec4(view->eye, LEY_NEAR_PLANE),
        .right = glms_vec4(view->right, 0),
        .forward = glms_vec4(view->forward, 0),
        .up = glms_vec4(view->up, 0),
        .sun = glms_vec4(light.sun, 0),
        .sun_colour = glms_vec4(light.sun_colour, 0),
        .land_ambient = glms_vec4(light.land_ambient, 0),
        .object_ambient = glms_vec4(light.object_ambient, 0),
        .fog_colour = glms_vec4(light.fog_colour, ley_outlook_is_open(r->landscape.outlook)),
        .spread = {view->spread_x, view->spread_y},
        .picture_size = {(float)view->width, (float)view->height},
        .corner_cell = {(float)(ley_block_x(view->cell) * LEY_BLOCK_CELLS),
                        (float)(ley_block_y(view->cell) * LEY_BLOCK_CELLS)},
        .fog_range = {light.fog_near, light.fog_far},
        .floor_height = scene->stand_in_floor_height,
    };
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, r->uniforms);
    glBufferData(GL_UNIFORM_BUFFER, sizeof uniforms, &uniforms, GL_STREAM_DRAW);
}

/* Clears `target` and draws the land, or with `tags` only its depth. */
static void begin(const ley_renderer *r, ley_target *target, bool tags, ley_tally *tally)
{
    bool indoors = r->landscape.outlook != LEY_OUTLOOK_OUTDOORS;
    ley_target_use(target, r->view.width, r->view.height);
    glClearStencil(indoors ? LEY_STENCIL_INDOORS : LEY_STENCIL_OUTDOORS);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    if (!ley_outlook_is_open(r->landscape.outlook))
        return;
    ley_gl_colour(!tags);
    ley_land_draw(r->landscape.land, !tags, tally);
    ley_gl_colour(true);
    ley_doorways_erase_land(&r->doorways, tally);
}

/* For the programs that make up their own one triangle. */
static void draw_backdrop(const ley_renderer *r, GLuint program, ley_tally *tally)
{
    glUseProgram(program);
    glBindVertexArray(r->no_vertices);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    ley_tally_draw(tally, 1);
}

ley_frame_figures ley_renderer_draw(ley_renderer *renderer, const ley_scene *scene)
{
    renderer->view = ley_view_of(scene);
    ask(renderer, scene);
    bool whole = gather(renderer, scene);

    ley_tally tally = {0};
    set_uniforms(renderer, scene);
    begin(renderer, &renderer->picture, false, &tally);
    if (scene->has_stand_in_floor && renderer->landscape.uncharted)
        draw_backdrop(renderer, renderer->floor_program, &tally);
    ley_batches_draw(renderer->batches, LEY_PASS_FIXED, false, &tally);
    ley_shadows_draw(&renderer->shadows, &renderer->picture, &tally);
    ley_batches_draw(renderer->batches, LEY_PASS_MOVING, false, &tally);
    if (ley_outlook_is_open(renderer->landscape.outlook))
        draw_backdrop(renderer, renderer->sky_program, &tally); /* late: only where it shows */
    ley_batches_draw(renderer->batches, LEY_PASS_BLENDED, false, &tally);
    ley_overlay_draw(&renderer->overlay, scene, &tally);
    return (ley_frame_figures){tally.draw_calls, tally.triangles, whole};
}

void ley_renderer_present(ley_renderer *renderer)
{
    ley_target_present(&renderer->picture);
}

bool ley_renderer_save_png(ley_renderer *renderer, const char *path, ley_error *error)
{
    return ley_target_save_png(&renderer->picture, path, error);
}

void ley_renderer_read(ley_renderer *renderer, uint8_t *rgb)
{
    ley_target_read(&renderer->picture, GL_RGB, rgb);
}

ley_object_fate ley_renderer_fate(const ley_renderer *renderer, uint32_t id)
{
    const ley_actor *actor = ley_map_get(&renderer->cast.by_id, id);
    return actor ? actor->fate : LEY_FATE_ABSENT;
}

const uint32_t *ley_renderer_ids(ley_renderer *renderer)
{
    ley_tally uncounted = {0};
    begin(renderer, &renderer->tags, true, &uncounted);
    for (ley_pass pass = LEY_PASS_FIXED; pass <= LEY_PASS_BLENDED; pass++)
        ley_batches_draw(renderer->batches, pass, true, &uncounted);

    renderer->ids.count = (size_t)renderer->view.width * (size_t)renderer->view.height;
    LEY_RESERVE(&renderer->ids, renderer->ids.count);
    ley_target_read(&renderer->tags, GL_RGBA, renderer->ids.items);
    LEY_EACH (pixel, &renderer->ids) {
        uint32_t tag = *pixel & 0xFFFFFF;
        *pixel = tag < renderer->cast.ids.count ? renderer->cast.ids.items[tag] : 0;
    }
    return renderer->ids.items;
}
