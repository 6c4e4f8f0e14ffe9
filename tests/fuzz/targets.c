#include "fuzz.h"

#include <signal.h>
#include <sys/time.h>
#include <unistd.h>

/* Seconds of CPU, so that a busy machine makes no difference. A usual input takes hundredths. */
enum { INPUT_LIMIT = 5 };

const fuzz_target *const ley_fuzz_targets[] = {
    &ley_fuzz_link, &ley_fuzz_game,    &ley_fuzz_dat,       &ley_fuzz_records,
    &ley_fuzz_pak,  &ley_fuzz_patches, &ley_fuzz_recording, NULL,
};

static void too_slow(UNUSED int number)
{
    static const char complaint[] = "an input is taking too long\n";
    if (write(STDERR_FILENO, complaint, sizeof complaint - 1))
        abort();
}

void ley_fuzz_run(const fuzz_target *target, ley_bytes input)
{
    signal(SIGVTALRM, too_slow);
    setitimer(ITIMER_VIRTUAL, &(struct itimerval){.it_value.tv_sec = INPUT_LIMIT}, NULL);
    target->run(input.data, input.size);
    setitimer(ITIMER_VIRTUAL, &(struct itimerval){0}, NULL);
}
