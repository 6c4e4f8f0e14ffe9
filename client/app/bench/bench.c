/* Runs the chosen parts of the benchmark, and prints their figures. */
#include "bench/bench.h"

#include "commands.h"
#include "dats.h"
#include "progress.h"

#include <leyline/os.h>

#include <SDL_hints.h>
#include <cJSON.h>
#include <string.h>

static const struct {
    const char *name;
    ley_bench_part *run;
    bool is_usual; /* runs when none is named */
} parts[] = {
    {"start", ley_bench_start, true}, /* first, while nothing is warm */
    {"records", ley_bench_records, true},       {"messages", ley_bench_messages, true},
    {"sweeps", ley_bench_sweeps, true},         {"crowd", ley_bench_crowd, true},
    {"characters", ley_bench_characters, true}, {"drawing", ley_bench_drawing, true},
    {"scaling", ley_bench_scaling, false},
};

void ley_bench_report(ley_bench *bench, const char *key, double value, const char *what)
{
    LEY_PUSH(&bench->figures, (ley_result){key, value, what});
}

void ley_bench_progress(const ley_bench *bench, double done)
{
    ley_progress_show(((double)bench->parts_done + fmin(done, 0.99)) / (double)bench->part_count);
}

size_t ley_bench_scaled(const ley_bench *bench, size_t usual)
{
    return (size_t)fmax(1, round((double)usual * bench->options->effort));
}

static int by_size(const void *a, const void *b)
{
    double x = *(const double *)a, y = *(const double *)b;
    return (x > y) - (x < y);
}

double ley_bench_quantile(double *samples, size_t count, double share)
{
    qsort(samples, count, sizeof *samples, by_size);
    return samples[(size_t)fmax(1, ceil(share * (double)count)) - 1];
}

static void print_table(const ley_bench *bench)
{
    LEY_EACH (figure, &bench->figures) {
        int decimals = figure->value >= 100 || figure->value == floor(figure->value) ? 0 : 3;
        printf("%-30s %12.*f  %s\n", figure->key, decimals, figure->value, figure->what);
    }
}

static void print_json(const ley_bench *bench)
{
    cJSON *object = cJSON_CreateObject();
    LEY_EACH (figure, &bench->figures)
        cJSON_AddNumberToObject(object, figure->key, round(figure->value * 1e4) / 1e4);
    char *text = cJSON_Print(object);
    puts(text);
    cJSON_free(text);
    cJSON_Delete(object);
}

static bool choose(ley_bench *bench, bool *chosen, ley_error *error)
{
    const ley_options *options = bench->options;
    const char *names = parts[0].name;
    for (size_t p = 1; p < LEY_COUNT(parts); p++)
        names = ley_format(&bench->arena, "%s, %s", names, parts[p].name);
    for (int i = 0; i < options->operand_count; i++) {
        size_t p = 0;
        while (p < LEY_COUNT(parts) && strcmp(parts[p].name, options->operands[i]) != 0)
            p++;
        if (p == LEY_COUNT(parts))
            return ley_fail(error, "the benchmark has no part \"%s\"; it has %s",
                            options->operands[i], names);
        chosen[p] = true;
    }
    for (size_t p = 0; p < LEY_COUNT(parts); p++) {
        chosen[p] |= !options->operand_count && parts[p].is_usual;
        bench->part_count += chosen[p];
    }
    return true;
}

static bool measure(ley_bench *bench, ley_error *error)
{
    bool chosen[LEY_COUNT(parts)] = {false};
    if (!choose(bench, chosen, error))
        return false;
    bench->folder = bench->options->dat_folder ? bench->options->dat_folder
                                               : ley_dats_stress_folder(&bench->arena, error);
    bool going = bench->folder;
    for (size_t p = 0; p < LEY_COUNT(parts) && going; p++) {
        if (!chosen[p])
            continue;
        ley_bench_progress(bench, 0);
        going = parts[p].run(bench, error);
        bench->parts_done++;
    }
    ley_progress_show(1);
    return going;
}

bool ley_bench_command(const ley_options *options, ley_error *error)
{
    ley_bench bench = {.options = options, .launch_time = ley_clock_process()};
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE); /* mixed, unheard */
    bool measured = measure(&bench, error);
    if (measured)
        (options->json ? print_json : print_table)(&bench);
    free(bench.figures.items);
    ley_arena_free(&bench.arena);
    return measured;
}
