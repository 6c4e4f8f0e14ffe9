/* The character in captures of retail and of ACE, against the answers that come with them. */
#include "novice.h"

#include <leyline/capture.h>
#include <leyline/os.h>

#include <cJSON.h>
#include <string.h>

static const cJSON *member(const cJSON *object, const char *name)
{
    const cJSON *found = cJSON_GetObjectItem(object, name);
    assert_non_null(found);
    return found;
}

static uint32_t number(const cJSON *object, const char *name)
{
    return (uint32_t)member(object, name)->valuedouble;
}

static uint32_t key_of(const cJSON *entry)
{
    return (uint32_t)strtoul(entry->string, NULL, 10);
}

static void check_attribute(const ley_game *game, uint32_t id, const cJSON *answer)
{
    ley_stat ours = ley_sheet_stat(game, LEY_STAT_ATTRIBUTE, id);
    assert_int_equal(ours.base, number(answer, "_init_level") + number(answer, "_level_from_cp"));
    assert_int_equal(ours.experience, number(answer, "_cp_spent"));
}

static void check_skill(const ley_game *game, uint32_t id, const cJSON *answer)
{
    ley_stat ours = ley_sheet_stat(game, LEY_STAT_SKILL, id);
    assert_int_equal(ours.training, number(answer, "_sac"));
    assert_int_equal(ours.ranks, number(answer, "_level_from_pp"));
    assert_int_equal(ours.experience, number(answer, "_pp"));
}

static void check_description(const ley_game *game, const cJSON *answer)
{
    static const char *const attributes[] = {"_strength",     "_endurance", "_quickness",
                                             "_coordination", "_focus",     "_self"};
    static const char *const vitals[] = {"_health", "_stamina", "_mana"};
    const cJSON *qualities = member(answer, "CACQualities"), *entry;
    const cJSON *stats = member(qualities, "_attribCache");
    for (uint32_t i = 0; i < LEY_ATTRIBUTES; i++)
        check_attribute(game, i + 1, member(stats, attributes[i]));
    for (uint32_t i = 0; i < LEY_VITALS; i++) { /* both characters log in at their best */
        ley_stat ours = ley_sheet_stat(game, LEY_STAT_VITAL, i);
        assert_int_equal(ours.left, number(member(stats, vitals[i]), "_current_level"));
        assert_int_equal(ours.current, ours.left);
    }
    const cJSON *skills = member(member(qualities, "_skillStatsTable"), "hashTable");
    assert_int_equal(cJSON_GetArraySize(skills), 38);
    cJSON_ArrayForEach(entry, skills) check_skill(game, key_of(entry), entry);
    const cJSON *integers = member(member(qualities, "CBaseQualities"), "_intStatsTable");
    cJSON_ArrayForEach(entry, member(integers, "hashTable"))
        assert_int_equal(ley_sheet_int(game, key_of(entry)), entry->valueint);
}

/* Retail's server announces each rise, as in "Your base Finesse Weapons skill is now 78!" */
static void check_announcement(const ley_game *game, const char *text)
{
    bool found = false;
    for (ley_stat_kind kind = 0; kind <= LEY_STAT_SKILL; kind++) {
        for (uint32_t id = 0; id < LEY_SKILL_IDS; id++) {
            ley_stat stat = ley_sheet_stat(game, kind, id);
            found |=
                stat.name &&
                strcmp(text, ley_format(&ann.arena, "Your base %s%s is now %u!", stat.name,
                                        kind == LEY_STAT_SKILL ? " skill" : "", stat.base)) == 0;
        }
    }
    if (!found)
        fail_msg("we do not agree that %s", text);
}

/* False if the message has nothing of the sheet's. */
static bool check(const ley_game *game, const cJSON *answer)
{
    const char *opcode = member(answer, "opcode")->valuestring;
    const cJSON *fields = member(answer, "fields");
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItem(fields, "MessageText"));
    if (strcmp(opcode, "F7B0:0013") == 0)
        check_description(game, fields);
    else if (strcmp(opcode, "02E3") == 0)
        check_attribute(game, number(fields, "stype"), member(fields, "val"));
    else if (strcmp(opcode, "02DD") == 0)
        check_skill(game, number(fields, "stype"), member(fields, "val"));
    else if (strcmp(opcode, "F7B1:019C") == 0)
        assert_int_equal(ley_sheet_shortcut(game, number(member(fields, "shortcut"), "index_")),
                         number(member(fields, "shortcut"), "objectID_"));
    else if (text && strstr(text, "Your base "))
        check_announcement(game, text);
    else
        return false;
    return true;
}

static const char *path_in(const char *capture, const char *file)
{
    return ley_shared_path(ley_format(&ann.arena, "real/captures/%s/%s", capture, file));
}

/* Watches a capture, checking after each message that has an answer. Returns how many did. */
static int watch(const char *name)
{
    ley_grounds *grounds = ley_grounds_create(ann.assets, 0);
    ley_game *game = ley_game_create(
        &(ley_game_desc){.assets = ann.assets, .grounds = grounds, .watching = true});
    ley_capture *capture = ley_capture_open(path_in(name, "capture.pcap"), NULL);
    ley_bytes answers = {0};
    assert_true(capture && ley_file_map(path_in(name, "other.jsonl"), &answers, NULL));
    const char *at = (const char *)answers.data, *end = at + answers.size;
    int checked = 0;
    uint32_t fed = 0;
    for (cJSON *answer; (answer = cJSON_ParseWithLengthOpts(at, (size_t)(end - at), &at, false));) {
        for (ley_captured seen; fed <= number(answer, "msg"); fed++) {
            assert_true(ley_capture_next(capture, &seen));
            ley_game_feed(game, &(ley_input){LEY_INPUT_MESSAGE, .bytes = seen.bytes,
                                             .from_client = seen.direction == LEY_TO_SERVER});
        }
        checked += check(game, answer);
        cJSON_Delete(answer);
    }
    ley_file_unmap(answers);
    ley_capture_close(capture, NULL);
    ley_game_destroy(game);
    ley_grounds_destroy(grounds);
    return checked;
}

static void a_character_on_ace_has_the_answers_numbers(UNUSED void **state)
{
    assert_int_equal(watch("ace-login-enter"), 1);
}

static void a_character_grows_through_retails_academy(UNUSED void **state)
{
    assert_int_equal(watch("retail-academy"), 1 + 11 + 8 + 4 + 12);
}

static void hear_description(const char *name)
{
    ley_capture *capture = ley_capture_open(path_in(name, "capture.pcap"), NULL);
    ley_message message = {0};
    for (ley_captured seen; message.kind != LEY_MSG_PLAYER_DESCRIPTION;) {
        assert_true(ley_capture_next(capture, &seen));
        ley_message_decode(seen.bytes, seen.direction, &ann.arena, &message, NULL);
    }
    ley_puppet_hear(&ann, message);
    ley_capture_close(capture, NULL);
}

static uint64_t options_by_name(void)
{
    uint64_t bits = 0;
    for (ley_option option = 0; option < LEY_OPTION_COUNT; option++)
        bits |= (uint64_t)ley_sheet_option(ann.game, option) << ley_option_info_of(option)->bit;
    return bits;
}

/* The second has the retail client's window layout, which only SetCharacterOptions could spoil. */
static void a_veterans_settings_load_and_each_changes_alone(UNUSED void **state)
{
    hear_description("retail-academy");
    assert_int_equal(options_by_name(), UINT64_C(43288320) << 32 | 1355064650);
    ley_spell_list bar = ley_sheet_spell_bar(ann.game, 0);
    assert_int_equal(bar.count, 4);
    assert_memory_equal(bar.spells, ((uint32_t[]){35, 51, 49, 1511}), 4 * sizeof(uint32_t));

    hear_description("ace-login-enter");
    const uint64_t found = UINT64_C(26248960) << 32 | 1355064650;
    assert_int_equal(ley_sheet_spell_bar(ann.game, 0).count, 0);
    for (uint32_t turn = 0; turn < 2 * LEY_OPTION_COUNT; turn++) {
        ley_option option = turn / 2;
        bool on = !ley_sheet_option(ann.game, option);
        OBEY(SET_OPTION, .id = option, .on = on);
        assert_int_equal(COUNT(SET_OPTION), turn + 1);
        assert_int_equal(COUNT(SET_OPTIONS), 0);
        assert_int_equal(__builtin_popcountll(options_by_name() ^ found), 1 - turn % 2);
    }
}

int main(void)
{
    ley_need_shared();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_character_on_ace_has_the_answers_numbers),
        cmocka_unit_test(a_character_grows_through_retails_academy),
        cmocka_unit_test(a_veterans_settings_load_and_each_changes_alone),
    };
    return cmocka_run_group_tests(tests, novice_open, ley_ann_close);
}
