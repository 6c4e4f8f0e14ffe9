/* Places as people write them. */
#pragma once

#include <leyline/assets.h>

/* Somewhere to look from, at a landblock (A9B4), a cell (0xA9B40100) or a map coordinate
 * (42.1N, 33.6E): above the land, or at eye level in a room. */
bool ley_place_find(ley_assets *assets, const char *text, ley_position *position, ley_error *error);
