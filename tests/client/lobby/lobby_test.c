/* The character list, creation and the barber: their rules, and their screens. */
#include "program.h"
#include "rig.h"
#include "table.h"

#include <leyline/lobby.h>
#include <leyline/sheet.h>

#include <string.h>

static ley_table table;
static ley_ui_rig rig;
static ley_session *session;

/* Stand-ins for retail's tables, which are far larger than the demo world's. */
static const ley_chargen *large_chargen;
static const ley_string_table *long_strings;

LEY_WRAP(const ley_chargen *, ley_assets_chargen, ley_assets *assets)
{
    return large_chargen ? large_chargen : __real_ley_assets_chargen(assets);
}

LEY_WRAP(const ley_string_table *, ley_assets_menu_strings, ley_assets *assets)
{
    return long_strings ? long_strings : __real_ley_assets_menu_strings(assets);
}

/* Lets a test speak as the server, and see what the barber is told. */
static ley_link *server_link;
static ley_msg_barber barber_was_told;
static bool refuses_entry;

LEY_WRAP(bool, ley_link_send, ley_link *link, const ley_message *message)
{
    static const ley_message full = {LEY_MSG_CHARACTER_ERROR, .code = LEY_CHARACTER_SERVER_FULL};
    if (message->kind == LEY_MSG_CHARACTER_LIST)
        server_link = link;
    if (message->kind == LEY_MSG_BARBER_FINISH)
        barber_was_told = message->barber;
    return __real_ley_link_send(
        link, refuses_entry && message->kind == LEY_MSG_ENTER_WORLD_READY ? &full : message);
}

static void pass_on(UNUSED void *context, const ley_command *command)
{
    ley_session_command(session, *command);
}

static void run(double seconds)
{
    ley_table_run(&table, seconds);
    ley_ui_rig_frame(&rig);
}

static void click(const char *widget)
{
    ley_ui_rig_click(&rig, widget);
    run(0.2);
}

#define ORDER(...) (pass_on(NULL, &(ley_command){__VA_ARGS__}), ley_table_run(&table, 0.1))

static int connect_to_list(UNUSED void **state)
{
    ley_table_open(&table, (ley_server_desc){0}, 0);
    ley_login login = {.account = "lobbyist", .password = "secret", .choose = true};
    session = ley_party_join(table.party, &login, NULL, NULL);
    rig = (ley_ui_rig){.game = ley_session_game(session), .assets = table.assets, .send = pass_on};
    ley_ui_rig_open(&rig);
    assert_true(ley_ui_rig_reads(&rig, "Connecting"));
    ley_ui_rig_check(&rig, "lobby-connecting");
    run(1);
    assert_true(ley_game_roster(rig.game).open);
    return 0;
}

static int disconnect(UNUSED void **state)
{
    ley_ui_rig_close(&rig);
    ley_table_close(&table);
    large_chargen = NULL;
    long_strings = NULL;
    return 0;
}

static uint32_t make_character(const char *name)
{
    ORDER(LEY_COMMAND_BEGIN_DRAFT, .id = 1);
    ORDER(LEY_COMMAND_DRAFT_NAME, .name = name);
    ORDER(.kind = LEY_COMMAND_FINISH_DRAFT);
    assert_null(ley_game_roster(rig.game).refusal);
    return ley_game_roster(rig.game).latest;
}

static void check_pages(const char *prefix)
{
    static const char *const pages[] = {"Heritage", "Appearance", "Attributes",
                                        "Skills",   "Town",       "Name"};
    for (size_t i = 0; i < LEY_COUNT(pages); i++) {
        if (i)
            click("Next");
        if (strcmp(pages[i], "Appearance") == 0) {
            click("Shirt");
            ley_ui_rig_check(&rig, ley_format(&table.arena, "%s-Shirt", prefix));
            click("Hair");
        }
        ley_ui_rig_check(&rig, ley_format(&table.arena, "%s-%s", prefix, pages[i]));
    }
}

static void the_script_that_ace_passes_runs(UNUSED void **state)
{
    const char *script = LEY_SOURCE "/tests/ace/lobby.lua";
    ley_run run = LEY_RUN("--demo", "--fast", "--headless", "--script", script);
    assert_string_equal(run.err, "");
    assert_contains(run.out, "the lobby works");
}

static void the_manuals_example_runs(UNUSED void **state)
{
    const char *script =
        ley_scratch_file("example.lua", ley_doc_example("characters.md", "local me"));
    ley_run run = LEY_RUN("--demo", "--fast", "--headless", "--script", script);
    assert_string_equal(run.err, "");
    assert_contains(run.out, "Ayla");
}

static void a_character_is_made_and_played_by_mouse(UNUSED void **state)
{
    ley_ui_rig_check(&rig, "lobby-empty");
    click("Create");
    click("Female");
    click("Appearance");
    click("Hair");
    click("Style 2");
    click("Colour 3");
    click("Heritage");
    check_pages("creation");
    assert_true(ley_ui_rig_find(&rig, "Create")->disabled);
    ley_ui_rig_type(&rig, "Zoë %s <b>");
    click("Create");
    if (ley_ui_rig_find(&rig, "Make it"))
        click("Make it");
    assert_true(ley_ui_rig_find(&rig, "Zoë %s <b>")->selected);

    refuses_entry = true;
    click("Enter the world");
    refuses_entry = false;
    assert_true(ley_ui_rig_reads(&rig, "The server is full or closed; try again later."));
    ley_ui_rig_check(&rig, "lobby-refused");
    ley_ui_rig_act(&rig, "list_enter");
    run(1);
    assert_int_equal(ley_table_status(session).phase, LEY_PHASE_PLAYING);
    assert_null(ley_ui_rig_find(&rig, "Enter the world"));

    ORDER(.kind = LEY_COMMAND_LEAVE_WORLD);
    run(7);
    assert_true(ley_ui_rig_find(&rig, "Zoë %s <b>")->selected);
    assert_null(ley_game_next_object(rig.game, &(size_t){0}));
    size_t bodies;
    ley_entity_list(ley_game_physics(rig.game), table.now, &table.arena, &bodies);
    assert_int_equal(bodies, 0);
    run(60); /* nobody is hurried at the list */
    click("Log out");
    assert_int_equal(ley_table_status(session).phase, LEY_PHASE_OVER);
    assert_null(ley_session_failure(session));
}

static void deleting_takes_the_name_typed(UNUSED void **state)
{
    make_character("WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW");
    for (int i = 2; i <= 11; i++)
        make_character(ley_format(&table.arena, "Wanderer %d", i));
    run(0);
    assert_true(ley_ui_rig_find(&rig, "Create")->disabled);
    ley_ui_rig_act(&rig, "list_up");
    click("Delete…");
    ley_ui_rig_type(&rig, "wanderer 1");
    assert_true(ley_ui_rig_find(&rig, "Delete")->disabled);
    ley_ui_rig_check(&rig, "lobby-deleting");
    ley_ui_rig_type(&rig, "0");
    click("Delete");
    ley_roster roster = ley_game_roster(rig.game);
    for (uint32_t i = 0; i < roster.count; i++)
        assert_int_equal(roster.characters[i].deleted, i == 9);
    assert_true(ley_ui_rig_find(&rig, "Enter the world")->disabled);
    ley_ui_rig_check(&rig, "lobby-full");
    click("Restore");
    assert_false(ley_game_roster(rig.game).characters[9].deleted);
}

static void the_draft_keeps_within_the_rules(UNUSED void **state)
{
    ORDER(LEY_COMMAND_BEGIN_DRAFT, .id = 1);
    const ley_character_draft *draft = ley_game_draft(rig.game);
    for (uint32_t id = 0; id <= LEY_ATTRIBUTES + 1; id++)
        ORDER(LEY_COMMAND_DRAFT_ATTRIBUTE, .id = id, .amount = 0);
    assert_int_equal(draft->attributes[0], 10);
    for (uint32_t id = 1; id <= LEY_ATTRIBUTES; id++)
        ORDER(LEY_COMMAND_DRAFT_ATTRIBUTE, .id = id, .amount = UINT32_MAX);
    assert_int_equal(draft->attributes[0], 100);
    assert_int_equal(draft->attributes[LEY_ATTRIBUTES - 1], 10);
    assert_int_equal(ley_draft_attribute_credits(draft), 0);

    ORDER(LEY_COMMAND_DRAFT_SKILL, .id = LEY_SKILL_ID_RUN, .amount = LEY_SKILL_UNTRAINED);
    assert_string_equal(ley_game_roster(rig.game).refusal, "Everyone is trained in Run.");
    for (uint32_t id = 0; id <= LEY_CREATION_SKILLS; id++)
        ORDER(LEY_COMMAND_DRAFT_SKILL, .id = id, .amount = LEY_SKILL_SPECIALISED);
    assert_true(ley_draft_skill_credits(draft) >= 0);

    ley_character_draft before = *draft;
    const ley_command wrong[] = {
        {LEY_COMMAND_DRAFT_HERITAGE, .id = 99},
        {LEY_COMMAND_DRAFT_GENDER, .id = 3},
        {LEY_COMMAND_DRAFT_PROFESSION, .place = 99},
        {LEY_COMMAND_DRAFT_TOWN, .place = 99},
        {LEY_COMMAND_DRAFT_SKILL, .id = LEY_SKILL_ID_RUN, .amount = 4},
        {LEY_COMMAND_DRAFT_LOOK, .id = UINT32_MAX},
        {LEY_COMMAND_DRAFT_LOOK, .id = LEY_FEATURE_HAIR, .place = 99},
        {LEY_COMMAND_DRAFT_LOOK, .id = LEY_FEATURE_HAIR, .amount = 999},
        {LEY_COMMAND_DRAFT_LOOK, .id = LEY_FEATURE_SKIN, .level = 1.5f},
        {LEY_COMMAND_DRAFT_LOOK, .id = LEY_FEATURE_SHIRT, .place = LEY_NOT_WORN},
        {.kind = LEY_COMMAND_FINISH_DRAFT}, /* with no name */
    };
    for (size_t i = 0; i < LEY_COUNT(wrong); i++) {
        pass_on(NULL, &wrong[i]);
        ley_table_run(&table, 0.05);
        assert_non_null(ley_game_roster(rig.game).refusal);
        assert_memory_equal(&before, draft, sizeof before);
    }

    assert_null(ley_name_fault(" Éééééééééééééééééééééééééééééééé "));
    const char *const names[] = {
        "   ", "+Admin", "A, B", "Tab\t", "Борис", "\xFF", "Éééééééééééééééééééééééééééééééé!"};
    for (size_t i = 0; i < LEY_COUNT(names); i++)
        assert_non_null(ley_name_fault(names[i]));
}

enum { BAND = 64, BANDS = 11, PARTS = 17 }; /* the demo world dyes whole bands of colours */

/* What a real ACE sent on entering, for random drafts of the demo world. */
static const struct {
    uint32_t heritage, gender;
    ley_looks looks;
    uint32_t palettes[BANDS]; /* less their type */
    ley_texture_swap textures[8];
    uint32_t parts[PARTS];
} ace_sent[] = {
    {3,
     2,
     {{{0, 0, 0.516f},
       {0, 5, 0.998f},
       {1, 7, 0.397f},
       {2, 0, 0.253f},
       {1, 0, 0.544f},
       {0, 2, 0.669f},
       {1, 0, 0.236f},
       {0, 1, 0.839f},
       {0, 2, 0.894f}}},
     {0x100, 0x100, 0x100, 0x105, 0x107, 0x100, 0x102, 0x102, 0, 0, 0x101},
     {{16, 0x05002063, 0x05002063},
      {16, 0x05002062, 0x050020A1},
      {16, 0x05002061, 0x050020A3},
      {16, 0x05002060, 0x050020A1},
      {9, 0x05002065, 0x0500206B},
      {10, 0x05002069, 0x0500206B},
      {13, 0x05002069, 0x0500206B}},
     {[9] = 0x01002067, [10] = 0x0100206C, [13] = 0x0100206C, [16] = 0x01002075}},
    {3,
     1,
     {{{0, 0, 0.525f},
       {3, 6, 0.301f},
       {2, 4, 0.267f},
       {0, 0, 0.884f},
       {4, 0, 0.279f},
       {0, 2, 0.223f},
       {0, 4, 0.008f},
       {0, 4, 0.436f},
       {0, 4, 0.175f}}},
     {0x100, 0x100, 0x100, 0x106, 0x104, 0x104, 0x102, 0x104, 0, 0, 0x104},
     {{16, 0x05002063, 0x05002063},
      {16, 0x05002062, 0x050020A3},
      {16, 0x05002061, 0x0500209F},
      {16, 0x05002060, 0x050020A7}},
     {[16] = 0x01002075}},
    {1,
     2,
     {{{0, 0, 0.065f},
       {2, 1, 0.690f},
       {3, 2, 0.550f},
       {1, 0, 0.091f},
       {2, 0, 0.489f},
       {0, 1, 0.614f},
       {0, 7, 0.600f},
       {LEY_NOT_WORN, 0, 0.000f},
       {0, 0, 0.376f}}},
     {0x106, 0x106, 0x106, 0x101, 0x102, 0x107, 0x101, 0x100, 0, 0, 0},
     {{16, 0x05002063, 0x05002063},
      {16, 0x05002062, 0x050020A5},
      {16, 0x05002061, 0x050020A1},
      {16, 0x05002060, 0x050020A3}},
     {[16] = 0x01000004}},
};

static void the_preview_is_what_ace_sends(UNUSED void **state)
{
    for (size_t i = 0; i < LEY_COUNT(ace_sent); i++) {
        ley_kin kin;
        assert_true(ley_kin_find(table.assets, ace_sent[i].heritage, ace_sent[i].gender, &kin));
        ley_appearance ours = ley_kin_appearance(&kin, &ace_sent[i].looks, &table.arena);
        uint32_t palettes[BANDS] = {0}, parts[PARTS] = {0};
        for (uint32_t j = 0; j < ours.sub_palette_count; j++) {
            ley_sub_palette dye = ours.sub_palettes[j];
            for (uint32_t colour = dye.first; colour < dye.first + dye.count; colour += BAND)
                palettes[colour / BAND] = dye.palette - LEY_ID_PALETTE;
        }
        for (uint32_t j = 0; j < ours.part_swap_count; j++)
            parts[ours.part_swaps[j].part] = ours.part_swaps[j].gfxobj;
        assert_memory_equal(palettes, ace_sent[i].palettes, sizeof palettes);
        assert_memory_equal(parts, ace_sent[i].parts, sizeof parts);
        for (size_t j = 0; j < LEY_COUNT(ace_sent[i].textures); j++) {
            ley_texture_swap sent = ace_sent[i].textures[j], own = ours.texture_swaps[j];
            assert_true(own.part == sent.part && own.from == sent.from && own.to == sent.to);
        }
    }
}

static void enter(uint32_t guid)
{
    ORDER(LEY_COMMAND_ENTER_WORLD, .guid = guid);
    run(1);
    assert_int_equal(ley_table_status(session).player, guid);
}

static void the_barber_changes_only_what_is_chosen(UNUSED void **state)
{
    enter(make_character("Shaggy"));
    ley_kin kin;
    assert_true(ley_kin_find(table.assets, 1, 1, &kin));
    const ley_gender *male = kin.gender;
    const ley_texture_swap *hair = male->hair_styles[1].appearance.texture_swaps,
                           *eyes = male->eyes[male->eye_count - 1].appearance.texture_swaps,
                           *nose = male->noses[male->nose_count - 1].appearance.texture_swaps,
                           *mouth = male->mouths[male->mouth_count - 1].appearance.texture_swaps;
    ley_msg_barber own = {male->base_palette,
                          male->hair_styles[1].appearance.part_swaps->gfxobj,
                          hair->to,
                          hair->from,
                          eyes->to,
                          eyes->from,
                          nose->to,
                          nose->from,
                          mouth->to,
                          mouth->from,
                          ley_assets_palette_set(table.assets, male->skin_palette_set)->palettes[1],
                          ley_assets_palette_set(table.assets, male->hair_colors[2])->palettes[0],
                          male->eye_colors[3],
                          .setup = 0x02001A5F /* one that no table lists */,
                          .option = 1};
    ley_link_send(server_link, &(ley_message){LEY_MSG_BARBER, .barber = own});
    run(0.2);
    click("barber/Eyes");
    assert_true(ley_ui_rig_find(&rig, "Colour 4")->selected);
    click("Colour 1");
    run(1);
    ley_ui_rig_check(&rig, "barber");
    click("barber/Apply");
    own.eye_palette = male->eye_colors[0];
    assert_memory_equal(&barber_was_told, &own, sizeof own);
    assert_null(ley_ui_rig_find(&rig, "barber/Apply"));
}

static void a_watched_game_is_kept_until_the_next_entering(UNUSED void **state)
{
    ley_game *game = ley_game_create(&(ley_game_desc){table.assets, .watching = true});
    ley_msg_player player = {
        .flags = LEY_PLAYER_STATS, .stat_flags = LEY_PLAYER_ALL_STATS, .attributes[0].base = 77};
    ley_overhear(game, (ley_message){LEY_MSG_PLAYER_DESCRIPTION, .player = player});
    ley_overhear(game, (ley_message){LEY_MSG_PLAYER_CREATE, .guid = 0x50000001});
    ley_overhear(game, (ley_message){.kind = LEY_MSG_LOGGED_OFF});
    ley_overhear(game, (ley_message){.kind = LEY_MSG_CHARACTER_LIST});
    assert_int_equal(ley_game_status_of(game).player, 0x50000001);
    assert_int_equal(ley_sheet_stat(game, LEY_STAT_ATTRIBUTE, LEY_ATTRIBUTE_STRENGTH).base, 77);
    ley_overhear(game, (ley_message){.kind = LEY_MSG_ENTER_WORLD_READY});
    assert_int_equal(ley_game_status_of(game).player, 0);
    assert_int_equal(ley_sheet_stat(game, LEY_STAT_ATTRIBUTE, LEY_ATTRIBUTE_STRENGTH).base, 0);
    ley_game_destroy(game);
}

/* Makes a list `wanted` long by repeating it. */
#define LENGTHEN(items, count, wanted)                                                             \
    ((items) = repeated(items, sizeof *(items), count, wanted), (count) = (wanted))

static void *repeated(const void *items, size_t size, size_t count, size_t wanted)
{
    char *list = ley_arena_alloc(&table.arena, wanted, size);
    for (size_t i = 0; i < wanted; i++)
        memcpy(list + i * size, (const char *)items + i % count * size, size);
    return list;
}

static void retails_long_lists_and_texts_fit(UNUSED void **state)
{
    ley_chargen chargen = *ley_assets_chargen(table.assets);
    LENGTHEN(chargen.heritages, chargen.heritage_count, 13);
    for (uint32_t i = 0; i < chargen.heritage_count; i++) {
        ley_heritage *heritage = &chargen.heritages[i];
        heritage->key = i + 1;
        heritage->name = LEY_TEXT("Penumbraen of the Farthest Isles");
        LENGTHEN(heritage->professions, heritage->profession_count, 7);
        LENGTHEN(heritage->genders, heritage->gender_count, 1);
        LENGTHEN(heritage->genders->hair_styles, heritage->genders->hair_style_count, 54);
        LENGTHEN(heritage->genders->hair_colors, heritage->genders->hair_color_count, 40);
    }
    ley_text prose =
        LEY_TEXT("A proud people, who came by sea and stayed.\\n\\nThey keep long feuds. ");
    ley_text *essay = &(ley_text){repeated(prose.bytes, prose.size, 1, 20), 20 * prose.size};
    /* The hash of ID_CharGen_AluvianText, as other readers of retail's files have it. */
    ley_local_string aluvian = {79636388, .pieces = essay, .piece_count = 1};
    long_strings = &(ley_string_table){.strings = &aluvian, .string_count = 1};
    large_chargen = &chargen;

    click("Create");
    assert_true(ley_ui_rig_reads(&rig, "stayed. \n \nThey keep"));
    check_pages("retail");
    click("Heritage");
    rig.width = 960;
    rig.height = 540;
    for (int page = 0; page < 6; page++) {
        if (page)
            click("Next");
        assert_int_equal(ley_gui_audit(ley_ui_gui(rig.ui)).fault_count, 0);
    }

    ORDER(LEY_COMMAND_DRAFT_HERITAGE, .id = 6); /* Gear Knights are given no clothes */
    click("Appearance");
    assert_null(ley_ui_rig_find(&rig, "Shirt"));
}

int main(void)
{
#define AT_LIST(test) cmocka_unit_test_setup_teardown(test, connect_to_list, disconnect)
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_script_that_ace_passes_runs),
        cmocka_unit_test(the_manuals_example_runs),
        AT_LIST(a_character_is_made_and_played_by_mouse),
        AT_LIST(deleting_takes_the_name_typed),
        AT_LIST(the_draft_keeps_within_the_rules),
        AT_LIST(the_preview_is_what_ace_sends),
        AT_LIST(the_barber_changes_only_what_is_chosen),
        AT_LIST(a_watched_game_is_kept_until_the_next_entering),
        AT_LIST(retails_long_lists_and_texts_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
