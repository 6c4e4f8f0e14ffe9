/* The combat family's state, and what its files offer the rest of the game. */
#pragma once

#include <leyline/fight.h>
#include <leyline/game.h>
#include <leyline/radar.h>
#include <leyline/spells.h>
#include <leyline/target.h>

enum { LEY_RADAR_FELLOWS = 9 };   /* a full fellowship */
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
    uint32_t fellows[LEY_RADAR_FELLOWS], leader;
    ley_attack attack;
    ley_magic magic;
    uint32_t kills;
    bool death_asked;
} ley_combat_state;

/* player.c. Waves or the like, or holds a pose until the next key. False, doing nothing, unless the
 * player is standing still and at peace. */
bool ley_player_pose(ley_game *game, uint32_t motion);
/* Lets go of any keys that move the player. */
void ley_player_halt(ley_game *game);
/* Halts, and asks for something such as a recall, which the server gives up on if the player moves.
 */
void ley_player_perform(ley_game *game, ley_message_kind kind);
/* How full, 0..1, a jump's bar or an attack's is that began to fill at that time. */
float ley_player_bar(const ley_game *game, double since);

/* radar.c */
/* Who is in the player's fellowship, for their blips and for selecting them. */
void ley_radar_set_fellows(ley_game *game, const uint32_t *guids, size_t count, uint32_t leader);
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

/* spells.c */
void ley_spells_hear(ley_game *game, const ley_message *message);
