/* Real time for the main loops, and the user's request to end them. */
#pragma once

#include <stdbool.h>

/* Sleeps until at least `period` seconds after `since` on ley_clock_now, and returns the time. */
double ley_pace(double since, double period);

/* From here on, Ctrl-C and a request to terminate only ask to quit, so that we can log out. */
void ley_quit_listen(void);
void ley_quit_ask(void);
/* How often quitting has been asked for. */
int ley_quit_requests(void);
