/* Commands for houses, chess and contracts. See command.h. */
#pragma once

#define LEY_PASTIMES_COMMANDS(X)
