/* The barber, who speaks in record ids where creation speaks in places in lists. */
#include "game_state.h"

#include <leyline/sheet.h>

#include <string.h>

static ley_msg_barber order_for(const ley_character_draft *draft)
{
    ley_countenance face = ley_kin_countenance(&draft->kin, &draft->looks);
    const ley_texture_swap *textures = face.textures;
    return (ley_msg_barber){
        .base_palette = face.base_palette,
        .head = face.head,
        .hair = textures[LEY_FEATURE_HAIR].to,
        .default_hair = textures[LEY_FEATURE_HAIR].from,
        .eyes = textures[LEY_FEATURE_EYES].to,
        .default_eyes = textures[LEY_FEATURE_EYES].from,
        .nose = textures[LEY_FEATURE_NOSE].to,
        .default_nose = textures[LEY_FEATURE_NOSE].from,
        .mouth = textures[LEY_FEATURE_MOUTH].to,
        .default_mouth = textures[LEY_FEATURE_MOUTH].from,
        .skin_palette = face.palettes[LEY_FEATURE_SKIN],
        .hair_palette = face.palettes[LEY_FEATURE_HAIR],
        .eye_palette = face.palettes[LEY_FEATURE_EYES],
        .setup = face.setup,
    };
}

/* In how many of its records a draft agrees with the player. */
static int likeness(const ley_character_draft *draft, const ley_msg_barber *player)
{
    uint32_t ours[sizeof *player / sizeof(uint32_t)], theirs[LEY_COUNT(ours)];
    ley_msg_barber order = order_for(draft);
    memcpy(ours, &order, sizeof ours);
    memcpy(theirs, player, sizeof theirs);
    int same = 0;
    for (size_t i = 0; i < LEY_COUNT(ours); i++)
        same += ours[i] == theirs[i];
    return same;
}

static void keep_if_closer(ley_character_draft *draft, ley_feature feature, ley_look look,
                           const ley_msg_barber *player)
{
    ley_character_draft tried = *draft;
    tried.looks.of[feature] = look;
    if (likeness(&tried, player) > likeness(draft, player))
        *draft = tried;
}

/* Finds the choices that give the player's own feature. */
static void match(ley_character_draft *draft, ley_feature feature, const ley_msg_barber *player)
{
    enum { MOST = 128 }; /* colours, and shades of each: a patched table could have millions */
    const ley_kin *kin = &draft->kin;
    for (ley_look look = {0}; look.style < ley_kin_styles(kin, feature); look.style++)
        keep_if_closer(draft, feature, look, player);
    ley_look look = draft->looks.of[feature];
    do { /* the skin has shades, and no colours */
        uint32_t shades = ley_kin_shades(kin, feature, look);
        for (uint32_t i = 0; i < shades && i < MOST; i++) {
            look.shade = ((float)i + 0.5f) / (float)shades;
            keep_if_closer(draft, feature, look, player);
        }
    } while (++look.colour < ley_kin_colours(kin, feature) && look.colour < MOST);
}

static void sit_down(ley_game *game, const ley_msg_barber *player)
{
    ley_lobby_state *lobby = &game->lobby;
    ley_character_draft draft = {.for_barber = true,
                                 .looks.of[LEY_FEATURE_HEADGEAR].style = LEY_NOT_WORN};
    if (!ley_kin_find(game->assets, (uint32_t)ley_sheet_int(game, LEY_INT_HERITAGE),
                      (uint32_t)ley_sheet_int(game, LEY_INT_GENDER), &draft.kin)) {
        ley_chat_notice(game, "The barber can do nothing: your DAT files lack your heritage.");
        return;
    }
    game->effort += LEY_EFFORT_A_FRAME;
    ley_draft_fit_looks(&draft);
    for (ley_feature feature = 0; feature < LEY_FIRST_GARMENT; feature++)
        match(&draft, feature, player);
    lobby->draft = draft;
    lobby->drafting = true;
    lobby->edition = ley_assets_edition(game->assets);
    lobby->barber = *player;
    lobby->first_hair = draft.looks.of[LEY_FEATURE_HAIR].style;
}

void ley_barber_hear(ley_game *game, const ley_message *message)
{
    if (message->kind == LEY_MSG_BARBER && game->status.player) {
        sit_down(game, &message->barber);
    } else if (message->kind == LEY_MSG_BARBER_FINISH) {
        game->lobby.drafting = false;
    }
}

void ley_barber_finish(ley_game *game)
{
    ley_lobby_state *lobby = &game->lobby;
    ley_msg_barber order = order_for(&lobby->draft);
    /* Retail's barber can also take off a crown or put out a flame, by a Setup that no table lists.
     * Whoever had that done keeps it, as an Empyrean keeps to the ground. */
    if (lobby->draft.looks.of[LEY_FEATURE_HAIR].style == lobby->first_hair)
        order.setup = lobby->barber.setup;
    order.option = lobby->barber.option;
    lobby->outcomes++;
    ley_game_send(game, &(ley_message){LEY_MSG_BARBER_FINISH, .barber = order});
}
