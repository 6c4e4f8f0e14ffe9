/* The combat family's state, and what its files offer the rest of the game. */
#pragma once

#include <leyline/fight.h>
#include <leyline/game.h>
#include <leyline/radar.h>
#include <leyline/spells.h>
#include <leyline/target.h>

enum { LEY_SPELL_IDS = 0x10000 }; /* updates carry a spell in 16 bits */

typedef enum { LEY_KEY_IS_UP, LEY_KEY_IS_HELD, LEY_KEY_WAS_RELEASED } ley_attack_key;

typedef struct {
    uint32_t height;
    float power;
    ley_attack_key key; /* RELEASED: the attack goes once the bar reaches `aim` */
    float aim;
    bool filling;
    double filling_since;

    uint32_t foe;   /* whom the server is attacking for us, or 0 */
    float blow;     /* the power last sent */
    double news_at; /* when that began, or a swing last began or ended */
    bool cancelled; /* and the server has yet to say so */
    double cancelled_at;
} ley_attack;

typedef struct {
    uint8_t known[LEY_SPELL_IDS / 8]; /* a bit each */
    LEY_ARRAY(const ley_spell_record *) book;
    ley_casting casting;
} ley_magic;

typedef struct {
    uint32_t account; /* the ley_spell_hash of its name; alone here, it outlasts the character */
    ley_target target;
    uint32_t former_target;
    bool was_attacked; /* in this frame */
    ley_attack attack;
    ley_magic magic;
    uint32_t kills;
    bool death_asked;
} ley_combat_state;

/* radar.c */
bool ley_radar_is(const ley_game *game, const ley_object *object, ley_quarry quarry);
/* The same as ley_game_radar, but of any quarry. */
ley_radar ley_radar_sweep(const ley_game *game, ley_quarry quarry, ley_arena *arena);

/* target.c */
void ley_target_hear(ley_game *game, const ley_message *message);
void ley_target_step(ley_game *game);
/* If the player's options allow, selects the last attacker or else the nearest monster. */
void ley_target_choose(ley_game *game);

/* stance.c: shots left, or negative if the weapon takes none. */
int64_t ley_stance_ammunition(const ley_game *game);

/* attack.c */
void ley_attack_hear(ley_game *game, const ley_message *message);
void ley_attack_step(ley_game *game);
void ley_attack_cancel(ley_game *game);

/* blows.c */
void ley_blows_hear(ley_game *game, const ley_message *message);

/* formula.c */
typedef struct {
    uint32_t components[LEY_RECIPE_LIMIT]; /* keys of the component table */
    size_t count;
} ley_recipe;

/* What one account needs for a spell. `account` is the ley_spell_hash of its name. */
ley_recipe ley_spell_recipe(const ley_spell_record *spell, uint32_t account, bool focused);

/* spells.c */
void ley_spells_hear(ley_game *game, const ley_message *message);
