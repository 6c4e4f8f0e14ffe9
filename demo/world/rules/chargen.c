/* What a new character chooses from. */
#include "human.h"
#include "subjects.h"

enum { SKINS = 4, BEARDLESS = 3 /* of the faces */, MALE = 1, FEMALE };

typedef struct {
    uint32_t hair_colours[SWATCHES], eye_colours[SWATCHES], clothing_colours[SWATCHES];
    ley_hair_style hair[HAIR_STYLES];
    ley_eye_strip eyes[FACES];
    ley_face_strip noses[FACES], mouths[FACES];
    ley_starter_gear hat, shirts[2], trousers, boots;
} choices;

/* The head, with one of its textures replaced. */
static ley_appearance with_texture(workshop *shop, int replaced, uint32_t texture)
{
    ley_texture_swap swap = {
        PART_HEAD, ley_kit_paint(shop, &ley_demo_human_paints[replaced]).texture, texture};
    return (ley_appearance){.texture_swaps = ley_arena_copy(&shop->arena, &swap, sizeof swap),
                            .texture_swap_count = 1};
}

/* It has every feature, so it serves for any of them. */
static uint32_t face_texture(workshop *shop, uint32_t salt)
{
    paint p = ley_demo_human_paints[P_EYES];
    p.ramp[0] = salt;
    return ley_kit_mix(shop, &p).texture;
}

static void gather_faces(choices *c, workshop *shop)
{
    for (uint32_t i = 0; i < FACES; i++) {
        uint32_t texture = face_texture(shop, i), icon = ley_demo_portrait(shop, i, P_EYES);
        c->eyes[i] = (ley_eye_strip){icon, icon, with_texture(shop, P_EYES, texture),
                                     with_texture(shop, P_EYES, face_texture(shop, i + BALD_FACE))};
        c->noses[i] = (ley_face_strip){ley_demo_portrait(shop, i, P_NOSE),
                                       with_texture(shop, P_NOSE, texture)};
        c->mouths[i] = (ley_face_strip){ley_demo_portrait(shop, i, P_MOUTH),
                                        with_texture(shop, P_MOUTH, texture)};
    }
}

static void gather_hair(choices *c, workshop *shop)
{
    /* ACE always sends a swap for the hair's texture, so each style has one that changes nothing.
     */
    uint32_t strands = ley_kit_paint(shop, &ley_demo_human_paints[P_HAIR]).texture;
    for (headdress i = 0; i < HAIR_STYLES; i++) {
        ley_part_swap head = {PART_HEAD, GFXOBJ_FIRST_HEAD + i};
        uint32_t icon = ley_demo_icon(shop, ICON_ID(GLYPH_CROP + i, HUE_BROWN, HUE_TEAL));
        c->hair[i] = (ley_hair_style){icon, i == BALD, 0, with_texture(shop, P_HAIR, strands)};
        c->hair[i].appearance.part_swaps = ley_arena_copy(&shop->arena, &head, sizeof head);
        c->hair[i].appearance.part_swap_count = 1;
    }
}

static void gather_choices(choices *c, workshop *shop)
{
    *c = (choices){.hat = {LEY_TEXT("Hat"), CLOTHING_HAT, CLASS_HAT},
                   .shirts = {{LEY_TEXT("Tunic"), CLOTHING_TUNIC, CLASS_TUNIC},
                              {LEY_TEXT("Jersey"), CLOTHING_JERSEY, CLASS_JERSEY}},
                   .trousers = {LEY_TEXT("Trousers"), CLOTHING_TROUSERS, CLASS_TROUSERS},
                   .boots = {LEY_TEXT("Boots"), CLOTHING_BOOTS, CLASS_BOOTS}};
    for (uint32_t i = 0; i < SWATCHES; i++) {
        c->hair_colours[i] = swatch_palette_set(i);
        c->eye_colours[i] = swatch_palette(i);
        c->clothing_colours[i] = swatch_template(i);
    }
    gather_faces(c, shop);
    gather_hair(c, shop);
}

static ley_gender gender(workshop *shop, choices *c, uint32_t key, uint32_t skins)
{
    bool male = key == MALE;
    return (ley_gender){
        .key = key,
        .name = text_of(male ? "Male" : "Female"),
        .scale = male ? 100 : 95,
        .setup = SETUP_HUMAN,
        .sound_table = SOUNDS_HUMAN,
        .script_table = EFFECTS_CREATURE,
        .icon = ley_demo_icon(shop, male ? BADGE(CROP, BLACK, GREY) : BADGE(BRAIDS, COPPER, GREY)),
        .base_palette = PALETTE_HUMAN,
        .skin_palette_set = skins,
        .motion_table = MOTIONS_HUMAN,
        .combat_table = LEY_DEMO_COMBAT_TABLE,
        .hair_colors = ALL(c->hair_colours),
        .hair_styles = &c->hair[male ? SHORT_HAIR : LONG_HAIR],
        .hair_style_count = male ? HAIR_STYLES : BALD - LONG_HAIR,
        .eye_colors = ALL(c->eye_colours),
        .eyes = ALL(c->eyes),
        .noses = c->noses,
        .nose_count = FACES,
        .mouths = c->mouths,
        .mouth_count = male ? FACES : BEARDLESS,
        .headgear = &c->hat,
        .headgear_count = 1,
        .shirts = c->shirts,
        .shirt_count = LEY_COUNT(c->shirts),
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
    uint32_t attributes[6];              /* in the order of ley_profession */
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
    uint32_t skins[SKINS]; /* swatches */
} heritages[] = {
    {"Islander", BADGE(BUST, SKY, BLUE), 400, 0, 0, {6, 0, 2, 3}},
    {"Fenlander", BADGE(BUST, LIME, GREEN), 330, 1, 1, {2, 7, 3, 5}},
    {"Cragborn", BADGE(BUST, ORANGE, BROWN), 330, 1, 1, {1, 6, 0, 4}},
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
    return (ley_profession){text_of(c->name),
                            ley_demo_icon(shop, c->icon),
                            c->title,
                            a[0],
                            a[1],
                            a[2],
                            a[3],
                            a[4],
                            a[5],
                            c->trained,
                            count_of(c->trained),
                            c->specialised,
                            count_of(c->specialised)};
}

static uint32_t make_skins(workshop *shop, const uint32_t swatches[SKINS])
{
    uint32_t palettes[SKINS];
    for (size_t i = 0; i < SKINS; i++)
        palettes[i] = swatch_palette(swatches[i]);
    return ley_kit_add(shop,
                       &(ley_palette_set){ley_kit_id(shop, LEY_ID_PALETTE_SET), ALL(palettes)});
}

void ley_demo_make_chargen(workshop *shop, const ley_demo_plan *plan)
{
    choices c;
    gather_choices(&c, shop);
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
        uint32_t skins = make_skins(shop, heritages[i].skins);
        ley_gender genders[] = {gender(shop, &c, MALE, skins), gender(shop, &c, FEMALE, skins)};
        size_t first = heritages[i].first_calling;
        peoples[i] =
            (ley_heritage){.key = i + 1,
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
                           .genders = ley_arena_copy(&shop->arena, genders, sizeof genders),
                           .gender_count = LEY_COUNT(genders)};
    }
    ley_kit_add(shop, &(ley_chargen){LEY_ID_CHARGEN, ALL(areas), ALL(peoples)});
}
