/* Twenty undrawn characters in one process, standing together in the town. */
#include "bench/heap.h"
#include "bench/trial.h"

enum { CHARACTERS = 20, IDLE_FRAMES = 3 * LEY_TRIAL_RATE };

/* Adds up the frames' time. */
static bool idle(ley_trial *trial, size_t frames, double *cpu, ley_error *error)
{
    *cpu = 0;
    for (size_t i = 0; i < frames; i++) {
        if (!ley_trial_frame(trial, error))
            return false;
        *cpu += trial->frame_cpu;
    }
    return true;
}

/* Until there are so many, and they have been told of all that is around them. */
static bool fill(ley_trial *trial, size_t count, ley_error *error)
{
    while (ley_party_count(trial->stage.party) < count)
        if (!ley_trial_join(trial, error))
            return false;
    return ley_trial_enter(trial, error) && idle(trial, LEY_TRIAL_RATE / 2, &(double){0}, error);
}

static bool measure(ley_bench *bench, ley_trial *trial, ley_error *error)
{
    if (!fill(trial, 1, error))
        return false;
    double one = (double)ley_heap_used().bytes / 1e6, cpu;
    size_t frames = ley_bench_scaled(bench, IDLE_FRAMES);
    if (!fill(trial, CHARACTERS, error) || !idle(trial, frames, &cpu, error))
        return false;
    double all = (double)ley_heap_used().bytes / 1e6, seconds = (double)frames / LEY_TRIAL_RATE;
    ley_bench_report(bench, "mb_first_character", one, "undrawn, with the land that all share");
    ley_bench_report(bench, "mb_per_extra_character", (all - one) / (CHARACTERS - 1), "of twenty");
    ley_bench_report(bench, "idle_cpu_percent", 100 * cpu / seconds / CHARACTERS,
                     "of a core, for each");
    return true;
}

bool ley_bench_characters(ley_bench *bench, ley_error *error)
{
    ley_trial trial = {.options.display = LEY_DISPLAY_HEADLESS};
    bool measured = ley_trial_open(&trial, bench, "town", error) && measure(bench, &trial, error);
    ley_trial_close(&trial);
    return measured;
}
