#include <leyline/looks.h>

enum { HEAD_PART = 16 };
enum { GEAR_KNIGHT = 6, OLTHOI_SOLDIER = 12, OLTHOI_SPITTER = 13 }; /* heritages */

/* Where a character's palette keeps each feature's colours. */
static const ley_color_range colours_of[LEY_FIRST_GARMENT] = {
    [LEY_FEATURE_SKIN] = {0, 192}, [LEY_FEATURE_HAIR] = {192, 64}, [LEY_FEATURE_EYES] = {256, 64}};

bool ley_kin_find(ley_assets *assets, uint32_t heritage, uint32_t gender, ley_kin *kin)
{
    const ley_chargen *chargen = ley_assets_chargen(assets);
    for (uint32_t i = 0; chargen && i < chargen->heritage_count; i++) {
        const ley_heritage *each = &chargen->heritages[i];
        for (uint32_t j = 0; each->key == heritage && j < each->gender_count; j++) {
            if (each->genders[j].key == gender) {
                *kin = (ley_kin){assets, each, &each->genders[j]};
                return true;
            }
        }
    }
    return false;
}

int64_t ley_kin_skill_price(const ley_kin *kin, const ley_skill_record *skill, bool specialised)
{
    for (uint32_t i = 0; i < kin->heritage->skill_count; i++) {
        const ley_heritage_skill *own = &kin->heritage->skills[i];
        /* Unlike the table's, its second price leaves out the first. */
        if (own->skill == skill->key)
            return (int64_t)own->trained_cost + (specialised ? own->specialized_cost : 0);
    }
    return specialised ? skill->specialized_cost : skill->trained_cost;
}

/* What is on offer */

typedef struct {
    const ley_starter_gear *items;
    uint32_t count;
} rack;

static rack rack_of(const ley_kin *kin, ley_feature feature)
{
    const ley_gender *gender = kin->gender;
    const rack racks[LEY_FEATURES] = {
        [LEY_FEATURE_TROUSERS] = {gender->pants, gender->pants_count},
        [LEY_FEATURE_SHIRT] = {gender->shirts, gender->shirt_count},
        [LEY_FEATURE_HEADGEAR] = {gender->headgear, gender->headgear_count},
        [LEY_FEATURE_FOOTWEAR] = {gender->footwear, gender->footwear_count},
    };
    uint32_t key = kin->heritage->key;
    bool goes_bare = key == GEAR_KNIGHT || key == OLTHOI_SOLDIER || key == OLTHOI_SPITTER;
    return goes_bare ? (rack){0} : racks[feature];
}

const ley_starter_gear *ley_kin_garment(const ley_kin *kin, ley_feature feature, uint32_t style)
{
    rack offered = rack_of(kin, feature);
    return style < offered.count ? &offered.items[style] : NULL;
}

uint32_t ley_kin_styles(const ley_kin *kin, ley_feature feature)
{
    const ley_gender *gender = kin->gender;
    const uint32_t counts[LEY_FIRST_GARMENT] = {
        [LEY_FEATURE_HAIR] = gender->hair_style_count,
        [LEY_FEATURE_EYES] = gender->eye_count,
        [LEY_FEATURE_NOSE] = gender->nose_count,
        [LEY_FEATURE_MOUTH] = gender->mouth_count,
    };
    return feature < LEY_FIRST_GARMENT ? counts[feature] : rack_of(kin, feature).count;
}

uint32_t ley_kin_colours(const ley_kin *kin, ley_feature feature)
{
    if (feature == LEY_FEATURE_HAIR)
        return kin->gender->hair_color_count;
    if (feature == LEY_FEATURE_EYES)
        return kin->gender->eye_color_count;
    return rack_of(kin, feature).count ? kin->gender->clothing_color_count : 0;
}

static ley_worn worn_of(const ley_kin *kin, ley_feature feature, ley_look look)
{
    const ley_starter_gear *gear = ley_kin_garment(kin, feature, look.style);
    bool listed = look.colour < kin->gender->clothing_color_count;
    return (ley_worn){gear ? gear->clothing_table : 0,
                      listed ? kin->gender->clothing_colors[look.colour] : 0, look.shade};
}

static const ley_clothing_color *colour_of(const ley_clothing_table *table, uint32_t key)
{
    for (uint32_t i = 0; table && i < table->color_count; i++)
        if (table->colors[i].key == key)
            return &table->colors[i];
    return NULL;
}

/* The palettes that a shade picks from, and where the one picked goes. NULL for the eyes, which
 * have no shades. */
static const ley_palette_set *shades_of(const ley_kin *kin, ley_feature feature, ley_look look,
                                        ley_color_range *range)
{
    const ley_gender *gender = kin->gender;
    uint32_t set = 0;
    *range = feature < LEY_FIRST_GARMENT ? colours_of[feature] : (ley_color_range){0};
    if (feature == LEY_FEATURE_SKIN) {
        set = gender->skin_palette_set;
    } else if (feature == LEY_FEATURE_HAIR && look.colour < gender->hair_color_count) {
        set = gender->hair_colors[look.colour];
    } else if (feature >= LEY_FIRST_GARMENT) {
        ley_worn worn = worn_of(kin, feature, look);
        const ley_clothing_color *colour =
            colour_of(ley_assets_clothing_table(kin->assets, worn.table), worn.colour);
        if (colour && colour->dye_count && colour->dyes->range_count) {
            set = colour->dyes->palette_set;
            *range = colour->dyes->ranges[0];
        }
    }
    return ley_assets_palette_set(kin->assets, set);
}

uint32_t ley_kin_shades(const ley_kin *kin, ley_feature feature, ley_look look)
{
    if (feature == LEY_FEATURE_EYES)
        return look.colour < kin->gender->eye_color_count;
    const ley_palette_set *set = shades_of(kin, feature, look, &(ley_color_range){0});
    return set ? set->palette_count : 0;
}

ley_sub_palette ley_kin_dye(const ley_kin *kin, ley_feature feature, ley_look look)
{
    ley_color_range range;
    uint32_t palette = ley_palette_set_pick(shades_of(kin, feature, look, &range), look.shade);
    if (feature == LEY_FEATURE_EYES && look.colour < kin->gender->eye_color_count)
        palette = kin->gender->eye_colors[look.colour];
    return (ley_sub_palette){palette, range.first, range.count};
}

/* What the choices come to */

static const ley_appearance *style_of(const ley_kin *kin, ley_feature feature, uint32_t style,
                                      bool bald)
{
    const ley_gender *gender = kin->gender;
    if (style >= ley_kin_styles(kin, feature))
        return NULL;
    if (feature == LEY_FEATURE_HAIR)
        return &gender->hair_styles[style].appearance;
    if (feature == LEY_FEATURE_EYES)
        return bald ? &gender->eyes[style].bald_appearance : &gender->eyes[style].appearance;
    return &(feature == LEY_FEATURE_NOSE ? gender->noses : gender->mouths)[style].appearance;
}

ley_countenance ley_kin_countenance(const ley_kin *kin, const ley_looks *looks)
{
    const ley_gender *gender = kin->gender;
    ley_countenance face = {.setup = gender->setup, .base_palette = gender->base_palette};
    uint32_t cut = looks->of[LEY_FEATURE_HAIR].style;
    const ley_hair_style *hair = cut < gender->hair_style_count ? &gender->hair_styles[cut] : NULL;
    if (hair && hair->alternate_setup)
        face.setup = hair->alternate_setup;
    if (hair && hair->appearance.part_swap_count > 1)
        face.body = &hair->appearance;
    else if (hair && hair->appearance.part_swap_count)
        face.head = hair->appearance.part_swaps->gfxobj;

    for (ley_feature feature = 0; feature < LEY_FIRST_GARMENT; feature++) {
        ley_look look = looks->of[feature];
        face.palettes[feature] = ley_kin_dye(kin, feature, look).palette;
        const ley_appearance *style = style_of(kin, feature, look.style, hair && hair->bald);
        if (style && style->texture_swap_count) /* ACE takes only the first */
            face.textures[feature] =
                (ley_texture_swap){HEAD_PART, style->texture_swaps->from, style->texture_swaps->to};
    }
    return face;
}

ley_appearance ley_appearance_blank(uint32_t base_palette, ley_arena *arena)
{
    return (ley_appearance){
        .base_palette = base_palette,
        .sub_palettes = LEY_ARENA_NEW(arena, ley_sub_palette, LEY_MOST_CHANGES),
        .texture_swaps = LEY_ARENA_NEW(arena, ley_texture_swap, LEY_MOST_CHANGES),
        .part_swaps = LEY_ARENA_NEW(arena, ley_part_swap, LEY_MOST_CHANGES),
    };
}

void ley_appearance_dye(ley_appearance *appearance, ley_sub_palette dye)
{
    if (dye.palette && appearance->sub_palette_count < LEY_MOST_CHANGES)
        appearance->sub_palettes[appearance->sub_palette_count++] = dye;
}

void ley_appearance_tint(ley_appearance *appearance, ley_feature feature, uint32_t palette)
{
    ley_color_range range = colours_of[feature];
    ley_appearance_dye(appearance, (ley_sub_palette){palette, range.first, range.count});
}

static void swap_texture(ley_appearance *appearance, ley_texture_swap swap)
{
    if (swap.to && appearance->texture_swap_count < LEY_MOST_CHANGES)
        appearance->texture_swaps[appearance->texture_swap_count++] = swap;
}

static void swap_part(ley_appearance *appearance, ley_part_swap swap)
{
    if (swap.gfxobj && appearance->part_swap_count < LEY_MOST_CHANGES)
        appearance->part_swaps[appearance->part_swap_count++] = swap;
}

static void add_fit(ley_appearance *appearance, const ley_clothing_fit *fit)
{
    for (uint32_t i = 0; i < fit->part_count; i++) {
        const ley_clothing_part *part = &fit->parts[i];
        uint8_t index = (uint8_t)part->part;
        swap_part(appearance, (ley_part_swap){index, part->gfxobj});
        for (uint32_t j = 0; j < part->texture_count; j++)
            swap_texture(appearance,
                         (ley_texture_swap){index, part->textures[j].from, part->textures[j].to});
    }
}

static void add_colour(ley_appearance *appearance, ley_assets *assets,
                       const ley_clothing_color *colour, float shade)
{
    for (uint32_t i = 0; i < colour->dye_count; i++) {
        const ley_clothing_dye *dye = &colour->dyes[i];
        uint32_t palette =
            ley_palette_set_pick(ley_assets_palette_set(assets, dye->palette_set), shade);
        for (uint32_t j = 0; j < dye->range_count; j++)
            ley_appearance_dye(
                appearance, (ley_sub_palette){palette, dye->ranges[j].first, dye->ranges[j].count});
    }
}

bool ley_appearance_wear(ley_appearance *appearance, ley_assets *assets, uint32_t setup,
                         ley_worn worn)
{
    const ley_clothing_table *table = ley_assets_clothing_table(assets, worn.table);
    for (uint32_t i = 0; table && i < table->fit_count; i++) {
        if (table->fits[i].key != setup)
            continue;
        add_fit(appearance, &table->fits[i]);
        const ley_clothing_color *colour = colour_of(table, worn.colour);
        if (table->color_count)
            add_colour(appearance, assets, colour ? colour : table->colors, worn.shade);
        return true;
    }
    return false;
}

ley_appearance ley_kin_appearance(const ley_kin *kin, const ley_looks *looks, ley_arena *arena)
{
    ley_countenance face = ley_kin_countenance(kin, looks);
    ley_appearance appearance = ley_appearance_blank(face.base_palette, arena);
    swap_part(&appearance, (ley_part_swap){HEAD_PART, face.head});
    for (uint32_t i = 0; face.body && i < face.body->part_swap_count; i++)
        swap_part(&appearance, face.body->part_swaps[i]);
    for (uint32_t i = 0; face.body && i < face.body->texture_swap_count; i++)
        swap_texture(&appearance, face.body->texture_swaps[i]);
    for (ley_feature feature = 0; feature < LEY_FIRST_GARMENT; feature++)
        swap_texture(&appearance, face.textures[feature]);
    static const ley_feature tinted[] = {LEY_FEATURE_HAIR, LEY_FEATURE_SKIN, LEY_FEATURE_EYES};
    for (size_t i = 0; i < LEY_COUNT(tinted); i++)
        ley_appearance_tint(&appearance, tinted[i], face.palettes[tinted[i]]);

    /* A body that a hair style brings can wear what was cut for the gender's own. */
    for (ley_feature feature = LEY_FIRST_GARMENT; feature < LEY_FEATURES; feature++) {
        ley_worn worn = worn_of(kin, feature, looks->of[feature]);
        if (!ley_appearance_wear(&appearance, kin->assets, face.setup, worn))
            ley_appearance_wear(&appearance, kin->assets, kin->gender->setup, worn);
    }
    return appearance;
}
