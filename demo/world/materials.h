/* Paints and patterns that several subjects share. */
#pragma once

#include "kit/paint.h"

pattern ley_demo_mottle, ley_demo_grain, ley_demo_masonry, ley_demo_flagstones, ley_demo_courses;
/* 1 in the middle, and falling softly to 0 at the edges. */
pattern ley_demo_glow;

extern const paint ley_demo_timber, ley_demo_planks, ley_demo_stonework, ley_demo_paving,
    ley_demo_boulder, ley_demo_plaster, ley_demo_roof_tiles, ley_demo_iron, ley_demo_flame,
    ley_demo_straw;
