/* How people look: a character from the choices made for it, and the rest from the plan. */
#include "state.h"

enum { COLOURS_PER_UNIT = 8 };

ley_wire_appearance ley_srv_wire_appearance(ley_server *server, ley_appearance appearance)
{
    ley_arena *arena = &server->arena;
    ley_wire_appearance wire = {
        .palette = appearance.base_palette,
        .subpalette_count = (uint8_t)appearance.sub_palette_count,
        .texture_count = (uint8_t)appearance.texture_swap_count,
        .part_count = (uint8_t)appearance.part_swap_count,
        .subpalettes = LEY_ARENA_NEW(arena, ley_wire_subpalette, appearance.sub_palette_count),
        .textures = LEY_ARENA_NEW(arena, ley_wire_texture_change, appearance.texture_swap_count),
        .parts = LEY_ARENA_NEW(arena, ley_wire_part_change, appearance.part_swap_count),
    };
    for (size_t i = 0; i < wire.subpalette_count; i++) {
        ley_sub_palette dye = appearance.sub_palettes[i];
        wire.subpalettes[i] =
            (ley_wire_subpalette){dye.palette, (uint8_t)(dye.first / COLOURS_PER_UNIT),
                                  (uint8_t)(dye.count / COLOURS_PER_UNIT)};
    }
    for (size_t i = 0; i < wire.texture_count; i++) {
        ley_texture_swap swap = appearance.texture_swaps[i];
        wire.textures[i] = (ley_wire_texture_change){swap.part, swap.from, swap.to};
    }
    for (size_t i = 0; i < wire.part_count; i++) {
        ley_part_swap swap = appearance.part_swaps[i];
        wire.parts[i] = (ley_wire_part_change){swap.part, swap.gfxobj};
    }
    return wire;
}

/* The wire names a garment's colour by its palette template. */
static ley_look garment(const ley_kin *kin, uint32_t style, uint32_t colour, double hue)
{
    ley_look look = {style, 0, (float)hue};
    while (look.colour < kin->gender->clothing_color_count &&
           kin->gender->clothing_colors[look.colour] != colour)
        look.colour++;
    return look;
}

bool ley_srv_dress_character(ley_server *server, const ley_kin *kin,
                             const ley_character_looks *chosen, ley_wire_appearance *look)
{
    ley_looks looks = {{
        [LEY_FEATURE_SKIN] = {.shade = (float)chosen->skin_hue},
        [LEY_FEATURE_HAIR] = {chosen->hair_style, chosen->hair_colour, (float)chosen->hair_hue},
        [LEY_FEATURE_EYES] = {chosen->eyes, chosen->eye_colour},
        [LEY_FEATURE_NOSE] = {chosen->nose},
        [LEY_FEATURE_MOUTH] = {chosen->mouth},
        [LEY_FEATURE_TROUSERS] =
            garment(kin, chosen->trousers_style, chosen->trousers_colour, chosen->trousers_hue),
        [LEY_FEATURE_SHIRT] =
            garment(kin, chosen->shirt_style, chosen->shirt_colour, chosen->shirt_hue),
        [LEY_FEATURE_HEADGEAR] =
            garment(kin, chosen->headgear_style, chosen->headgear_colour, chosen->headgear_hue),
        [LEY_FEATURE_FOOTWEAR] =
            garment(kin, chosen->footwear_style, chosen->footwear_colour, chosen->footwear_hue),
    }};
    for (ley_feature feature = LEY_FEATURE_HAIR; feature < LEY_FIRST_GARMENT; feature++) {
        ley_look each = looks.of[feature];
        if (each.style >= ley_kin_styles(kin, feature) ||
            (each.colour && each.colour >= ley_kin_colours(kin, feature)))
            return false;
    }
    *look = ley_srv_wire_appearance(server, ley_kin_appearance(kin, &looks, &server->scratch));
    return true;
}

ley_wire_appearance ley_srv_dress_resident(ley_server *server, const ley_demo_look *plan)
{
    ley_appearance look = ley_appearance_blank(plan->palette, &server->scratch);
    for (const ley_demo_dye *each = plan->dyes; each < plan->dyes + LEY_DEMO_DYES; each++)
        ley_appearance_dye(&look, (ley_sub_palette){each->palette, each->first, each->count});
    return ley_srv_wire_appearance(server, look);
}

ley_wire_appearance ley_srv_dress_creature(ley_server *server, const ley_demo_class *class)
{
    if (!class->palette)
        return (ley_wire_appearance){0};
    ley_appearance look = ley_appearance_blank(class->palette, &server->scratch);
    ley_appearance_tint(&look, LEY_FEATURE_HAIR, class->complexion);
    ley_appearance_tint(&look, LEY_FEATURE_SKIN, class->complexion);
    ley_appearance_tint(&look, LEY_FEATURE_EYES, class->complexion);
    for (const ley_demo_gear *g = class->gear; g < class->gear + LEY_DEMO_GEAR && g->class_id;
         g++) {
        uint32_t table = ley_demo_class_by_id(server->plan, g->class_id)->garment.table;
        ley_appearance_wear(&look, server->desc.assets, class->setup,
                            (ley_worn){.table = table, .colour = g->colour});
    }
    return ley_srv_wire_appearance(server, look);
}
