/* The targets under libFuzzer, which passes over options that begin with two dashes:
 *
 *     fuzzer --sow=FOLDER                               writes each target's seeds under FOLDER
 *     fuzzer --target=NAME --seconds=N CORPUS [FLAGS]   fuzzes for N seconds of CPU
 *     fuzzer --target=NAME FILE                         runs one input
 *     fuzzer --target=NAME --shrink=FILE                drops the steps that a fault can do without
 */
#include "fuzz.h"

#include "fixtures.h"

#include <leyline/os.h>

#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

int LLVMFuzzerInitialize(int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);
size_t LLVMFuzzerCustomCrossOver(const uint8_t *data, size_t size, const uint8_t *donor,
                                 size_t donor_size, uint8_t *out, size_t room, unsigned seed);
void __ubsan_on_report(void); // NOLINT(bugprone-reserved-identifier)

static const fuzz_target *target;
static double seconds = INFINITY;
static size_t inputs, undefined;
static bool shrinking;
static ley_bytes current; /* the input that libFuzzer is running */

/* UBSan reports each place once and carries on, so one run can find many. */
void __ubsan_on_report(void) // NOLINT(bugprone-reserved-identifier)
{
    if (shrinking)
        _exit(EXIT_FAILURE);
    if (!current.data)
        return;
    const char *name = ley_format(&test_arena, "%s-undefined-%zu", target->name, ++undefined);
    fprintf(stderr, "saved %s\n", name);
    save_file(name, current);
}

static const char *option(char **arguments, const char *prefix)
{
    for (; *arguments; arguments++)
        if (strncmp(*arguments, prefix, strlen(prefix)) == 0)
            return *arguments + strlen(prefix);
    return NULL;
}

static _Noreturn void sow(const char *folder)
{
    ley_fuzz_write_world();
    for (const fuzz_target *const *each = ley_fuzz_targets; *each; each++) {
        const char *corpus = ley_format(&test_arena, "%s/%s", folder, (*each)->name);
        fuzz_inputs seeds = {0};
        (*each)->sow(&seeds);
        assert_true(ley_folder_make(corpus, NULL));
        for (size_t i = 0; i < seeds.count; i++)
            save_file(ley_format(&test_arena, "%s/seed-%zu", corpus, i),
                      ley_buffer_bytes(&seeds.items[i]));
        ley_fuzz_free(&seeds);
    }
    exit(EXIT_SUCCESS);
}

static bool fails(ley_bytes input)
{
    int status = 0;
    if (fork() == 0) {
        close(STDERR_FILENO);
        ley_fuzz_run(target, input);
        _exit(EXIT_SUCCESS);
    }
    wait(&status);
    return status != 0;
}

/* Tries without long runs of steps first, and then without each. */
static _Noreturn void shrink(const char *path)
{
    enum { LONGEST_RUN = 16 };
    ley_buffer best = load_file(path), trial = {0};
    shrinking = true;
    assert_true(fails(ley_buffer_bytes(&best)));
    for (int run = LONGEST_RUN; run > 0; run /= 4) {
        for (size_t at = 0; at < best.count;) {
            ley_bytes rest = bytes_from(ley_buffer_bytes(&best), at);
            for (int i = 0; i < run; i++)
                if (!ley_fuzz_next(&rest, &(fuzz_step){0}))
                    rest.size = 0;
            trial.count = 0;
            ley_buffer_append(&trial, best.items, at);
            ley_buffer_append(&trial, rest.data, rest.size);
            if (fails(ley_buffer_bytes(&trial)))
                memcpy(best.items, trial.items, best.count = trial.count);
            else
                at = best.count - rest.size;
        }
    }
    save_file(path, ley_buffer_bytes(&best));
    free(trial.items);
    exit(EXIT_SUCCESS);
}

static double cpu_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static void report(void)
{
    printf("%s: %zu inputs in %.0f s of CPU\n", target->name, inputs, cpu_seconds());
    fflush(stdout);
}

int LLVMFuzzerInitialize(UNUSED int *count, char ***arguments)
{
    const char *name = option(*arguments, "--target="), *value;
    setenv("CMOCKA_TEST_ABORT", "1", true);
    if ((value = option(*arguments, "--sow=")))
        sow(value);
    for (const fuzz_target *const *each = ley_fuzz_targets; name && *each; each++)
        if (strcmp((*each)->name, name) == 0)
            target = *each;
    if (!target) {
        fputs("fuzzer: name a target with --target=NAME\n", stderr);
        exit(EXIT_FAILURE);
    }
    if ((value = option(*arguments, "--shrink=")))
        shrink(value);
    if ((value = option(*arguments, "--seconds=")))
        seconds = strtod(value, NULL);
    return atexit(report);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    inputs++;
    current = (ley_bytes){data, size};
    ley_fuzz_run(target, current);
    return 0;
}

static size_t hand_over(ley_buffer made, uint8_t *out, size_t room)
{
    size_t size = made.count < room ? made.count : room;
    if (size)
        memcpy(out, made.items, size);
    free(made.items);
    return size;
}

/* libFuzzer's own limit is on the wall clock, and it takes an exit during an input for a fault. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    ley_buffer made = {0};
    if (cpu_seconds() > seconds)
        exit(EXIT_SUCCESS);
    ley_fuzz_mutate(target, (ley_bytes){data, size}, &(ley_random){seed}, &made);
    return hand_over(made, data, room);
}

size_t LLVMFuzzerCustomCrossOver(const uint8_t *data, size_t size, const uint8_t *donor,
                                 size_t donor_size, uint8_t *out, size_t room, unsigned seed)
{
    ley_buffer made = {0};
    ley_random random = {seed};
    if (*target->invented)
        ley_fuzz_splice((ley_bytes){data, size}, (ley_bytes){donor, donor_size}, &random, &made);
    else
        ley_fuzz_mutate(target, (ley_bytes){data, size}, &random, &made);
    return hand_over(made, out, room);
}
