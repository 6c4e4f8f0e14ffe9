/* Commands for targets, fighting and magic. See command.h. */
#pragma once

/* clang-format off */
#define LEY_COMBAT_COMMANDS(X) \
    X(SELECT, select, IN_WORLD, "guid") /* any known object, carried or not; 0 for none */
/* clang-format on */
