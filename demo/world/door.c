/* The house's door. Its origin is the middle of the threshold, and it opens toward +y. */
#include "effects.h"
#include "kit/motions.h"
#include "materials.h"
#include "subjects.h"

#define WIDTH 1.8f
#define HEIGHT 2.5f

static void make_swing(workshop *shop)
{
    const float seconds = 0.8f, degrees = 100;
    const vec3s hinge = V3(-WIDTH / 2, 0, 0);
    ley_animation swing = ley_kit_animation(shop, 1, seconds, false);
    int32_t last = (int32_t)swing.frame_count - 1;
    for (int32_t i = 0; i <= last; i++) {
        ley_frame turned = frame_at(hinge, -degrees * glm_smooth((float)i / (float)last));
        *swing.frames[i].parts = ley_frame_compose(turned, frame_at(glms_vec3_negate(hinge), 0));
    }
    /* It stops being solid as it starts to open, and is solid again only when shut. */
    ley_hook hooks[] = {{LEY_HOOK_SOUND, .wave = ley_kit_once(shop, ley_demo_creak)},
                        {LEY_HOOK_ETHEREAL, LEY_HOOK_FORWARD, .on = true},
                        {LEY_HOOK_ETHEREAL, LEY_HOOK_BACKWARD, .on = false}};
    swing.frames[1].hooks = hooks;
    swing.frames[1].hook_count = LEY_COUNT(hooks);
    uint32_t id = ley_kit_add(shop, &swing), style = LEY_STYLE_NON_COMBAT;

    repertoire r = ley_kit_repertoire(shop, MOTIONS_DOOR);
    ley_kit_style(&r, style, LEY_MOTION_OFF);
    ley_kit_cycle(&r, style, LEY_MOTION_OFF, (ley_motion_clip){id, 0, 0, 0});
    ley_kit_cycle(&r, style, LEY_MOTION_ON, (ley_motion_clip){id, last, last, 0});
    ley_kit_link(&r, style, LEY_MOTION_OFF, LEY_MOTION_ON,
                 (ley_motion_clip){id, 0, last, FRAME_RATE});
    ley_kit_link(&r, style, LEY_MOTION_ON, LEY_MOTION_OFF,
                 (ley_motion_clip){id, 0, last, -FRAME_RATE});
    ley_kit_add(shop, &r.table);
}

void ley_demo_make_door(workshop *shop)
{
    model m = ley_kit_model(shop, &ley_demo_planks);
    m.role = DRAWN | SOLID;
    ley_kit_box(&m, V3(-WIDTH / 2, -0.05f, 0), V3(WIDTH / 2, 0.05f, HEIGHT));
    m.role = DRAWN;
    m.paint = &ley_demo_iron;
    ley_kit_box(&m, V3(-WIDTH / 2, -0.065f, 0.45f), V3(0.4f, 0.065f, 0.55f));
    ley_kit_box(&m, V3(-WIDTH / 2, -0.065f, 1.95f), V3(0.4f, 0.065f, 2.05f));
    ley_kit_ball(&m, V3(0.68f, 0, 1.15f), V3(0.06f, 0.14f, 0.06f));
    ley_kit_prop(&m, (ley_setup){.id = SETUP_DOOR});
    make_swing(shop);
}
