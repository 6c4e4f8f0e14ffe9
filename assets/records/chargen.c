#include "layout.h"

static void area_layout(ley_codec *c, ley_starter_area *area)
{
    ley_dat_packed_string(c, "name", &area->name);
    DAT_LIST(c, ley_dat_packed_count, "locations", area->locations, area->location_count,
             ley_dat_position);
}

static void skill_layout(ley_codec *c, ley_heritage_skill *skill)
{
    ley_u32(c, "skill", &skill->skill);
    ley_i32(c, "trained_cost", &skill->trained_cost);
    ley_i32(c, "specialized_cost", &skill->specialized_cost);
}

static void profession_layout(ley_codec *c, ley_profession *profession)
{
    ley_dat_packed_string(c, "name", &profession->name);
    ley_dat_reference(c, "icon", &profession->icon);
    ley_u32(c, "title", &profession->title);
    ley_u32(c, "strength", &profession->strength);
    ley_u32(c, "endurance", &profession->endurance);
    ley_u32(c, "coordination", &profession->coordination);
    ley_u32(c, "quickness", &profession->quickness);
    ley_u32(c, "focus", &profession->focus);
    ley_u32(c, "self", &profession->self);
    DAT_VALUES(c, ley_dat_packed_count, "trained_skills", profession->trained_skills,
               profession->trained_skill_count, ley_u32);
    DAT_VALUES(c, ley_dat_packed_count, "specialized_skills", profession->specialized_skills,
               profession->specialized_skill_count, ley_u32);
}

static void hair_style_layout(ley_codec *c, ley_hair_style *style)
{
    uint8_t bald = style->bald;
    ley_dat_reference(c, "icon", &style->icon);
    ley_u8(c, "bald", &bald);
    ley_dat_flag(c, &style->bald, bald, UINT8_MAX);
    ley_dat_reference(c, "alternate_setup", &style->alternate_setup);
    ley_dat_appearance(c, &style->appearance);
}

static void eye_strip_layout(ley_codec *c, ley_eye_strip *strip)
{
    ley_dat_reference(c, "icon", &strip->icon);
    ley_dat_reference(c, "bald_icon", &strip->bald_icon);
    ley_dat_appearance(c, &strip->appearance);
    ley_dat_appearance(c, &strip->bald_appearance);
}

static void face_strip_layout(ley_codec *c, ley_face_strip *strip)
{
    ley_dat_reference(c, "icon", &strip->icon);
    ley_dat_appearance(c, &strip->appearance);
}

static void gear_layout(ley_codec *c, ley_starter_gear *gear)
{
    ley_dat_packed_string(c, "name", &gear->name);
    ley_dat_reference(c, "clothing_table", &gear->clothing_table);
    ley_u32(c, "weenie", &gear->weenie);
}

static void gender_layout(ley_codec *c, ley_gender *gender)
{
    ley_u32(c, "key", &gender->key);
    ley_dat_packed_string(c, "name", &gender->name);
    ley_u32(c, "scale", &gender->scale);
    ley_dat_reference(c, "setup", &gender->setup);
    ley_dat_reference(c, "sound_table", &gender->sound_table);
    ley_dat_reference(c, "icon", &gender->icon);
    ley_dat_reference(c, "base_palette", &gender->base_palette);
    ley_dat_reference(c, "skin_palette_set", &gender->skin_palette_set);
    ley_dat_reference(c, "script_table", &gender->script_table);
    ley_dat_reference(c, "motion_table", &gender->motion_table);
    ley_dat_reference(c, "combat_table", &gender->combat_table);
    ley_dat_appearance(c, &gender->appearance);

    DAT_VALUES(c, ley_dat_packed_count, "hair_colors", gender->hair_colors,
               gender->hair_color_count, ley_dat_reference);
    DAT_LIST(c, ley_dat_packed_count, "hair_styles", gender->hair_styles, gender->hair_style_count,
             hair_style_layout);
    DAT_VALUES(c, ley_dat_packed_count, "eye_colors", gender->eye_colors, gender->eye_color_count,
               ley_dat_reference);
    DAT_LIST(c, ley_dat_packed_count, "eyes", gender->eyes, gender->eye_count, eye_strip_layout);
    DAT_LIST(c, ley_dat_packed_count, "noses", gender->noses, gender->nose_count,
             face_strip_layout);
    DAT_LIST(c, ley_dat_packed_count, "mouths", gender->mouths, gender->mouth_count,
             face_strip_layout);

    DAT_LIST(c, ley_dat_packed_count, "headgear", gender->headgear, gender->headgear_count,
             gear_layout);
    DAT_LIST(c, ley_dat_packed_count, "shirts", gender->shirts, gender->shirt_count, gear_layout);
    DAT_LIST(c, ley_dat_packed_count, "pants", gender->pants, gender->pants_count, gear_layout);
    DAT_LIST(c, ley_dat_packed_count, "footwear", gender->footwear, gender->footwear_count,
             gear_layout);
    DAT_VALUES(c, ley_dat_packed_count, "clothing_colors", gender->clothing_colors,
               gender->clothing_color_count, ley_u32);
}

static void heritage_layout(ley_codec *c, ley_heritage *heritage)
{
    ley_u32(c, "key", &heritage->key);
    ley_dat_packed_string(c, "name", &heritage->name);
    ley_dat_reference(c, "icon", &heritage->icon);
    ley_dat_reference(c, "setup", &heritage->setup);
    ley_dat_reference(c, "backdrop_setup", &heritage->backdrop_setup);
    ley_u32(c, "attribute_credits", &heritage->attribute_credits);
    ley_u32(c, "skill_credits", &heritage->skill_credits);
    DAT_VALUES(c, ley_dat_packed_count, "primary_areas", heritage->primary_areas,
               heritage->primary_area_count, ley_u32);
    DAT_VALUES(c, ley_dat_packed_count, "secondary_areas", heritage->secondary_areas,
               heritage->secondary_area_count, ley_u32);
    DAT_LIST(c, ley_dat_packed_count, "skills", heritage->skills, heritage->skill_count,
             skill_layout);
    DAT_LIST(c, ley_dat_packed_count, "professions", heritage->professions,
             heritage->profession_count, profession_layout);
    DAT_LIST(c, ley_dat_packed_table_count, "genders", heritage->genders, heritage->gender_count,
             gender_layout);
}

static void layout(ley_codec *c, void *record)
{
    ley_chargen *chargen = record;
    ley_hex32(c, NULL, &(uint32_t){chargen->id}); /* a second time */
    DAT_LIST(c, ley_dat_packed_count, "starter_areas", chargen->starter_areas,
             chargen->starter_area_count, area_layout);
    DAT_LIST(c, ley_dat_packed_table_count, "heritages", chargen->heritages,
             chargen->heritage_count, heritage_layout);
}

const ley_record_type ley_chargen_type = {"CharGen", sizeof(ley_chargen), layout};
