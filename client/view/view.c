#include "view_state.h"

#include <leyline/cues.h>
#include <leyline/preferences.h>

#define LIVE_PORTAL_STAY 1.0 /* seconds */

ley_view *ley_view_create(ley_assets *assets, bool live)
{
    ley_view *view = LEY_NEW(ley_view);
    view->options.rig = ley_rig_default();
    view->show = ley_show_make(assets, &view->frame);
    view->environs = ley_environs_make(live);
    view->portal.least_stay = live ? LIVE_PORTAL_STAY : 0;
    return view;
}

void ley_view_destroy(ley_view *view)
{
    if (!view)
        return;
    ley_troupe_clear(&view->troupe);
    ley_environs_free(&view->environs);
    ley_ambient_clear(&view->ambient);
    ley_portal_space_clear(&view->portal);
    ley_show_free(&view->show);
    ley_arena_free(&view->frame);
    free(view->lines.items);
    free(view);
}

ley_view_options *ley_view_options_of(ley_view *view)
{
    return &view->options;
}

void ley_view_follow(ley_view *view, const ley_game *game)
{
    if (game != view->game) {
        view->subject = (ley_position){0};
        view->show_is_running = false;
    }
    view->game = game;
}

void ley_view_set_hour(ley_view *view, double hour)
{
    const ley_region *region = ley_assets_region(view->show.assets);
    double day = fmax(region->calendar.day_length, 1);
    double now = ley_game_status_of(view->game).server_time + region->calendar.zero_time;
    view->options.clock_shift = hour / 24 * day - fmod(now, day);
}

const ley_game *ley_view_game(const ley_view *view)
{
    return view->game;
}

const ley_scene *ley_view_scene(const ley_view *view)
{
    return &view->scene;
}

const ley_soundscape *ley_view_soundscape(const ley_view *view)
{
    return &view->soundscape;
}

/* After a jump in time, or into another game, nothing that was playing goes on. */
static void begin_show(ley_view *view, const ley_game_status *status)
{
    ley_show *show = &view->show;
    double passed = status->now - show->now;
    show->is_fresh = !view->show_is_running || passed < 0 || passed > LEY_CUES_KEPT_FOR;
    view->show_is_running = true;
    show->now = status->now;
    show->particles.count = show->sounds.count = show->loops.count = 0;
    if (show->is_fresh) {
        ley_troupe_clear(&view->troupe);
        ley_environs_rest(&view->environs);
        ley_ambient_clear(&view->ambient);
        ley_portal_space_clear(&view->portal);
    }
}

static void add_world(ley_view *view, const ley_entity *entities, size_t count)
{
    ley_scene *scene = &view->scene;
    ley_troupe_perform(&view->troupe, &view->show, view->game, entities, count, scene);
    ley_environs_perform(&view->environs, &view->show, scene);
    ley_ambient_perform(&view->ambient, &view->show, &view->environs, scene->camera.position);
    if (view->options.rig.mode == LEY_RIG_CHASE)
        scene->viewer = view->subject;
    scene->has_stand_in_floor = true;
    scene->stand_in_floor_height = view->floor;
}

static void annotate(ley_view *view, const ley_entity *entities, size_t count, ley_canvas *canvas)
{
    ley_view_names(view, entities, count, canvas);
    if (view->options.overlay) {
        ley_view_overlay(view, canvas);
        view->scene.lines = view->lines.items;
        view->scene.line_count = view->lines.count;
    }
}

static bool follows_player(const ley_view *view, uint32_t player)
{
    const ley_rig *rig = &view->options.rig;
    return rig->mode == LEY_RIG_CHASE && (!rig->subject || rig->subject == player);
}

static void end_show(ley_view *view)
{
    const ley_show *show = &view->show;
    view->scene.particles = show->particles.items;
    view->scene.particle_count = show->particles.count;
    view->soundscape = (ley_soundscape){view->scene.camera.position, show->sounds.items,
                                        show->sounds.count, show->loops.items, show->loops.count};
}

static void lay_fog(ley_scene *scene, uint32_t fog)
{
    const float reach = 50, blind_reach = 20; /* metres */
    static const vec3s colours[] = {
        [LEY_ENVIRONS_RED_FOG] = {{0.6f, 0, 0}},
        [LEY_ENVIRONS_BLUE_FOG] = {{0.2f, 0, 0.6f}},
        [LEY_ENVIRONS_WHITE_FOG] = {{0.6f, 0.6f, 0.6f}},
        [LEY_ENVIRONS_GREEN_FOG] = {{0.1f, 0.4f, 0}},
        [LEY_ENVIRONS_BLIND_FOG] = {{0, 0, 0}},
    };
    scene->fog.colour = colours[fog];
    if (fog != LEY_ENVIRONS_CLEAR)
        scene->fog.reach = fog == LEY_ENVIRONS_BLIND_FOG ? blind_reach : reach;
}

const ley_scene *ley_view_compose(ley_view *view, int width, int height, ley_canvas *canvas)
{
    ley_scene *scene = &view->scene;
    ley_arena_reset(&view->frame);
    *scene = (ley_scene){.width = width, .height = height, .canvas = canvas};
    view->soundscape = (ley_soundscape){0};
    if (!view->game)
        return scene;
    ley_game_status status = ley_game_status_of(view->game);
    if (status.phase == LEY_PHASE_CHOOSING) { /* the next character starts afresh */
        view->subject = (ley_position){0};
        view->show_is_running = false;
        return scene;
    }
    scene->server_time = status.server_time + view->options.clock_shift;
    lay_fog(scene, status.fog);
    scene->at_noon =
        ley_sheet_option(view->game, LEY_OPTION_ALWAYS_DAY) && view->options.clock_shift == 0;
    scene->dry = ley_sheet_option(view->game, LEY_OPTION_NO_WEATHER);
    scene->camera = ley_view_place_camera(view, status.now);
    view->composed_at = status.now;

    size_t count;
    const ley_entity *entities =
        ley_entity_list(ley_game_physics(view->game), status.now, &view->frame, &count);
    begin_show(view, &status);
    add_world(view, entities, count);
    ley_portal_space_follow(&view->portal, &view->show, &status);
    bool through_own_eyes = follows_player(view, status.player);
    if (scene->camera.position.cell && !(through_own_eyes && view->portal.inside))
        annotate(view, entities, count, canvas);
    if (through_own_eyes)
        ley_portal_space_perform(&view->portal, &view->show, scene, canvas);
    end_show(view);
    return scene;
}
