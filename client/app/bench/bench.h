/* What the parts of the benchmark have in common. Each part is a row of the table in bench.c. */
#pragma once

#include "options.h"

typedef struct {
    const char *key; /* in the JSON; ends with its unit */
    double value;
    const char *what; /* a few words for the table */
} ley_result;

typedef struct {
    const ley_options *options;
    const char *folder; /* holds the stress world's DAT files, of any number of rows */
    double launch_time; /* seconds of processor that the program took to reach the command */
    ley_arena arena;    /* lasts until the figures are printed */
    LEY_ARRAY(ley_result) figures;
    size_t parts_done, part_count;
} ley_bench;

/* The strings must last as long as the bench's arena. */
void ley_bench_report(ley_bench *bench, const char *key, double value, const char *what);
/* Shows how far the running part has got, from 0 to 1. */
void ley_bench_progress(const ley_bench *bench, double done);
/* As much of the usual count of rounds or frames as --effort asks for; at least 1. */
size_t ley_bench_scaled(const ley_bench *bench, size_t usual);
/* The value that this share of the samples do not exceed: 0.5 for the median. Sorts them. */
double ley_bench_quantile(double *samples, size_t count, double share);

/* A part opens what it needs, measures, reports and frees. False, with `error` filled, if it could
 * not, or if the work that it timed came out wrong. */
typedef bool ley_bench_part(ley_bench *bench, ley_error *error);

ley_bench_part ley_bench_start, ley_bench_crowd, ley_bench_scaling, ley_bench_characters,
    ley_bench_drawing;
ley_bench_part ley_bench_messages;
ley_bench_part ley_bench_records;
ley_bench_part ley_bench_sweeps;
