/* Agreeing with the server on the DAT files, and taking its changes to them. It sends those to art
 * and tables before anyone enters the world, but cell records only when asked, during play. */
#include "game_state.h"

#define PATIENCE 30.0 /* seconds between records; ACE starts after 5, and sends 16 a second */

enum {
    MOST_REVISIONS = 8192, /* retail's three files have 4,048 in all */
    REVISIONS_A_FRAME = LEY_EFFORT_A_FRAME / LEY_EFFORT_DISK,
};

static const uint64_t wire_names[] = {
    [LEY_DAT_PORTAL] = LEY_WIRE_DAT_PORTAL,
    [LEY_DAT_CELL] = LEY_WIRE_DAT_CELL,
    [LEY_DAT_LANGUAGE] = LEY_WIRE_DAT_LANGUAGE,
};

static bool file_called(uint64_t wire_name, ley_dat_kind *file)
{
    for (*file = 0; *file < LEY_COUNT(wire_names); ++*file)
        if (wire_names[*file] == wire_name)
            return true;
    return false;
}

static void send_versions(ley_game *game)
{
    ley_dat_version files[LEY_COUNT(wire_names)];
    for (ley_dat_kind file = 0; file < LEY_COUNT(files); file++) {
        const ley_iteration *held = ley_assets_iteration(game->assets, file);
        uint32_t patched = ley_patches_iteration(game->assets, file);
        files[file] =
            patched > held->total
                ? (ley_dat_version){wire_names[file], .iterations = patched}
                : (ley_dat_version){wire_names[file], held->total, held->word_count, held->words};
    }
    ley_msg_data_versions versions = {
        .language = LEY_LANGUAGE_ENGLISH, .count = LEY_COUNT(files), .files = files};
    ley_game_send(game, &(ley_message){LEY_MSG_DATA_VERSIONS, .data_versions = versions});
}

static void fail(ley_game *game, const ley_error *error)
{
    game->patches.downloading = false;
    if (game->watching)
        ley_chat_notice(game, error->message);
    else
        ley_game_end(game, error);
}

/* ---- Before entering the world ---- */

static void begin(ley_game *game, const ley_msg_data_begin *announcement)
{
    ley_patches_state *state = &game->patches;
    ley_error error;
    if (announcement->count > MOST_REVISIONS) {
        ley_fail(&error, "it announced %u iterations of patches, and the limit is %d",
                 announcement->count, MOST_REVISIONS);
        fail(game, &error);
        return;
    }
    for (uint32_t i = 0; i < announcement->count; i++) {
        ley_dat_revision copy = announcement->revisions[i];
        copy.downloads =
            ley_arena_copy(&state->lists, copy.downloads, copy.download_count * sizeof(uint32_t));
        copy.purges =
            ley_arena_copy(&state->lists, copy.purges, copy.purge_count * sizeof(uint32_t));
        LEY_PUSH(&state->revisions, copy);
        state->total += copy.download_count;
    }
    state->downloading = true;
    state->heard_at = game->status.now;
}

/* Counts what is here, whoever fetched it: an interrupted run, or another character. ACE announces
 * its record of iterations like any other, and then cannot send it. */
static bool has_come_whole(ley_game *game, ley_dat_kind file, const ley_dat_revision *revision)
{
    ley_patches_state *state = &game->patches;
    for (; state->record < revision->download_count; state->record++, state->done++) {
        ley_patch_name name = {file, revision->downloads[state->record], revision->iteration};
        if (name.id != LEY_ID_ITERATION && !ley_patches_hold(game->assets, name))
            return false;
    }
    return true;
}

static void download(ley_game *game)
{
    ley_patches_state *state = &game->patches;
    ley_error error = {"it stopped sending its patches; log in again to go on"};
    size_t pause_at = state->revision + REVISIONS_A_FRAME;
    for (; state->revision < state->revisions.count; state->revision++, state->record = 0) {
        if (state->revision == pause_at)
            return;
        const ley_dat_revision *next = &state->revisions.items[state->revision];
        ley_dat_kind file;
        if (!file_called(next->file, &file))
            continue;
        bool whole = has_come_whole(game, file, next);
        if (!whole && game->status.now - state->heard_at < PATIENCE)
            return;
        if (!whole || !ley_patches_complete(game->assets, file, next->iteration, next->purges,
                                            next->purge_count, &error)) {
            fail(game, &error);
            return;
        }
    }
    ley_patches_take_effect(game->assets);
    state->downloading = false;
    state->done = state->total = 0;
    ley_game_send(game, &(ley_message){.kind = LEY_MSG_DATA_END_REPLY});
}

/* A server that has gone back to older DATs turns away a client that is ahead of it. */
static void explain_boot(ley_game *game, ley_text reason)
{
    const char *folder = ley_patches_folder(game->assets);
    ley_error error;
    if (!folder || !game->patches.versions_sent || game->patches.agreed)
        return;
    ley_fail(&error, "if it has withdrawn patches, remove %s; it ended the session%s", folder,
             ley_shown_text(game, reason));
    fail(game, &error);
}

/* ---- In the world ---- */

static bool among(const ley_record_ids *ids, uint32_t id)
{
    LEY_EACH (each, ids)
        if (*each == id)
            return true;
    return false;
}

bool ley_patching_awaits(const ley_game *game, uint32_t block)
{
    return ley_patches_stale(game->assets, block, NULL) && !among(&game->patches.given_up, block);
}

static uint32_t record_type(uint32_t id)
{
    if ((uint16_t)id == LEY_ID_LANDBLOCK)
        return LEY_WIRE_RECORD_LANDBLOCK;
    return (uint16_t)id == LEY_ID_LANDBLOCK_INFO ? LEY_WIRE_RECORD_LANDBLOCK_INFO
                                                 : LEY_WIRE_RECORD_CELL;
}

static void ask_for(ley_game *game, uint32_t block)
{
    ley_patches_state *state = &game->patches;
    ley_record_ids ids = {0};
    state->total += ley_patches_stale(game->assets, block, &ids);
    LEY_EACH (id, &ids)
        ley_game_send(
            game, &(ley_message){LEY_MSG_DATA_REQUEST, .data_request = {record_type(*id), *id}});
    free(ids.items);
    LEY_PUSH(&state->asked, block);
    state->heard_at = game->status.now;
}

static void fetch_cells(ley_game *game)
{
    ley_patches_state *state = &game->patches;
    uint32_t wanted[LEY_MOST_WANTED_BLOCKS];
    for (size_t i = ley_surroundings_wanted(game, wanted); i-- > 0;)
        if (ley_patching_awaits(game, wanted[i]) && !among(&state->asked, wanted[i]))
            ask_for(game, wanted[i]);

    size_t missing = 0;
    LEY_EACH (block, &state->asked)
        missing += ley_patches_stale(game->assets, *block, NULL);
    state->done = missing < state->total ? state->total - missing : 0;
    if (missing && game->status.now - state->heard_at < PATIENCE)
        return;
    if (missing) {
        ley_chat_print(
            game, LEY_CHAT_SYSTEM,
            "The server has not sent %zu of its changes to this place, so parts may be wrong.",
            missing);
        LEY_EACH (block, &state->asked)
            LEY_PUSH(&state->given_up, *block);
    }
    state->asked.count = state->done = state->total = 0;
}

/* ---- Both ---- */

static void take_record(ley_game *game, const ley_msg_data_record *record)
{
    ley_patches_state *state = &game->patches;
    ley_patch_name name = {.id = record->id, .iteration = record->iteration};
    ley_error error;
    bool was_asked_for =
        record->file == LEY_WIRE_DAT_CELL && among(&state->asked, ley_block_of(name.id));
    if (!file_called(record->file, &name.file) || !(state->downloading || was_asked_for))
        return;
    state->heard_at = game->status.now;
    game->effort += LEY_EFFORT_DISK;
    if (!ley_patches_add(game->assets, name, record->bytes, record->is_compressed, &error))
        fail(game, &error);
}

static void hear(ley_game *game, const ley_message *message)
{
    ley_patches_state *state = &game->patches;
    if (message->kind == LEY_MSG_DATA_RECORD) {
        take_record(game, &message->data_record);
    } else if (message->kind == LEY_MSG_BOOT) {
        explain_boot(game, message->boot.reason);
    } else if (state->agreed || state->downloading) {
        return;
    } else if (message->kind == LEY_MSG_DATA_QUERY) {
        state->versions_sent = true;
        send_versions(game);
    } else if (message->kind == LEY_MSG_DATA_BEGIN && !state->revisions.count) {
        begin(game, &message->data_begin);
    } else if (message->kind == LEY_MSG_DATA_END) {
        ley_patches_take_effect(game->assets); /* of an earlier login that was cut short */
        state->agreed = true;
        if (!state->revisions.count) /* after a download, the client has spoken first */
            ley_game_send(game, &(ley_message){.kind = LEY_MSG_DATA_END_REPLY});
    }
}

static void step(ley_game *game)
{
    if (game->patches.downloading)
        download(game);
    else if (game->status.player)
        fetch_cells(game);
}

static void forget(ley_game *game)
{
    ley_patches_state *state = &game->patches;
    state->asked.count = state->given_up.count = state->done = state->total = 0;
}

static void destroy(ley_game *game)
{
    free(game->patches.revisions.items);
    free(game->patches.asked.items);
    free(game->patches.given_up.items);
    ley_arena_free(&game->patches.lists);
}

const ley_family ley_patches_family = {
    .hear = hear, .step = step, .forget = forget, .destroy = destroy};
