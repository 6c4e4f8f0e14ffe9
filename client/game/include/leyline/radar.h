/* Where the player is, and what is around. */
#pragma once

#include <leyline/block.h>
#include <leyline/object.h>

typedef enum {
    LEY_BLIP_CROSS,   /* + */
    LEY_BLIP_SALTIRE, /* ×: a player killer who can fight the player */
    LEY_BLIP_BOX,     /* of the player's allegiance */
    LEY_BLIP_LEADER,  /* of the player's fellowship: a triangle, point up */
    LEY_BLIP_FELLOW,  /* point down */
} ley_blip_shape;

typedef struct {
    const ley_object *object;
    vec3s offset;    /* from the player: metres east, north and up */
    uint32_t colour; /* 0xRRGGBBAA */
    ley_blip_shape shape;
} ley_blip;

typedef struct {
    ley_position centre; /* the player's; cell 0 if it is nowhere */
    float range;         /* metres */
    ley_blip *blips;
    size_t blip_count;
} ley_radar;

/* It lasts until the game's next input. */
ley_radar ley_game_radar(const ley_game *game, ley_arena *arena);

/* 0xRRGGBBAA, whether or not the radar shows it. */
uint32_t ley_game_blip_colour(const ley_game *game, const ley_object *object);

/* The player's place under the sky, even from inside a house. False in a dungeon. */
bool ley_game_map_position(const ley_game *game, ley_position *position);
/* An outdoor cell as retail prints it, such as "42.1N, 33.6E". */
const char *ley_coordinates_of(uint32_t cell, ley_arena *arena);
/* The other way: the middle of that cell, at a height of 0. False if it names no place. */
bool ley_coordinates_read(const char *text, ley_position *position);

/* The landblock of a cell, if it is one of those loaded around the player; otherwise NULL. */
const ley_block *ley_game_block(const ley_game *game, uint32_t cell);
