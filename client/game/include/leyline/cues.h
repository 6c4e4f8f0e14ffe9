/* What happens in a game for show only. A game is the same whether or not its cues are taken, and
 * keeps none unless they are. */
#pragma once

#include <leyline/game.h>

/* Seconds on the game's clock. Whoever looks away for longer, as in seeking, gets no backlog. */
#define LEY_CUES_KEPT_FOR 2.0

typedef enum {
    LEY_CUE_HOOK,   /* its animation passed `hook` */
    LEY_CUE_EFFECT, /* `key` of its script table, at an intensity of `amount` */
    LEY_CUE_SOUND,  /* `key` of its sound table, at a volume of `amount` */
    LEY_CUE_CHIME,  /* `key` of the interface's sounds, from no object */
} ley_cue_kind;

typedef struct {
    ley_cue_kind kind;
    uint32_t guid;
    const ley_hook *hook; /* lasts as long as the assets */
    uint32_t key;
    float amount;
} ley_cue;

/* The cues since the last call, oldest first, valid until the next input. Returns how many. */
size_t ley_game_take_cues(const ley_game *game, const ley_cue **cues);
