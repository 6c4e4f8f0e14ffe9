/* The objects that the server has told us of: what they are, and when to forget them. */
#include "game_state.h"
#include "inbound.h"

#include <string.h>

/* ACE sends no delete for what leaves a player's view. It forgets the object 25 s later, and only
 * then would it create it again. Forgetting sooner would lose the object for good, so we allow for
 * our position reaching ACE late. */
#define FORGET_AFTER (25.0 + 2.0)
#define SURVEY_EVERY 0.5 /* seconds */

#define EARLY_KEPT_FOR 10.0 /* seconds */
enum { EARLY_LIMIT = 256, LARGEST_EARLY = 16 << 10 /* bytes */ };

typedef struct {
    ley_object object; /* first, so that the map serves either type */
    ley_arena words;
    ley_buffer look; /* the appearance's three lists */
    double last_in_view;
} known_object;

static void release(ley_game *game, known_object *known)
{
    ley_body_remove(game->physics, known->object.guid);
    ley_arena_free(&known->words);
    free(known->look.items);
    free(known);
}

void ley_objects_drop(ley_game *game, uint32_t guid)
{
    ley_inventory_release(game, guid);
    known_object *known = ley_map_remove(&game->objects.by_guid, guid);
    if (known)
        release(game, known);
}

static void drop(ley_game *game, uint32_t guid)
{
    ley_inventory_empty(game, guid);
    ley_objects_drop(game, guid);
}

static ley_appearance appearance_of(const ley_wire_appearance *wire, ley_buffer *room)
{
    size_t textures_at = wire->subpalette_count * sizeof(ley_sub_palette);
    size_t parts_at = textures_at + wire->texture_count * sizeof(ley_texture_swap);
    LEY_RESERVE(room, parts_at + wire->part_count * sizeof(ley_part_swap));
    ley_appearance look = {
        .base_palette = wire->palette,
        .sub_palettes = (void *)room->items,
        .sub_palette_count = wire->subpalette_count,
        .texture_swaps = (void *)(room->items + textures_at),
        .texture_swap_count = wire->texture_count,
        .part_swaps = (void *)(room->items + parts_at),
        .part_swap_count = wire->part_count,
    };
    for (size_t i = 0; i < wire->subpalette_count; i++) {
        ley_wire_subpalette dye = wire->subpalettes[i];
        look.sub_palettes[i] =
            (ley_sub_palette){dye.palette, dye.offset * 8u, (dye.length ? dye.length : 256u) * 8u};
    }
    for (size_t i = 0; i < wire->texture_count; i++) {
        ley_wire_texture_change swap = wire->textures[i];
        look.texture_swaps[i] = (ley_texture_swap){swap.part, swap.old_texture, swap.new_texture};
    }
    for (size_t i = 0; i < wire->part_count; i++)
        look.part_swaps[i] = (ley_part_swap){wire->parts[i].part, wire->parts[i].model};
    return look;
}

static void dress(ley_game *game, uint32_t guid, const ley_wire_appearance *wire)
{
    known_object *known = ley_map_get(&game->objects.by_guid, guid);
    known->object.appearance = appearance_of(wire, &known->look);
    known->object.revision = ++game->objects.revisions;
}

static void describe(ley_game *game, const ley_message *message)
{
    const ley_msg_object *wire = &message->object;
    known_object *known = ley_map_get(&game->objects.by_guid, wire->guid);
    if (!known) {
        known = LEY_NEW(known_object);
        ley_map_put(&game->objects.by_guid, wire->guid, known);
        if (game->objects.by_guid.count == LEY_MOST_OBJECTS)
            ley_chat_print(game, LEY_CHAT_SYSTEM,
                           "The server has sent %d objects; no more are shown until some go.",
                           LEY_MOST_OBJECTS);
    }
    ley_arena_reset(&known->words);
    known->last_in_view = game->status.now;
    ley_object *object = &known->object;
    object->guid = wire->guid;
    ley_object_describe(object, &wire->weenie, &known->words);
    object->setup = wire->physics.setup;
    object->translucency = fminf(fmaxf(wire->physics.translucency, 0), 1);
    object->sound_table = wire->physics.sound_table;
    object->script_table = wire->physics.script_table;
    object->default_effect = wire->physics.default_script;
    object->default_intensity = wire->physics.script_intensity;
    /* A create can be overtaken by a change of clothes, whose stamp the body has then kept. */
    ley_body_report body;
    if (ley_body_inspect(game->physics, wire->guid, &body) &&
        body.stamps.appearance == wire->physics.stamps.appearance)
        dress(game, wire->guid, &wire->appearance);
    game->objects.creates++;
    if (!ley_inventory_admit(game, object, message))
        drop(game, wire->guid);
}

/* Its words start afresh, so that changes do not pile up. */
static void reword(known_object *known)
{
    ley_arena old = known->words;
    ley_object *object = &known->object;
    known->words = (ley_arena){0};
    object->name = ley_format(&known->words, "%s", object->name);
    object->plural = ley_format(&known->words, "%s", object->plural);
    if (object->restrictions)
        ley_object_restrict(object, object->restrictions, &known->words);
    ley_arena_free(&old);
}

static void amend(ley_game *game, const ley_msg_property *change)
{
    uint32_t guid = change->guid ? change->guid : game->status.player;
    known_object *known = ley_map_get(&game->objects.by_guid, guid);
    if (!known)
        return;
    if (change->type == LEY_PROPERTY_STRING)
        reword(known);
    ley_object_amend(&known->object, change, &known->words);
}

static void restrict_house(ley_game *game, const ley_msg_barrier *barrier)
{
    known_object *known = ley_map_get(&game->objects.by_guid, barrier->guid);
    if (!known)
        return;
    reword(known);
    ley_object_restrict(&known->object, &barrier->restrictions, &known->words);
}

static bool is_one_too_many(const ley_game *game, const ley_message *message)
{
    return (message->kind == LEY_MSG_OBJECT_CREATE || message->kind == LEY_MSG_OBJECT_UPDATE) &&
           game->objects.by_guid.count >= LEY_MOST_OBJECTS &&
           !ley_game_object(game, message->object.guid) &&
           (message->object.guid != game->status.player ||
            game->objects.by_guid.count > LEY_MOST_OBJECTS);
}

/* Physics judges the stamps, and we keep our part of whatever it takes. */
static ley_update_result offer(ley_game *game, const ley_message *message)
{
    ley_update_result result = is_one_too_many(game, message)
                                   ? LEY_UPDATE_REJECTED
                                   : ley_inbound_apply(game->physics, message);
    game->status.bad_messages += result == LEY_UPDATE_REJECTED;
    if (result != LEY_UPDATE_TAKEN)
        return result;
    if (message->kind == LEY_MSG_OBJECT_CREATE || message->kind == LEY_MSG_OBJECT_UPDATE)
        describe(game, message);
    else if (message->kind == LEY_MSG_APPEARANCE)
        dress(game, message->appearance.guid, &message->appearance.appearance);
    else if (message->kind == LEY_MSG_OBJECT_DELETE)
        drop(game, message->object_delete.guid);
    else if (ley_message_is_property(message->kind))
        amend(game, &message->property);
    else if (message->kind == LEY_MSG_HOUSE_BARRIER)
        restrict_house(game, &message->barrier);
    return result;
}

void ley_objects_hear(ley_game *game, const ley_message *message, ley_bytes bytes)
{
    /* A delete is never kept: it could only strike a later object with the same guid. */
    if (offer(game, message) != LEY_UPDATE_EARLY || message->kind == LEY_MSG_OBJECT_DELETE ||
        game->objects.early.count == EARLY_LIMIT || bytes.size > LARGEST_EARLY)
        return;
    uint8_t *copy = memcpy(ley_alloc(1, bytes.size), bytes.data, bytes.size);
    LEY_PUSH(&game->objects.early, (ley_early_update){copy, bytes.size, game->status.now});
}

static bool still_early(ley_game *game, ley_early_update update)
{
    ley_message message;
    ley_bytes bytes = {update.bytes, update.size};
    return ley_message_decode(bytes, LEY_TO_CLIENT, &game->scratch, &message, NULL) &&
           offer(game, &message) == LEY_UPDATE_EARLY;
}

static void review_early_updates(ley_game *game)
{
    ley_objects *objects = &game->objects;
    bool worth_offering = objects->creates != objects->creates_reviewed;
    objects->creates_reviewed = objects->creates;
    size_t kept = 0;
    LEY_EACH (update, &objects->early) {
        bool fresh = game->status.now - update->time < EARLY_KEPT_FOR;
        if (fresh && (!worth_offering || still_early(game, *update)))
            objects->early.items[kept++] = *update;
        else
            free(update->bytes);
    }
    objects->early.count = kept;
}

static bool in_view(const ley_game *game, uint32_t from, uint32_t guid)
{
    ley_whereabouts body;
    if (ley_trade_lists(game, guid)) /* it may be in a pack that we are not told of */
        return true;
    guid = ley_inventory_root(game, guid);
    if (!ley_body_locate(game->physics, guid, &body))
        return false;
    if (body.parent && !ley_body_locate(game->physics, body.parent, &body))
        return false;
    /* With no cell, a stranger has picked it up. A body too far off to move lags the server. */
    return (body.position.cell && ley_surroundings_in_view(game, from, body.position.cell)) ||
           (body.server_cell && guid != game->status.player &&
            ley_surroundings_in_view(game, from, body.server_cell));
}

static void forget_the_unseen(ley_game *game)
{
    ley_whereabouts player;
    if (!ley_body_locate(game->physics, game->status.player, &player) || !player.position.cell)
        return;
    const ley_map *all = &game->objects.by_guid;
    uint32_t *expired = LEY_ARENA_NEW(&game->scratch, uint32_t, all->count);
    size_t cursor = 0, count = 0;
    ley_map_prefetch(all, offsetof(known_object, object.guid));
    ley_map_prefetch(all, offsetof(known_object, last_in_view));
    for (known_object *known; (known = ley_map_next(all, &cursor));) {
        if (in_view(game, player.position.cell, known->object.guid))
            known->last_in_view = game->status.now;
        else if (game->status.now - known->last_in_view > FORGET_AFTER)
            expired[count++] = known->object.guid;
    }
    for (size_t i = 0; i < count; i++)
        drop(game, expired[i]);
}

void ley_objects_step(ley_game *game)
{
    review_early_updates(game);
    if (game->status.now >= game->objects.next_survey) {
        game->objects.next_survey = game->status.now + SURVEY_EVERY;
        forget_the_unseen(game);
    }
}

void ley_objects_clear(ley_game *game)
{
    ley_objects *objects = &game->objects;
    size_t cursor = 0;
    for (known_object *known; (known = ley_map_next(&objects->by_guid, &cursor));)
        release(game, known);
    ley_map_free(&objects->by_guid);
    LEY_EACH (update, &objects->early)
        free(update->bytes);
    free(objects->early.items);
    *objects = (ley_objects){.creates = objects->creates, .revisions = objects->revisions};
}

const ley_object *ley_game_object(const ley_game *game, uint32_t guid)
{
    return ley_map_get(&game->objects.by_guid, guid);
}

const ley_object *ley_game_next_object(const ley_game *game, size_t *cursor)
{
    return ley_map_next(&game->objects.by_guid, cursor);
}
