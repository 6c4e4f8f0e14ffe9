/* Making a character: its heritage, its town and its name. */
#include "game_state.h"

#include <leyline/hash.h>

#include <string.h>

/* Another character's login can patch the tables, which ends the draft. */
const ley_character_draft *ley_game_draft(const ley_game *game)
{
    const ley_lobby_state *lobby = &game->lobby;
    return lobby->drafting && lobby->edition == ley_assets_edition(game->assets) ? &lobby->draft
                                                                                 : NULL;
}

ley_character_draft *ley_draft_to_change(ley_game *game, bool looks_only)
{
    ley_lobby_state *lobby = &game->lobby;
    if (!ley_game_draft(game)) {
        ley_login_refuse(game, "no character is being made");
    } else if (lobby->draft.for_barber && !looks_only) {
        ley_login_refuse(game, "a barber cannot change that");
    } else {
        lobby->refusal.message[0] = '\0';
        return &lobby->draft;
    }
    return NULL;
}

/* Towns */

bool ley_draft_next_town(const ley_character_draft *draft, uint32_t *cursor, uint32_t *town)
{
    const ley_heritage *heritage = draft->kin.heritage;
    uint32_t own = heritage->primary_area_count;
    while (*cursor < own + heritage->secondary_area_count) {
        uint32_t at = (*cursor)++;
        *town = at < own ? heritage->primary_areas[at] : heritage->secondary_areas[at - own];
        if (*town < ley_assets_chargen(draft->kin.assets)->starter_area_count)
            return true;
    }
    *town = 0;
    return false;
}

static bool settle_in(ley_character_draft *draft, uint32_t wanted)
{
    for (uint32_t cursor = 0, town; ley_draft_next_town(draft, &cursor, &town);) {
        if (town == wanted) {
            draft->town = town;
            return true;
        }
    }
    return false;
}

void ley_do_draft_town(ley_game *game, const ley_command *command)
{
    ley_character_draft *draft = ley_draft_to_change(game, false);
    if (draft && !settle_in(draft, command->place))
        ley_login_refuse(game, "the heritage cannot start in that town");
}

/* Heritage and gender */

static bool is_playable(const ley_heritage *heritage)
{
    return heritage->gender_count && heritage->profession_count;
}

/* The first that spends the most on attributes: retail's list opens with a blank one. */
static uint32_t best_profession(const ley_heritage *heritage)
{
    uint32_t best = 0, most = 0;
    for (uint32_t i = 0; i < heritage->profession_count; i++) {
        const ley_profession *p = &heritage->professions[i];
        uint32_t spent =
            p->strength + p->endurance + p->coordination + p->quickness + p->focus + p->self;
        if (spent > most) {
            best = i;
            most = spent;
        }
    }
    return best;
}

/* Prices and credits differ between heritages, so the numbers start again from the profession. */
static void adopt(ley_character_draft *draft, const ley_heritage *heritage)
{
    ley_kin old = draft->kin;
    if (!old.gender || !ley_kin_find(old.assets, heritage->key, old.gender->key, &draft->kin))
        draft->kin = (ley_kin){old.assets, heritage, heritage->genders};
    bool has_profession = old.heritage && draft->profession < heritage->profession_count;
    ley_draft_take_up(draft, has_profession ? draft->profession : best_profession(heritage));
    ley_draft_next_town(draft, &(uint32_t){0}, &draft->town);
    ley_draft_fit_looks(draft);
}

void ley_do_draft_heritage(ley_game *game, const ley_command *command)
{
    ley_character_draft *draft = ley_draft_to_change(game, false);
    if (!draft || draft->kin.heritage->key == command->id)
        return;
    const ley_chargen *chargen = ley_assets_chargen(game->assets);
    for (uint32_t i = 0; i < chargen->heritage_count; i++) {
        if (chargen->heritages[i].key == command->id && is_playable(&chargen->heritages[i])) {
            adopt(draft, &chargen->heritages[i]);
            return;
        }
    }
    ley_login_refuse(game, "there is no such heritage");
}

void ley_do_draft_gender(ley_game *game, const ley_command *command)
{
    ley_character_draft *draft = ley_draft_to_change(game, false);
    if (!draft)
        return;
    if (ley_kin_find(game->assets, draft->kin.heritage->key, command->id, &draft->kin))
        ley_draft_fit_looks(draft);
    else
        ley_login_refuse(game, "the heritage has no such gender");
}

void ley_do_shuffle_draft(ley_game *game, const ley_command *command)
{
    (void)command;
    ley_character_draft *draft = ley_draft_to_change(game, false);
    if (!draft)
        return;
    ley_random *random = &game->lobby.random;
    const ley_chargen *chargen = ley_assets_chargen(game->assets);
    const ley_heritage *drawn =
        &chargen->heritages[ley_draft_pick(random, chargen->heritage_count)];
    const ley_heritage *heritage = is_playable(drawn) ? drawn : draft->kin.heritage;
    draft->kin.gender = &heritage->genders[ley_draft_pick(random, heritage->gender_count)];
    draft->profession = ley_draft_pick(random, heritage->profession_count);
    adopt(draft, heritage);
    ley_draft_shuffle_looks(draft, random, LEY_FEATURES);
    ley_draft_spend_the_rest(draft, random);
    uint32_t cursor =
        ley_draft_pick(random, heritage->primary_area_count + heritage->secondary_area_count);
    uint32_t town;
    if (ley_draft_next_town(draft, &cursor, &town))
        draft->town = town;
}

/* Beginning and finishing */

/* The table is in hash order, and the lowest key is a plain human. */
static const ley_heritage *first_heritage(const ley_chargen *chargen)
{
    const ley_heritage *first = NULL;
    for (uint32_t i = 0; chargen && i < chargen->heritage_count; i++)
        if (is_playable(&chargen->heritages[i]) &&
            (!first || chargen->heritages[i].key < first->key))
            first = &chargen->heritages[i];
    return first;
}

static bool begin(ley_game *game, uint64_t seed)
{
    ley_lobby_state *lobby = &game->lobby;
    const ley_heritage *heritage = first_heritage(ley_assets_chargen(game->assets));
    if (!heritage || !ley_assets_skill_table(game->assets)) {
        ley_login_refuse(game, "cannot make a character, because client_portal.dat's creation "
                               "tables are missing or damaged; restore that file");
        return false;
    }
    lobby->drafting = true;
    lobby->edition = ley_assets_edition(game->assets);
    lobby->random = (ley_random){seed};
    lobby->refusal.message[0] = '\0';
    lobby->draft = (ley_character_draft){.kin.assets = game->assets};
    adopt(&lobby->draft, heritage);
    ley_draft_shuffle_looks(&lobby->draft, &lobby->random, LEY_FEATURES);
    for (ley_feature garment = LEY_FIRST_GARMENT; garment < LEY_FEATURES; garment++)
        lobby->draft.looks.of[garment].style = garment == LEY_FEATURE_HEADGEAR ? LEY_NOT_WORN : 0;
    ley_draft_fit_looks(&lobby->draft);
    return true;
}

void ley_do_begin_draft(ley_game *game, const ley_command *command)
{
    if (!ley_login_is_free(game))
        return;
    if (game->lobby.characters.count >= game->lobby.slots)
        ley_login_refuse(game,
                         "the account has no room for another character; delete one, and wait "
                         "until it can no longer be restored");
    else
        begin(game, command->id);
}

static void set_name(ley_character_draft *draft, const char *name)
{
    snprintf(draft->name, sizeof draft->name, "%s", name);
}

void ley_do_draft_name(ley_game *game, const ley_command *command)
{
    ley_character_draft *draft = ley_draft_to_change(game, false);
    if (draft)
        set_name(draft, ley_name_tidy(command->name, &game->scratch));
}

static void send_draft(ley_game *game)
{
    ley_character_draft *draft = &game->lobby.draft;
    const uint32_t *attributes = draft->attributes;
    ley_msg_character_create request = {
        .account = game->lobby.account,
        .version = 1,
        .heritage = draft->kin.heritage->key,
        .gender = draft->kin.gender->key,
        .looks = ley_draft_wire_looks(draft),
        .template_index = (int32_t)draft->profession,
        .strength = attributes[LEY_ATTRIBUTE_STRENGTH - 1],
        .endurance = attributes[LEY_ATTRIBUTE_ENDURANCE - 1],
        .coordination = attributes[LEY_ATTRIBUTE_COORDINATION - 1],
        .quickness = attributes[LEY_ATTRIBUTE_QUICKNESS - 1],
        .focus = attributes[LEY_ATTRIBUTE_FOCUS - 1],
        .self = attributes[LEY_ATTRIBUTE_SELF - 1],
        .slot = (uint32_t)game->lobby.characters.count,
        .class_id = 1,
        .skill_count = LEY_CREATION_SKILLS,
        .skills = draft->training,
        .name = ley_wire_text(game, draft->name),
        .start_area = draft->town,
    };
    ley_login_ask(game, LEY_ASKED_TO_CREATE,
                  &(ley_message){LEY_MSG_CHARACTER_CREATE, .character_create = request});
}

/* Its looks are drawn from its name, so that two such characters differ. */
void ley_draft_send_default(ley_game *game, const char *name)
{
    if (!begin(game, ley_hash(LEY_HASH_START, name, strlen(name))))
        return;
    set_name(&game->lobby.draft, name);
    send_draft(game);
}

void ley_do_finish_draft(ley_game *game, const ley_command *command)
{
    (void)command;
    const ley_character_draft *draft = ley_draft_to_change(game, true);
    if (!draft)
        return;
    const char *fault = ley_name_fault(draft->name);
    if (draft->for_barber)
        ley_barber_finish(game);
    else if (fault)
        ley_login_refuse(game, "%.*s", (int)strlen(fault) - 1, fault); /* less its full stop */
    else if (ley_login_is_free(game))
        send_draft(game);
}

void ley_do_drop_draft(ley_game *game, const ley_command *command)
{
    (void)command;
    game->lobby.drafting = false;
    game->lobby.refusal.message[0] = '\0';
}
