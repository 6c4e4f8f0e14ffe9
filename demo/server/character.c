/* A character's numbers, from the choices made for it and the DATs' tables. */
#include "state.h"

enum { OPTION_REPEAT_ATTACKS = 0x2 };
/* On for a new character, as on ACE: running, the vivid target, coordinates, and time left on
 * spells. */
enum { USUAL_OPTIONS = 0x400 | 0x8000 | 0x400000 | 0x800000 };

/* ACE gives the human heritages this property, which adds to every skill. */
enum { INT_JACK_OF_ALL_TRADES = 326, JACK_OF_ALL_TRADES_BONUS = 5 };

static bool take_attributes(const ley_kin *kin, const ley_msg_character_create *request,
                            srv_character *character)
{
    const uint32_t attributes[LEY_ATTRIBUTES] = {request->strength,  request->endurance,
                                                 request->quickness, request->coordination,
                                                 request->focus,     request->self};
    int64_t credits = kin->heritage->attribute_credits;
    for (size_t i = 0; i < LEY_ATTRIBUTES; i++) {
        if (attributes[i] < LEY_LEAST_ATTRIBUTE || attributes[i] > LEY_MOST_ATTRIBUTE)
            return false;
        credits -= attributes[i];
        character->attributes[i] = attributes[i];
    }
    return credits >= 0;
}

static bool take_skills(const ley_kin *kin, const ley_msg_character_create *request,
                        srv_character *character)
{
    const ley_skill_table *table = ley_assets_skill_table(kin->assets);
    if (!table || request->skill_count != LEY_CREATION_SKILLS)
        return false;
    int64_t credits = kin->heritage->skill_credits;
    for (const ley_skill_record *skill = table->skills; skill < table->skills + table->skill_count;
         skill++) {
        uint32_t training = skill->key < LEY_CREATION_SKILLS ? request->skills[skill->key] : 0;
        if (training == LEY_SKILL_INACTIVE || training > LEY_SKILL_SPECIALISED)
            continue;
        character->training[skill->key] = training;
        if (training != LEY_SKILL_UNTRAINED)
            credits -= ley_kin_skill_price(kin, skill, training == LEY_SKILL_SPECIALISED);
    }
    character->skill_credits = (int32_t)credits;
    return credits >= 0;
}

static bool take_town(const ley_server *server, uint32_t town, srv_character *character)
{
    const ley_chargen *chargen = ley_assets_chargen(server->desc.assets);
    if (town >= chargen->starter_area_count || !chargen->starter_areas[town].location_count)
        return false;
    character->position =
        server->desc.start.cell ? server->desc.start : chargen->starter_areas[town].locations[0];
    return true;
}

bool ley_srv_shape_character(ley_server *server, const ley_msg_character_create *request,
                             srv_character *character)
{
    ley_kin kin;
    character->repeats_attacks = true;
    character->heritage = request->heritage;
    character->gender = request->gender;
    return ley_kin_find(server->desc.assets, request->heritage, request->gender, &kin) &&
           take_attributes(&kin, request, character) && take_skills(&kin, request, character) &&
           take_town(server, request->start_area, character) &&
           ley_srv_dress_character(server, &kin, &request->looks, &character->appearance);
}

static ley_wire_skill skill_of(const srv_character *character, uint32_t id)
{
    uint32_t training = id < LEY_CREATION_SKILLS ? character->training[id] : LEY_SKILL_INACTIVE;
    return (ley_wire_skill){.id = id,
                            .version = 1,
                            .training = training,
                            .ranks = training == LEY_SKILL_TRAINED ? LEY_TRAINED_START : 0,
                            .base = training == LEY_SKILL_SPECIALISED ? LEY_SPECIALISED_START : 0};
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

uint32_t ley_srv_vital(ley_server *server, const srv_character *character, int vital)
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
                         .stamina = ley_srv_vital(server, character, LEY_VITAL_STAMINA)};
}

void ley_srv_send_description(ley_server *server, srv_session *session)
{
    const srv_character *character = session->character;
    ley_property numbers[] = {
        {LEY_INT_BURDEN, .integer = 0},
        {LEY_INT_LEVEL, .integer = 1},
        {LEY_INT_SKILL_CREDITS, .integer = character->skill_credits},
        {LEY_INT_GENDER, .integer = (int32_t)character->gender},
        {LEY_INT_HERITAGE, .integer = (int32_t)character->heritage},
        {INT_JACK_OF_ALL_TRADES, .integer = 1},
        {LEY_INT_PLAYER_KILLER_STATUS, .integer = (int32_t)character->killer_status},
    };
    ley_property name = {LEY_STRING_NAME,
                         .text = ley_text_from_utf8(character->name, &server->scratch)};
    ley_wire_skill skills[LEY_CREATION_SKILLS];
    ley_msg_contents pack = ley_srv_list_contents(server, session->player);
    ley_msg_player player = {
        .property_flags = LEY_PLAYER_INTS | LEY_PLAYER_STRINGS,
        .weenie_type = LEY_DEMO_CREATURE,
        .properties[LEY_PROPERTY_INT] = {.count = LEY_COUNT(numbers), .items = numbers},
        .properties[LEY_PROPERTY_STRING] = {.count = 1, .items = &name},
        .flags = LEY_PLAYER_STATS | LEY_PLAYER_SKILLS,
        .has_health = 1,
        .stat_flags = LEY_PLAYER_ALL_STATS,
        .skills = skills,
        .options.options = USUAL_OPTIONS | (character->repeats_attacks ? OPTION_REPEAT_ATTACKS : 0),
        .carried_count = pack.count,
        .carried = pack.items};
    for (int i = 0; i < LEY_ATTRIBUTES; i++)
        player.attributes[i].base = character->attributes[i];
    for (int i = 0; i < LEY_VITALS; i++)
        player.vitals[i].current = ley_srv_vital(server, character, i);
    for (uint32_t id = 0; id < LEY_CREATION_SKILLS; id++) {
        if (character->training[id] != LEY_SKILL_INACTIVE)
            skills[player.skill_count++] = skill_of(character, id);
    }
    ley_srv_send(session, (ley_message){LEY_MSG_PLAYER_DESCRIPTION, .player = player});
}
