/* Threads that do slow work so that a frame never waits. One thread owns the pool. */
#pragma once

#include <stdbool.h>

/* Put this first in a struct that holds the job's input and output. */
typedef struct ley_job {
    void (*run)(struct ley_job *job);
    struct ley_job *next; /* the pool's */
} ley_job;

typedef struct ley_workers ley_workers;

/* With 0 threads a job runs when it is submitted, which makes its timing repeatable. */
ley_workers *ley_workers_create(int threads);
/* Every job must have been collected. */
void ley_workers_destroy(ley_workers *workers);
/* Jobs start in the order given. The job is the pool's until it is collected. */
void ley_workers_submit(ley_workers *workers, ley_job *job);
/* A finished job, or NULL. With `wait`, NULL only once none is outstanding. */
ley_job *ley_workers_collect(ley_workers *workers, bool wait);
