/* What swings open. A door's origin is the middle of its threshold, and it opens toward +y. */
#include "effects.h"
#include "kit/motions.h"
#include "materials.h"
#include "subjects.h"

#define WIDTH 1.8f
#define HEIGHT 2.5f

/* The last part turns about `hinge`, by so many degrees about x, y and z. */
static void make_swing(workshop *shop, uint32_t table, uint32_t parts, vec3s hinge, vec3s degrees)
{
    const float seconds = 0.8f;
    ley_animation swing = ley_kit_animation(shop, parts, seconds, false);
    int32_t last = (int32_t)swing.frame_count - 1;
    for (int32_t i = 0; i <= last; i++) {
        vec3s by = glms_vec3_scale(degrees, glm_smooth((float)i / (float)last));
        ley_frame turned = {hinge, ley_kit_turn(by.x, by.y, by.z)};
        swing.frames[i].parts[0] = LEY_FRAME_IDENTITY;
        swing.frames[i].parts[parts - 1] =
            ley_frame_compose(turned, frame_at(glms_vec3_negate(hinge), 0));
    }
    /* A door stops being solid as it starts to open, and is solid again only when shut. */
    ley_hook hooks[] = {{LEY_HOOK_SOUND, .wave = ley_kit_once(shop, ley_demo_creak)},
                        {LEY_HOOK_ETHEREAL, LEY_HOOK_FORWARD, .on = true},
                        {LEY_HOOK_ETHEREAL, LEY_HOOK_BACKWARD, .on = false}};
    swing.frames[1].hooks = hooks;
    swing.frames[1].hook_count = table == MOTIONS_DOOR ? LEY_COUNT(hooks) : 1;
    uint32_t id = ley_kit_add(shop, &swing), style = LEY_STYLE_NON_COMBAT;

    repertoire r = ley_kit_repertoire(shop, table);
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
    make_swing(shop, MOTIONS_DOOR, 1, V3(-WIDTH / 2, 0, 0), V3(0, 0, 100));
}

void ley_demo_make_chest(workshop *shop)
{
    const float x = 0.5f, y = 0.3f, z = 0.42f;
    const outline arch = {{V3(0, -y, z), V3(0, y, z), V3(0, 0.24f, 0.56f), V3(0, 0.1f, 0.63f),
                           V3(0, -0.1f, 0.63f), V3(0, -0.24f, 0.56f)},
                          6};
    model m = ley_kit_model(shop, &ley_demo_planks);
    outline end = ley_kit_moved(&arch, V3(-x, 0, 0));
    ley_kit_prism(&m, &end, V3(2 * x, 0, 0));
    m.paint = &ley_demo_straw;
    ley_kit_box(&m, V3(-0.06f, y, 0.34f), V3(0.06f, y + 0.025f, 0.48f));
    ley_kit_attach(&m, ley_kit_gfxobj(&m, 0), LEY_FRAME_IDENTITY);
    m.paint = &ley_demo_planks;
    ley_kit_box(&m, V3(-x, -y, 0), V3(x, y, z));
    m.paint = &ley_demo_iron;
    ley_kit_box(&m, V3(-0.38f, -y - 0.01f, 0), V3(-0.3f, y + 0.01f, z - 0.01f));
    ley_kit_box(&m, V3(0.3f, -y - 0.01f, 0), V3(0.38f, y + 0.01f, z - 0.01f));
    ley_kit_box(&m, V3(-0.45f, -0.25f, z), V3(0.45f, 0.25f, z + 0.002f));
    ley_kit_prop(&m, (ley_setup){SETUP_CHEST, CYLINDER(0.45f, 0.63f)});
    make_swing(shop, MOTIONS_CHEST, 2, V3(0, -y, z), V3(80, 0, 0));
}
