/* Commands for fellowships, allegiances, trade and player killing. See command.h. */
#pragma once

#define LEY_SOCIETY_COMMANDS(X)
