/* The target `recording`: a recording or a packet capture, replayed or watched. The file is plain,
 * which zlib reads as it would a compressed one, with no checksum. */
#include "fuzz.h"

#include "recording.h"

#include <leyline/os.h>
#include <leyline/replay.h>

#include <string.h>
#include <zlib.h>

enum { MOST_FRAMES = 200, SEED_ENTRIES = 90, SEED_COMMANDS = 8 };

#define SEED_PACE 0.02 /* seconds between a seed's entries */

static void write_file(ley_bytes input, const char *path)
{
    ley_buffer file = {0};
    for (fuzz_step step; ley_fuzz_next(&input, &step);) {
        uint32_t size = (uint32_t)step.bytes.size;
        if (step.kind == STEP_ENTRY)
            ley_buffer_append(&file, &size, sizeof size);
        ley_buffer_append(&file, step.bytes.data, size);
    }
    assert_true(ley_file_save(path, ley_buffer_bytes(&file), NULL));
    free(file.items);
}

/* Whatever can be read can be recorded again. */
static void copy(const char *path)
{
    ley_error error;
    ley_recording *recording = ley_recording_open(path, &error);
    if (!recording)
        return;
    ley_recorder *recorder =
        ley_recorder_open("/dev/null", *ley_recording_header_of(recording), &error);
    for (ley_recording_entry entry; ley_recording_next(recording, &entry);)
        assert_true(ley_recorder_add(recorder, entry, &error));
    assert_true(ley_recorder_close(recorder, &error));
    ley_recording_close(recording);
}

static int run(const uint8_t *data, size_t size)
{
    static const char *path;
    ley_error error;
    path = path ? path : ley_scratch_path("input.ley");
    write_file((ley_bytes){data, size}, path);
    copy(path);
    ley_replay *replay = ley_replay_open(path, ley_fuzz_assets(), &error);
    if (replay) {
        for (int frames = 0; frames < MOST_FRAMES && ley_replay_step(replay); frames++)
            continue;
        fuzz_onlooker *onlooker = ley_fuzz_onlooker_create(ley_replay_game(replay), NULL);
        ley_fuzz_look(onlooker, (ley_bytes){0});
        ley_fuzz_onlooker_destroy(onlooker);
        if (ley_replay_status_of(replay).ended && ley_replay_rewind(replay, &error))
            ley_replay_run_to(replay, SEED_PACE);
    }
    ley_replay_close(replay);
    ley_fuzz_tidy_world(false);
    return 0;
}

typedef enum { REPLAYED, WATCHED, CAPTURED, WAYS } seed_way;

static void add_header(ley_buffer *seed, seed_way way)
{
    ley_buffer bytes = {0};
    ley_codec c = ley_writer(&bytes);
    ley_string(&c, NULL, &(ley_text){0}); /* the game's version */
    ley_u64(&c, NULL, &(uint64_t){way});  /* the DATs', which match only as 0 */
    ley_f64(&c, NULL, &(double){0});
    ley_string(&c, NULL, &LEY_TEXT("ann"));
    ley_string(&c, NULL, &(ley_text){0});
    ley_u8(&c, NULL, &(uint8_t){0});
    ley_fuzz_add(seed, STEP_ENTRY, ley_buffer_bytes(&bytes));
    free(bytes.items);
}

/* A pcap record of raw IPv4, between ports 9000 and 50000 of one host. */
static void add_packet(ley_buffer *seed, double time, bool from_client, ley_bytes datagram)
{
    enum { IP = 20, UDP = 8, PROTOCOL_AT = 9 };
    uint32_t size = (uint32_t)datagram.size + IP + UDP;
    uint32_t record[] = {(uint32_t)time, (uint32_t)(fmod(time, 1) * 1e6), size, size};
    uint8_t ip[IP] = {0x45, 0, (uint8_t)(size >> 8), (uint8_t)size, [PROTOCOL_AT] = 17};
    uint16_t udp[] = {0, 0, __builtin_bswap16((uint16_t)(size - IP)), 0};
    udp[from_client] = __builtin_bswap16(9000);
    udp[!from_client] = __builtin_bswap16(50000);
    ley_buffer bytes = {0};
    ley_buffer_append(&bytes, record, sizeof record);
    ley_buffer_append(&bytes, ip, sizeof ip);
    ley_buffer_append(&bytes, udp, sizeof udp);
    ley_buffer_append(&bytes, datagram.data, datagram.size);
    ley_fuzz_add(seed, STEP_BYTES, ley_buffer_bytes(&bytes));
    free(bytes.items);
}

/* The start of one of our recordings, hurried and without idle frames, and some later commands. */
static void sow_from(ley_buffer *seed, const char *path, seed_way way)
{
    enum { PREAMBLE = 12, TIME_AT = 1, AFTER_TIME = 9 };
    static const uint32_t pcap[] = {0xA1B2C3D4, 0x00040002, 0, 0, UINT16_MAX, 101};
    uint8_t entry[2 * LEY_DATAGRAM_MAX], last_kind = LEY_INPUT_COMMAND;
    uint32_t size;
    gzFile file = gzopen(path, "rb");
    assert_int_equal(gzread(file, entry, PREAMBLE), PREAMBLE);
    ley_fuzz_add(seed, STEP_BYTES,
                 way == CAPTURED ? (ley_bytes){(const uint8_t *)pcap, sizeof pcap}
                                 : (ley_bytes){entry, PREAMBLE});
    for (int count = 0; gzfread(&size, sizeof size, 1, file) && size <= sizeof entry &&
                        gzfread(entry, size, 1, file);) {
        double time = count * SEED_PACE;
        uint8_t kind = entry[0];
        if (count >= SEED_ENTRIES &&
            (kind != LEY_INPUT_COMMAND || count > SEED_ENTRIES + SEED_COMMANDS))
            continue;
        if (count && kind == LEY_INPUT_FRAME && last_kind == kind)
            continue;
        last_kind = kind;
        if (kind == LEY_INPUT_FRAME || kind == LEY_INPUT_DATAGRAM)
            memcpy(entry + TIME_AT, &time, sizeof time);
        if (kind == LEY_INPUT_FRAME)
            memset(entry + AFTER_TIME, 0, sizeof(uint32_t)); /* its hash */
        if (way != CAPTURED && !count)
            add_header(seed, way);
        else if (way != CAPTURED)
            ley_fuzz_add(seed, STEP_ENTRY, (ley_bytes){entry, size});
        else if (count && kind == LEY_INPUT_DATAGRAM)
            add_packet(seed, time, entry[AFTER_TIME],
                       bytes_from((ley_bytes){entry, size}, AFTER_TIME + 1));
        count++;
    }
    gzclose(file);
}

static void sow(fuzz_inputs *seeds)
{
    static const char *const ours[] = {LEY_TESTS "/client/session/ace-format-1.ley",
                                       LEY_TESTS "/client/sheet/ace-sheet.ley"};
    for (size_t i = 0; i < LEY_COUNT(ours); i++)
        for (seed_way way = 0; way < WAYS; way++)
            sow_from(ley_fuzz_begin(seeds), ours[i], way);
}

const fuzz_target ley_fuzz_recording = {"recording", run, sow, "", 0};
