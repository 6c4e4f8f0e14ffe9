#include "portrait.h"

#include "quads.h"

#define FIELD_OF_VIEW 24.0f
#define HEADROOM 1.12f   /* how much larger the picture is than what it frames */
#define HEAD_SHARE 0.24f /* of a figure's height, that a close view frames */

enum { SITTER = 1, SAMPLES = 4 };

const ley_daylight ley_portrait_light = {.sun = {{-0.4f, -0.75f, 0.5f}},
                                         .sun_colour = {{0.62f, 0.58f, 0.52f}},
                                         .object_ambient = {{0.5f, 0.5f, 0.54f}},
                                         .fog_far = 1};

void ley_portrait_follow(ley_portrait *portrait, ley_loader *loader, const ley_canvas *canvas)
{
    portrait->scene = (ley_scene){.canvas = canvas, .objects = &portrait->sitter};
    if (canvas && canvas->figure.setup) {
        const ley_quad *quad = &canvas->quads.items[canvas->figure_quad];
        portrait->scene.width = (int)quad->a[2];
        portrait->scene.height = (int)quad->a[3];
        portrait->scene.object_count = 1;
        portrait->sitter = (ley_scene_object){.id = SITTER,
                                              .setup = canvas->figure.setup,
                                              .appearance = canvas->figure.appearance,
                                              .revision = canvas->figure.revision};
    }
    ley_cast_follow(&portrait->cast, loader, &portrait->scene);
}

/* Looks north at a model that stands at the origin. */
static ley_camera camera_for(const ley_scene *scene, ley_box box)
{
    float closeness = glm_clamp_zo(scene->canvas->figure.closeness);
    float share = glm_lerp(1, HEAD_SHARE, closeness), height = (box.high.z - box.low.z) * share;
    float reach = share * fmaxf(fmaxf(-box.low.x, box.high.x), fmaxf(-box.low.y, box.high.y));
    float half = HEADROOM * fmaxf(height / 2, reach * (float)scene->height / (float)scene->width);
    float distance = half / tanf(glm_rad(FIELD_OF_VIEW) / 2) + reach + LEY_NEAR_PLANE;
    return (ley_camera){
        {.frame = {LEY_VEC3(0, -distance, box.high.z - height / 2), LEY_FRAME_IDENTITY.rotation}},
        FIELD_OF_VIEW};
}

bool ley_portrait_gather(ley_portrait *portrait, ley_gathering *gathering)
{
    gathering->scene = &portrait->scene;
    bool whole = ley_cast_dress(&portrait->cast, gathering);
    const ley_look *look = portrait->cast.actors.items[0]->look;
    portrait->scene.camera = camera_for(&portrait->scene, look ? look->box : (ley_box){0});
    gathering->view = ley_view_of(&portrait->scene);
    if (look) {
        versors rotation = ley_heading_rotation(180 + portrait->scene.canvas->figure.turn);
        ley_batches_add(&gathering->batches, &gathering->view,
                        &(ley_placement){.look = look,
                                         .frame.rotation = rotation,
                                         .scale = 1,
                                         .full_detail = true,
                                         .pass = LEY_PASS_MOVING});
    }
    ley_batches_send(&gathering->batches, gathering->draws);
    return whole;
}

void ley_portrait_draw(ley_portrait *portrait, const ley_gathering *gathering, ley_tally *tally)
{
    ley_target_use(&portrait->picture, gathering->view.lens.width, gathering->view.lens.height,
                   SAMPLES);
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    ley_draws_issue(gathering->draws, LEY_PASS_MOVING, false, tally);
    ley_draws_issue(gathering->draws, LEY_PASS_BLENDED, false, tally);
    ley_target_resolve(&portrait->picture);
    ley_gl_bind(LEY_UNIT_FIGURE, GL_TEXTURE_2D, portrait->picture.colour);
}

void ley_portrait_free(ley_portrait *portrait)
{
    ley_cast_free(&portrait->cast);
    ley_target_free(&portrait->picture);
}
