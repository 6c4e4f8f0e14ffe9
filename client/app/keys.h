/* The keyboard and mouse in live play. */
#pragma once

#include "screen.h"

#include <leyline/party.h>

/* Turns an event into commands for the session, or into typing. */
void ley_keys_handle(ley_screen *screen, ley_session *session, const SDL_Event *event);
