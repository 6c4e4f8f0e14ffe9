/* Which DAT files a command runs on. */
#pragma once

#include "options.h"

/* The folder that the options name or imply; failing that the demo world, which is generated the
 * first time and then kept in the user's cache. */
ley_assets *ley_dats_open(const ley_options *options, ley_error *error);
