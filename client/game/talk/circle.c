/* Friends, squelches, being away, and who may loot the player's corpse. */
#include "game_state.h"

#include <stdio.h>
#include <strings.h>

enum { MOST = 1024 }; /* of friends, and of squelches; retail allowed 100 friends */

ley_acquaintance ley_acquaintance_of(ley_game *game, uint32_t guid, ley_text name)
{
    enum { LONGEST = 40, MOST_BYTES = 3 }; /* a name has up to 32 characters, and a suffix */
    ley_acquaintance one = {.guid = guid};
    _Static_assert(sizeof one.name / MOST_BYTES > LONGEST, "a name must fit as UTF-8");
    snprintf(one.name, sizeof one.name, "%s",
             ley_shown_text(game, ley_text_clipped(name, LONGEST)));
    return one;
}

static void drop_friend(ley_acquaintances *friends, uint32_t guid)
{
    LEY_EACH (each, friends)
        if (each->guid == guid)
            *each = friends->items[--friends->count];
}

static int by_name(const void *a, const void *b)
{
    const ley_acquaintance *first = a, *second = b;
    int order = strcasecmp(first->name, second->name);
    return order ? order : (first->guid > second->guid) - (first->guid < second->guid);
}

static void take_friends(ley_game *game, const ley_msg_friends *news)
{
    ley_acquaintances *friends = &game->talk.friends;
    game->effort += LEY_EFFORT_LIST;
    if (news->change == LEY_FRIENDS_ALL)
        friends->count = 0;
    for (uint32_t i = 0; i < news->count && i < MOST; i++) {
        ley_acquaintance one = ley_acquaintance_of(game, news->items[i].guid, news->items[i].name);
        one.online = news->items[i].is_online && !news->items[i].appears_offline;
        drop_friend(friends, one.guid);
        if (news->change != LEY_FRIENDS_REMOVED && friends->count < MOST)
            LEY_PUSH(friends, one);
    }
    if (friends->count)
        qsort(friends->items, friends->count, sizeof *friends->items, by_name);
}

static uint32_t types_of(const ley_wire_squelch *squelch)
{
    return squelch->mask_count ? squelch->masks[0] : 0;
}

static void take_squelches(ley_game *game, const ley_msg_squelches *all)
{
    game->talk.filtered = types_of(&all->everyone);
    game->talk.squelched.count = 0;
    for (uint32_t i = 0; i < all->count && i < MOST; i++) {
        const ley_wire_squelch *squelch = &all->characters[i];
        ley_acquaintance one = ley_acquaintance_of(game, squelch->guid, squelch->name);
        one.whole_account = squelch->whole_account;
        one.types = types_of(squelch);
        LEY_PUSH(&game->talk.squelched, one);
    }
}

void ley_circle_hear(ley_game *game, const ley_message *message)
{
    if (message->kind == LEY_MSG_FRIENDS)
        take_friends(game, &message->friends);
    else if (message->kind == LEY_MSG_CLEAR_FRIENDS) /* ACE does not answer */
        game->talk.friends.count = 0;
    else if (message->kind == LEY_MSG_SQUELCHES)
        take_squelches(game, &message->squelches);
    else if (message->kind == LEY_MSG_SET_AWAY)
        game->talk.away = message->on;
}

ley_circle ley_game_circle(const ley_game *game)
{
    const ley_talk_state *talk = &game->talk;
    return (ley_circle){talk->friends.items,   talk->squelched.items, talk->friends.count,
                        talk->squelched.count, talk->filtered,        talk->away};
}

void ley_do_befriend(ley_game *game, const ley_command *command)
{
    if (command->on) {
        ley_game_send(
            game, &(ley_message){LEY_MSG_ADD_FRIEND, .name = ley_wire_text(game, command->name)});
        return;
    }
    LEY_EACH (each, &game->talk.friends) {
        if (ley_name_matches(each->name, command->name)) {
            ley_game_send(game, &(ley_message){LEY_MSG_REMOVE_FRIEND, .guid = each->guid});
            return;
        }
    }
    ley_chat_print(game, LEY_CHAT_SYSTEM, "%s is not on your list of friends.", command->name);
}

static void squelch(ley_game *game, ley_message_kind kind, const ley_command *command)
{
    ley_msg_squelch request = {.on = command->on,
                               .name = ley_wire_text(game, command->name),
                               .type = command->id ? command->id : LEY_SQUELCH_ALL_TYPES};
    ley_game_send(game, &(ley_message){kind, .squelch = request});
}

void ley_do_squelch(ley_game *game, const ley_command *command)
{
    squelch(game, LEY_MSG_SQUELCH_CHARACTER, command);
}

void ley_do_squelch_account(ley_game *game, const ley_command *command)
{
    squelch(game, LEY_MSG_SQUELCH_ACCOUNT, command);
}

void ley_do_filter(ley_game *game, const ley_command *command)
{
    squelch(game, LEY_MSG_SQUELCH_EVERYONE, command);
}

void ley_do_away(ley_game *game, const ley_command *command)
{
    if (*command->text)
        ley_game_send(game, &(ley_message){LEY_MSG_SET_AWAY_MESSAGE,
                                           .text = ley_wire_text(game, command->text)});
    ley_game_send(game, &(ley_message){LEY_MSG_SET_AWAY, .on = command->on});
    ley_chat_notice(game, command->on ? "You are now away." : "You are no longer away.");
}

void ley_do_permit(ley_game *game, const ley_command *command)
{
    ley_game_send(game, &(ley_message){command->on ? LEY_MSG_PERMIT : LEY_MSG_UNPERMIT,
                                       .name = ley_wire_text(game, command->name)});
}
