/* Commands for chat, and what the server tells and asks the player. See command.h. */
#pragma once

#define LEY_TALK_COMMANDS(X) X(SAY, say, IN_WORLD, "text")
