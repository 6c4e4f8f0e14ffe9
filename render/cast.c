#include "cast.h"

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
    if (changed) {
        ley_resource_release(actor->next);
        actor->next = ley_look_of_object(loader, object->setup, object->appearance);
        actor->setup = object->setup;
        actor->revision = object->revision;
    }
    actor->present = true;
}

void ley_cast_follow(ley_cast *cast, ley_loader *loader, const ley_scene *scene)
{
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

bool ley_cast_add(ley_cast *cast, const ley_scene *scene, const ley_view *view,
                  const ley_landscape *landscape, ley_batches *batches, ley_shadows *shadows)
{
    bool whole = true;
    cast->ids.count = 0;
    LEY_PUSH(&cast->ids, 0);
    for (size_t i = 0; i < scene->object_count; i++) {
        const ley_scene_object *object = &scene->objects[i];
        ley_actor *actor = ley_map_get(&cast->by_id, object->id);
        change_when_ready(actor);
        whole &= !actor->next;
        actor->fate = actor->look ? LEY_FATE_CULLED : LEY_FATE_LOADING;
        if (!actor->look || ley_landscape_hides(landscape, object->position.cell))
            continue;
        ley_placement placement = {
            .look = actor->look,
            .frame = ley_view_frame(view, object->position.cell, object->position.frame),
            .scale = object->scale,
            .translucency = object->translucency,
            .pose = object->parts,
            .pose_count = object->part_count,
            .indoors = ley_cell_is_indoors(object->position.cell),
            .tag = (uint32_t)cast->ids.count,
        };
        LEY_PUSH(&cast->ids, object->id);
        if (ley_batches_add(batches, view, &placement))
            actor->fate = LEY_FATE_DRAWN;
        ley_shadows_add(shadows, view, &placement);
    }
    return whole;
}

void ley_cast_free(ley_cast *cast)
{
    LEY_EACH (actor, &cast->actors)
        dismiss(*actor);
    ley_map_free(&cast->by_id);
    free(cast->actors.items);
    free(cast->ids.items);
}
