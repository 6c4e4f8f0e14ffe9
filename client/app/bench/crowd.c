/* The crowd scene. */
#include "bench/bench.h"

bool ley_bench_crowd(ley_bench *bench, ley_error *error)
{
    (void)bench;
    return ley_fail(error, "the crowd scene is not built yet");
}
