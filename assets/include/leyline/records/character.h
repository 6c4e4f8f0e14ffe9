/* How characters look, and the choices offered to a new one. See records.h for what holds for all
 * records. */
#pragma once

#include <leyline/position.h>
#include <leyline/text.h>

/* Copies a range of colours from a palette over the same range of the base palette. */
typedef struct {
    uint32_t palette;
    /* In colours, where files and messages count eights. Together they can pass a palette's end. */
    uint32_t first, count;
} ley_sub_palette;

typedef struct {
    uint8_t part;
    uint32_t from, to; /* SurfaceTextures; `from` is the model's own */
} ley_texture_swap;

typedef struct {
    uint8_t part;
    uint32_t gfxobj;
} ley_part_swap;

/* How an object differs from its Setup (retail's ObjDesc). Parts are swapped first, then textures,
 * then colours. Part numbers are not checked. All zero is no difference. */
typedef struct {
    uint32_t base_palette; /* stored only along with sub-palettes */
    ley_sub_palette *sub_palettes;
    uint32_t sub_palette_count;
    ley_texture_swap *texture_swaps;
    uint32_t texture_swap_count;
    ley_part_swap *part_swaps;
    uint32_t part_swap_count;
} ley_appearance;

typedef struct {
    uint32_t from, to; /* SurfaceTextures */
} ley_clothing_texture;

/* A part of the wearer that a garment replaces. */
typedef struct {
    uint32_t part, gfxobj;
    ley_clothing_texture *textures;
    uint32_t texture_count;
} ley_clothing_part;

/* How a garment looks on one kind of body. */
typedef struct {
    uint32_t key; /* the wearer's Setup */
    ley_clothing_part *parts;
    uint32_t part_count;
} ley_clothing_fit;

typedef struct {
    uint32_t first, count; /* in colours */
} ley_color_range;

typedef struct {
    ley_color_range *ranges;
    uint32_t range_count;
    uint32_t palette_set;
} ley_clothing_dye;

/* One of the colours that a garment comes in. */
typedef struct {
    uint32_t key; /* the palette template that the item names */
    uint32_t icon;
    ley_clothing_dye *dyes;
    uint32_t dye_count;
} ley_clothing_color;

/* What a garment adds to its wearer's ley_appearance. */
typedef struct {
    uint32_t id;
    ley_clothing_fit *fits;
    uint32_t fit_count;
    ley_clothing_color *colors;
    uint32_t color_count;
} ley_clothing_table;

typedef struct {
    ley_text name;
    ley_position *locations;
    uint32_t location_count;
} ley_starter_area;

/* What a skill costs one heritage, where that differs from the skill table. */
typedef struct {
    uint32_t skill;
    int32_t trained_cost, specialized_cost;
} ley_heritage_skill;

/* A ready-made profession. */
typedef struct {
    ley_text name;
    uint32_t icon, title;
    uint32_t strength, endurance, coordination, quickness, focus, self;
    uint32_t *trained_skills;
    uint32_t trained_skill_count;
    uint32_t *specialized_skills;
    uint32_t specialized_skill_count;
} ley_profession;

typedef struct {
    uint32_t icon;
    bool bald;
    uint32_t alternate_setup;
    ley_appearance appearance;
} ley_hair_style;

typedef struct {
    uint32_t icon, bald_icon;
    ley_appearance appearance, bald_appearance;
} ley_eye_strip;

typedef struct {
    uint32_t icon;
    ley_appearance appearance;
} ley_face_strip;

typedef struct {
    ley_text name;
    uint32_t clothing_table, weenie;
} ley_starter_gear;

typedef struct {
    uint32_t key; /* 1 male, 2 female */
    ley_text name;
    uint32_t scale; /* percent */
    uint32_t setup, sound_table, icon, base_palette, skin_palette_set;
    uint32_t script_table, motion_table, combat_table;
    ley_appearance appearance;
    uint32_t *hair_colors; /* palette sets */
    uint32_t hair_color_count;
    ley_hair_style *hair_styles;
    uint32_t hair_style_count;
    uint32_t *eye_colors; /* palettes */
    uint32_t eye_color_count;
    ley_eye_strip *eyes;
    uint32_t eye_count;
    ley_face_strip *noses, *mouths;
    uint32_t nose_count, mouth_count;
    ley_starter_gear *headgear, *shirts, *pants, *footwear;
    uint32_t headgear_count, shirt_count, pants_count, footwear_count;
    uint32_t *clothing_colors; /* palette templates of the clothing tables */
    uint32_t clothing_color_count;
} ley_gender;

typedef struct {
    uint32_t key;
    ley_text name;
    uint32_t icon, setup, backdrop_setup;
    uint32_t attribute_credits, skill_credits;
    uint32_t *primary_areas, *secondary_areas; /* indices into the starter areas; not checked */
    uint32_t primary_area_count, secondary_area_count;
    ley_heritage_skill *skills;
    uint32_t skill_count;
    ley_profession *professions;
    uint32_t profession_count;
    ley_gender *genders;
    uint32_t gender_count;
} ley_heritage;

typedef struct {
    uint32_t id;
    ley_starter_area *starter_areas;
    uint32_t starter_area_count;
    ley_heritage *heritages;
    uint32_t heritage_count;
} ley_chargen;
