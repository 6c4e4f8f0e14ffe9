/* Commands for targets, fighting and magic. See command.h. */
#pragma once

/* clang-format off */
#define LEY_COMBAT_COMMANDS(X) \
    X(SELECT,             select,             IN_WORLD, "guid") /* any known object, carried or not; 0 for none */ \
    X(SELECT_NEAREST,     select_nearest,     IN_WORLD, "id") /* a ley_quarry */ \
    X(SELECT_NEXT,        select_next,        IN_WORLD, "id") /* the one beyond the target; after the farthest, the nearest */ \
    X(SELECT_PREVIOUS,    select_previous,    IN_WORLD, "id") \
    X(SELECT_ATTACKER,    select_attacker,    IN_WORLD, "") /* whoever last struck at the player */ \
    X(SELECT_FORMER,      select_former,      IN_WORLD, "") /* the target before this one */ \
    X(SET_COMBAT,         set_combat,         IN_WORLD, "on") /* the stance for what is wielded, or peace */ \
    X(SET_POWER,          set_power,          IN_WORLD, "level") /* or accuracy: 0 to 1 */ \
    X(CHARGE_ATTACK,      charge_attack,      IN_WORLD, "id") /* a key goes down; LEY_ATTACK_HEIGHT_..., or 0 as last time */ \
    X(RELEASE_ATTACK,     release_attack,     IN_WORLD, "") /* it comes up */ \
    X(CANCEL_ATTACK,      cancel_attack,      IN_WORLD, "") \
    X(CAST,               cast,               IN_WORLD, "id target") /* target 0: the selection */ \
    X(CAST_FROM,          cast_from,          IN_WORLD, "guid target") /* the spell that is in a wand or the like */ \
    X(FORGET_SPELL,       forget_spell,       IN_WORLD, "id") \
    X(RECALL_LIFESTONE,   recall_lifestone,   IN_WORLD, "") \
    X(RECALL_MARKETPLACE, recall_marketplace, IN_WORLD, "") \
    X(DIE,                die,                IN_WORLD, "on") /* false answers no to /die */
/* clang-format on */
