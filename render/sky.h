/* The Region's sky objects: domes, clouds, the sun and moons, stars and rain. */
#pragma once

#include "batches.h"
#include "daylight.h"
#include "stock.h"

/* Asks for every model of the day's weather, so that none is late when its hour comes. */
void ley_sky_want(const ley_moment *moment, ley_stock *stock, ley_loader *loader);
void ley_sky_add(const ley_moment *moment, const ley_stock *stock, const ley_view *view,
                 ley_batches *batches);
