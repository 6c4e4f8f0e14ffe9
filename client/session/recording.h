/* The recording file: a game's inputs, in order. docs/replay.md gives the format. */
#pragma once

#include <leyline/game.h>

/* From the build. */
extern const char ley_game_version[];

/* Strings are UTF-8. */
typedef struct {
    const char *game_version;
    uint64_t dats; /* their fingerprint */
    double began;
    ley_login login; /* its password is never stored, and reads as empty */
} ley_recording_header;

typedef struct {
    ley_input input; /* a datagram may be the client's own, which only watching needs */
    uint32_t hash;   /* for a frame: the low half of the game's, once the frame had run */
} ley_recording_entry;

typedef struct ley_recorder ley_recorder;

ley_recorder *ley_recorder_open(const char *path, ley_recording_header header, ley_error *error);
bool ley_recorder_add(ley_recorder *recorder, ley_recording_entry entry, ley_error *error);
/* Frees it either way. False if the last of it could not be written. */
bool ley_recorder_close(ley_recorder *recorder, ley_error *error);

typedef struct ley_recording ley_recording;

/* Whether the file begins as a recording does. */
bool ley_is_recording(const char *path);
ley_recording *ley_recording_open(const char *path, ley_error *error);
void ley_recording_close(ley_recording *recording);
const ley_recording_header *ley_recording_header_of(const ley_recording *recording);
/* False at the end. The entry lasts until the next call. */
bool ley_recording_next(ley_recording *recording, ley_recording_entry *entry);
/* Whether reading has come to a cut or to damage, rather than to the proper end. */
bool ley_recording_is_cut(const ley_recording *recording);

/* For a header's `dats`. */
uint64_t ley_recording_dats(const ley_assets *assets);
