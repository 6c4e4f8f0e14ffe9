/* A frame has three steps: ask for what the scene needs, gather what is ready and in view, and draw
 * that. */
#include <leyline/renderer.h>

#include "cast.h"
#include "overlay.h"
#include "particles.h"
#include "portrait.h"
#include "sky.h"

#include <leyline/os.h>
#include <leyline/patches.h>

#include <cglm/struct/vec4.h>
#include <limits.h>

typedef struct {
    int range, samples, anisotropy, lines;
} quality;

/* Retail's daytime fog ends 2,400 m away, within 13 landblocks. */
static const quality on_a_card = {13, 4, 8, INT_MAX}, in_software = {6, 1, 1, 400};

/* The id pass starts white, and the land takes the red out of that. */
enum { TAG_BARE = 0xFFFFFF, TAG_LAND = 0xFFFF00 };

/* The uniform block of common.glsl. */
typedef struct {
    vec4s eye, right, forward, up;
    vec4s sun, sun_colour, land_ambient, object_ambient, fog_colour;
    float spread[2], picture_size[2], corner_cell[2], fog_range[2];
    float floor_height;
} frame_uniforms;

struct ley_renderer {
    ley_renderer_desc desc;
    uint32_t edition; /* of the assets that everything was loaded from */
    ley_loader loader;
    ley_landscape landscape;
    ley_cast cast;
    ley_stock stock;
    ley_gathering gathering; /* the last frame */

    ley_portrait portrait;
    ley_overlay overlay;
    GLuint uniforms, sky_program, floor_program, no_vertices;
    quality quality;
    ley_target picture, tags;
    ley_target world;        /* only if that has fewer lines than the picture */
    LEY_ARRAY(uint32_t) ids; /* empty until asked for, after each draw */
    LEY_ARRAY(uint8_t) matter;
};

static quality quality_of(const ley_renderer_desc *desc)
{
    quality q = ley_gl_is_software() ? in_software : on_a_card;
    if (desc->range > 0)
        q.range = desc->range < LEY_LONGEST_RANGE ? desc->range : LEY_LONGEST_RANGE;
    if (desc->samples > 0)
        q.samples = desc->samples;
    if (desc->anisotropy > 0)
        q.anisotropy = desc->anisotropy;
    if (desc->lines > 0)
        q.lines = desc->lines;
    return q;
}

static bool start_loading(ley_renderer *r, ley_error *error)
{
    r->edition = ley_assets_edition(r->desc.assets);
    r->loader = ley_loader_create(r->desc.assets, r->desc.threads);
    r->cast = (ley_cast){0};
    r->portrait = (ley_portrait){0};
    r->stock = (ley_stock){0};
    return ley_landscape_init(&r->landscape, &r->loader, r->quality.range, r->quality.anisotropy,
                              error);
}

static void unload(ley_renderer *r)
{
    ley_cast_free(&r->cast);
    ley_portrait_free(&r->portrait);
    ley_stock_free(&r->stock);
    ley_landscape_follow(&r->landscape, 0);
    ley_loader_destroy(&r->loader);
    ley_landscape_free(&r->landscape);
}

ley_renderer *ley_renderer_create(const ley_renderer_desc *desc, ley_error *error)
{
    if (!ley_gl_start(desc->find_function, error))
        return NULL;
    ley_renderer *r = LEY_NEW(ley_renderer);
    r->desc = *desc;
    glGenBuffers(1, &r->uniforms);
    glGenVertexArrays(1, &r->no_vertices);
    r->quality = quality_of(desc);
    ley_gathering *g = &r->gathering;
    ley_lamps_init(&g->lamps);
    if (start_loading(r, error))
        g->draws = ley_draws_create(&r->loader.depot, r->quality.anisotropy, error);
    if (!g->draws || !ley_doorways_init(&g->doorways, error) ||
        !ley_shadows_init(&g->shadows, error) || !ley_overlay_init(&r->overlay, error) ||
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
    unload(renderer);
    ley_batches_free(&renderer->gathering.batches);
    ley_draws_destroy(renderer->gathering.draws);
    ley_doorways_free(&renderer->gathering.doorways);
    ley_lamps_free(&renderer->gathering.lamps);
    ley_shadows_free(&renderer->gathering.shadows);
    ley_overlay_free(&renderer->overlay);
    ley_target_free(&renderer->picture);
    ley_target_free(&renderer->tags);
    ley_target_free(&renderer->world);
    glDeleteBuffers(1, &renderer->uniforms);
    glDeleteVertexArrays(1, &renderer->no_vertices);
    glDeleteProgram(renderer->sky_program);
    glDeleteProgram(renderer->floor_program);
    free(renderer->ids.items);
    free(renderer->matter.items);
    free(renderer);
}

/* Returns about how many bytes it uploaded. */
static size_t ask(ley_renderer *r, const ley_scene *scene, const ley_moment *moment)
{
    uint32_t cell = scene->camera.position.cell;
    if (r->edition != ley_assets_edition(r->desc.assets)) {
        unload(r);
        start_loading(r, NULL); /* only its shaders can fail, and they have compiled before */
    }
    ley_cast_follow(&r->cast, &r->loader, scene);
    ley_portrait_follow(&r->portrait, &r->loader, scene->canvas);
    ley_stock_age(&r->stock);
    ley_particles_want(scene, &r->stock, &r->loader);
    if (cell)
        ley_sky_want(moment, &r->stock, &r->loader);
    ley_landscape_follow(&r->landscape, cell);
    size_t sent = ley_loader_work(&r->loader);
    if (r->landscape.outlook == LEY_OUTLOOK_UNKNOWN) { /* the camera's room may just have come */
        ley_landscape_follow(&r->landscape, cell);
        sent += r->loader.waits ? ley_loader_work(&r->loader) : 0;
    }
    return sent;
}

/* False if something is still loading. */
static bool gather(ley_renderer *r, const ley_scene *scene, const ley_moment *moment)
{
    ley_gathering *g = &r->gathering;
    g->scene = scene;
    g->view = ley_view_of(scene);
    g->outdoors_shows = false;
    g->doorways.corners.count = g->shadows.spots.count = g->room_count = 0;
    ley_lamps_begin(&g->lamps, scene, &g->view);

    bool whole = ley_cast_dress(&r->cast, g);
    if (!scene->in_portal_space)
        ley_landscape_add(&r->landscape, g);
    whole &= ley_landscape_is_whole(&r->landscape) && ley_stock_is_whole(&r->stock);
    if (g->outdoors_shows)
        ley_sky_add(moment, &r->stock, &g->outdoors, &g->batches);
    ley_cast_add(&r->cast, &r->landscape, g);
    ley_particles_add(&r->stock, &r->landscape, g);

    ley_batches_send(&g->batches, g->draws);
    ley_lamps_send(&g->lamps);
    return whole;
}

static void set_uniforms(const ley_renderer *r, const ley_scene *scene, ley_daylight light,
                         bool foggy)
{
    const ley_view *view = &r->gathering.view;
    frame_uniforms uniforms = {
        .eye = glms_vec4(view->lens.eye, LEY_NEAR_PLANE),
        .right = glms_vec4(view->lens.right, 0),
        .forward = glms_vec4(view->lens.forward, 0),
        .up = glms_vec4(view->lens.up, 0),
        .sun = glms_vec4(light.sun, 0),
        .sun_colour = glms_vec4(light.sun_colour, 0),
        .land_ambient = glms_vec4(light.land_ambient, 0),
        .object_ambient = glms_vec4(light.object_ambient, 0),
        .fog_colour = glms_vec4(light.fog_colour, foggy),
        .spread = {view->lens.spread_x, view->lens.spread_y},
        .picture_size = {(float)view->lens.width, (float)view->lens.height},
        .corner_cell = {(float)(ley_block_x(view->lens.cell) * LEY_BLOCK_CELLS),
                        (float)(ley_block_y(view->lens.cell) * LEY_BLOCK_CELLS)},
        .fog_range = {light.fog_near, light.fog_far},
        .floor_height = scene->stand_in_floor_height,
    };
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, r->uniforms);
    glBufferData(GL_UNIFORM_BUFFER, sizeof uniforms, &uniforms, GL_STREAM_DRAW);
}

/* For the programs that make up their own one triangle. */
static void draw_backdrop(const ley_renderer *r, GLuint program, ley_tally *tally)
{
    glUseProgram(program);
    glBindVertexArray(r->no_vertices);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    ley_tally_draw(tally, 1);
}

/* The pixel edge at or before a place in a window, along an axis with `size` pixels. */
static GLint pixel_at(float place, float spread, int size)
{
    return (GLint)glm_clamp((1 + place / spread) / 2 * (float)size, 0, (float)size);
}

/* From a room, little of the picture can show the outdoors, and only that part is shaded. */
static void confine_to(const ley_view *view, const ley_target *target)
{
    GLint left = pixel_at(view->window.left, view->lens.spread_x, target->width);
    GLint bottom = pixel_at(view->window.bottom, view->lens.spread_y, target->height);
    glEnable(GL_SCISSOR_TEST);
    glScissor(left, bottom,
              pixel_at(view->window.right, view->lens.spread_x, target->width) + 1 - left,
              pixel_at(view->window.top, view->lens.spread_y, target->height) + 1 - bottom);
}

static void draw_outdoors(const ley_renderer *r, const ley_target *target, bool floor,
                          ley_tally *tally)
{
    bool tags = target == &r->tags;
    const ley_gathering *g = &r->gathering;
    if (g->doorways.indoors)
        confine_to(&g->outdoors, target);
    if (tags) {
        glEnable(GL_BLEND);
        glBlendColor(0, 1, 1, 1);
        glBlendFunc(GL_ZERO, GL_CONSTANT_COLOR);
    }
    ley_land_draw(r->landscape.land, !tags, tally);
    glDisable(GL_BLEND);
    if (floor)
        draw_backdrop(r, r->floor_program, tally);
    ley_draws_issue(g->draws, LEY_PASS_OUTDOORS, tags, tally);
    if (!tags) { /* late, so that the sky is shaded only where it shows */
        draw_backdrop(r, r->sky_program, tally);
        ley_draws_issue(g->draws, LEY_PASS_SKY, false, tally);
        ley_draws_issue(g->draws, LEY_PASS_WEATHER, false, tally);
    }
    ley_doorways_erase(&g->doorways, tally);
    glDisable(GL_SCISSOR_TEST);
}

/* Draws what was gathered into the target in use: its colours, or which object is where. */
static void draw_world(const ley_renderer *r, const ley_target *target, bool floor,
                       ley_tally *tally)
{
    const ley_gathering *g = &r->gathering;
    bool tags = target == &r->tags;
    glClearColor(tags, tags, tags, 0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    if (g->outdoors_shows)
        draw_outdoors(r, target, floor, tally);
    ley_draws_issue(g->draws, LEY_PASS_ROOMS, tags, tally);
    if (!tags)
        ley_shadows_draw(&g->shadows, target, tally);
    ley_draws_issue(g->draws, LEY_PASS_MOVING, tags, tally);
    ley_draws_issue(g->draws, LEY_PASS_BLENDED, tags, tally);
    ley_target_resolve(target);
}

/* Leaves the picture in use, for what goes over it. */
static void draw_picture(ley_renderer *r, bool floor, ley_tally *tally)
{
    const ley_lens *lens = &r->gathering.view.lens;
    int lines = r->quality.lines;
    if (lens->height - lens->height / 8 <= lines || !lens->cell) { /* stretching would cost more */
        ley_target_use(&r->picture, lens->width, lens->height, r->quality.samples);
        draw_world(r, &r->picture, floor, tally);
        return;
    }
    int columns = (lens->width * lines + lens->height - 1) / lens->height;
    ley_target_use(&r->world, columns, lines, r->quality.samples);
    draw_world(r, &r->world, floor, tally);
    ley_target_use(&r->picture, lens->width, lens->height, 1);
    ley_target_stretch(&r->world, &r->picture);
}

/* It borrows the gathering, so it goes before the world. False if it is still loading. */
static bool draw_portrait(ley_renderer *r, ley_tally *tally)
{
    if (!r->portrait.scene.object_count)
        return true;
    bool whole = ley_portrait_gather(&r->portrait, &r->gathering);
    set_uniforms(r, &r->portrait.scene, ley_portrait_light, false);
    ley_portrait_draw(&r->portrait, &r->gathering, tally);
    return whole;
}

ley_frame_figures ley_renderer_draw(ley_renderer *renderer, const ley_scene *scene)
{
    const ley_region *region = ley_assets_region(renderer->loader.assets);
    ley_moment moment = scene->at_noon ? ley_moment_at_noon(region, scene->server_time)
                                       : ley_moment_at(region, scene->server_time);
    moment.dry = scene->dry;
    renderer->ids.count = 0;
    double began = ley_clock_now();
    size_t uploaded = ask(renderer, scene, &moment);
    ley_tally tally = {0};
    bool whole = draw_portrait(renderer, &tally);
    whole &= gather(renderer, scene, &moment);
    double prepared = ley_clock_now();

    ley_daylight light = ley_daylight_at(moment, (float)renderer->landscape.range * LEY_BLOCK_SIZE);
    if (scene->fog.reach > 0) {
        light.fog_colour = scene->fog.colour;
        light.fog_near = 0;
        light.fog_far = scene->fog.reach;
    }
    set_uniforms(renderer, scene, light,
                 ley_outlook_is_open(renderer->landscape.outlook) && !scene->in_portal_space);
    draw_picture(renderer, scene->has_stand_in_floor && renderer->landscape.uncharted, &tally);
    ley_overlay_draw(&renderer->overlay, scene, &tally);
    return (ley_frame_figures){.draw_calls = tally.draw_calls,
                               .triangles = tally.triangles,
                               .rooms = renderer->gathering.room_count,
                               .uploaded = uploaded,
                               .preparing = prepared - began,
                               .whole = whole};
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

static ley_matter matter_of(const ley_renderer *r, uint32_t tag)
{
    if (tag == TAG_BARE)
        return r->gathering.outdoors_shows ? LEY_MATTER_SKY : LEY_MATTER_NOTHING;
    if (tag == TAG_LAND)
        return LEY_MATTER_LAND;
    return tag ? LEY_MATTER_OBJECT : LEY_MATTER_FIXTURE;
}

static void identify(ley_renderer *r)
{
    if (r->ids.count)
        return;
    const ley_lens *lens = &r->gathering.view.lens;
    ley_target_use(&r->tags, lens->width, lens->height, 1);
    draw_world(r, &r->tags, false, &(ley_tally){0});
    r->ids.count = (size_t)r->tags.width * (size_t)r->tags.height;
    LEY_RESERVE(&r->ids, r->ids.count);
    LEY_RESERVE(&r->matter, r->ids.count);
    ley_target_read(&r->tags, GL_RGBA, r->ids.items);
    for (size_t i = 0; i < r->ids.count; i++) {
        uint32_t tag = r->ids.items[i] & 0xFFFFFF;
        r->ids.items[i] = tag < r->cast.ids.count ? r->cast.ids.items[tag] : 0;
        r->matter.items[i] = (uint8_t)matter_of(r, tag);
    }
}

const uint32_t *ley_renderer_ids(ley_renderer *renderer)
{
    identify(renderer);
    return renderer->ids.items;
}

const uint8_t *ley_renderer_matter(ley_renderer *renderer)
{
    identify(renderer);
    return renderer->matter.items;
}
