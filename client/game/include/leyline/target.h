/* The selection: the one object that keys, attacks and spells act on. */
#pragma once

#include <leyline/object.h>

typedef struct {
    uint32_t guid; /* 0 for none; otherwise an object that the game knows */
    float health;  /* 0..1 of a creature's greatest, or negative until the server has said */
} ley_target;

ley_target ley_game_target(const ley_game *game);
