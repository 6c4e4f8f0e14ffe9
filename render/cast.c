#include "cast.h"

#include <leyline/prefetch.h>

static void dismiss(ley_actor *actor)
{
    ley_resource_release(actor->look);
    ley_resource_release(actor->next);
    free(actor);
}

static void follow_object(ley_cast *cast, ley_loader *loader, const ley_scene_object *object)
{
    ley_actor *actor = ley_map_get(&cast->by_id, object->id);
    bool changed = !actor || actor->setup != object->setup || actor->revision != object->revision;
    if (!actor) {
        actor = LEY_NEW(ley_actor);
        actor->id = object->id;
        ley_map_put(&cast->by_id, object->id, actor);
        LEY_PUSH(&cast->actors, actor);
    }
    actor->outdated |= changed;
    if (actor->outdated && !ley_loader_is_swamped(loader)) {
        actor->outdated = false;
        ley_resource_release(actor->next);
        actor->next = ley_look_of_object(loader, object->setup, object->appearance);
        actor->setup = object->setup;
        actor->revision = object->revision;
    }
    actor->present = true;
    LEY_PUSH(&cast->playing, actor);
}

void ley_cast_follow(ley_cast *cast, ley_loader *loader, const ley_scene *scene)
{
    cast->playing.count = 0;
    ley_map_prefetch(&cast->by_id, offsetof(ley_actor, look));
    for (size_t i = 0; i < scene->object_count; i++)
        follow_object(cast, loader, &scene->objects[i]);
    size_t kept = 0;
    LEY_EACH (actor, &cast->actors) {
        if ((*actor)->present) {
            (*actor)->present = false;
            cast->actors.items[kept++] = *actor;
        } else {
            dismiss(ley_map_remove(&cast->by_id, (*actor)->id));
        }
    }
    cast->actors.count = kept;
}

static void change_when_ready(ley_actor *actor)
{
    if (ley_resource_ready(actor->next)) {
        ley_resource_release(actor->look);
        actor->look = actor->next;
        actor->next = NULL;
    }
}

static void add_lights(ley_gathering *g, const ley_scene_object *object, const ley_look *look)
{
    ley_frame frame = ley_view_frame(&g->view, object->position.cell, object->position.frame);
    for (uint32_t i = 0; i < look->light_count; i++)
        LEY_PUSH(&g->lamps.carried, ley_lamp_of(&look->lights[i], frame, object->scale));
}

bool ley_cast_dress(ley_cast *cast, ley_gathering *gathering)
{
    bool whole = true;
    for (size_t i = 0; i < gathering->scene->object_count; i++) {
        const ley_scene_object *object = &gathering->scene->objects[i];
        ley_actor *actor = cast->playing.items[i];
        change_when_ready(actor);
        whole &= !actor->next && !actor->outdated;
        if (actor->look && object->lights_on && ley_cell_is_indoors(object->position.cell))
            add_lights(gathering, object, actor->look);
    }
    return whole;
}

static ley_object_fate add_object(ley_cast *cast, const ley_landscape *landscape, ley_gathering *g,
                                  const ley_scene_object *object, const ley_look *look)
{
    ley_placement placement = {
        .look = look,
        .frame = ley_view_frame(&g->view, object->position.cell, object->position.frame),
        .scale = object->scale,
        .whole = {.translucency = object->translucency, .luminosity = object->luminosity},
        .effects = object->effects,
        .effect_count = object->effect_count,
        .full_detail = object->full_detail,
        .pass = LEY_PASS_MOVING,
        .tag = (uint32_t)cast->ids.count,
    };
    ley_frame parts[LEY_MOST_PARTS];
    ley_placement_pose(&placement, object->pose, parts);
    if (!ley_landscape_expose(landscape, g, object->position.cell, &placement))
        return LEY_FATE_CULLED;
    if (!object->shadowless && !g->scene->in_portal_space)
        ley_shadows_add(&g->shadows, &g->view, &placement);
    if (!ley_view_sees(&g->view, ley_placement_reach(&placement)) ||
        !ley_batches_add(&g->batches, &g->view, &placement))
        return LEY_FATE_CULLED;
    LEY_PUSH(&cast->ids, object->id);
    return LEY_FATE_DRAWN;
}

/* Each loop needs what the one before has sent for. */
static void look_ahead(const ley_cast *cast, const ley_scene *scene, size_t i)
{
    ley_actor *const *actors = cast->playing.items;
    LEY_EACH_AHEAD (j, i, scene->object_count) {
        ley_prefetch(actors[j], actors[j] + 1);
        ley_prefetch(&scene->objects[j], &scene->objects[j + 1]);
    }
    LEY_EACH_AHEAD (j, i, scene->object_count) {
        if (actors[j]->look)
            ley_prefetch(&actors[j]->look->parts, actors[j]->look + 1);
        if (scene->objects[j].pose)
            ley_prefetch(scene->objects[j].pose, scene->objects[j].pose + 1);
    }
    LEY_EACH_AHEAD (j, i, scene->object_count)
        if (actors[j]->look)
            ley_prefetch(actors[j]->look->parts, actors[j]->look->far_pieces);
}

void ley_cast_add(ley_cast *cast, const ley_landscape *landscape, ley_gathering *gathering)
{
    cast->ids.count = 0;
    LEY_PUSH(&cast->ids, 0);
    for (size_t i = 0; i < gathering->scene->object_count; i++) {
        const ley_scene_object *object = &gathering->scene->objects[i];
        ley_actor *actor = cast->playing.items[i];
        look_ahead(cast, gathering->scene, i);
        actor->fate = actor->look ? add_object(cast, landscape, gathering, object, actor->look)
                                  : LEY_FATE_LOADING;
    }
}

void ley_cast_free(ley_cast *cast)
{
    LEY_EACH (actor, &cast->actors)
        dismiss(*actor);
    ley_map_free(&cast->by_id);
    free(cast->actors.items);
    free(cast->playing.items);
    free(cast->ids.items);
}
