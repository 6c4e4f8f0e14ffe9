/* The selection: the one object that keys, attacks and spells act on. */
#pragma once

#include <leyline/object.h>

typedef struct {
    uint32_t guid; /* 0 for none; otherwise an object that the game knows */
    float health;  /* 0..1 of a creature's greatest, or negative until the server has said */
} ley_target;

ley_target ley_game_target(const ley_game *game);

/* What to look for within the radar's range. Recordings store these values. */
typedef enum {
    LEY_QUARRY_MONSTER, /* alive, and open to attack: so a rival player killer too */
    LEY_QUARRY_ITEM,    /* whatever is not a creature */
    LEY_QUARRY_PLAYER,
    LEY_QUARRY_FELLOW,
    LEY_QUARRY_BLIP, /* whatever the radar shows */
    LEY_QUARRY_CORPSE,
} ley_quarry;
