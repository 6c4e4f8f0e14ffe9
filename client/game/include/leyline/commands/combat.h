/* Commands for targets, fighting and magic. See command.h. */
#pragma once

#define LEY_COMBAT_COMMANDS(X)
