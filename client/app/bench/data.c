/* How fast the DAT files open, and how fast records and messages decode, on one thread. */
#include "bench/bench.h"

#include <leyline/capture.h>
#include <leyline/embedded.h>
#include <leyline/os.h>
#include <leyline/records.h>

enum {
    OPENINGS = 2000,
    RECORD_ROUNDS = 5,
    MESSAGE_ROUNDS = 9,
    MESSAGES_A_ROUND = 3000000,
};

extern const ley_embedded_file ley_bench_files[];

/* Of this thread's processor time. Some systems' clocks do not move in a very short round. */
static double rate_since(double start, size_t count)
{
    return (double)count / fmax(ley_clock_thread() - start, 1e-6);
}

/* ---- Records ---- */

typedef struct {
    ley_dat_kind kind;
    const char *path;
    ley_dat *dat;
    ley_dat_entries entries;
    ley_buffer bytes; /* these two serve each record in turn */
    ley_arena arena;
} source;

static bool open_source(ley_bench *bench, ley_dat_kind kind, source *s, ley_error *error)
{
    s->kind = kind;
    s->path = ley_file_find(bench->folder, ley_dat_file_name(kind), &bench->arena);
    if (!s->path)
        return ley_fail(error, "there is no %s in %s", ley_dat_file_name(kind), bench->folder);
    s->dat = ley_dat_open(s->path, kind, error);
    return s->dat && ley_dat_list(s->dat, 0, UINT32_MAX, &s->entries, error);
}

static void close_source(source *s)
{
    ley_dat_close(s->dat);
    free(s->entries.items);
    free(s->bytes.items);
    ley_arena_free(&s->arena);
}

static bool decode(source *s, const ley_dat *dat, const ley_dat_entry *entry, ley_error *error)
{
    ley_arena_reset(&s->arena);
    return ley_dat_read(dat, entry, &s->bytes, error) &&
           ley_record_decode(s->kind, entry->id, ley_buffer_bytes(&s->bytes), &s->arena, error);
}

static bool open_and_read(source *s, uint32_t id, ley_error *error)
{
    ley_dat *dat = ley_dat_open(s->path, s->kind, error);
    ley_dat_entry entry;
    bool read = dat && ley_dat_find(dat, id, &entry, error) == LEY_DAT_FOUND &&
                decode(s, dat, &entry, error);
    ley_dat_close(dat);
    return read;
}

/* The first landblock in the second half of the directory, or 0. */
static uint32_t middle_landblock(const ley_dat_entries *entries)
{
    for (size_t i = entries->count / 2; i < entries->count; i++)
        if ((entries->items[i].id & UINT16_MAX) == LEY_ID_LANDBLOCK && entries->items[i].size)
            return entries->items[i].id;
    return 0;
}

/* By the wall clock, which is the finer. The median leaves out the rounds that were interrupted. */
static bool time_opening(ley_bench *bench, source *cells, ley_error *error)
{
    uint32_t id = middle_landblock(&cells->entries);
    size_t rounds = ley_bench_scaled(bench, OPENINGS);
    double *seconds = LEY_ARENA_NEW(&bench->arena, double, rounds);
    for (size_t round = 0; round < rounds; round++) {
        double start = ley_clock_now();
        if (!open_and_read(cells, id, error))
            return ley_fail(error, "%s: landblock %08X: %s", cells->path, id, error->message);
        seconds[round] = ley_clock_now() - start;
    }
    ley_bench_report(bench, "dat_open_ms", ley_bench_quantile(seconds, rounds, 0.5) * 1000,
                     ley_format(&bench->arena, "open a cell file of %zu entries and read %08X",
                                cells->entries.count, id));
    return true;
}

/* Leaves out records that are empty, damaged or of a type that we do not read. */
static size_t decode_records(source *s)
{
    size_t decoded = 0;
    LEY_EACH (entry, &s->entries)
        decoded += decode(s, s->dat, entry, NULL);
    return decoded;
}

bool ley_bench_records(ley_bench *bench, ley_error *error)
{
    source sources[LEY_DAT_HIGHRES] = {0};
    bool going = true;
    for (ley_dat_kind kind = 0; kind < LEY_COUNT(sources) && going; kind++)
        going = open_source(bench, kind, &sources[kind], error);
    going = going && time_opening(bench, &sources[LEY_DAT_CELL], error);

    double rates[RECORD_ROUNDS];
    size_t rounds = ley_bench_scaled(bench, RECORD_ROUNDS), decoded = 0;
    for (size_t round = 0; round < rounds && going; round++) {
        double start = ley_clock_thread();
        decoded = 0;
        for (size_t i = 0; i < LEY_COUNT(sources); i++)
            decoded += decode_records(&sources[i]);
        rates[round] = rate_since(start, decoded);
        ley_bench_progress(bench, (double)round / (double)rounds);
    }
    if (going) {
        ley_bench_report(bench, "records", (double)decoded, "that decode, in three DAT files");
        ley_bench_report(bench, "records_per_s", ley_bench_quantile(rates, rounds, 0.5),
                         "read and decode each of them");
    }
    for (size_t i = 0; i < LEY_COUNT(sources); i++)
        close_source(&sources[i]);
    return going;
}

/* ---- Messages ---- */

typedef LEY_ARRAY(ley_captured) traffic;

/* The one that was named, or else the built-in one, which is put in a file for the reader. */
static const char *capture_path(ley_bench *bench, ley_error *error)
{
    if (bench->options->capture)
        return bench->options->capture;
    const char *folder = ley_folder_for(LEY_FOLDER_CACHE, &bench->arena, error);
    if (!folder)
        return NULL;
    const char *path = ley_format(&bench->arena, "%s/%s", folder, ley_bench_files->name);
    return ley_file_save(path, ley_bench_files->content, error) ? path : NULL;
}

static bool gather(ley_bench *bench, traffic *all, ley_error *error)
{
    const char *path = capture_path(bench, error);
    ley_capture *capture = path ? ley_capture_open(path, error) : NULL;
    if (!capture)
        return false;
    for (ley_captured each; ley_capture_next(capture, &each);) {
        each.bytes.data = ley_arena_copy(&bench->arena, each.bytes.data, each.bytes.size);
        LEY_PUSH(all, each);
    }
    if (!ley_capture_close(capture, error))
        return false;
    if (!all->count)
        ley_fail(error, "%s holds none of the game's messages", path);
    return all->count;
}

/* Leaves out messages that are unknown or damaged. */
static size_t decode_messages(const traffic *all, ley_arena *arena)
{
    size_t decoded = 0;
    LEY_EACH (each, all) {
        ley_message message;
        decoded += ley_message_decode(each->bytes, each->direction, arena, &message, NULL) &&
                   message.kind != LEY_MSG_UNKNOWN;
        ley_arena_reset(arena);
    }
    return decoded;
}

static void time_messages(ley_bench *bench, const traffic *all)
{
    ley_arena arena = {0};
    double rates[MESSAGE_ROUNDS];
    size_t passes = ley_bench_scaled(bench, MESSAGES_A_ROUND / all->count), decoded = 0;
    for (size_t round = 0; round < MESSAGE_ROUNDS; round++) {
        double start = ley_clock_thread();
        for (size_t pass = 0; pass < passes; pass++)
            decoded = decode_messages(all, &arena);
        rates[round] = rate_since(start, passes * decoded);
    }
    ley_arena_free(&arena);
    ley_bench_report(bench, "messages", (double)decoded, "that decode, in the capture");
    ley_bench_report(bench, "messages_per_s", ley_bench_quantile(rates, MESSAGE_ROUNDS, 0.5),
                     "decode each of them, once it is whole");
}

bool ley_bench_messages(ley_bench *bench, ley_error *error)
{
    traffic all = {0};
    bool gathered = gather(bench, &all, error);
    if (gathered)
        time_messages(bench, &all);
    free(all.items);
    return gathered;
}
