/* Targets, attacks and casting. The server's lines are as ACE and retail's server were seen to send
 * them. */
#include "combat.h"
#include "duel.h"

#include <leyline/preferences.h>
#include <leyline/radar.h>

enum { CANCELLED = 0x36 };

static uint32_t target(void)
{
    return ley_game_target(ann.game).guid;
}

static void tap(uint32_t height)
{
    ley_game_feed(ann.game,
                  &(ley_input){LEY_INPUT_COMMAND,
                               .command = (ley_command){LEY_COMMAND_CHARGE_ATTACK, .id = height}});
    OBEY(RELEASE_ATTACK);
}

static void square_up_to_rat(void)
{
    duel_stance(STYLE_FISTS);
    OBEY(SELECT, .guid = RAT);
}

static void the_target_has_a_health_until_it_goes(UNUSED void **state)
{
    OBEY(SELECT, .guid = WOLF);
    assert_int_equal(SENT(QUERY_HEALTH)->guid, WOLF);
    HEAR(HEALTH, .health = {RAT, 0.9f});
    assert_true(ley_game_target(ann.game).health < 0);
    HEAR(HEALTH, .health = {WOLF, 0.25f});
    assert_near(ley_game_target(ann.game).health, 0.25, 0);
    HEAR(HEALTH, .health = {WOLF, NAN});
    assert_near(ley_game_target(ann.game).health, 0, 0);
    HEAR(OBJECT_DELETE, .object_delete.guid = WOLF);
    assert_int_equal(target(), 0);
    assert_int_equal(SENT(QUERY_HEALTH)->guid, 0);
}

static void cycling_goes_by_distance_and_passes_over_the_dead(UNUSED void **state)
{
    OBEY(SELECT_NEXT, .id = LEY_QUARRY_MONSTER);
    assert_int_equal(target(), RAT);
    OBEY(SELECT_NEXT, .id = LEY_QUARRY_MONSTER);
    assert_int_equal(target(), WOLF);
    OBEY(SELECT_FORMER);
    assert_int_equal(target(), RAT);
    ley_puppet_motion(&ann, RAT, STYLE_PEACE, LEY_MOTION_DEAD);
    OBEY(SELECT_NEAREST, .id = LEY_QUARRY_MONSTER);
    assert_int_equal(target(), WOLF);
    OBEY(SELECT, .guid = BEAR);
    OBEY(SELECT_PREVIOUS, .id = LEY_QUARRY_MONSTER);
    assert_int_equal(target(), WOLF);
    OBEY(SELECT_NEXT, .id = 999);
    assert_int_equal(target(), WOLF);
    duel_place(WEAPON, "Stick", 1, 0, (ley_wire_weenie){0});
    OBEY(SELECT_NEAREST, .id = LEY_QUARRY_ITEM);
    assert_int_equal(target(), WEAPON);
}

static void auto_target_prefers_the_last_attacker(UNUSED void **state)
{
    square_up_to_rat();
    OBEY(SET_OPTION, .id = LEY_OPTION_AUTO_TARGET, .on = true);
    HEAR(PRIVATE_GUID, .property = {.type = LEY_PROPERTY_GUID, .value = {11, .id = BEAR}});
    HEAR(OBJECT_DELETE, .object_delete.guid = RAT);
    assert_int_equal(target(), BEAR);
    HEAR(OBJECT_DELETE, .object_delete.guid = BEAR);
    assert_int_equal(target(), WOLF);
    assert_int_equal(COUNT(MELEE_ATTACK), 0);
}

static void the_stance_follows_the_weapon_and_the_keys_report_it(UNUSED void **state)
{
    OBEY(SET_COMBAT, .on = true);
    assert_int_equal(SENT(COMBAT_MODE)->value, LEY_COMBAT_MODE_MELEE);
    assert_int_equal(ley_game_stance(ann.game), LEY_STANCE_PEACE);
    duel_give(WEAPON, "Bow",
              (ley_wire_weenie){LEY_WEENIE_AMMO, .ammo = 1, .location = LEY_WORN_MISSILE});
    OBEY(SET_COMBAT, .on = true);
    assert_contains(ley_puppet_said(&ann), "ammunition");
    duel_give(ARROWS, "Arrow",
              (ley_wire_weenie){LEY_WEENIE_STACK, .stack = 25, .location = LEY_WORN_AMMO});
    OBEY(SET_COMBAT, .on = true);
    assert_int_equal(COUNT(COMBAT_MODE), 2);
    assert_int_equal(SENT(COMBAT_MODE)->value, LEY_COMBAT_MODE_MISSILE);
    duel_stance(STYLE_BOW);
    assert_int_equal(ley_game_fight(ann.game).ammunition, 25);
    OBEY(AUTORUN);
    assert_int_equal(SENT(MOVE_TO_STATE)->move_to_state.keys.style, 0x8000003F);

    OBEY(SELECT, .guid = BEAR);
    tap(LEY_ATTACK_HEIGHT_LOW);
    ley_puppet_run(&ann, 0.6);
    assert_int_equal(SENT(MISSILE_ATTACK)->attack.target, BEAR);
    assert_int_equal(SENT(MOVE_TO_STATE)->move_to_state.keys.forward.command, 0);
}

static void a_tap_waits_for_the_slider_and_a_hold_goes_past_it(UNUSED void **state)
{
    square_up_to_rat();
    tap(LEY_ATTACK_HEIGHT_HIGH);
    ley_puppet_run(&ann, 0.4);
    assert_int_equal(COUNT(MELEE_ATTACK), 0);
    assert_near(ley_game_fight(ann.game).bar, 0.4, 0.01);
    ley_puppet_run(&ann, 0.15);
    ley_msg_attack attack = SENT(MELEE_ATTACK)->attack;
    assert_memory_equal(&attack, &((ley_msg_attack){RAT, 1, 0.5f}), sizeof attack);
    HEAR(ATTACK_DONE, .code = CANCELLED);
    assert_false(ley_game_fight(ann.game).attacking);

    duel_stance(STYLE_DUAL);
    OBEY(CHARGE_ATTACK);
    ley_puppet_run(&ann, 0.6 - LEY_PUPPET_FRAME);
    assert_int_equal(COUNT(MELEE_ATTACK), 1);
    OBEY(RELEASE_ATTACK);
    assert_near(SENT(MELEE_ATTACK)->attack.power, 0.75, 0.01);
}

static void the_server_repeats_until_the_player_moves_or_looks_elsewhere(UNUSED void **state)
{
    square_up_to_rat();
    OBEY(SET_OPTION, .id = LEY_OPTION_REPEAT_ATTACKS, .on = true);
    tap(0);
    ley_puppet_run(&ann, 0.6);
    HEAR(ATTACK_DONE);
    ley_puppet_run(&ann, 0.3 - LEY_PUPPET_FRAME);
    assert_near(ley_game_fight(ann.game).bar, 0.3, 0.01);
    ley_puppet_run(&ann, 0.3);
    HEAR(ATTACK_BEGUN);
    assert_int_equal(COUNT(MELEE_ATTACK), 1);
    OBEY(SET_POWER, .level = 7);
    HEAR(ATTACK_DONE);
    assert_near(SENT(MELEE_ATTACK)->attack.power, 1, 0);

    /* ACE ignores an attack on another until it has called off the first. */
    OBEY(SELECT, .guid = WOLF);
    tap(0);
    ley_puppet_run(&ann, 1.5);
    assert_int_equal(COUNT(CANCEL_ATTACK), 1);
    assert_int_equal(COUNT(MELEE_ATTACK), 2);
    HEAR(ATTACK_DONE, .code = CANCELLED);
    ley_puppet_run(&ann, 1.1);
    assert_int_equal(SENT(MELEE_ATTACK)->attack.target, WOLF);

    OBEY(PRESS, .control = LEY_CONTROL_BACKWARD);
    assert_int_equal(COUNT(CANCEL_ATTACK), 2);
    ley_puppet_run(&ann, 5.1); /* with no answer */
    assert_false(ley_game_fight(ann.game).attacking);
}

static void a_charge_that_never_arrives_is_called_off(UNUSED void **state)
{
    square_up_to_rat();
    tap(0);
    ley_puppet_run(&ann, 19);
    HEAR(ATTACK_BEGUN);
    ley_puppet_run(&ann, 19);
    assert_int_equal(COUNT(CANCEL_ATTACK), 0);
    ley_puppet_run(&ann, 2);
    assert_int_equal(COUNT(CANCEL_ATTACK), 1);
    assert_contains(ley_puppet_said(&ann), "cannot reach");
}

static void an_attack_that_cannot_be_made_says_why(UNUSED void **state)
{
    tap(0);
    assert_contains(ley_puppet_said(&ann), "Ready your weapon");
    duel_stance(STYLE_FISTS);
    OBEY(SELECT, .guid = LEY_PUPPET_GUID);
    tap(0);
    assert_contains(ley_puppet_said(&ann), "Select a monster");
    ley_puppet_run(&ann, 1);
    assert_int_equal(COUNT(MELEE_ATTACK), 0);
}

static uint32_t last_type(void)
{
    return ley_game_chat_line(ann.game, ley_game_chat_count(ann.game) - 1)->type;
}

static void blows_are_put_into_words(UNUSED void **state)
{
    HEAR(HIT_DEALT, .hit = {LEY_TEXT("R\xE9gis %s"), LEY_DAMAGE_SLASHING, 0.3, 12, .critical = 1});
    assert_string_equal(ley_puppet_said(&ann),
                        "Critical hit! You carve Régis %s for 12 slashing damage.");
    assert_int_equal(last_type(), 0x16);
    HEAR(HIT_TAKEN, .hit = {LEY_TEXT("Rat"), LEY_DAMAGE_PIERCING, 0.05, 2, .body_part = 7});
    assert_string_equal(ley_puppet_said(&ann), "Rat pricks your shin for 2 piercing damage.");
    assert_int_equal(last_type(), 0x15);
    HEAR(HIT_TAKEN, .hit = {LEY_TEXT("Rat"), 0, NAN, 2, .body_part = 99});
    assert_string_equal(ley_puppet_said(&ann), "Rat grazes your body for 2 damage.");
    HEAR(DIED, .text = LEY_TEXT("Rat slays you!"));
    HEAR(PLAYER_KILLED, .death = {LEY_TEXT("Rat slays someone."), LEY_PUPPET_GUID, RAT});
    assert_string_equal(ley_puppet_said(&ann), "Rat slays you!");
}

static void dying_takes_a_yes_and_the_dead_lie_still(UNUSED void **state)
{
    OBEY(TYPE, .text = "/die");
    assert_true(ley_game_fight(ann.game).death_asked);
    OBEY(DIE, .on = false);
    assert_int_equal(COUNT(SUICIDE), 0);
    OBEY(DIE, .on = true);
    assert_int_equal(COUNT(SUICIDE), 1);
    ley_puppet_motion(&ann, LEY_PUPPET_GUID, STYLE_PEACE, LEY_MOTION_DEAD);
    OBEY(PRESS, .control = LEY_CONTROL_FORWARD);
    ley_puppet_run(&ann, 3);
    assert_true(ley_game_is_dead(ann.game, LEY_PUPPET_GUID));
    assert_int_equal(COUNT(MOVE_TO_STATE), 0);
}

static void a_spell_on_oneself_is_the_targeted_message(UNUSED void **state)
{
    duel_stance(STYLE_MAGIC);
    OBEY(CAST, .id = MIGHT_ON_SELF);
    assert_contains(ley_puppet_said(&ann), "do not know");
    duel_learn(MIGHT_ON_SELF);
    duel_learn(BOLT);
    OBEY(CAST, .id = BOLT);
    assert_contains(ley_puppet_said(&ann), "Select a target");
    OBEY(SELECT, .guid = RAT);
    OBEY(CAST, .id = MIGHT_ON_SELF);
    assert_int_equal(SENT(CAST_AT)->cast.target, LEY_PUPPET_GUID);
    OBEY(CAST, .id = BOLT);
    assert_int_equal(SENT(CAST_AT)->cast.target, RAT);
    assert_int_equal(COUNT(CAST), 0);
    OBEY(CAST, .id = BOLT, .target = LEY_PUPPET_GUID);
    assert_contains(ley_puppet_said(&ann), "on yourself");
    assert_int_equal(COUNT(CAST_AT), 2);

    OBEY(FORGET_SPELL, .id = BOLT);
    assert_int_equal(ley_game_spells(ann.game).count, 2);
    HEAR(SPELL_FORGOTTEN, .spell = SENT(FORGET_SPELL)->spell);
    assert_int_equal(ley_game_spells(ann.game).count, 1);
}

static void a_refused_cast_names_what_is_missing(UNUSED void **state)
{
    enum { WAR_FOCUS = 15271, PRISMATIC_TAPER = 20631 };
    duel_stance(STYLE_MAGIC);
    duel_learn(GREAT_BOLT);
    duel_give(WEAPON, "Focus", (ley_wire_weenie){.class_id = WAR_FOCUS});
    duel_give(ARROWS, "Taper",
              (ley_wire_weenie){LEY_WEENIE_STACK, .class_id = PRISMATIC_TAPER, .stack = 2});
    OBEY(CAST, .id = GREAT_BOLT, .target = RAT);
    size_t heard = ley_game_chat_count(ann.game);
    HEAR(USE_DONE, .code = 0x400);
    assert_contains(ley_game_chat_line(ann.game, heard)->text,
                    "still needs: Copper Scarab, Prismatic Taper.");
}

/* What ACE accepted from tests/ace/formulas.lua. Spell 81 has version 2 of the formula, 82
 * version 3, and the others version 1. */
static void tapers_are_those_that_ace_asks_of_each_account(UNUSED void **state)
{
    static const struct {
        const char *account;
        uint32_t spell, accepted[LEY_SPELL_COMPONENTS];
    } answers[] = {
        {"alder", 28, {1, 63, 8, 27, 37, 51}},
        {"alder", 92, {1, 63, 8, 67, 25, 39, 51}},
        {"alder", 1328, {2, 73, 8, 70, 26, 37, 69, 49}},
        {"alder", 81, {2, 63, 8, 67, 26, 38, 63, 51}},
        {"alder", 82, {3, 63, 8, 67, 26, 38, 71, 51}},
        {"mirabel_quince77", 28, {1, 63, 8, 27, 37, 51}},
        {"mirabel_quince77", 92, {1, 63, 8, 63, 25, 39, 51}},
        {"mirabel_quince77", 1328, {2, 73, 8, 72, 26, 37, 69, 49}},
        {"mirabel_quince77", 81, {2, 63, 8, 67, 26, 38, 63, 51}},
        {"mirabel_quince77", 82, {3, 63, 8, 64, 26, 38, 70, 51}},
        {"zed", 28, {1, 63, 8, 27, 37, 51}},
        {"zed", 92, {1, 63, 8, 67, 25, 39, 51}},
        {"zed", 1328, {2, 73, 8, 73, 26, 37, 69, 49}},
        {"zed", 81, {2, 63, 8, 67, 26, 38, 69, 51}},
        {"zed", 82, {3, 63, 8, 67, 26, 38, 67, 51}},
    };
    for (size_t i = 0; i < LEY_COUNT(answers); i++) {
        const ley_spell_record *spell = ley_spell_find(ann.assets, answers[i].spell);
        uint32_t account = ley_spell_hash(ley_text_from_utf8(answers[i].account, &ann.arena));
        assert_memory_equal(ley_spell_recipe(spell, account, false).components, answers[i].accepted,
                            sizeof answers[i].accepted);
    }
}

static ley_blip blip_of(uint32_t guid)
{
    ley_radar radar = ley_game_radar(ann.game, &ann.arena);
    for (size_t i = 0; i < radar.blip_count; i++)
        if (radar.blips[i].object->guid == guid)
            return radar.blips[i];
    return (ley_blip){0};
}

static void the_radar_has_retails_colours_and_coordinates(UNUSED void **state)
{
    const uint32_t fellow = 0x5F000001, far = 0x90000020;
    ley_wire_weenie killer = {LEY_WEENIE_RADAR, .radar = 4,
                              .description = LEY_DESC_PLAYER | LEY_DESC_PLAYER_KILLER};
    duel_place(fellow, "Killer", 2, 2, killer);
    duel_place(far, "Far", 76, 0, killer);
    assert_int_equal(blip_of(WOLF).colour, 0xFFAB00FF);
    assert_near(blip_of(WOLF).offset.x, 6, 0.1);
    assert_int_equal(blip_of(fellow).colour, 0xFF4063FF);
    assert_null(blip_of(far).object);
    ley_wire_fellow fellows[] = {{.guid = LEY_PUPPET_GUID}, {.guid = fellow}};
    HEAR(FELLOWSHIP, .fellowship = {LEY_COUNT(fellows), .members = fellows, .leader = fellow});
    assert_int_equal(blip_of(fellow).colour, 0x00FF00FF);
    assert_int_equal(blip_of(fellow).shape, LEY_BLIP_LEADER);
    /* Holtburg, and Yaraq. */
    assert_string_equal(ley_coordinates_of(0xA9B40019, &ann.arena), "42.1N, 33.6E");
    assert_string_equal(ley_coordinates_of(0x7D64000D, &ann.arena), "21.5S, 1.8W");
}

#define DUEL(test) cmocka_unit_test_setup_teardown(test, duel_begin, duel_end)

int main(void)
{
    const struct CMUnitTest tests[] = {
        DUEL(the_target_has_a_health_until_it_goes),
        DUEL(cycling_goes_by_distance_and_passes_over_the_dead),
        DUEL(auto_target_prefers_the_last_attacker),
        DUEL(the_stance_follows_the_weapon_and_the_keys_report_it),
        DUEL(a_tap_waits_for_the_slider_and_a_hold_goes_past_it),
        DUEL(the_server_repeats_until_the_player_moves_or_looks_elsewhere),
        DUEL(a_charge_that_never_arrives_is_called_off),
        DUEL(an_attack_that_cannot_be_made_says_why),
        DUEL(blows_are_put_into_words),
        DUEL(dying_takes_a_yes_and_the_dead_lie_still),
        DUEL(a_spell_on_oneself_is_the_targeted_message),
        DUEL(a_refused_cast_names_what_is_missing),
        DUEL(tapers_are_those_that_ace_asks_of_each_account),
        DUEL(the_radar_has_retails_colours_and_coordinates),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) + duel_test_windows();
}
