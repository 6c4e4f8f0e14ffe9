/* Which DAT files a command runs on. */
#pragma once

#include "options.h"

#include <leyline/pak.h>

/* The folder that the options name or imply; failing that the demo world, which is generated the
 * first time and then kept in the user's cache. Its pak is used if it has a good one. */
ley_assets *ley_dats_open(const ley_options *options, ley_error *error);
/* Says so if the pak turned out to be damaged. NULL is allowed. */
void ley_dats_close(ley_assets *assets);

/* The retail-sized world, which is kept in the cache likewise. */
const char *ley_dats_stress_folder(ley_arena *arena, ley_error *error);

/* Where a DAT folder's pak is kept: in the user's cache, since the folder is only ever read. */
const char *ley_dats_pak_path(const char *folder, ley_arena *arena, ley_error *error);
/* On every core, showing its progress, and stopping if the user asks to quit. */
bool ley_dats_bake(ley_assets *assets, const char *path, ley_bake_tally *tally, ley_error *error);
