#include "real.h"
#include "support.h"

#include <leyline/os.h>

#include <string.h>

static real_set sets[REAL_SETS] = {
    {.folder = "captures/ace-basic-login"}, {.folder = "captures/ace-login-12"},
    {.folder = "captures/ace-login-5"},     {.folder = "captures/ace-login-disconnect"},
    {.folder = "captures/ace-login-enter"}, {.folder = "captures/ace-inventory"},
    {.folder = "captures/ace-walk-jump"},   {.folder = "captures/retail-academy"},
    {.folder = "messages/ace-play"},        {.folder = "messages/retail-aerlinthe"},
    {.folder = "messages/retail-armor"},
};

static const char *path_in(real_set *set, const char *name)
{
    return ley_shared_path(ley_format(&set->arena, "real/%s/%s", set->folder, name));
}

static void add(real_set *set, ley_captured message)
{
    message.bytes.data = ley_arena_copy(&set->arena, message.bytes.data, message.bytes.size);
    LEY_PUSH(&set->messages, message);
}

void ley_real_load_capture(real_set *set, const char *path)
{
    ley_capture *capture = ley_capture_open(path, NULL);
    assert_non_null(capture);
    for (ley_captured message; ley_capture_next(capture, &message);)
        add(set, message);
    for (ley_direction direction = 0; direction < 2; direction++)
        for (ley_checksum_verdict verdict = 0; verdict < LEY_CHECKSUM_VERDICTS; verdict++)
            set->packets[direction][verdict] = ley_capture_packets(capture, direction, verdict);
    assert_true(ley_capture_close(capture, NULL));
}

static void load_records(real_set *set)
{
    ley_bytes file;
    assert_true(ley_file_map(path_in(set, "messages.bin"), &file, NULL));
    for (ley_codec c = ley_reader(file, NULL); ley_codec_left(&c);) {
        uint32_t size = 0;
        ley_captured message = {.direction = LEY_TO_CLIENT};
        ley_u32(&c, NULL, &size);
        ley_blob(&c, NULL, &message.bytes, size);
        assert_true(ley_codec_ok(&c));
        add(set, message);
    }
    ley_file_unmap(file);
}

real_set *ley_real_set(size_t index)
{
    real_set *set = &sets[index];
    if (!set->messages.count && index < REAL_CAPTURES)
        ley_real_load_capture(set, path_in(set, "capture.pcap"));
    else if (!set->messages.count)
        load_records(set);
    return set;
}

char *ley_real_file(real_set *set, const char *name)
{
    ley_bytes file;
    if (!ley_file_map(path_in(set, name), &file, NULL))
        return NULL;
    char *text = memcpy(LEY_ARENA_NEW(&set->arena, char, file.size + 1), file.data, file.size);
    ley_file_unmap(file);
    return text;
}

ley_message ley_real_decode(real_set *set, size_t index)
{
    assert_in_range(index, 0, set->messages.count - 1);
    const ley_captured *captured = &set->messages.items[index];
    ley_message message;
    ley_error error;
    if (!ley_message_decode(captured->bytes, captured->direction, &set->arena, &message, &error))
        fail_msg("%s, message %zu: %s", set->folder, index, error.message);
    return message;
}
