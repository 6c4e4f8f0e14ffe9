/* Keeps the links alive while the main thread is stuck in the window system, as it is for as long
 * as a window is dragged on Windows, or hidden on Wayland. */
#pragma once

typedef struct ley_keeper ley_keeper;

/* `step` is called from another thread, and only between the two calls below. */
ley_keeper *ley_keeper_create(void (*step)(void *context), void *context);
void ley_keeper_destroy(ley_keeper *keeper);

/* Around a call that may block. Like the one above, each does nothing with NULL. */
void ley_keeper_hand_over(ley_keeper *keeper);
void ley_keeper_take_back(ley_keeper *keeper);
