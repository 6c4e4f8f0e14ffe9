/* Sounds, and the tables that choose them. See records.h for what holds for all records. */
#pragma once

#include <leyline/memory.h>

enum { LEY_WAVE_PCM = 1, LEY_WAVE_MP3 = 0x55 };

/* Windows' WAVEFORMATEX and the samples that it describes. Nothing here is checked. */
typedef struct {
    uint32_t id;
    uint16_t format;
    uint16_t channels;
    uint32_t sample_rate, bytes_per_second;
    uint16_t block_size; /* bytes in one sample of every channel */
    uint16_t bits;       /* 8 is unsigned and 16 signed */
    ley_bytes extra;     /* the rest of the header, after its own 16-bit length; only MP3 has any */
    ley_bytes data;
} ley_wave;

/* A PCM wave over `samples`, which are not copied. */
ley_wave ley_wave_pcm(uint32_t id, uint32_t sample_rate, uint16_t channels, uint16_t bits,
                      ley_bytes samples);
/* Appends a file that a sound library plays: a WAV file, or an MP3's frames as they are. */
void ley_wave_file(const ley_wave *wave, ley_buffer *out);

typedef struct {
    uint32_t wave;
    float priority;    /* when voices run out, the lowest gives way */
    float probability; /* that it plays at all, once chosen */
    float volume;      /* from 0 to 1 */
} ley_sound_choice;

typedef struct {
    uint32_t key; /* the sound type that hooks, ambiences and the server name */
    ley_sound_choice *choices;
    uint32_t choice_count;
} ley_sound_entry;

typedef struct {
    uint32_t id;
    ley_sound_entry root; /* never played; retail's has key 0 and one choice with no wave */
    ley_sound_entry *sounds;
    uint32_t sound_count;
} ley_sound_table;

/* One of a sound type's choices, each as likely, for a `roll` from 0 up to 1. NULL if the table is
 * NULL or has none. */
const ley_sound_choice *ley_sound_table_pick(const ley_sound_table *table, uint32_t sound_type,
                                             double roll);
