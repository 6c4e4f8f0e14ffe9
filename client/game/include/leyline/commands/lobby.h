/* Commands for the character list, making a character, and the way into the world and out. See
 * command.h. */
#pragma once

#define LEY_LOBBY_COMMANDS(X) X(LOG_OUT, log_out, ALWAYS, "")
