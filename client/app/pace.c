#include "pace.h"

#include <leyline/os.h>

#include <signal.h>

static volatile sig_atomic_t requests;

double ley_pace(double since, double period)
{
    ley_clock_sleep(since + period - ley_clock_now());
    return ley_clock_now();
}

static void on_signal(int number)
{
    signal(number, on_signal); /* Windows forgets it each time */
    requests++;
}

void ley_quit_listen(void)
{
    requests = 0;
    signal(SIGINT, on_signal);
    signal(SIGTERM, on_signal);
}

void ley_quit_ask(void)
{
    requests++;
}

int ley_quit_requests(void)
{
    return requests;
}
