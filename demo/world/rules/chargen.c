/* What a new character chooses from. */
#include "icons/icons.h"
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
    c->eyes = (ley_eye_strip){ICON(BUST, BLUE), ICON(BUST, BLUE), plain, plain};
    c->nose_or_mouth = (ley_face_strip){ICON(BUST, BLUE), plain};
    for (size_t i = 0; i < LEY_COUNT(c->hair); i++) {
        c->heads[i] =
            (ley_part_swap){PART_HEAD, i % 2 ? GFXOBJ_HEAD_LONG_HAIR : GFXOBJ_HEAD_SHORT_HAIR};
        c->hair[i] = (ley_hair_style){ICON(BUST, BLUE), .appearance = plain};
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
        .icon = ICON(BUST, BLUE),
        .base_palette = PALETTE_HUMAN,
        .skin_palette_set = PALETTE_SET_OF_ALL,
        .motion_table = MOTIONS_HUMAN,
        .combat_table = COMBAT_TABLE,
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

typedef struct {
    const char *name;
    uint32_t icon, title;
    uint32_t attributes[6];            /* in the order of ley_profession */
    uint32_t trained[5], specialised[3]; /* each ends with 0 */
} calling;

/* clang-format off */
/* The first is for trying the world out, and only an Islander has the credits for it. */
static const calling callings[] = {
    {"Wayfarer", BADGE(BOOT, TAN, GREEN), TITLE_WAYFARER, {100, 100, 90, 90, 10, 10},
     {SKILL_LIGHT_WEAPONS, SKILL_MISSILE_WEAPONS, SKILL_HEALING, SKILL_COOKING}, {SKILL_RUN}},
    {"Adventurer", BADGE(BUST, TAN, GREY), TITLE_ADVENTURER, .attributes = {10, 10, 10, 10, 10, 10}},
    {"Swordhand", BADGE(SWORD, STEEL, RED), TITLE_BLADEMASTER, {100, 60, 100, 50, 10, 10},
     {SKILL_SHIELD, SKILL_HEALING, SKILL_MISSILE_DEFENSE}, {SKILL_LIGHT_WEAPONS, SKILL_MELEE_DEFENSE}},
    {"Fowler", BADGE(BOW, TAN, RED), TITLE_ARCHER, {40, 50, 100, 90, 40, 10},
     {SKILL_MELEE_DEFENSE, SKILL_HEALING, SKILL_LOCKPICK, SKILL_COOKING}, {SKILL_MISSILE_WEAPONS}},
    {"Stormcaller", BADGE(FLAME, ORANGE, VIOLET), TITLE_SORCERER, {30, 50, 10, 40, 100, 100},
     .trained = {SKILL_WAR_MAGIC, SKILL_LIFE_MAGIC, SKILL_CREATURE_MAGIC, SKILL_ITEM_MAGIC}},
    {"Herbalist", BADGE(HERB, LIME, VIOLET), TITLE_HEALER, {30, 60, 30, 30, 90, 90},
     {SKILL_CREATURE_MAGIC, SKILL_MANA_CONVERSION, SKILL_HEALING}, {SKILL_LIFE_MAGIC}},
};

static const struct {
    const char *name;
    uint32_t icon, attribute_credits, home;
    size_t first_calling;
} heritages[] = {
    {"Islander", BADGE(BUST, SKY, BLUE), 400, 0, 0},
    {"Fenlander", BADGE(BUST, LIME, GREEN), 330, 1, 1},
    {"Cragborn", BADGE(BUST, ORANGE, BROWN), 330, 1, 1},
};
/* clang-format on */

static uint32_t count_of(const uint32_t *skills)
{
    uint32_t count = 0;
    while (skills[count])
        count++;
    return count;
}

static ley_profession profession_of(workshop *shop, const calling *constant)
{
    calling *c = ley_arena_copy(&shop->arena, constant, sizeof *constant);
    const uint32_t *a = c->attributes;
    return (ley_profession){text_of(c->name), ley_demo_icon(shop, c->icon), c->title,
                            a[0], a[1], a[2], a[3], a[4], a[5],
                            c->trained, count_of(c->trained), c->specialised, count_of(c->specialised)};
}

void ley_demo_make_chargen(workshop *shop, const ley_demo_plan *plan)
{
    choices c;
    gather_choices(&c, shop);
    ley_gender genders[] = {gender(&c, 1, LEY_TEXT("Male")), gender(&c, 2, LEY_TEXT("Female"))};
    ley_profession professions[LEY_COUNT(callings)];
    for (size_t i = 0; i < LEY_COUNT(callings); i++)
        professions[i] = profession_of(shop, &callings[i]);
    ley_position starts[] = {plan->start, ley_demo_place_named(plan, "town")->position};
    ley_starter_area areas[] = {{LEY_TEXT("Larkhaven Green"), &starts[0], 1},
                                {LEY_TEXT("Larkhaven Town"), &starts[1], 1}};
    uint32_t area_numbers[] = {0, 1};
    ley_heritage_skill free_lore = {SKILL_ARCANE_LORE, 0, 2}; /* as in retail */
    ley_heritage peoples[LEY_COUNT(heritages)];
    for (uint32_t i = 0; i < LEY_COUNT(heritages); i++) {
        size_t first = heritages[i].first_calling;
        peoples[i] = (ley_heritage){.key = i + 1,
                                    .name = text_of(heritages[i].name),
                                    .icon = ley_demo_icon(shop, heritages[i].icon),
                                    .setup = SETUP_HUMAN,
                                    .attribute_credits = heritages[i].attribute_credits,
                                    .skill_credits = 52,
                                    .primary_areas = &area_numbers[heritages[i].home],
                                    .primary_area_count = 1,
                                    .secondary_areas = &area_numbers[!heritages[i].home],
                                    .secondary_area_count = 1,
                                    .skills = &free_lore,
                                    .skill_count = 1,
                                    .professions = &professions[first],
                                    .profession_count = (uint32_t)(LEY_COUNT(callings) - first),
                                    .genders = ALL(genders)};
    }
    ley_kit_add(shop, &(ley_chargen){LEY_ID_CHARGEN, ALL(areas), ALL(peoples)});
}
