/* A folder under check, and the stages of checking it. */
#pragma once

#include "findings.h"
#include "records/layout.h"

#include <leyline/assets.h>
#include <leyline/check.h>
#include <leyline/workers.h>

typedef struct {
    ley_dat *dat; /* NULL if it is absent or cannot be opened */
    ley_dat_entries entries;
    ley_ids image_formats; /* one for each image */
} install_file;

typedef struct {
    const ley_check_desc *desc;
    install_file files[LEY_DAT_KINDS];
    ley_assets *assets; /* NULL if the client could not play from it */
    bool retail;
} ley_install;

typedef struct {
    size_t decoded, unused, empty;
} record_tally;

/* A run of one file's records for a worker to read. */
typedef struct {
    ley_job job;
    const ley_install *install;
    ley_dat_kind file;
    const ley_dat_entry *entries;
    size_t count;

    record_tally tally;
    ley_findings findings;
    ley_ids image_formats;
} ley_check_batch;

void ley_check_batch_run(ley_job *job);

/* These compare a retail install with the last one that retail shipped, and need its `assets`. */
void ley_check_census(const ley_install *install, ley_findings *findings);
void ley_check_known_values(const ley_install *install, ley_findings *findings);
