/* The fuzz targets without libFuzzer. A fault ends the program, by a sanitizer or an assertion. */
#include "fuzz.h"

#include "fixtures.h"

#include <leyline/os.h>

#include <string.h>

enum { MUTATIONS = 60 }; /* for each target */

/* A finding's name begins with its target's. */
static void findings_are_mended(UNUSED void **state)
{
    const char *folder = LEY_TESTS "/fuzz/findings";
    for (const char **name = ley_folder_files(folder, &test_arena); *name; name++) {
        const fuzz_target *const *target = ley_fuzz_targets;
        while (*target && strncmp(*name, (*target)->name, strlen((*target)->name)) != 0)
            target++;
        assert_non_null(*target);
        print_message("%s\n", *name);
        ley_buffer input = load_file(ley_format(&test_arena, "%s/%s", folder, *name));
        ley_fuzz_run(*target, ley_buffer_bytes(&input));
    }
}

static void seeds_and_their_mutations_run(void **state)
{
    const fuzz_target *target = *state;
    fuzz_inputs seeds = {0};
    ley_buffer mutated = {0};
    ley_random random = {0};
    target->sow(&seeds);
    assert_true(seeds.count > 0);
    LEY_EACH (seed, &seeds)
        ley_fuzz_run(target, ley_buffer_bytes(seed));
    for (int i = 0; i < MUTATIONS; i++) {
        mutated.count = 0;
        ley_fuzz_mutate(target, ley_buffer_bytes(&seeds.items[below(&random, seeds.count)]),
                        &random, &mutated);
        ley_fuzz_run(target, ley_buffer_bytes(&mutated));
    }
    free(mutated.items);
    ley_fuzz_free(&seeds);
}

#define TARGET(name)                                                                               \
    {                                                                                              \
#name, seeds_and_their_mutations_run, .initial_state = (void *)&ley_fuzz_##name            \
    }

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(findings_are_mended),
        TARGET(link),
        TARGET(game),
        TARGET(dat),
        TARGET(records),
        TARGET(pak),
        TARGET(patches),
        TARGET(recording),
    };
    ley_fuzz_write_world();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
