#include "novice.h"

int novice_open(UNUSED void **state)
{
    ley_wire_skill skills[] = {{.id = LEY_SKILL_ID_RUN, .training = LEY_SKILL_TRAINED},
                               {.id = WAR_MAGIC, .training = LEY_SKILL_UNTRAINED}};
    ley_msg_player player = {.flags = LEY_PLAYER_STATS | LEY_PLAYER_SKILLS,
                             .stat_flags = LEY_PLAYER_ALL_STATS,
                             .skills = skills,
                             .skill_count = LEY_COUNT(skills)};
    for (size_t i = 0; i < LEY_ATTRIBUTES; i++)
        player.attributes[i].base = 100;
    for (size_t i = 0; i < LEY_VITALS; i++)
        player.vitals[i].current = 40;
    ley_puppet_open(&ann, ley_puppet_assets());
    HEAR(PLAYER_DESCRIPTION, .player = player);
    return 0;
}

void novice_set_int(uint32_t key, int32_t value)
{
    HEAR(PRIVATE_INT, .property.value = {key, .integer = value});
}

void novice_grant(int64_t experience)
{
    for (uint32_t key = 1; key <= 2; key++) /* the total, and the unspent */
        HEAR(PRIVATE_INT64,
             .property = {.type = LEY_PROPERTY_INT64, .value = {key, .integer64 = experience}});
}
