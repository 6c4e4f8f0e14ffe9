/* What a new character chooses from. */
#include "kit/biped.h"
#include "looks.h"
#include "subjects.h"

typedef struct {
    uint32_t hair_colours[SWATCHES], eye_colours[SWATCHES], clothing_colours[SWATCHES];
    ley_texture_swap same_face; /* ACE wants a swap for each feature, so here is one that is none */
    ley_part_swap heads[3];     /* short, long and short again, so that either can come first */
    ley_hair_style hair[3];
    ley_eye_strip eyes;
    ley_face_strip nose_or_mouth;
    ley_starter_gear tunic, trousers, boots;
} choices;

static void gather_choices(choices *c, workshop *shop)
{
    for (uint32_t i = 0; i < SWATCHES; i++) {
        c->hair_colours[i] = swatch_palette_set(i);
        c->eye_colours[i] = swatch_palette(i);
        c->clothing_colours[i] = swatch_template(i);
    }
    uint32_t texture = ley_demo_face_texture(shop);
    c->same_face = (ley_texture_swap){PART_HEAD, texture, texture};
    ley_appearance plain = {.texture_swaps = &c->same_face, .texture_swap_count = 1};
    c->eyes = (ley_eye_strip){ICON_ANYTHING, ICON_ANYTHING, plain, plain};
    c->nose_or_mouth = (ley_face_strip){ICON_ANYTHING, plain};
    for (size_t i = 0; i < LEY_COUNT(c->hair); i++) {
        c->heads[i] =
            (ley_part_swap){PART_HEAD, i % 2 ? GFXOBJ_HEAD_LONG_HAIR : GFXOBJ_HEAD_SHORT_HAIR};
        c->hair[i] = (ley_hair_style){ICON_ANYTHING, .appearance = plain};
        c->hair[i].appearance.part_swaps = &c->heads[i];
        c->hair[i].appearance.part_swap_count = 1;
    }
    c->tunic = (ley_starter_gear){LEY_TEXT("Tunic"), CLOTHING_TUNIC, CLASS_TUNIC};
    c->trousers = (ley_starter_gear){LEY_TEXT("Trousers"), CLOTHING_TROUSERS, CLASS_TROUSERS};
    c->boots = (ley_starter_gear){LEY_TEXT("Boots"), CLOTHING_BOOTS, CLASS_BOOTS};
}

static ley_gender gender(choices *c, uint32_t key, ley_text name)
{
    return (ley_gender){
        .key = key,
        .name = name,
        .scale = 100,
        .setup = SETUP_HUMAN,
        .sound_table = SOUNDS_HUMAN,
        .script_table = EFFECTS_CREATURE,
        .icon = ICON_ANYTHING,
        .base_palette = PALETTE_HUMAN,
        .skin_palette_set = PALETTE_SET_OF_ALL,
        .motion_table = MOTIONS_HUMAN,
        .combat_table = COMBAT_UNARMED,
        .hair_colors = ALL(c->hair_colours),
        .hair_styles = &c->hair[key - 1],
        .hair_style_count = 2,
        .eye_colors = ALL(c->eye_colours),
        .eyes = &c->eyes,
        .eye_count = 1,
        .noses = &c->nose_or_mouth,
        .nose_count = 1,
        .mouths = &c->nose_or_mouth,
        .mouth_count = 1,
        .shirts = &c->tunic,
        .shirt_count = 1,
        .pants = &c->trousers,
        .pants_count = 1,
        .footwear = &c->boots,
        .footwear_count = 1,
        .clothing_colors = ALL(c->clothing_colours),
    };
}

void ley_demo_make_chargen(workshop *shop, ley_position start)
{
    choices c;
    gather_choices(&c, shop);
    ley_gender genders[] = {gender(&c, 1, LEY_TEXT("Male")), gender(&c, 2, LEY_TEXT("Female"))};
    /* Jump is left untrained: for training it, ACE hands out retail items that this world lacks. */
    ley_profession wayfarer = {LEY_TEXT("Wayfarer"),
                               ICON_ANYTHING,
                               .title = 1,
                               .strength = 100,
                               .endurance = 100,
                               .coordination = 90,
                               .quickness = 90,
                               .focus = 10,
                               .self = 10,
                               .specialized_skills = &(uint32_t){SKILL_RUN},
                               .specialized_skill_count = 1};
    ley_heritage islander = {.key = 1,
                             .name = LEY_TEXT("Islander"),
                             .icon = ICON_ANYTHING,
                             .setup = SETUP_HUMAN,
                             .attribute_credits = 400,
                             .skill_credits = 52,
                             .primary_areas = &(uint32_t){0},
                             .primary_area_count = 1,
                             .professions = &wayfarer,
                             .profession_count = 1,
                             .genders = ALL(genders)};
    ley_starter_area green = {LEY_TEXT("Larkhaven"), &start, 1};
    ley_kit_add(shop, &(ley_chargen){LEY_ID_CHARGEN, &green, 1, &islander, 1});
}
