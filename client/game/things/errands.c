/* Requests about things, sent one at a time: each is planned from what the last one left, and ACE
 * turns down any that comes while the character is busy. */
#include "game_state.h"

#include <string.h>

enum { QUEUE_LIMIT = 512 };

/* Seconds. ACE gives up walking to something after 15. */
#define ANSWER_LIMIT 20.0
#define LEAST_STOOP 0.3
#define LONGEST_STOOP 2.0

static void take_first(ley_errand_state *errands)
{
    errands->queue.count--;
    memmove(errands->queue.items, errands->queue.items + 1,
            errands->queue.count * sizeof *errands->queue.items);
}

void ley_errands_refuse(ley_game *game, const char *why)
{
    game->things.errands.failures++;
    ley_chat_notice(game, why);
}

static void finish(ley_game *game, bool succeeded)
{
    ley_errand_state *errands = &game->things.errands;
    if (!succeeded && errands->more_to_do)
        take_first(errands);
    errands->failures += !succeeded;
    errands->waiting = errands->more_to_do = false;
    errands->since = game->status.now;
}

static void send_and_await(ley_game *game, const ley_message *message, ley_answer_due due)
{
    ley_game_send(game, message);
    game->things.errands.waiting = true;
    game->things.errands.due = due;
    game->things.errands.since = game->status.now;
}

bool ley_errands_ask(ley_game *game, const ley_message *message, ley_message_kind answer)
{
    if (game->things.errands.waiting) {
        ley_errands_refuse(game, "You are busy with something else.");
        return false;
    }
    send_and_await(game, message, (ley_answer_due){.kind = answer});
    return true;
}

void ley_errands_add(ley_game *game, ley_command command)
{
    command.text = command.name = NULL; /* they last only for the frame */
    command.lots = NULL;
    if (game->things.errands.queue.count < QUEUE_LIMIT)
        LEY_PUSH(&game->things.errands.queue, command);
    else
        ley_errands_refuse(game, "You are doing too much at once.");
}

#define QUEUED(name)                                                                               \
    void ley_do_##name(ley_game *game, const ley_command *command)                                 \
    {                                                                                              \
        ley_errands_add(game, *command);                                                           \
    }
QUEUED(take)
QUEUED(put)
QUEUED(wield)
QUEUED(unwield)
QUEUED(split)
QUEUED(merge)
QUEUED(drop)
QUEUED(give)

/* A merge is over when the stack that it adds to has grown, which ACE says last. */
static ley_answer_due answer_to(const ley_game *game, const ley_message *message)
{
    bool drops = message->kind == LEY_MSG_DROP_ITEM || message->kind == LEY_MSG_SPLIT_TO_GROUND;
    uint32_t guid = message->kind == LEY_MSG_DROP_ITEM ? message->guid : message->item.guid;
    uint32_t target = drops ? 0 : message->item.target, player = game->status.player;
    return (ley_answer_due){
        .guid = message->kind == LEY_MSG_MERGE_STACKS ? target : guid,
        .stoops = drops || !ley_game_owns(game, guid) ||
                  (target && ley_inventory_root(game, target) != player),
    };
}

static bool is_standing_up(const ley_game *game)
{
    const ley_errand_state *errands = &game->things.errands;
    double passed = game->status.now - errands->since;
    ley_body_report body;
    return errands->due.stoops && passed < LONGEST_STOOP &&
           (passed < LEAST_STOOP ||
            (ley_body_inspect(game->physics, game->status.player, &body) && body.busy));
}

void ley_errands_step(ley_game *game)
{
    ley_errand_state *errands = &game->things.errands;
    if (errands->waiting && game->status.now - errands->since > ANSWER_LIMIT) {
        ley_chat_notice(game, "The server did not answer.");
        finish(game, false);
    }
    if (errands->waiting || is_standing_up(game))
        return;
    errands->due.stoops = false;
    if (!errands->queue.count || game->status.phase != LEY_PHASE_PLAYING)
        return;
    ley_plan plan = ley_plan_move(game, errands->queue.items);
    if (plan.refusal) { /* what follows was asked for in the belief that this would work */
        ley_errands_refuse(game, plan.refusal);
        errands->queue.count = 0;
        return;
    }
    send_and_await(game, &plan.message, answer_to(game, &plan.message));
    errands->more_to_do = plan.clears_way;
    if (!plan.clears_way)
        take_first(errands);
}

/* The item whose place or number a message gives, or 0. */
static uint32_t item_moved_by(const ley_message *message)
{
    switch (message->kind) {
    case LEY_MSG_ITEM_CONTAINED:
    case LEY_MSG_ITEM_WIELDED:
        return message->item.guid;
    case LEY_MSG_ITEM_DROPPED:
    case LEY_MSG_ITEM_REMOVED:
        return message->guid;
    case LEY_MSG_STACK_SIZE:
        return message->stack_size.guid;
    default:
        return 0;
    }
}

/* What was to be dropped or given in one place must not be in another. */
static void abandon_queue(ley_game *game)
{
    ley_errand_state *errands = &game->things.errands;
    if (errands->queue.count)
        ley_errands_refuse(game, "You leave off moving your things.");
    errands->queue.count = 0;
    errands->more_to_do = false;
}

void ley_errands_hear(ley_game *game, const ley_message *message)
{
    const ley_answer_due *due = &game->things.errands.due;
    if (message->kind == LEY_MSG_ITEM_REFUSED)
        ley_chat_refusal(game, message->refusal.code);
    if (message->kind == LEY_MSG_TELEPORT)
        abandon_queue(game);
    if (!game->things.errands.waiting)
        return;
    if (message->kind == LEY_MSG_ITEM_REFUSED)
        finish(game, false);
    else if (due->kind ? message->kind == due->kind : item_moved_by(message) == due->guid)
        finish(game, true);
}

ley_errand_status ley_game_errands(const ley_game *game)
{
    const ley_errand_state *errands = &game->things.errands;
    return (ley_errand_status){
        .busy = errands->waiting || errands->queue.count || errands->due.stoops,
        .failures = errands->failures,
    };
}
