/* Commands for items, containers, vendors and books. See command.h. */
#pragma once

#define LEY_THINGS_COMMANDS(X) X(USE, use, IN_WORLD, "guid") X(EXAMINE, examine, IN_WORLD, "guid")
