/* A character's numbers, from the choices made for it and the DATs' tables. */
#include "state.h"

enum { MIN_ATTRIBUTE = 10, MAX_ATTRIBUTE = 100 };
enum { TRAINED_RANKS = 5, SPECIALISED_BONUS = 10 }; /* what a new character's skills start with */

/* ACE gives the human heritages this property, which adds to every skill. */
enum { INT_JACK_OF_ALL_TRADES = 326, JACK_OF_ALL_TRADES_BONUS = 5 };

static const ley_gender *find_gender(const ley_chargen *chargen,
                                     const ley_msg_character_create *request, uint32_t *credits)
{
    for (uint32_t i = 0; chargen && i < chargen->heritage_count; i++) {
        const ley_heritage *heritage = &chargen->heritages[i];
        for (uint32_t j = 0; j < heritage->gender_count; j++) {
            if (heritage->key == request->heritage && heritage->genders[j].key == request->gender) {
                *credits = heritage->attribute_credits;
                return &heritage->genders[j];
            }
        }
    }
    return NULL;
}

bool ley_srv_shape_character(ley_server *server, const ley_msg_character_create *request,
                             srv_character *character)
{
    uint32_t credits = 0;
    const ley_gender *gender =
        find_gender(ley_assets_chargen(server->desc.assets), request, &credits);
    if (!gender || request->skill_count != LEY_CREATION_SKILLS)
        return false;
    const uint32_t attributes[LEY_ATTRIBUTES] = {request->strength,  request->endurance,
                                                 request->quickness, request->coordination,
                                                 request->focus,     request->self};
    for (size_t i = 0; i < LEY_ATTRIBUTES; i++) {
        if (attributes[i] < MIN_ATTRIBUTE || attributes[i] > MAX_ATTRIBUTE ||
            attributes[i] > credits)
            return false;
        credits -= attributes[i];
        character->attributes[i] = attributes[i];
    }
    for (size_t i = 0; i < LEY_CREATION_SKILLS; i++)
        character->training[i] = request->skills[i];
    return ley_srv_dress_character(server, gender, &request->looks, &character->appearance);
}

static ley_wire_skill skill_of(const srv_character *character, uint32_t id)
{
    uint32_t training = id < LEY_CREATION_SKILLS ? character->training[id] : LEY_SKILL_INACTIVE;
    return (ley_wire_skill){.id = id,
                            .version = 1,
                            .training = training,
                            .ranks = training == LEY_SKILL_TRAINED ? TRAINED_RANKS : 0,
                            .base = training == LEY_SKILL_SPECIALISED ? SPECIALISED_BONUS : 0};
}

static uint32_t skill_value(ley_server *server, const srv_character *character, uint32_t id)
{
    ley_wire_skill skill = skill_of(character, id);
    uint32_t value = skill.base + skill.ranks + JACK_OF_ALL_TRADES_BONUS;
    const ley_skill_table *table = ley_assets_skill_table(server->desc.assets);
    for (uint32_t i = 0; table && i < table->skill_count; i++) {
        if (table->skills[i].key == id)
            value += ley_formula_value(&table->skills[i].formula, character->attributes);
    }
    return value;
}

/* Nothing here tires or hurts, so a vital is always full. */
static uint32_t vital_value(ley_server *server, const srv_character *character, int vital)
{
    const ley_vital_table *table = ley_assets_vital_table(server->desc.assets);
    if (!table)
        return 0;
    const ley_formula *formulas[LEY_VITALS] = {&table->health, &table->stamina, &table->mana};
    return ley_formula_value(formulas[vital], character->attributes);
}

ley_fitness ley_srv_fitness(ley_server *server, const srv_character *character)
{
    return (ley_fitness){.run_skill = skill_value(server, character, LEY_SKILL_ID_RUN),
                         .jump_skill = skill_value(server, character, LEY_SKILL_ID_JUMP),
                         .strength = character->attributes[LEY_ATTRIBUTE_STRENGTH - 1],
                         .stamina = vital_value(server, character, LEY_VITAL_STAMINA)};
}

void ley_srv_send_description(ley_server *server, srv_session *session)
{
    const srv_character *character = session->character;
    ley_property numbers[] = {
        {LEY_INT_BURDEN, .integer = 0},
        {LEY_INT_LEVEL, .integer = 1},
        {INT_JACK_OF_ALL_TRADES, .integer = 1},
        {LEY_INT_PLAYER_KILLER_STATUS, .integer = (int32_t)character->killer_status},
    };
    ley_property name = {LEY_STRING_NAME,
                         .text = ley_text_from_utf8(character->name, &server->scratch)};
    ley_wire_skill skills[LEY_CREATION_SKILLS];
    ley_msg_player player = {
        .property_flags = LEY_PLAYER_INTS | LEY_PLAYER_STRINGS,
        .weenie_type = LEY_DEMO_CREATURE,
        .properties[LEY_PROPERTY_INT] = {.count = LEY_COUNT(numbers), .items = numbers},
        .properties[LEY_PROPERTY_STRING] = {.count = 1, .items = &name},
        .flags = LEY_PLAYER_STATS | LEY_PLAYER_SKILLS,
        .has_health = 1,
        .stat_flags = LEY_PLAYER_ALL_STATS,
        .skills = skills};
    for (int i = 0; i < LEY_ATTRIBUTES; i++)
        player.attributes[i].base = character->attributes[i];
    for (int i = 0; i < LEY_VITALS; i++)
        player.vitals[i].current = vital_value(server, character, i);
    for (uint32_t id = 0; id < LEY_CREATION_SKILLS; id++) {
        if (character->training[id] != LEY_SKILL_INACTIVE)
            skills[player.skill_count++] = skill_of(character, id);
    }
    ley_srv_send(session, (ley_message){LEY_MSG_PLAYER_DESCRIPTION, .player = player});
}
