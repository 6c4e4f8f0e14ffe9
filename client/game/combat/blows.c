/* Blows, kills and deaths, put into words. */
#include "game_state.h"

static const struct {
    uint32_t type;
    const char *name;
    const char *verbs[4]; /* for an ever greater share of the victim's health */
} damages[] = {
    {LEY_DAMAGE_SLASHING, "slashing ", {"nick", "cut", "carve", "cleave"}},
    {LEY_DAMAGE_PIERCING, "piercing ", {"prick", "jab", "pierce", "skewer"}},
    {LEY_DAMAGE_BLUDGEONING, "bludgeoning ", {"bruise", "thump", "batter", "hammer"}},
    {LEY_DAMAGE_COLD, "cold ", {"cool", "chill", "numb", "freeze"}},
    {LEY_DAMAGE_FIRE, "fire ", {"singe", "scald", "burn", "roast"}},
    {LEY_DAMAGE_ACID, "acid ", {"sting", "blister", "corrode", "melt"}},
    {LEY_DAMAGE_LIGHTNING, "lightning ", {"tingle", "jolt", "shock", "blast"}},
    {LEY_DAMAGE_NETHER, "nether ", {"dim", "blight", "wither", "unmake"}},
    {UINT32_MAX, "", {"graze", "hit", "wound", "maul"}},
};

static const char *const body_parts[] = {
    "head", "chest", "belly", "upper arm", "forearm", "hand", "thigh", "shin", "foot",
};

typedef struct {
    const char *opening, *opponent, *verb, *damage, *ending;
} wording;

static size_t severity_of(double fraction)
{
    return (size_t)(fraction > 0.1) + (fraction > 0.25) + (fraction > 0.5);
}

static wording word(ley_game *game, const ley_msg_hit *hit)
{
    size_t kind = 0;
    while (kind + 1 < LEY_COUNT(damages) && !(damages[kind].type & hit->damage_type))
        kind++;
    return (wording){
        .opening = ley_format(&game->scratch, "%s%s%s%s", hit->critical ? "Critical hit! " : "",
                              hit->conditions & LEY_HIT_OVERPOWERING ? "Overpowering! " : "",
                              hit->conditions & LEY_HIT_SNEAK ? "Sneak attack! " : "",
                              hit->conditions & LEY_HIT_RECKLESS ? "Reckless! " : ""),
        .opponent = ley_shown_text(game, hit->name),
        .verb = damages[kind].verbs[severity_of(hit->fraction)],
        .damage = ley_format(&game->scratch, "%u %sdamage", hit->damage, damages[kind].name),
        .ending = hit->conditions & LEY_HIT_CRITICAL_PREVENTED
                      ? " An augmentation kept it from being critical."
                      : "",
    };
}

static void tell_dealt(ley_game *game, const ley_msg_hit *hit)
{
    wording w = word(game, hit);
    ley_chat_print(game, LEY_CHAT_COMBAT_SELF, "%sYou %s %s for %s.%s", w.opening, w.verb,
                   w.opponent, w.damage, w.ending);
}

static void tell_taken(ley_game *game, const ley_msg_hit *hit)
{
    wording w = word(game, hit);
    const char *part = hit->body_part < LEY_COUNT(body_parts) ? body_parts[hit->body_part] : "body";
    ley_chat_print(game, LEY_CHAT_COMBAT_ENEMY, "%s%s %ss your %s for %s.%s", w.opening, w.opponent,
                   w.verb, part, w.damage, w.ending);
}

static void tell(ley_game *game, uint32_t type, const char *before, ley_text text,
                 const char *after)
{
    ley_chat_print(game, type, "%s%s%s", before, ley_shown_text(game, text), after);
}

void ley_blows_hear(ley_game *game, const ley_message *message)
{
    uint32_t self = game->status.player;
    switch (message->kind) {
    case LEY_MSG_HIT_DEALT:
        tell_dealt(game, &message->hit);
        break;
    case LEY_MSG_HIT_TAKEN:
        tell_taken(game, &message->hit);
        break;
    case LEY_MSG_ATTACK_MISSED:
        tell(game, LEY_CHAT_COMBAT_SELF, "", message->name, " dodges your attack.");
        break;
    case LEY_MSG_ATTACK_EVADED:
        tell(game, LEY_CHAT_COMBAT_ENEMY, "You dodge ", message->name, ".");
        break;
    case LEY_MSG_KILLED:
    case LEY_MSG_DIED:
        game->combat.kills += message->kind == LEY_MSG_KILLED;
        tell(game, LEY_CHAT_BROADCAST, "", message->text, "");
        break;
    case LEY_MSG_PLAYER_KILLED: /* the two concerned have been told already */
        if (message->death.victim != self && message->death.killer != self)
            tell(game, LEY_CHAT_BROADCAST, "", message->death.text, "");
        break;
    default:
        break;
    }
}
