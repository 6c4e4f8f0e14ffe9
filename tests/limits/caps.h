/* A program that links this is ended once it has had 20 s of the processor, or 1 GiB of memory. */
#pragma once

/* Starts the time again. It serves as a case's setup. */
int ley_caps_restart(void **state);
