/* Says whether a body is somewhere it cannot be. It shares nothing with the sweep: it uses no
 * physics trees and no cell lists, only distances to every solid in the world. */
#pragma once

#include "island.h"

typedef struct solid solid;

typedef struct {
    const island *world;
    LEY_ARRAY(solid) solids;
    LEY_ARRAY(vec3s) corners; /* three to a triangle */
    ley_position focus;       /* `near` holds the solids around here */
    LEY_ARRAY(const solid *) near;
} judge;

/* Takes in the world's statics, buildings and rooms, and its crowd as it is now. */
void ley_judge_open(judge *j, const island *world);
void ley_judge_close(judge *j);
/* What is wrong with this body being here, or NULL. */
const char *ley_judge_fault(judge *j, figure who, ley_position position);
