/* Seeds for the target `game` whose steps only make sense in order. */
#include "fuzz.h"
#include "puppet.h"

static void add_position(ley_buffer *seed, uint32_t guid, ley_position at, uint16_t stamp)
{
    ley_msg_position update = {guid,
                               stamp % 5 ? LEY_POSITION_GROUNDED : LEY_POSITION_VELOCITY,
                               at,
                               LEY_VEC3(1, 2, 3),
                               .position_stamp = stamp,
                               .teleport_stamp = stamp / 7,
                               .force_stamp = stamp / 4};
    ley_fuzz_add_message(seed, (ley_message){LEY_MSG_POSITION, .position = update});
}

/* Everyone runs, is corrected and is thrown about, among walls, stairs, cliffs and each other. */
static void sow_journey(ley_buffer *seed, const char *place, uint32_t number)
{
    static const uint32_t travellers[] = {FRIEND, MONSTER, FRIEND, PLAYER};
    ley_position at = ley_fuzz_place(ley_fuzz_place_called(place));
    vec3s ahead = glms_quat_rotatev(at.frame.rotation, LEY_VEC3(0, 1, 0));
    ley_fuzz_add_company(seed, number % 4 == 3 ? AT_WATCH : AT_START, place);
    ley_position in_the_way = {
        at.cell, {glms_vec3_add(at.frame.origin, glms_vec3_scale(ahead, 2)), at.frame.rotation}};
    ley_message obstacle = ley_puppet_object(NOBODY, in_the_way, (ley_wire_weenie){0});
    obstacle.object.physics.setup = LEY_ID_SETUP + (number % 2 ? 7 : 24 + number % 6);
    obstacle.object.physics.state |= number % 2 ? LEY_STATE_HAS_PHYSICS_BSP : 0;
    ley_fuzz_add_message(seed, obstacle);
    ley_wire_action wave = {0x87, 1, 1};
    ley_wire_state running = {0x7F, 0x3D, 0x07, 0x0F, 0x0D, 1.5f, 0.2f, 0.1f, 1, &wave};
    ley_fuzz_add_message(
        seed, (ley_message){LEY_MSG_MOTION, .motion = {FRIEND, 0, 1, .movement.state = running}});
    ley_fuzz_add_command(seed, (ley_command){LEY_COMMAND_PRESS, .control = LEY_CONTROL_FORWARD});
    ADD_STEP(seed, STEP_WAIT, 25);
    for (uint16_t stamp = 1; stamp <= 8; stamp++) {
        at.frame.origin =
            glms_vec3_add(at.frame.origin, glms_vec3_scale(ahead, 0.4f * (float)(1 + number % 3)));
        add_position(seed, travellers[(stamp + number) % LEY_COUNT(travellers)], at, stamp);
        ADD_STEP(seed, STEP_WAIT, 5);
        if (stamp == 2 || stamp == 3)
            ley_fuzz_add_command(seed,
                                 (ley_command){stamp == 2 ? LEY_COMMAND_PRESS : LEY_COMMAND_RELEASE,
                                               .control = LEY_CONTROL_JUMP});
    }
    ley_fuzz_add_message(seed, (ley_message){LEY_MSG_VECTOR, .vector = {MONSTER, LEY_VEC3(0, -6, 4),
                                                                        .vector_stamp = 1}});
    ADD_STEP(seed, STEP_WAIT, 25);
}

#define DO(kind, ...) ley_fuzz_add_command(seed, (ley_command){LEY_COMMAND_##kind, __VA_ARGS__})
#define TELL(kind, ...) ley_fuzz_add_message(seed, (ley_message){LEY_MSG_##kind, __VA_ARGS__})

static void sow_fight(ley_buffer *seed, uint32_t style)
{
    ley_fuzz_add_company(seed, AT_START, "start");
    TELL(MOTION, .motion = {PLAYER, 0, 1,
                            .movement = {.style = (uint16_t)style,
                                         .state = {LEY_WIRE_STYLE, .style = (uint16_t)style}}});
    DO(SELECT, .guid = MONSTER);
    ADD_STEP(seed, STEP_WAIT, 30);
    DO(CHARGE_ATTACK, .id = 1);
    DO(RELEASE_ATTACK, .id = 0);
    DO(CAST, .id = 27);
    ADD_STEP(seed, STEP_WAIT, 30);
    ADD_STEP(seed, STEP_LOOK, 0);
    TELL(ATTACK_DONE, .code = 0);
}

static void sow_chess(ley_buffer *seed)
{
    ley_fuzz_add_company(seed, AT_START, "dungeon");
    TELL(CHESS_JOINED, .chess = {CHEST, .team = LEY_TEAM_WHITE});
    TELL(CHESS_STARTED, .chess = {CHEST, .team = LEY_TEAM_WHITE});
    DO(MOVE_PIECE, .text = "e2e4");
    TELL(CHESS_MOVED, .chess = {CHEST, .result = 1});
    TELL(CHESS_OPPONENT_MOVED, .chess = {CHEST, LEY_TEAM_BLACK, .turn = 5, .move = {3, 6, 3, 4}});
    ADD_STEP(seed, STEP_LOOK, 0);
}

static void sow_shopping(ley_buffer *seed, ley_random *random)
{
    enum { HERITAGE = 188, GENDER = 113 };
    ley_fuzz_add_company(seed, AT_START, "dungeon");
    ley_fuzz_add_errand(seed, 0, random);
    DO(LIST_TO_BUY, .guid = NOBODY, .amount = 2);
    ADD_STEP(seed, STEP_LOOK, 0);
    DO(BUY, .lot_count = 0);
    TELL(USE_DONE, .code = 0);
    DO(SELL, .lots = &(ley_lot){BOW, 1}, .lot_count = 1);
    TELL(PRIVATE_INT, .property.value = {HERITAGE, .integer = 1});
    TELL(PRIVATE_INT, .property.value = {GENDER, .integer = 1});
    ley_fuzz_invent_message(seed, LEY_MSG_BARBER, random);
    ADD_STEP(seed, STEP_LOOK, 0);
    DO(FINISH_DRAFT, .id = 0);
    ley_fuzz_invent_message(seed, LEY_MSG_HOUSE_PROFILE, random);
    DO(BUY_HOUSE, .lot_count = 0);
    DO(PAY_UPKEEP, .lot_count = 0);
}

void ley_fuzz_sow_stories(fuzz_inputs *seeds)
{
    ley_random random = {0};
    sow_fight(ley_fuzz_begin(seeds), LEY_STYLE_HAND_COMBAT);
    sow_fight(ley_fuzz_begin(seeds), LEY_STYLE_MAGIC);
    sow_chess(ley_fuzz_begin(seeds));
    sow_shopping(ley_fuzz_begin(seeds), &random);
    static const char *const tricky[] = {"start",      "house-door",   "stairs-foot",
                                         "hill-foot",  "steep-edge",   "cliff-top",
                                         "block-edge", "dungeon-altar"};
    for (uint32_t i = 0; i < LEY_COUNT(tricky); i++)
        sow_journey(ley_fuzz_begin(seeds), tricky[i], i);
}
