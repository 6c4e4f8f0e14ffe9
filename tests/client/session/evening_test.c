/* Recordings of tests/ace/evening.lua on a real ACE. Most of a recording's size is its frames,
 * which watching does not need. So these keep only their datagrams, under a version of zeros. */
#include "table.h"

#include <leyline/enchantments.h>
#include <leyline/fight.h>
#include <leyline/inventory.h>
#include <leyline/lobby.h>
#include <leyline/replay.h>
#include <leyline/sheet.h>
#include <leyline/vendor.h>

#include <string.h>

enum { LIGHT_WEAPONS = 45, WAR_MAGIC = 34, HEALING = 21 };
enum { PLAYER_KILLER_STATUS = 134, PLAYER_KILLER = 0x4 };

static ley_table table;
static ley_replay *replay;
static const ley_game *game;

static bool wears(uint32_t location, const char *name)
{
    const ley_object *worn = ley_game_worn(game, location);
    return worn && strcmp(worn->name, name) == 0;
}

static ley_stat skill(uint32_t id)
{
    return ley_sheet_stat(game, LEY_STAT_SKILL, id);
}

static ley_phase phase(void)
{
    return ley_game_status_of(game).phase;
}

static void watch_shopping(void)
{
    UNTIL(ley_game_vendor(game));
    assert_int_equal(ley_game_money(game), 10000);
    UNTIL(wears(LEY_WORN_HEAD, "Helm") && wears(LEY_WORN_SHIELD, "Shield"));
    assert_int_equal(ley_game_money(game), 10000 - 1720);
}

/* Each corpse holds 20 pyreals. */
static void watch_hunt(ley_stance stance, const char *weapon)
{
    uint32_t kills = ley_game_fight(game).kills, money = ley_game_money(game);
    UNTIL(ley_game_fight(game).kills == kills + 1);
    assert_int_equal(ley_game_stance(game), stance);
    assert_true(wears(LEY_WORN_WEAPON, weapon));
    UNTIL(ley_game_open_container(game));
    uint32_t corpse = ley_game_open_container(game);
    assert_int_equal(ley_game_contents(game, corpse).items.count, 3);
    UNTIL(!ley_game_contents(game, corpse).items.count);
    UNTIL(ley_game_money(game) == money + 20);
}

static void watch_growth(void)
{
    uint32_t money = ley_game_money(game), base = skill(LIGHT_WEAPONS).base;
    UNTIL(ley_game_money(game) == money + 166);
    assert_non_null(ley_game_vendor(game));
    UNTIL(skill(LIGHT_WEAPONS).base == base + 3);
    UNTIL(skill(HEALING).training == LEY_SKILL_TRAINED);
}

static void watch_death(void)
{
    uint32_t money = ley_game_money(game), magic = skill(WAR_MAGIC).current;
    UNTIL(ley_game_is_dead(game, ley_game_status_of(game).player));
    UNTIL(ley_game_open_container(game));
    assert_int_equal(ley_game_fight(game).deaths, 1);
    assert_int_equal(ley_sheet_vitae(game).percent, 5);
    uint32_t weakened = skill(WAR_MAGIC).current;
    assert_in_range(weakened, 1, magic - 1);
    assert_int_equal(ley_game_money(game), money - money / 2);
    ley_contents left = ley_game_contents(game, ley_game_open_container(game));
    uint32_t lost = left.items.count ? left.items.guids[0] : left.packs.guids[0];
    assert_false(ley_game_owns(game, lost));
    UNTIL(ley_game_owns(game, lost));
    UNTIL(!ley_sheet_vitae(game).percent);
    assert_in_range(skill(WAR_MAGIC).current, weakened + 1, magic);
}

static int by_text(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* A line for each thing and each skill, sorted since what is worn has no order. */
static const char *holdings(void)
{
    ley_arena *arena = &table.arena;
    ley_guids things = ley_game_belongings(game, arena);
    size_t count = things.count + LEY_SKILL_IDS;
    const char **lines = LEY_ARENA_NEW(arena, const char *, count);
    for (size_t i = 0; i < things.count; i++) {
        const ley_object *thing = ley_game_object(game, things.guids[i]);
        assert_non_null(thing);
        lines[i] =
            ley_format(arena, "%08X %u %s in %08X at %zu, worn %X", thing->guid, thing->stack,
                       thing->name, thing->container, thing->location ? 0 : i, thing->location);
    }
    for (uint32_t id = 0; id < LEY_SKILL_IDS; id++) {
        ley_stat stat = skill(id);
        lines[things.count + id] = ley_format(arena, "skill %u: %d %u %u %u", id, stat.training,
                                              stat.experience, stat.base, stat.current);
    }
    qsort(lines, count, sizeof *lines, by_text);
    const char *text = ley_format(arena, "%u pyreals", ley_game_money(game));
    for (size_t i = 0; i < count; i++)
        text = ley_format(arena, "%s\n%s", text, lines[i]);
    return text;
}

static void watch_fresh_login(void)
{
    const char *held = "";
    while (phase() == LEY_PHASE_PLAYING) {
        held = holdings();
        assert_true(ley_replay_step(replay));
    }
    assert_contains(held, "Helm");
    UNTIL(phase() == LEY_PHASE_CHOOSING);
    assert_int_equal(ley_game_money(game), 0);
    assert_null(skill(WAR_MAGIC).name);
    UNTIL(phase() == LEY_PHASE_PLAYING);
    assert_string_equal(holdings(), held);
}

static void watch_evening(const char *path, bool as_killer)
{
    replay = ley_replay_open(path, table.assets, NULL);
    assert_non_null(replay);
    game = ley_replay_game(replay);
    UNTIL(phase() == LEY_PHASE_PLAYING);
    assert_int_equal(ley_sheet_experience(game).level, 1);
    watch_shopping();
    assert_int_equal(ley_sheet_int(game, PLAYER_KILLER_STATUS) == PLAYER_KILLER, as_killer);
    watch_hunt(LEY_STANCE_MELEE, "Sword");
    watch_hunt(LEY_STANCE_MISSILE, "Bow");
    watch_hunt(LEY_STANCE_MAGIC, "Wand");
    assert_int_equal(ley_sheet_stat(game, LEY_STAT_ATTRIBUTE, LEY_ATTRIBUTE_FOCUS).current, 90);
    watch_growth();
    watch_death();
    watch_fresh_login();
    ley_game_status status = ley_game_status_of(game);
    assert_int_equal(status.unknown_messages + status.bad_messages, 0);
    ley_replay_close(replay);
}

static void an_evening_ends_as_a_fresh_login_begins(UNUSED void **state)
{
    watch_evening(HERE "/ace-evening.ley", false);
}

static void so_does_a_player_killers(UNUSED void **state)
{
    watch_evening(HERE "/ace-evening-killer.ley", true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_evening_ends_as_a_fresh_login_begins),
        cmocka_unit_test(so_does_a_player_killers),
    };
    ley_table_open(&table, (ley_server_desc){0}, 0);
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    ley_table_close(&table);
    return failures;
}
