/* Commands for the character's own numbers, and the settings that the server keeps. See command.h.
 */
#pragma once

#define LEY_SHEET_COMMANDS(X)
