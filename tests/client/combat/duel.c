#include "duel.h"

int duel_begin(UNUSED void **state)
{
    const ley_wire_weenie monster = {.flags = LEY_WEENIE_RADAR,
                                     .radar = 2,
                                     .item_type = LEY_ITEM_TYPE_CREATURE,
                                     .description = LEY_DESC_ATTACKABLE};
    ley_puppet_open(&ann, ley_puppet_assets());
    duel_place(RAT, "Rat", 0, 3, monster);
    duel_place(WOLF, "Wolf", 6, 0, monster);
    duel_place(BEAR, "Bear", 0, -9, monster);
    return 0;
}

int duel_end(void **state)
{
    assert_int_equal(ley_game_status_of(ann.game).bad_messages, 0);
    return ley_ann_close(state);
}

void duel_stance(uint16_t style)
{
    ley_puppet_motion(&ann, LEY_PUPPET_GUID, style, LEY_MOTION_READY);
}

void duel_place(uint32_t guid, const char *name, float east, float north, ley_wire_weenie weenie)
{
    ley_position at = LEY_PUPPET_START;
    at.frame.origin = glms_vec3_add(at.frame.origin, LEY_VEC3(east, north, 0));
    assert_true(ley_position_settle_outdoors(&at));
    weenie.name = ley_text_from_utf8(name, &ann.arena);
    ley_puppet_hear(&ann, ley_puppet_object(guid, at, weenie));
}

void duel_give(uint32_t guid, const char *name, ley_wire_weenie weenie)
{
    ley_msg_item item = {guid, LEY_PUPPET_GUID, .location = weenie.location};
    weenie.name = ley_text_from_utf8(name, &ann.arena);
    HEAR(OBJECT_CREATE, .object = {guid, .weenie = weenie});
    ley_puppet_hear(
        &ann,
        (ley_message){item.location ? LEY_MSG_ITEM_WIELDED : LEY_MSG_ITEM_CONTAINED, .item = item});
}

void duel_learn(uint32_t spell)
{
    HEAR(SPELL_LEARNED, .spell.id = (uint16_t)spell);
}
