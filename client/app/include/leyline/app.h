/* The whole program, as a function that tests can call. */
#pragma once

/* Returns the exit status: 0 done, 1 failed with one line on standard error, 2 wrong usage. */
int ley_main(int argc, char **argv);
