/* The scene's particles. */
#pragma once

#include "landscape.h"
#include "stock.h"

void ley_particles_want(const ley_scene *scene, ley_stock *stock, ley_loader *loader);
void ley_particles_add(const ley_stock *stock, const ley_landscape *landscape,
                       ley_gathering *gathering);
