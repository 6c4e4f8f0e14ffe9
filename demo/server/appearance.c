/* How people look: a character from the choices made for it, and the rest from the plan. */
#include "state.h"

enum { MAX_CHANGES = 64 }; /* of each kind */
enum { COLOURS_PER_UNIT = 8 };

/* Where a human's palette keeps each colour. */
static const ley_color_range skin_colours = {0, 192}, hair_colours = {192, 64},
                             eye_colours = {256, 64};

static ley_wire_appearance plain_appearance(ley_arena *arena, uint32_t palette)
{
    return (ley_wire_appearance){
        .palette = palette,
        .subpalettes = LEY_ARENA_NEW(arena, ley_wire_subpalette, MAX_CHANGES),
        .textures = LEY_ARENA_NEW(arena, ley_wire_texture_change, MAX_CHANGES),
        .parts = LEY_ARENA_NEW(arena, ley_wire_part_change, MAX_CHANGES)};
}

static void dye(ley_wire_appearance *look, uint32_t palette, ley_color_range range)
{
    if (look->subpalette_count < MAX_CHANGES)
        look->subpalettes[look->subpalette_count++] =
            (ley_wire_subpalette){palette, (uint8_t)(range.first / COLOURS_PER_UNIT),
                                  (uint8_t)(range.count / COLOURS_PER_UNIT)};
}

static void swap_texture(ley_wire_appearance *look, uint32_t part, uint32_t from, uint32_t to)
{
    if (look->texture_count < MAX_CHANGES)
        look->textures[look->texture_count++] = (ley_wire_texture_change){(uint8_t)part, from, to};
}

static void swap_part(ley_wire_appearance *look, uint32_t part, uint32_t gfxobj)
{
    if (look->part_count < MAX_CHANGES)
        look->parts[look->part_count++] = (ley_wire_part_change){(uint8_t)part, gfxobj};
}

static uint32_t shade(ley_assets *assets, uint32_t palette_set, double hue)
{
    return ley_palette_set_pick(ley_assets_palette_set(assets, palette_set), hue);
}

/* Of a hair style or a strip of the face, ACE takes only the first change of each kind. */
static void add_feature(ley_wire_appearance *look, const ley_appearance *feature)
{
    const ley_texture_swap *texture = feature->texture_swaps;
    if (feature->texture_swap_count)
        swap_texture(look, texture->part, texture->from, texture->to);
    if (feature->part_swap_count)
        swap_part(look, feature->part_swaps->part, feature->part_swaps->gfxobj);
}

static void add_fit(ley_wire_appearance *look, const ley_clothing_fit *fit)
{
    for (uint32_t i = 0; i < fit->part_count; i++) {
        const ley_clothing_part *part = &fit->parts[i];
        swap_part(look, part->part, part->gfxobj);
        for (uint32_t j = 0; j < part->texture_count; j++)
            swap_texture(look, part->part, part->textures[j].from, part->textures[j].to);
    }
}

typedef struct {
    const ley_starter_gear *choices;
    uint32_t choice_count, style, colour;
    double hue;
} garment;

static void put_on(ley_assets *assets, ley_wire_appearance *look, uint32_t setup, garment worn)
{
    if (worn.style >= worn.choice_count)
        return;
    const ley_clothing_table *table =
        ley_assets_clothing_table(assets, worn.choices[worn.style].clothing_table);
    for (uint32_t i = 0; table && i < table->fit_count; i++) {
        if (table->fits[i].key == setup)
            add_fit(look, &table->fits[i]);
    }
    if (!table || !table->color_count)
        return;
    const ley_clothing_color *colour = table->colors; /* unless it comes in the one asked for */
    for (uint32_t i = 0; i < table->color_count; i++) {
        if (table->colors[i].key == worn.colour)
            colour = &table->colors[i];
    }
    for (uint32_t i = 0; i < colour->dye_count; i++) {
        const ley_clothing_dye *each = &colour->dyes[i];
        for (uint32_t j = 0; j < each->range_count; j++)
            dye(look, shade(assets, each->palette_set, worn.hue), each->ranges[j]);
    }
}

bool ley_srv_dress_character(ley_server *server, const ley_gender *gender,
                             const ley_character_looks *chosen, ley_wire_appearance *look)
{
    if (chosen->hair_style >= gender->hair_style_count ||
        chosen->hair_colour >= gender->hair_color_count ||
        chosen->eye_colour >= gender->eye_color_count || chosen->eyes >= gender->eye_count ||
        chosen->nose >= gender->nose_count || chosen->mouth >= gender->mouth_count)
        return false;
    ley_assets *assets = server->desc.assets;
    *look = plain_appearance(&server->arena, gender->base_palette);
    dye(look, shade(assets, gender->hair_colors[chosen->hair_colour], chosen->hair_hue),
        hair_colours);
    dye(look, shade(assets, gender->skin_palette_set, chosen->skin_hue), skin_colours);
    dye(look, gender->eye_colors[chosen->eye_colour], eye_colours);

    const ley_hair_style *hair = &gender->hair_styles[chosen->hair_style];
    const ley_eye_strip *eyes = &gender->eyes[chosen->eyes];
    add_feature(look, &hair->appearance);
    add_feature(look, hair->bald ? &eyes->bald_appearance : &eyes->appearance);
    add_feature(look, &gender->noses[chosen->nose].appearance);
    add_feature(look, &gender->mouths[chosen->mouth].appearance);

    const garment outfit[] = {
        {gender->pants, gender->pants_count, chosen->trousers_style, chosen->trousers_colour,
         chosen->trousers_hue},
        {gender->shirts, gender->shirt_count, chosen->shirt_style, chosen->shirt_colour,
         chosen->shirt_hue},
        {gender->headgear, gender->headgear_count, chosen->headgear_style, chosen->headgear_colour,
         chosen->headgear_hue},
        {gender->footwear, gender->footwear_count, chosen->footwear_style, chosen->footwear_colour,
         chosen->footwear_hue},
    };
    for (size_t i = 0; i < LEY_COUNT(outfit); i++)
        put_on(assets, look, gender->setup, outfit[i]);
    return true;
}

ley_wire_appearance ley_srv_dress_resident(ley_server *server, const ley_demo_look *plan)
{
    ley_wire_appearance look = plain_appearance(&server->arena, plan->palette);
    for (const ley_demo_dye *each = plan->dyes; each < plan->dyes + LEY_DEMO_DYES; each++)
        dye(&look, each->palette, (ley_color_range){each->first, each->count});
    return look;
}

ley_wire_appearance ley_srv_dress_creature(ley_server *server, const ley_demo_class *class)
{
    if (!class->palette)
        return (ley_wire_appearance){0};
    ley_wire_appearance look = plain_appearance(&server->arena, class->palette);
    dye(&look, class->complexion, hair_colours);
    dye(&look, class->complexion, skin_colours);
    dye(&look, class->complexion, eye_colours);
    for (const ley_demo_gear *g = class->gear; g < class->gear + LEY_DEMO_GEAR && g->class_id;
         g++) {
        ley_starter_gear only = {
            .clothing_table = ley_demo_class_by_id(server->plan, g->class_id)->garment.table};
        if (only.clothing_table)
            put_on(server->desc.assets, &look, class->setup, (garment){&only, 1, 0, g->colour, 0});
    }
    return look;
}
