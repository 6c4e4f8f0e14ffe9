/* The file of trials that ACE's physics has answered, with the world that they were tried in. On
 * disk it is gzipped. docs/collision.md says how it was made. */
#pragma once

#include "island.h"

#include <leyline/codec.h>

enum { VECTOR_FILE_VERSION = 1 };

typedef struct {
    trial trial;
    uint8_t departs; /* we knowingly end elsewhere */
    uint8_t done;    /* as ley_trial_run. The rest is stored only if it was */
    uint32_t cell;
    vec3s origin;
} vector;

typedef struct {
    uint32_t file; /* a ley_dat_kind */
    uint32_t id, size;
    ley_bytes content;
} frozen_record;

typedef struct {
    uint32_t version;
    uint32_t record_count, crowd_count, vector_count;
    frozen_record *records; /* those of the demo world that bear on collision */
    trial *crowd;           /* each stands at its `move.from` */
    vector *vectors;
} vector_file;

void ley_vector_file_layout(ley_codec *c, vector_file *file);
