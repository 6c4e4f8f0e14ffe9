/* Stances, attacks and death. */
#pragma once

#include <leyline/object.h>

typedef enum {
    LEY_STANCE_PEACE,
    LEY_STANCE_MELEE,
    LEY_STANCE_MISSILE,
    LEY_STANCE_MAGIC,
} ley_stance;

/* The one that the server last put the player in. */
ley_stance ley_game_stance(const ley_game *game);
/* In the melee stance or the missile one. */
bool ley_game_is_armed(const ley_game *game);
/* Whether a creature or a player has fallen. */
bool ley_game_is_dead(const ley_game *game, uint32_t guid);

typedef struct {
    uint32_t height;        /* LEY_ATTACK_HEIGHT_..., as last chosen */
    float power;            /* or accuracy: where the slider is, 0..1 */
    float bar;              /* how far the bar has filled, 0..1 */
    bool attacking;         /* from the key going down until the server has called it off */
    int64_t ammunition;     /* shots left; negative if the weapon takes none */
    uint32_t kills, deaths; /* since entering the world; and in all */
    bool death_asked;       /* /die is waiting for its answer */
} ley_fight;

ley_fight ley_game_fight(const ley_game *game);
