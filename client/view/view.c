#include "view_state.h"

ley_view *ley_view_create(void)
{
    ley_view *view = LEY_NEW(ley_view);
    view->options.rig = ley_rig_default();
    return view;
}

void ley_view_destroy(ley_view *view)
{
    if (!view)
        return;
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
    if (game != view->game)
        view->subject = (ley_position){0};
    view->game = game;
}

void ley_view_set_hour(ley_view *view, const ley_region *region, double hour)
{
    double day = fmax(region->calendar.day_length, 1);
    double now = ley_game_status_of(view->game).server_time + region->calendar.zero_time;
    view->options.clock_shift = fmod(hour / 24 * day - fmod(now, day) + day, day);
}

const ley_game *ley_view_game(const ley_view *view)
{
    return view->game;
}

const ley_scene *ley_view_scene(const ley_view *view)
{
    return &view->scene;
}

static void add_objects(ley_view *view, double now, ley_canvas *canvas)
{
    size_t count;
    const ley_entity *entities =
        ley_entity_list(ley_game_physics(view->game), now, &view->frame, &count);
    ley_scene_object *objects = LEY_ARENA_NEW(&view->frame, ley_scene_object, count);
    view->scene.objects = objects;
    for (const ley_entity *entity = entities; entity < entities + count; entity++) {
        const ley_object *object = ley_game_object(view->game, entity->guid);
        if (!object || entity->state & (LEY_STATE_HIDDEN | LEY_STATE_NO_DRAW))
            continue;
        objects[view->scene.object_count++] = (ley_scene_object){
            .id = entity->guid,
            .setup = entity->setup,
            .appearance = &object->appearance,
            .revision = object->revision,
            .position = entity->position,
            .parts = entity->parts,
            .part_count = entity->part_count,
            .scale = entity->scale,
            .translucency = object->translucency,
        };
        ley_view_name(view, entity, object, canvas);
    }
}

const ley_scene *ley_view_compose(ley_view *view, int width, int height, ley_canvas *canvas)
{
    ley_scene *scene = &view->scene;
    ley_arena_reset(&view->frame);
    *scene = (ley_scene){.width = width, .height = height, .canvas = canvas};
    if (!view->game)
        return scene;
    ley_game_status status = ley_game_status_of(view->game);
    scene->server_time = status.server_time + view->options.clock_shift;
    scene->camera = ley_view_place_camera(view, status.now);
    view->composed_at = status.now;
    if (!scene->camera.position.cell)
        return scene;
    scene->has_stand_in_floor = true;
    scene->stand_in_floor_height = view->floor;
    add_objects(view, status.now, canvas);
    if (view->options.overlay) {
        ley_view_overlay(view, canvas);
        scene->lines = view->lines.items;
        scene->line_count = view->lines.count;
    }
    return scene;
}
