/* How a character looks, from the choices that the CharGen record offers. The rule is ACE's, so a
 * preview shows what the server will. */
#pragma once

#include <leyline/assets.h>

/* A heritage and one of its genders. */
typedef struct {
    ley_assets *assets;
    const ley_heritage *heritage;
    const ley_gender *gender;
} ley_kin;

/* By their keys. False if the DATs have no such pair. */
bool ley_kin_find(ley_assets *assets, uint32_t heritage, uint32_t gender, ley_kin *kin);

enum { LEY_LEAST_ATTRIBUTE = 10, LEY_MOST_ATTRIBUTE = 100 }; /* of a new character */
enum { LEY_TRAINED_START = 5, LEY_SPECIALISED_START = 10 };  /* added to its skills */

/* Skill credits, all told, to start with a skill trained or specialised. */
int64_t ley_kin_skill_price(const ley_kin *kin, const ley_skill_record *skill, bool specialised);

typedef enum {
    LEY_FEATURE_SKIN,
    LEY_FEATURE_HAIR,
    LEY_FEATURE_EYES,
    LEY_FEATURE_NOSE,
    LEY_FEATURE_MOUTH,
    LEY_FEATURE_TROUSERS, /* the garments, innermost first */
    LEY_FEATURE_SHIRT,
    LEY_FEATURE_HEADGEAR,
    LEY_FEATURE_FOOTWEAR,
    LEY_FEATURES,
    LEY_FIRST_GARMENT = LEY_FEATURE_TROUSERS,
} ley_feature;

#define LEY_NOT_WORN UINT32_MAX /* a garment's style */

/* The choices for one feature. One that the feature does not offer is 0. */
typedef struct {
    uint32_t style, colour; /* places in the gender's lists */
    float shade;            /* 0..1 */
} ley_look;

typedef struct {
    ley_look of[LEY_FEATURES];
} ley_looks;

uint32_t ley_kin_styles(const ley_kin *kin, ley_feature feature);
/* How long the list of colours is. A garment need not come in all of them. */
uint32_t ley_kin_colours(const ley_kin *kin, ley_feature feature);
/* How many shades of that style and colour can be told apart: 0 if it has no such colour. */
uint32_t ley_kin_shades(const ley_kin *kin, ley_feature feature, ley_look look);
/* The colours that it puts on the figure, or the first of them. The palette is 0 if none. */
ley_sub_palette ley_kin_dye(const ley_kin *kin, ley_feature feature, ley_look look);
/* NULL unless the feature is a garment that has the style. */
const ley_starter_gear *ley_kin_garment(const ley_kin *kin, ley_feature feature, uint32_t style);

/* The records that a character's own features come to, which is what a server keeps of them. What
 * is chosen from outside a list is 0. */
typedef struct {
    uint32_t setup, base_palette;
    uint32_t head;              /* a GfxObj; 0 if there is a `body` instead */
    const ley_appearance *body; /* a hair style that changes more than the head, or NULL */
    uint32_t palettes[LEY_FIRST_GARMENT];
    ley_texture_swap textures[LEY_FIRST_GARMENT];
} ley_countenance;

ley_countenance ley_kin_countenance(const ley_kin *kin, const ley_looks *looks);

/* Messages count each kind of change in a byte, so any beyond this many are left out. */
enum { LEY_MOST_CHANGES = 255 };

/* How the character differs from its countenance's Setup. The lists come from `arena`. */
ley_appearance ley_kin_appearance(const ley_kin *kin, const ley_looks *looks, ley_arena *arena);

/* The pieces of that, for dressing others. Only a blank appearance has room for them. */
ley_appearance ley_appearance_blank(uint32_t base_palette, ley_arena *arena);
void ley_appearance_dye(ley_appearance *appearance, ley_sub_palette dye);
/* Dyes the skin, the hair or the eyes. */
void ley_appearance_tint(ley_appearance *appearance, ley_feature feature, uint32_t palette);

typedef struct {
    uint32_t table;  /* a clothing table */
    uint32_t colour; /* a palette template; without it, the garment is in its first */
    float shade;
} ley_worn;

/* False, and nothing is changed, if the garment has no fit for that Setup. */
bool ley_appearance_wear(ley_appearance *appearance, ley_assets *assets, uint32_t setup,
                         ley_worn worn);
