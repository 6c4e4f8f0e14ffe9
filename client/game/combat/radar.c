/* What is around the player: retail's rules for its radar, which selecting by key shares. */
#include "game_state.h"

#include <leyline/prefetch.h>

#include <string.h>

#define RANGE_OUTDOORS 75.0f /* metres */
#define RANGE_INDOORS 25.0f

enum { RADAR_NEVER = 1 };    /* an object's `radar`; so is 0, and every higher one shows */
enum { MIDDLE_CELL = 1019 }; /* outdoor cells from the world's corner to 0.0N, 0.0E; each is 0.1 */

/* The values of an object's `blip`. ACE has the last as 16. */
enum { BLUE = 1, GOLD, WHITE, PURPLE, RED, PINK, GREEN, YELLOW, CYAN, BRIGHT_GREEN };

static const uint32_t colours[] = {
    [BLUE] = 0x40A8FFFF, [GOLD] = 0xFFAB00FF,         [WHITE] = 0xFFFFFFFF, [PURPLE] = 0xBF63FFFF,
    [RED] = 0xFF4063FF,  [PINK] = 0xFFA8BFFF,         [GREEN] = 0x008040FF, [YELLOW] = 0xFFFF80FF,
    [CYAN] = 0x00FFFFFF, [BRIGHT_GREEN] = 0x00FF00FF,
};

static bool is_fellow(const ley_game *game, const ley_object *object)
{
    const ley_fellowship *fellowship = ley_game_fellowship(game);
    for (size_t i = 0; fellowship && i < fellowship->count; i++)
        if (fellowship->members[i].who.guid == object->guid)
            return true;
    return false;
}

static bool is_rival(const ley_game *game, const ley_object *player)
{
    const ley_object *self = ley_game_object(game, game->status.player);
    return self && self != player &&
           (self->description & player->description & (LEY_DESC_PLAYER_KILLER | LEY_DESC_PK_LITE) ||
            (self->description | player->description) & LEY_DESC_FREE_PK);
}

static bool is_wild(const ley_object *object)
{
    return object->is_creature && !object->is_player && object->description & LEY_DESC_ATTACKABLE;
}

bool ley_radar_is(const ley_game *game, const ley_object *object, ley_quarry quarry)
{
    switch (quarry) {
    case LEY_QUARRY_MONSTER:
        return (object->is_player ? is_rival(game, object)
                                  : is_wild(object) && !object->pet_owner) &&
               !ley_game_is_dead(game, object->guid);
    case LEY_QUARRY_ITEM:
        return !object->is_creature;
    case LEY_QUARRY_PLAYER:
        return object->is_player;
    case LEY_QUARRY_FELLOW:
        return is_fellow(game, object);
    case LEY_QUARRY_BLIP:
        return object->radar > RADAR_NEVER;
    case LEY_QUARRY_CORPSE:
        return object->description & LEY_DESC_CORPSE;
    }
    return false;
}

static uint32_t player_colour(const ley_game *game, const ley_object *player)
{
    uint32_t is = player->description;
    if (is_fellow(game, player))
        return BRIGHT_GREEN;
    if (is & LEY_DESC_ADMIN && !(is & LEY_DESC_HIDDEN_ADMIN))
        return CYAN;
    if (is & LEY_DESC_PLAYER_KILLER)
        return RED;
    if (is & LEY_DESC_PK_LITE)
        return PINK;
    return is & LEY_DESC_FREE_PK ? GOLD : WHITE;
}

static uint32_t colour_of(const ley_game *game, const ley_object *object)
{
    if (object->blip)
        return object->blip < BRIGHT_GREEN ? object->blip : BRIGHT_GREEN;
    if (object->is_portal)
        return PURPLE;
    if (object->description & LEY_DESC_VENDOR)
        return YELLOW;
    if (object->is_player)
        return player_colour(game, object);
    return is_wild(object) ? GOLD : WHITE;
}

uint32_t ley_game_blip_colour(const ley_game *game, const ley_object *object)
{
    return colours[colour_of(game, object)];
}

static ley_blip_shape shape_of(const ley_game *game, const ley_object *object)
{
    const ley_object *self = ley_game_object(game, game->status.player);
    if (is_fellow(game, object))
        return object->guid == ley_game_fellowship(game)->leader ? LEY_BLIP_LEADER
                                                                 : LEY_BLIP_FELLOW;
    if (object->monarch && self && object->monarch == self->monarch)
        return LEY_BLIP_BOX;
    return object->is_player && is_rival(game, object) ? LEY_BLIP_SALTIRE : LEY_BLIP_CROSS;
}

/* False for what is held, packed, hidden or in flight. */
static bool stands_at(const ley_game *game, const ley_object *object, ley_position *position)
{
    ley_whereabouts body;
    if (object->description & LEY_DESC_UI_HIDDEN ||
        !ley_body_locate(game->physics, object->guid, &body))
        return false;
    *position = body.position;
    return body.position.cell && !body.parent &&
           !(body.state & (LEY_STATE_HIDDEN | LEY_STATE_NO_DRAW | LEY_STATE_MISSILE));
}

ley_radar ley_radar_sweep(const ley_game *game, ley_quarry quarry, ley_arena *arena)
{
    ley_whereabouts player;
    if (!ley_body_locate(game->physics, game->status.player, &player) || !player.position.cell)
        return (ley_radar){.range = RANGE_OUTDOORS};
    ley_radar radar = {
        .centre = player.position,
        .range = ley_cell_is_indoors(player.position.cell) ? RANGE_INDOORS : RANGE_OUTDOORS,
        .blips = LEY_ARENA_NEW(arena, ley_blip, game->objects.by_guid.count),
    };
    size_t cursor = 0, count = 0;
    ley_map_prefetch(&game->objects.by_guid, offsetof(ley_object, radar));
    for (const ley_object *object; (object = ley_game_next_object(game, &cursor));)
        if (ley_radar_is(game, object, quarry) && object->guid != game->status.player)
            radar.blips[count++].object = object;
    for (size_t i = 0; i < count; i++) {
        LEY_EACH_AHEAD (j, i, count)
            ley_prefetch(radar.blips[j].object, &radar.blips[j].object->hook_type);
        const ley_object *object = radar.blips[i].object;
        ley_position at;
        if (!stands_at(game, object, &at))
            continue;
        vec3s offset = ley_position_offset(radar.centre, at);
        if (hypotf(offset.x, offset.y) < radar.range)
            radar.blips[radar.blip_count++] = (ley_blip){
                object, offset, ley_game_blip_colour(game, object), shape_of(game, object)};
    }
    return radar;
}

ley_radar ley_game_radar(const ley_game *game, ley_arena *arena)
{
    return ley_radar_sweep(game, LEY_QUARRY_BLIP, arena);
}

static const char *axis_text(uint32_t cells, const char *below, const char *above, ley_arena *arena)
{
    int tenths = (int)cells - MIDDLE_CELL;
    const char *side = tenths < 0 ? below : above;
    return ley_format(arena, "%d.%d%s", abs(tenths) / 10, abs(tenths) % 10, tenths ? side : "");
}

const char *ley_coordinates_of(uint32_t cell, ley_arena *arena)
{
    uint32_t index = (cell & 0xFFFF) - 1;
    uint32_t east = (uint32_t)ley_block_x(cell) * LEY_BLOCK_CELLS + index / LEY_BLOCK_CELLS;
    uint32_t north = (uint32_t)ley_block_y(cell) * LEY_BLOCK_CELLS + index % LEY_BLOCK_CELLS;
    return ley_format(arena, "%s, %s", axis_text(north, "S", "N", arena),
                      axis_text(east, "W", "E", arena));
}

/* Reads such as "42.1N" as metres from the world's corner. `sides` is such as "SsNn". */
static bool read_axis(const char **text, const char *sides, float *metres)
{
    char *end;
    float cells = roundf(strtof(*text, &end) * 10);
    const char *side = *end ? strchr(sides, *end) : NULL;
    if (end == *text || !(cells >= 0 && cells <= MIDDLE_CELL + 1) || (!side && cells > 0))
        return false;
    *metres = (MIDDLE_CELL + (side && side < sides + 2 ? -cells : cells) + 0.5f) * LEY_CELL_SIZE;
    end += side != NULL;
    *text = end + strspn(end, ", ");
    return true;
}

bool ley_coordinates_read(const char *text, ley_position *position)
{
    *position = (ley_position){1, LEY_FRAME_IDENTITY};
    vec3s *at = &position->frame.origin;
    return read_axis(&text, "SsNn", &at->y) && read_axis(&text, "WwEe", &at->x) && !*text &&
           ley_position_settle_outdoors(position);
}
