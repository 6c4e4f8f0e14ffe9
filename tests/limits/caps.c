#include "caps.h"

#include "support.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>

/* Room for the sanitizers on a slow machine; without its limit each case takes many times more. */
enum { MOST_SECONDS = 20, MOST_KIB = 1 << 20, CHECKS_A_SECOND = 10 };

static volatile sig_atomic_t checks;

static void check_caps(UNUSED int signal)
{
    static const char why[] = "the case went over its cap on time or memory\n";
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    if (++checks > MOST_SECONDS * CHECKS_A_SECOND || usage.ru_maxrss > MOST_KIB)
        _exit(write(STDERR_FILENO, why, sizeof why - 1) ? 1 : 2);
}

int ley_caps_restart(UNUSED void **state)
{
    checks = 0;
    return 0;
}

__attribute__((constructor)) static void start_checking(void)
{
    struct timeval often = {.tv_usec = 1000000 / CHECKS_A_SECOND};
    sigaction(SIGPROF, &(struct sigaction){.sa_handler = check_caps, .sa_flags = SA_RESTART}, NULL);
    setitimer(ITIMER_PROF, &(struct itimerval){often, often}, NULL);
}
