#include "recording.h"

#include <leyline/patches.h>

#include <errno.h>
#include <math.h>
#include <string.h>
#include <zlib.h>

static const char magic[8] = "LEYLINE\n";

enum { FORMAT_VERSION = 2, RECORD_LIMIT = 1 << 20, FRAME_LIMIT = 8 << 20 /* bytes */ };

#define FLUSH_EVERY 0.5 /* seconds: the most that a crash loses */
#define LATEST_TIME 1e9 /* seconds; a later one is damage */

static void utf8_layout(ley_codec *c, const char *name, const char **string)
{
    ley_text text = {*string, *string ? strlen(*string) : 0};
    ley_string(c, name, &text);
    if (ley_reading(c))
        *string = ley_format(c->arena, "%.*s", (int)text.size, text.size ? text.bytes : "");
}

/* A byte that stands for an enum or a bool, which must be under `limit`. */
static uint8_t choice(ley_codec *c, const char *name, unsigned value, unsigned limit)
{
    uint8_t byte = (uint8_t)value;
    ley_u8(c, name, &byte);
    if (byte >= limit)
        ley_codec_fail(c, name, "an unknown value");
    return ley_codec_ok(c) ? byte : 0;
}

static void time_layout(ley_codec *c, double *time)
{
    ley_f64(c, "time", time);
    if (!(*time >= 0 && *time < LATEST_TIME))
        ley_codec_fail(c, "time", "an impossible time");
}

static void header_layout(ley_codec *c, ley_recording_header *header)
{
    utf8_layout(c, "game_version", &header->game_version);
    ley_hex64(c, "dats", &header->dats);
    time_layout(c, &header->began);
    utf8_layout(c, "account", &header->login.account);
    utf8_layout(c, "character", &header->login.character);
    unsigned wishes =
        choice(c, "wishes", (header->login.create ? 1u : 0) | (header->login.choose ? 2u : 0), 4);
    header->login.create = wishes & 1;
    header->login.choose = wishes & 2;
}

static void lot_layout(ley_codec *c, ley_lot *lot)
{
    ley_hex32(c, "guid", &lot->guid);
    ley_u32(c, "amount", &lot->amount);
}

static void command_kind_layout(ley_codec *c, uint32_t version, ley_command_kind *kind)
{
    static const char *const format_1[] = {"press", "release", "autorun", "stop",
                                           "say",   "use",     "examine", "log_out"};
    const char *name = ley_command_info_of(*kind)->name;
    if (version == 1)
        name = format_1[choice(c, "command", 0, LEY_COUNT(format_1))];
    else
        utf8_layout(c, "command", &name);
    *kind = ley_command_named(name);
    if (*kind == LEY_COMMAND_COUNT)
        ley_codec_fail(c, "command", "an unknown value");
}

static void command_layout(ley_codec *c, uint32_t version, ley_command *command)
{
    command_kind_layout(c, version, &command->kind);
    command->control = choice(c, "control", command->control, LEY_CONTROL_COUNT);
    ley_hex32(c, "guid", &command->guid);
    utf8_layout(c, "text", &command->text);
    if (version == 1)
        return;
    utf8_layout(c, "name", &command->name);
    ley_hex32(c, "target", &command->target);
    ley_u32(c, "id", &command->id);
    ley_u32(c, "place", &command->place);
    ley_u32(c, "amount", &command->amount);
    ley_f32(c, "level", &command->level);
    if (!isfinite(command->level))
        ley_codec_fail(c, "level", "not a number");
    command->on = choice(c, "on", command->on, 2);
    ley_u32(c, "lot_count", &command->lot_count);
    ley_lot *lots = (ley_lot *)command->lots; /* writing changes none */
    LEY_LIST(c, "lots", lots, command->lot_count, lot_layout);
    command->lots = lots;
}

static void entry_layout(ley_codec *c, uint32_t version, ley_recording_entry *entry)
{
    ley_input *input = &entry->input;
    input->kind = choice(c, "kind", input->kind, LEY_INPUT_MESSAGE);
    if (input->kind == LEY_INPUT_FRAME) {
        time_layout(c, &input->now);
        ley_hex32(c, "hash", &entry->hash);
    } else if (input->kind == LEY_INPUT_DATAGRAM) {
        time_layout(c, &input->now);
        input->from_client = choice(c, "from_client", input->from_client, 2);
        ley_blob(c, "datagram", &input->bytes,
                 ley_reading(c) ? ley_codec_left(c) : input->bytes.size);
    } else if (input->kind == LEY_INPUT_COMMAND) {
        command_layout(c, version, &input->command);
    } else {
        ley_hex32(c, "block", &input->block);
    }
}

uint64_t ley_recording_dats(const ley_assets *assets)
{
    return ley_assets_fingerprint(assets) ^ ley_patches_digest(assets);
}

/* ---- Writing ---- */

struct ley_recorder {
    gzFile file;
    ley_arena arena;
    const char *path;
    ley_buffer record;
    double flushed_at;
};

static bool put(ley_recorder *recorder, const void *data, size_t size)
{
    return gzfwrite(data, size, 1, recorder->file) == 1;
}

static bool put_record(ley_recorder *recorder)
{
    uint32_t size = (uint32_t)recorder->record.count;
    recorder->record.count = 0;
    return put(recorder, &size, sizeof size) && put(recorder, recorder->record.items, size);
}

static bool cannot_write(const ley_recorder *recorder, ley_error *error)
{
    return ley_fail(error, "cannot write the recording %s: %s", recorder->path, strerror(errno));
}

ley_recorder *ley_recorder_open(const char *path, ley_recording_header header, ley_error *error)
{
    ley_recorder *recorder = LEY_NEW(ley_recorder);
    recorder->path = ley_keep(&recorder->arena, path);
    recorder->file = gzopen(path, "wb");
    ley_codec writer = ley_writer(&recorder->record);
    header_layout(&writer, &header);
    uint32_t version = FORMAT_VERSION;
    if (recorder->file && put(recorder, magic, sizeof magic) &&
        put(recorder, &version, sizeof version) && put_record(recorder) &&
        gzflush(recorder->file, Z_SYNC_FLUSH) == Z_OK)
        return recorder;
    cannot_write(recorder, error);
    ley_recorder_close(recorder, NULL);
    return NULL;
}

static const char *without_password(const char *text, ley_arena *arena)
{
    ley_text masked = ley_without_password((ley_text){text, text ? strlen(text) : 0}, arena);
    return masked.bytes == text ? text : ley_format(arena, "%.*s", (int)masked.size, masked.bytes);
}

bool ley_recorder_add(ley_recorder *recorder, ley_recording_entry entry, ley_error *error)
{
    ley_text datagram = {(const char *)entry.input.bytes.data, entry.input.bytes.size};
    if (entry.input.from_client && ley_mentions_password(datagram))
        return true;
    entry.input.command.text = without_password(entry.input.command.text, &recorder->arena);
    ley_codec writer = ley_writer(&recorder->record);
    entry_layout(&writer, FORMAT_VERSION, &entry);
    if (!put_record(recorder))
        return cannot_write(recorder, error);
    if (entry.input.kind != LEY_INPUT_FRAME || entry.input.now - recorder->flushed_at < FLUSH_EVERY)
        return true;
    recorder->flushed_at = entry.input.now;
    return gzflush(recorder->file, Z_SYNC_FLUSH) == Z_OK || cannot_write(recorder, error);
}

bool ley_recorder_close(ley_recorder *recorder, ley_error *error)
{
    if (!recorder)
        return true;
    bool whole = gzclose(recorder->file) == Z_OK || cannot_write(recorder, error);
    free(recorder->record.items);
    ley_arena_free(&recorder->arena);
    free(recorder);
    return whole;
}

/* ---- Reading ---- */

struct ley_recording {
    gzFile file;
    uint32_t version;
    ley_recording_header header;
    ley_arena header_arena, entry_arena;
    size_t frame_size; /* of the entries since the last frame */
    bool cut;
};

static bool get(gzFile file, void *data, size_t size)
{
    return gzfread(data, size, 1, file) == 1;
}

static bool get_magic(gzFile file)
{
    char found[sizeof magic];
    return get(file, found, sizeof found) && memcmp(found, magic, sizeof magic) == 0;
}

static bool get_record(ley_recording *recording, ley_arena *arena, ley_codec *reader)
{
    uint32_t size;
    int status = Z_OK;
    if (!get(recording->file, &size, sizeof size)) {
        gzerror(recording->file, &status);
        recording->cut = status != Z_OK;
        return false;
    }
    uint8_t *bytes = size <= RECORD_LIMIT ? ley_arena_alloc(arena, 1, size) : NULL;
    recording->cut = !bytes || !get(recording->file, bytes, size);
    *reader = ley_reader((ley_bytes){bytes, size}, arena);
    return !recording->cut;
}

bool ley_is_recording(const char *path)
{
    gzFile file = gzopen(path, "rb");
    bool is = file && get_magic(file);
    gzclose(file);
    return is;
}

static bool read_header(ley_recording *recording, const char *path, ley_error *error)
{
    uint32_t version = 0;
    ley_codec reader;
    if (!recording->file)
        return ley_fail(error, "cannot read %s: %s", path, strerror(errno));
    bool begun = get_magic(recording->file) && get(recording->file, &version, sizeof version);
    if (version > FORMAT_VERSION)
        return ley_fail(
            error,
            "%s has recording format %u, and this Leyline knows only up to %d; use a newer one",
            path, version, FORMAT_VERSION);
    if (!begun || !get_record(recording, &recording->header_arena, &reader))
        return ley_fail(error, "%s ends before its recording begins", path);
    recording->version = version;
    ley_login *login = &recording->header.login;
    header_layout(&reader, &recording->header);
    login->password = "";
    login->character = *login->character ? login->character : NULL;
    return ley_codec_finish(&reader, error) ||
           ley_fail(error, "%s is damaged: %s", path, error->message);
}

ley_recording *ley_recording_open(const char *path, ley_error *error)
{
    ley_recording *recording = LEY_NEW(ley_recording);
    recording->file = gzopen(path, "rb");
    if (read_header(recording, path, error))
        return recording;
    ley_recording_close(recording);
    return NULL;
}

void ley_recording_close(ley_recording *recording)
{
    if (!recording)
        return;
    gzclose(recording->file);
    ley_arena_free(&recording->header_arena);
    ley_arena_free(&recording->entry_arena);
    free(recording);
}

const ley_recording_header *ley_recording_header_of(const ley_recording *recording)
{
    return &recording->header;
}

bool ley_recording_next(ley_recording *recording, ley_recording_entry *entry)
{
    ley_codec reader;
    ley_arena_reset(&recording->entry_arena);
    if (recording->cut || !get_record(recording, &recording->entry_arena, &reader))
        return false;
    *entry = (ley_recording_entry){0};
    entry_layout(&reader, recording->version, entry);
    bool is_frame = entry->input.kind == LEY_INPUT_FRAME;
    recording->frame_size = is_frame ? 0 : recording->frame_size + reader.in.size;
    recording->cut = !ley_codec_finish(&reader, NULL) || recording->frame_size > FRAME_LIMIT;
    return !recording->cut;
}

bool ley_recording_is_cut(const ley_recording *recording)
{
    return recording->cut;
}
