/* The objects that a game has been told of. */
#pragma once

#include <leyline/mesh.h>
#include <leyline/message.h>

typedef struct ley_game ley_game;

/* What the game knows of an object besides its body. Valid until the next input. */
typedef struct {
    uint32_t guid;
    uint32_t class_id;
    const char *name; /* UTF-8 */
    bool is_player, is_creature, is_door, is_portal, is_usable;
    ley_appearance appearance;
    uint32_t revision; /* changes whenever the appearance or the model does */
    float translucency;
    uint32_t sound_table, script_table; /* 0: its Setup's */
    uint32_t default_effect;            /* a key of its script table */
    float default_intensity;
} ley_object;

const ley_object *ley_game_object(const ley_game *game, uint32_t guid);
/* Every object in turn, then NULL. Start `cursor` at 0. */
const ley_object *ley_game_next_object(const ley_game *game, size_t *cursor);
