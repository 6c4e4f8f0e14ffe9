#include <leyline/replay.h>

#include "recording.h"

#include <leyline/capture.h>
#include <leyline/tap.h>

#include <string.h>

#define WATCH_FRAME (1.0 / 60) /* seconds */
#define LONGEST_SILENCE 30.0   /* seconds; watching skips a longer one */

/* One pass through the file. */
typedef struct {
    ley_replay_status status;
    ley_game *game;
    ley_recording *recording; /* either this */
    ley_capture *capture;     /* or this */
    double began;             /* on the game's clock */

    /* For watching. */
    ley_tap *tap; /* finds the messages in a recording's datagrams */
    ley_captured next;
    bool has_next;
} pass;

struct ley_replay {
    ley_arena arena;
    const char *path;
    ley_assets *assets;
    ley_grounds *grounds;
    pass pass;
    ley_error failure;
};

static bool next_recorded_message(pass *p)
{
    ley_recording_entry entry;
    while (!ley_tap_next(p->tap, &p->next.bytes)) {
        if (!ley_recording_next(p->recording, &entry))
            return false;
        if (entry.input.kind != LEY_INPUT_DATAGRAM)
            continue;
        p->next.direction = entry.input.from_client ? LEY_TO_SERVER : LEY_TO_CLIENT;
        p->next.time = entry.input.now - p->began;
        ley_tap_feed(p->tap, p->next.direction, entry.input.bytes);
    }
    return true;
}

/* Of several clients in a capture, the first is watched. */
static bool next_captured_message(pass *p)
{
    while (ley_capture_next(p->capture, &p->next))
        if (p->next.client == 0)
            return true;
    return false;
}

static void look_ahead(pass *p)
{
    p->has_next = p->recording ? next_recorded_message(p) : next_captured_message(p);
}

static const char *why_watched(const ley_recording_header *header, const ley_assets *assets)
{
    if (header->dats != ley_recording_dats(assets))
        return "it was made with other DAT files (name them with --dat, or --seed for the demo "
               "world)";
    if (strcmp(header->game_version, ley_game_version) != 0)
        return "it was made by another version of Leyline";
    return NULL;
}

static bool open_source(const ley_replay *replay, pass *p, ley_error *error)
{
    if (!ley_is_recording(replay->path)) {
        p->capture = ley_capture_open(replay->path, error);
        return p->capture;
    }
    p->recording = ley_recording_open(replay->path, error);
    if (!p->recording)
        return false;
    const ley_recording_header *header = ley_recording_header_of(p->recording);
    p->began = header->began;
    p->status.why_watched = why_watched(header, replay->assets);
    p->status.exact = !p->status.why_watched;
    p->tap = p->status.exact ? NULL : ley_tap_create();
    return true;
}

static void close_source(pass *p)
{
    if (p->recording)
        p->status.cut = ley_recording_is_cut(p->recording);
    if (p->capture)
        p->status.cut = !ley_capture_close(p->capture, NULL);
    ley_recording_close(p->recording);
    if (p->tap)
        ley_tap_destroy(p->tap);
    p->recording = NULL;
    p->capture = NULL;
    p->tap = NULL;
    p->status.ended = true;
}

bool ley_replay_rewind(ley_replay *replay, ley_error *error)
{
    pass fresh = {0};
    close_source(&replay->pass);
    if (!open_source(replay, &fresh, error))
        return false;
    ley_game_desc desc = {.assets = replay->assets,
                          .grounds = replay->grounds,
                          .now = fresh.began,
                          .watching = !fresh.status.exact};
    if (fresh.status.exact)
        desc.login = ley_recording_header_of(fresh.recording)->login;
    else
        look_ahead(&fresh);
    fresh.game = ley_game_create(&desc);
    ley_game_destroy(replay->pass.game);
    replay->pass = fresh;
    return true;
}

ley_replay *ley_replay_open(const char *path, ley_assets *assets, ley_error *error)
{
    ley_replay *replay = LEY_NEW(ley_replay);
    replay->path = ley_keep(&replay->arena, path);
    replay->assets = assets;
    replay->grounds = ley_grounds_create(assets, 0);
    if (ley_replay_rewind(replay, error))
        return replay;
    ley_replay_close(replay);
    return NULL;
}

void ley_replay_close(ley_replay *replay)
{
    if (!replay)
        return;
    close_source(&replay->pass);
    ley_game_destroy(replay->pass.game);
    ley_grounds_destroy(replay->grounds);
    ley_arena_free(&replay->arena);
    free(replay);
}

static bool repeat_frame(ley_replay *replay)
{
    pass *p = &replay->pass;
    for (ley_recording_entry entry; ley_recording_next(p->recording, &entry);) {
        if (!entry.input.from_client)
            ley_game_feed(p->game, &entry.input);
        if (entry.input.kind != LEY_INPUT_FRAME)
            continue;
        p->status.time = entry.input.now - p->began;
        if ((uint32_t)ley_game_hash(p->game) == entry.hash)
            return true;
        p->status.failure = replay->failure.message;
        return ley_fail(&replay->failure,
                        "%s: frame %llu, at %.3f s, did not come out as recorded; if the file is "
                        "sound, please report this with it",
                        replay->path, (unsigned long long)p->status.frames, p->status.time);
    }
    return false;
}

static bool watch_frame(pass *p)
{
    if (!p->has_next)
        return false;
    p->status.time += WATCH_FRAME;
    if (p->next.time > p->status.time + LONGEST_SILENCE)
        p->status.time = p->next.time;
    for (; p->has_next && p->next.time <= p->status.time; look_ahead(p))
        ley_game_feed(p->game, &(ley_input){LEY_INPUT_MESSAGE, .bytes = p->next.bytes,
                                            .from_client = p->next.direction == LEY_TO_SERVER});
    for (ley_input ground; ley_game_ready_ground(p->game, &ground);)
        ley_game_feed(p->game, &ground);
    ley_game_feed(p->game, &(ley_input){LEY_INPUT_FRAME, .now = p->began + p->status.time});
    return true;
}

bool ley_replay_step(ley_replay *replay)
{
    pass *p = &replay->pass;
    if (p->status.ended)
        return false;
    if (!(p->status.exact ? repeat_frame(replay) : watch_frame(p))) {
        close_source(p);
        return false;
    }
    p->status.frames++;
    ley_grounds_trim(replay->grounds);
    return true;
}

void ley_replay_run_to(ley_replay *replay, double time)
{
    while (replay->pass.status.time < time && ley_replay_step(replay))
        continue;
}

ley_replay_status ley_replay_status_of(const ley_replay *replay)
{
    return replay->pass.status;
}

const ley_game *ley_replay_game(const ley_replay *replay)
{
    return replay->pass.game;
}
