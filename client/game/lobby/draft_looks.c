/* Choosing how a character looks. */
#include "game_state.h"

uint32_t ley_draft_pick(ley_random *random, uint32_t count)
{
    return count ? ley_random_u32(random) % count : 0;
}

static bool offers_style(const ley_character_draft *draft, ley_feature feature, uint32_t style)
{
    uint32_t count = ley_kin_styles(&draft->kin, feature);
    if (feature == LEY_FEATURE_HEADGEAR && style == LEY_NOT_WORN)
        return true;
    return count ? style < count : style == 0 && feature != LEY_FEATURE_HEADGEAR;
}

/* The first colour that the style comes in, going round from the look's own. 0 if it has none. */
static uint32_t nearest_colour(const ley_character_draft *draft, ley_feature feature, ley_look look)
{
    uint32_t count = ley_kin_colours(&draft->kin, feature), start = count ? look.colour % count : 0;
    for (uint32_t i = 0; i < count; i++) {
        look.colour = (start + i) % count;
        if (ley_kin_shades(&draft->kin, feature, look))
            return look.colour;
    }
    return 0;
}

static bool offers(const ley_character_draft *draft, ley_feature feature, ley_look look)
{
    return feature < (draft->for_barber ? LEY_FIRST_GARMENT : LEY_FEATURES) &&
           offers_style(draft, feature, look.style) &&
           look.colour == nearest_colour(draft, feature, look) && look.shade >= 0 &&
           look.shade <= 1;
}

void ley_draft_fit_looks(ley_character_draft *draft)
{
    for (ley_feature feature = 0; feature < LEY_FEATURES; feature++) {
        ley_look *look = &draft->looks.of[feature];
        if (!offers_style(draft, feature, look->style))
            look->style = feature == LEY_FEATURE_HEADGEAR ? LEY_NOT_WORN : 0;
        look->colour = nearest_colour(draft, feature, *look);
    }
}

void ley_draft_shuffle_looks(ley_character_draft *draft, ley_random *random, ley_feature end)
{
    for (ley_feature feature = 0; feature < end; feature++) {
        ley_look *look = &draft->looks.of[feature];
        uint32_t styles = ley_kin_styles(&draft->kin, feature);
        /* Half of all heads go bare. */
        look->style = ley_draft_pick(random, feature == LEY_FEATURE_HEADGEAR ? 2 * styles : styles);
        look->colour = ley_draft_pick(random, ley_kin_colours(&draft->kin, feature));
        look->shade = ley_random_between(random, 0, 1);
    }
    ley_draft_fit_looks(draft);
}

void ley_do_shuffle_looks(ley_game *game, const ley_command *command)
{
    (void)command;
    ley_character_draft *draft = ley_draft_to_change(game, true);
    if (draft)
        ley_draft_shuffle_looks(draft, &game->lobby.random,
                                draft->for_barber ? LEY_FIRST_GARMENT : LEY_FEATURES);
}

void ley_do_draft_look(ley_game *game, const ley_command *command)
{
    ley_character_draft *draft = ley_draft_to_change(game, true);
    if (!draft)
        return;
    ley_feature feature = command->id < LEY_FEATURES ? (ley_feature)command->id : LEY_FEATURES;
    ley_look look = {command->place, command->amount, command->level};
    /* A new style need not come in the old one's colour. */
    if (feature < LEY_FEATURES && look.colour == draft->looks.of[feature].colour)
        look.colour = nearest_colour(draft, feature, look);
    if (offers(draft, feature, look))
        draft->looks.of[feature] = look;
    else
        ley_login_refuse(game, "that style, colour or shade is not on offer");
}

/* The wire names a garment's colour by its palette template. */
static uint32_t template_of(const ley_character_draft *draft, ley_feature garment)
{
    const ley_gender *gender = draft->kin.gender;
    uint32_t colour = draft->looks.of[garment].colour;
    return colour < gender->clothing_color_count ? gender->clothing_colors[colour] : 0;
}

ley_character_looks ley_draft_wire_looks(const ley_character_draft *draft)
{
    const ley_look *of = draft->looks.of;
    return (ley_character_looks){
        .skin_hue = of[LEY_FEATURE_SKIN].shade,
        .hair_style = of[LEY_FEATURE_HAIR].style,
        .hair_colour = of[LEY_FEATURE_HAIR].colour,
        .hair_hue = of[LEY_FEATURE_HAIR].shade,
        .eyes = of[LEY_FEATURE_EYES].style,
        .eye_colour = of[LEY_FEATURE_EYES].colour,
        .nose = of[LEY_FEATURE_NOSE].style,
        .mouth = of[LEY_FEATURE_MOUTH].style,
        .trousers_style = of[LEY_FEATURE_TROUSERS].style,
        .trousers_colour = template_of(draft, LEY_FEATURE_TROUSERS),
        .trousers_hue = of[LEY_FEATURE_TROUSERS].shade,
        .shirt_style = of[LEY_FEATURE_SHIRT].style,
        .shirt_colour = template_of(draft, LEY_FEATURE_SHIRT),
        .shirt_hue = of[LEY_FEATURE_SHIRT].shade,
        .headgear_style = of[LEY_FEATURE_HEADGEAR].style,
        .headgear_colour = template_of(draft, LEY_FEATURE_HEADGEAR),
        .headgear_hue = of[LEY_FEATURE_HEADGEAR].shade,
        .footwear_style = of[LEY_FEATURE_FOOTWEAR].style,
        .footwear_colour = template_of(draft, LEY_FEATURE_FOOTWEAR),
        .footwear_hue = of[LEY_FEATURE_FOOTWEAR].shade,
    };
}
