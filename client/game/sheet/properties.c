/* The player's own properties, kept as the server last gave them. */
#include "game_state.h"

#include <string.h>

enum { MOST_OF_A_TYPE = 1024 }; /* retail has under 400 keys of any one */

typedef struct {
    ley_property property;
    char text[];
} kept_property;

static void keep(ley_game *game, ley_property_type type, const ley_property *property)
{
    ley_map *map = &game->sheet.properties[type];
    free(ley_map_remove(map, property->key));
    if (map->count >= MOST_OF_A_TYPE)
        return;
    size_t text_size = type == LEY_PROPERTY_STRING
                           ? ley_text_clipped(property->text, LEY_LONGEST_PASSAGE).size
                           : 0;
    kept_property *kept = ley_alloc(1, sizeof *kept + text_size);
    kept->property = *property;
    if (text_size)
        memcpy(kept->text, property->text.bytes, text_size);
    if (type == LEY_PROPERTY_STRING)
        kept->property.text = (ley_text){kept->text, text_size};
    ley_map_put(map, property->key, kept);
}

bool ley_properties_hear(ley_game *game, const ley_message *message)
{
    if (message->kind == LEY_MSG_PLAYER_DESCRIPTION) {
        for (ley_property_type type = 0; type < LEY_PROPERTY_TYPES; type++)
            for (size_t i = 0; i < message->player.properties[type].count; i++)
                keep(game, type, &message->player.properties[type].items[i]);
        return true;
    }
    const ley_msg_property *update = &message->property;
    if (!ley_message_is_property(message->kind) ||
        (update->guid && update->guid != game->status.player))
        return false;
    keep(game, update->type, &update->value);
    return update->type == LEY_PROPERTY_INT;
}

void ley_properties_clear(ley_game *game)
{
    for (ley_property_type type = 0; type < LEY_PROPERTY_TYPES; type++) {
        ley_map *map = &game->sheet.properties[type];
        size_t cursor = 0;
        for (void *kept; (kept = ley_map_next(map, &cursor));)
            free(kept);
        ley_map_free(map);
    }
}

const ley_property *ley_sheet_property(const ley_game *game, ley_property_type type, uint32_t key)
{
    return type < LEY_PROPERTY_TYPES ? ley_map_get(&game->sheet.properties[type], key) : NULL;
}

int32_t ley_sheet_int(const ley_game *game, uint32_t key)
{
    const ley_property *property = ley_sheet_property(game, LEY_PROPERTY_INT, key);
    return property ? property->integer : 0;
}

uint32_t ley_sheet_count(const ley_game *game, uint32_t key)
{
    int32_t value = ley_sheet_int(game, key);
    return value > 0 ? (uint32_t)value : 0;
}
