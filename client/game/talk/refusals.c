/* The server gives most of its reasons as numbers, and the sentences are the client's to supply. */
#include "game_state.h"

static const struct {
    uint32_t code;
    const char *text;
} reasons[] = {
    {0x001D, "You are busy with something else."},
    {0x0029, "That cannot be picked up."},
    {LEY_MOVE_CANCELLED, "That was called off."},
    {LEY_MOVE_TARGET_GONE, "It is no longer there."},
    {LEY_MOVE_NO_TARGET, "It is no longer there."},
    {0x0039, "You cannot get there."},
    {0x003A, "The dead cannot do that."},
    {LEY_MOVE_TOO_FAR, "It is too far away."},
    {0x003E, "You have too little stamina for that."},
    {0x045C, "This portal is closed to player killers."},
    {0x045D, "This portal is only for player killers."},
    {0x0474, "This portal opens only to those who have done its quest."},
    {0x04A7, "You teleported only a moment ago; wait a little."},
    {0x04AB, "Your level is too low for this portal."},
    {0x04AC, "Your level is too high for this portal."},
    {0x04C4, "This portal is only for the house's guests."},
    {0x04CC, "Your last fight with a player was too recent."},
    {0x04EB, "You must be on the ground for that."},
    {0x04F3, "This portal is closed to PK Lite players."},
    {0x052B, "Nobody of that name can be reached."},
    {0x058D, "That is not something you can use."},
};

static const char *reason_for(uint32_t code)
{
    for (size_t i = 0; i < LEY_COUNT(reasons); i++)
        if (reasons[i].code == code)
            return reasons[i].text;
    return NULL;
}

void ley_refusals_hear(ley_game *game, const ley_message *message)
{
    if (message->kind == LEY_MSG_USE_DONE && message->code) {
        const char *reason = reason_for(message->code);
        ley_chat_notice(game, reason
                                  ? reason
                                  : ley_format(&game->scratch, "That did not work (error 0x%04X).",
                                               message->code));
    } else if (message->kind == LEY_MSG_WEENIE_ERROR && reason_for(message->weenie_error.code)) {
        /* Many of the other numbers are no errors, but notices that a player need not see. */
        ley_chat_notice(game, reason_for(message->weenie_error.code));
    }
}
