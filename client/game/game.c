/* Inputs in, datagrams out, and the order of a frame. */
#include "game_state.h"

#include <leyline/hash.h>

const ley_family *const ley_families[] = {
    &ley_patches_family, &ley_lobby_family,    &ley_sheet_family,
    &ley_things_family,  &ley_combat_family,   &ley_talk_family,
    &ley_society_family, &ley_pastimes_family, NULL,
};

#define EACH_FAMILY(hook, ...)                                                                     \
    for (const ley_family *const *family = ley_families; *family; family++)                        \
        if ((*family)->hook)                                                                       \
    (*family)->hook(__VA_ARGS__)

static void notice(void *game, const ley_body_event *event)
{
    ley_player_notice(game, event);
    ley_cues_notice(game, event);
}

static void preload(void *game, const ley_motion_table *table)
{
    ley_grounds_preload(((ley_game *)game)->grounds, table);
}

ley_game *ley_game_create(const ley_game_desc *desc)
{
    ley_game *game = LEY_NEW(ley_game);
    game->assets = desc->assets;
    game->grounds = desc->grounds;
    game->server = ley_keep(&game->lasting, desc->server ? desc->server : "the server");
    game->watching = desc->watching;
    game->lobby.wanted = ley_keep(&game->lasting, desc->login.character);
    game->lobby.create = desc->login.create;
    game->lobby.choose = desc->login.choose;
    game->cues = LEY_ARENA_NEW(&game->lasting, ley_cue_box, 1);
    game->physics = ley_physics_create(&(ley_physics_desc){
        .assets = desc->assets,
        .stand_in_ground = desc->watching,
        .listener = notice,
        .hook_listener = ley_cues_pass_hook,
        .admits = ley_house_admits,
        .preload = desc->grounds ? preload : NULL,
        .context = game,
    });
    game->status.now = desc->now;
    if (!desc->watching) {
        ley_credentials credentials = {ley_text_from_utf8(desc->login.account, &game->scratch),
                                       ley_text_from_utf8(desc->login.password, &game->scratch)};
        game->link = ley_link_connect(credentials, desc->now);
    }
    return game;
}

void ley_game_forget_world(ley_game *game)
{
    EACH_FAMILY(forget, game);
    ley_objects_clear(game);
    ley_surroundings_clear(game);
    game->cues->waiting.count = 0;
    game->player = (ley_player){0};
    game->status.player = game->status.examined = 0;
}

void ley_game_destroy(ley_game *game)
{
    if (!game)
        return;
    ley_game_forget_world(game);
    EACH_FAMILY(destroy, game);
    ley_physics_destroy(game->physics);
    if (game->link)
        ley_link_destroy(game->link);
    free(game->cues->waiting.items);
    free(game->commands.items);
    free(game->outbox.items);
    ley_arena_free(&game->outbox_bytes);
    ley_arena_free(&game->scratch);
    ley_arena_free(&game->lasting);
    free(game);
}

void ley_game_send(ley_game *game, const ley_message *message)
{
    if (game->watching) /* it hears what was really sent */
        return;
    ley_link_send(game->link, message);
    EACH_FAMILY(hear, game, message);
}

void ley_game_end(ley_game *game, const ley_error *failure)
{
    if (game->status.phase == LEY_PHASE_OVER)
        return;
    game->status.phase = LEY_PHASE_OVER;
    if (failure) {
        ley_fail(&game->failure, "%s: %s", game->server, failure->message);
        game->status.failure = game->failure.message;
    }
    ley_link_close(game->link);
}

static void take_message(ley_game *game, ley_bytes bytes, ley_direction direction)
{
    ley_message message;
    ley_error error;
    game->status.messages++;
    if (!ley_message_decode(bytes, direction, &game->scratch, &message, &error)) {
        game->status.bad_messages++;
        ley_log("skipped a message: %s", error.message);
    } else if (message.kind == LEY_MSG_UNKNOWN) {
        game->status.unknown_messages++;
    } else if (direction == LEY_TO_SERVER) {
        ley_watch_act(game, &message);
        EACH_FAMILY(hear, game, &message);
    } else {
        if (game->watching)
            ley_watch_recast(game, &message);
        ley_player_hear(game, &message);
        ley_objects_hear(game, &message, bytes);
        EACH_FAMILY(hear, game, &message);
        ley_cues_hear(game, &message);
    }
}

/* The link's timers run here rather than when datagrams are collected, so that the game's state
 * depends on its inputs alone. */
static void flush_link(ley_game *game)
{
    game->outbox.count = game->outbox_read = 0;
    ley_arena_reset(&game->outbox_bytes);
    for (ley_datagram out; ley_link_next_datagram(game->link, game->status.now, &out);) {
        out.bytes.data = ley_arena_copy(&game->outbox_bytes, out.bytes.data, out.bytes.size);
        LEY_PUSH(&game->outbox, out);
    }
    game->status.link = ley_link_status_of(game->link);
    if (game->status.link.state == LEY_LINK_ENDED) {
        ley_error error;
        ley_link_explain(game->link, &error);
        ley_game_end(game, game->status.phase == LEY_PHASE_LEAVING ? NULL : &error);
    }
}

/* What is more than a frame's share waits in the link. A create costs as much as twenty other
 * messages, and as much again to draw, so a town comes in over several frames. */
static void take_messages(ley_game *game, double elapsed)
{
    enum { MOST_BYTES = 1 << 20, CREATES_A_SECOND = 3000, FEWEST = 32 };
    uint64_t share = (uint64_t)fmin(fmax(elapsed * CREATES_A_SECOND, FEWEST), LEY_EFFORT_A_FRAME);
    uint64_t enough = game->objects.creates + share;
    size_t size = 0;
    game->effort = 0;
    for (ley_bytes bytes; game->objects.creates < enough && game->effort++ < LEY_EFFORT_A_FRAME &&
                          size < MOST_BYTES && ley_link_next_message(game->link, &bytes);
         size += bytes.size)
        take_message(game, bytes, LEY_TO_CLIENT);
    game->objects.more_coming = game->objects.creates >= enough;
}

/* Retail's order: physics, the server's messages, and then the player's commands. */
static void run_frame(ley_game *game, double now)
{
    double elapsed = now - game->status.now;
    game->status.now = now;
    ley_physics_step(game->physics, now);
    if (game->link)
        take_messages(game, elapsed);
    ley_objects_step(game);
    ley_surroundings_step(game);
    LEY_EACH (command, &game->commands)
        ley_game_obey(game, *command);
    game->commands.count = 0;
    ley_player_step(game);
    EACH_FAMILY(step, game);
    if (game->link)
        flush_link(game);
    ley_arena_reset(&game->scratch);
}

static void queue_command(ley_game *game, ley_command command)
{
    command.text = ley_keep(&game->scratch, command.text);
    command.name = ley_keep(&game->scratch, command.name);
    command.lots =
        ley_arena_copy(&game->scratch, command.lots, command.lot_count * sizeof(ley_lot));
    LEY_PUSH(&game->commands, command);
}

void ley_game_feed(ley_game *game, const ley_input *input)
{
    switch (input->kind) {
    case LEY_INPUT_FRAME:
        run_frame(game, input->now);
        break;
    case LEY_INPUT_DATAGRAM:
        if (!game->watching)
            ley_link_receive(game->link, (ley_datagram){.bytes = input->bytes}, input->now);
        break;
    case LEY_INPUT_COMMAND:
        if (!game->watching && input->command.kind < LEY_COMMAND_COUNT)
            queue_command(game, input->command);
        break;
    case LEY_INPUT_GROUND:
        ley_surroundings_add(game, input->block);
        break;
    case LEY_INPUT_FOCUS:
        game->focus = input->block;
        game->status.phase = LEY_PHASE_PLAYING;
        break;
    case LEY_INPUT_MESSAGE:
        if (game->watching)
            take_message(game, input->bytes, input->from_client ? LEY_TO_SERVER : LEY_TO_CLIENT);
        break;
    }
}

bool ley_game_next_datagram(ley_game *game, ley_datagram *datagram)
{
    if (game->outbox_read == game->outbox.count)
        return false;
    *datagram = game->outbox.items[game->outbox_read++];
    return true;
}

ley_game_status ley_game_status_of(const ley_game *game)
{
    ley_game_status status = game->status;
    status.server_time = status.now + status.link.clock_offset;
    status.patches_done = game->patches.done;
    status.patches_due = game->patches.total;
    status.jump_charge = ley_player_jump_charge(game);
    return status;
}

const ley_physics *ley_game_physics(const ley_game *game)
{
    return game->physics;
}

uint64_t ley_game_hash(const ley_game *game)
{
    uint64_t state[] = {
        ley_physics_hash(game->physics),
        game->status.phase,
        game->status.player,
        game->status.arrivals,
        game->status.messages,
        game->status.link.sent.messages,
        game->objects.by_guid.count,
        game->objects.revisions,
        game->objects.early.count,
        game->player.presses,
        ley_sheet_stat(game, LEY_STAT_VITAL, LEY_VITAL_STAMINA).left,
        game->talk.count,
    };
    return ley_hash(LEY_HASH_START, state, sizeof state);
}
