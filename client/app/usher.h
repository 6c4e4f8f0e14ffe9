/* Decides what a stage's screen shows: the login screen, or one of the party. It does what the
 * login screen, the list of characters and the key that switches between them ask for. */
#pragma once

#include "screen.h"
#include "stage.h"

typedef struct ley_usher ley_usher;

/* Opens the stage's screen: on its world or, if it has none, at the login screen. */
ley_usher *ley_usher_open(ley_stage *stage, ley_error *error);
/* Closes the screen too. NULL is allowed. */
void ley_usher_close(ley_usher *usher);
/* From now on the player logs accounts in and out, so a session may end at any frame. */
void ley_usher_host(ley_usher *usher);

/* Before the party's step, and after it. */
void ley_usher_listen(ley_usher *usher);
void ley_usher_draw(ley_usher *usher);
