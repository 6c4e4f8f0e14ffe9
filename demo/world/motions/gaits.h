/* How bipeds move. */
#pragma once

#include "kit/biped.h"

/* Makes the motion table `id` and its animations, fitted to this build. Only people use weapons,
 * and make gestures. */
void ley_demo_make_gaits(workshop *shop, uint32_t id, const build *b, bool is_person);
