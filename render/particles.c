#include "particles.h"

void ley_particles_want(const ley_scene *scene, ley_stock *stock, ley_loader *loader)
{
    for (size_t i = 0; i < scene->particle_count; i++)
        if (i == 0 || scene->particles[i].gfxobj != scene->particles[i - 1].gfxobj)
            ley_stock_want(stock, loader, scene->particles[i].gfxobj);
}

void ley_particles_add(const ley_stock *stock, const ley_landscape *landscape,
                       ley_gathering *gathering)
{
    const ley_scene *scene = gathering->scene;
    const ley_look *look = NULL;
    for (size_t i = 0; i < scene->particle_count; i++) {
        const ley_scene_particle *particle = &scene->particles[i];
        if (i == 0 || particle->gfxobj != particle[-1].gfxobj)
            look = ley_stock_look(stock, particle->gfxobj);
        if (!look)
            continue;
        ley_position at = particle->position;
        ley_placement placement = {
            .look = look,
            .frame = ley_view_frame(&gathering->view, at.cell, at.frame),
            .scale = particle->scale,
            .whole.translucency = particle->translucency,
            .tag = LEY_TAG_INTANGIBLE,
            .pass = LEY_PASS_MOVING,
        };
        if (ley_landscape_expose(landscape, gathering, at.cell, &placement))
            ley_batches_add(&gathering->batches, &gathering->view, &placement);
    }
}
