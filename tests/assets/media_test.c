/* Hooks, effects, sounds, and what an interface is made of. */
#include "fixtures.h"

#include <leyline/icon.h>
#include <leyline/known_ids.h>

static ley_assets *assets;

enum { ICON = 0x06000010, OVERLAY, UNDERLAY, PLAIN_TILE, GEM_TILE, BLACK_TILE, FIRE_TILE };

/* `pixels` are 0xAARRGGBB. */
static void add_icon(test_world world, uint32_t id, const char *pixels)
{
    ley_dat_writer_add(world.portal, &(ley_render_surface){id, .width = 32, .height = 32,
                                                           .format = LEY_PIXELS_A8R8G8B8,
                                                           .data = spell_bytes(pixels)});
}

static void add_tiles(test_world world, uint32_t id, uint32_t plain, ley_mapped_id other)
{
    ley_mapped_id ids[] = {{0x21, plain}, other};
    ley_dat_writer_add(world.portal, &(ley_id_map){id, .published = {ids, 2}});
}

static int open_world(UNUSED void **state)
{
    test_world world = sample_world();
    /* The icon's top row: white, nearly white, clear white, red, white, and then clear. Its second
     * row starts with white. */
    add_icon(world, ICON,
             "FFFFFFFF FFFFFFFE 00FFFFFF FFC00000 FFFFFFFF 00000000*27 FFFFFFFF 00000000*991");
    add_icon(world, OVERLAY, "00000000*3 FFFFFFFF FF0000C0 00000000*1019");
    add_icon(world, UNDERLAY, "FF00C000*2 00000000*3 FF00C000 3300FF00 00000000*1017");
    add_icon(world, PLAIN_TILE, "FF010203*1024");
    add_icon(world, GEM_TILE, "FF50000A*1024");
    add_icon(world, BLACK_TILE, "FF000000*1024");
    add_icon(world, FIRE_TILE, "FFFF8000 FFFF8001*31 FFFF8002*992");
    add_tiles(world, LEY_ID_ICON_BACKGROUNDS, PLAIN_TILE, (ley_mapped_id){12, GEM_TILE});
    add_tiles(world, LEY_ID_ICON_EFFECTS, BLACK_TILE, (ley_mapped_id){6, FIRE_TILE});
    assets = world_open(world, "media");
    return 0;
}

static int close_world(UNUSED void **state)
{
    ley_assets_close(assets);
    return 0;
}

static void assert_fade(ley_hook hook, int32_t part, float start)
{
    assert_int_equal(hook.part, part);
    assert_true(hook.fade.start == start && hook.fade.end == 2 && hook.fade.seconds == 3);
}

static void oddity_34_every_hook_keeps_its_place(UNUSED void **state)
{
    const ley_hook *stored = ley_assets_animation(assets, 0x03000001)->frames[0].hooks;
    ley_hook h[LEY_HOOK_SET_LIGHT + 1];
    for (uint32_t type = LEY_HOOK_SOUND; type <= LEY_HOOK_SET_LIGHT; type++) {
        h[type] = stored[type - 1];
        assert_int_equal(h[type].type, type);
    }
    assert_true(h[1].wave == 0x0A000001 && h[1].direction == LEY_HOOK_EITHER_WAY);
    assert_true(h[2].sound_type == 0x25 && h[2].direction == LEY_HOOK_FORWARD);
    assert_true(h[3].direction == LEY_HOOK_BACKWARD && h[3].part == -1);
    assert_true(h[3].attack.left_y == 2 && h[3].attack.right_x == 3 && h[3].attack.radius == 5);
    assert_true(h[5].part == 1 && h[5].gfxobj == 0x01000BB4);
    assert_true(h[6].on && h[16].on && h[25].on);
    assert_fade(h[7], 7, 1);
    assert_fade(h[8], 0, 1);
    assert_fade(h[9], 9, 1);
    assert_fade(h[10], 0, 1);
    assert_fade(h[11], 11, 1);
    assert_fade(h[12], 0, 0);
    assert_fade(h[20], 0, 1);
    assert_true(h[13].particle.emitter == 0x32000001 && h[13].part == 2);
    assert_true(h[13].particle.handle == 9 && h[14].particle.handle == 9 &&
                h[15].particle.handle == 9);
    assert_true(h[18].part == 4 && h[19].call.script == 0x33000001 && h[19].call.pause == 0.5f);
    assert_true(h[21].tweaked.probability == 1 && h[21].tweaked.priority == 0 &&
                h[21].tweaked.volume == 0.5f);
    assert_vec3_near(h[22].omega, LEY_VEC3(1, 2, 3), 0);
    assert_true(h[23].scroll.u == 1 && h[24].scroll.v == 2 && h[24].part == 3);

    stored = ley_assets_animation(assets, 0x03000002)->frames[0].hooks;
    assert_true(stored[1].type == LEY_HOOK_CREATE_BLOCKING_PARTICLE && stored[1].part == -1);
    assert_vec3_near(stored[1].particle.offset.origin, LEY_VEC3(1, 2, 3), 0);
    assert_true(stored[1].particle.handle == 9 && stored[2].type == LEY_HOOK_ANIMATION_DONE);
}

static void oddity_35_scripts_loop_and_tables_choose_by_intensity(UNUSED void **state)
{
    ley_timed_hook again = ley_assets_physics_script(assets, 0x33000001)->steps[1];
    assert_true(again.start == 2.5 && again.hook.call.script == 0x33000001);
    uint32_t other = ley_assets_physics_script(assets, 0x33000002)->steps[0].hook.call.script;
    ley_timed_hook back = ley_assets_physics_script(assets, other)->steps[0];
    assert_true(other == 0x33000003 && back.start == 0.1 && back.hook.call.script == 0x33000002);

    const ley_script_table *table = ley_assets_script_table(assets, 0x34000001);
    assert_int_equal(ley_script_table_pick(table, 0x4B, 0), 0x33000003);
    assert_int_equal(ley_script_table_pick(table, 0x4B, 0.01f), 0x33000001);
    assert_int_equal(ley_script_table_pick(table, 0x4B, 0.5f), 0x33000001);
    assert_int_equal(ley_script_table_pick(table, 0x4B, 1), 0x33000002);
    assert_int_equal(ley_script_table_pick(table, 0x4B, 1.01f), 0);
    assert_int_equal(ley_script_table_pick(table, 4, 0.2f), 0x33000002);
    assert_int_equal(ley_script_table_pick(table, 5, 0), 0);
    assert_int_equal(ley_script_table_pick(NULL, 4, 0), 0);
}

static void an_emitter_has_its_numbers_in_order(UNUSED void **state)
{
    const ley_particle_emitter *it = ley_assets_particle_emitter(assets, 0x32000001);
    assert_true(it->emitter_type == LEY_EMIT_BY_DISTANCE &&
                it->particle_type == LEY_PARTICLE_SWARM);
    assert_true(it->gfxobj == 0x01000002 && it->birth_interval == 0.2 && it->follows_parent);
    assert_true(it->max_particles == 3 && it->initial_particles == 4 && it->total_particles == 5);
    assert_true(it->total_seconds == 6 && it->lifespan == 7 && it->lifespan_spread == 8);
    assert_true(it->offset.vector.x == 9 && it->a.vector.z == 16 && it->b.min == 22 &&
                it->c.max == 28);
    assert_true(it->scale.start == 29 && it->scale.end == 30 && it->translucency.spread == 0.125f);
}

static void assert_plays_as(const ley_wave *wave, const char *words)
{
    ley_buffer file = {0};
    ley_wave_file(wave, &file);
    ley_bytes expected = spell_bytes(words);
    assert_int_equal(file.count, expected.size);
    assert_memory_equal(file.items, expected.data, expected.size);
    free(file.items);
}

static void oddity_37_waves_become_files_that_play(UNUSED void **state)
{
    assert_plays_as(ley_assets_wave(assets, 0x0A000001),
                    "'RIFF 00000028 'WAVEfmt 20 00000010 0001 0001 0000157C 0000157C 0001 0008"
                    " 'data 00000003 80 FF 00 00");
    const char *stereo = "'RIFF 0000002C 'WAVEfmt 20 00000010 0001 0002 00002B11 0000AC44 0004 0010"
                         " 'data 00000008 7FFF 0001 8000 0002";
    const ley_wave *stored = ley_assets_wave(assets, 0x0A000002);
    assert_true(stored->channels == 2 && stored->sample_rate == 11025 && stored->bits == 16);
    assert_plays_as(stored, stereo);
    ley_wave made = ley_wave_pcm(0x0A000002, 11025, 2, 16, stored->data);
    assert_plays_as(&made, stereo);

    const ley_wave *mp3 = ley_assets_wave(assets, 0x0A000003);
    assert_true(mp3->format == LEY_WAVE_MP3 && mp3->extra.size == 12);
    assert_plays_as(mp3, "FF F3 40 C4 00");
}

static void a_sound_is_one_of_its_choices(UNUSED void **state)
{
    const ley_sound_table *table = ley_assets_sound_table(assets, 0x20000001);
    const ley_sound_choice *first = ley_sound_table_pick(table, 0x58, 0.49);
    assert_true(first->wave == 0x0A000001 && first->priority == 0.7f);
    assert_true(first->probability == 0.5f && first->volume == 0.25f);
    assert_int_equal(ley_sound_table_pick(table, 0x58, 0.5)->wave, 0x0A000002);
    assert_int_equal(ley_sound_table_pick(table, 0x58, 1)->wave, 0x0A000002);
    assert_int_equal(ley_sound_table_pick(table, 0x25, 0)->wave, 0x0A000003);
    assert_null(ley_sound_table_pick(table, 9, 0));
    assert_null(ley_sound_table_pick(table, 0, 0));
    assert_null(ley_sound_table_pick(NULL, 0x58, 0));
}

/* `expected` is 0xRRGGBBAA for each of a row's first pixels. */
static void assert_row(const ley_icon *icon, int row, const char *expected)
{
    ley_bytes colors = spell_bytes(expected);
    for (size_t i = 0; i < colors.size; i++)
        assert_int_equal(icon->rgba[row][i / 4][i % 4], colors.data[i ^ 3]);
}

static void oddity_39_an_icons_white_outline_shows_its_effect(UNUSED void **state)
{
    /* Only opaque white is replaced, the overlay's included. The seventh pixel is a fifth of the
     * underlay's green over the background. */
    ley_icon icon =
        ley_icon_compose(assets, (ley_icon_layers){ICON, OVERLAY, UNDERLAY, 0x1800, 0x60});
    assert_row(&icon, 0, "FF8000FF FFFFFEFF 50000AFF FF8001FF 0000C0FF 00C000FF 403308FF 50000AFF");
    assert_row(&icon, 1, "FF8002FF 50000AFF");

    icon = ley_icon_compose(assets, (ley_icon_layers){ICON, .underlay = 0x06000099, .effects = 1});
    assert_row(&icon, 0, "000000FF FFFFFEFF 010203FF C00000FF 000000FF 010203FF");
}

static void oddity_39_glyphs_reach_outside_their_boxes(UNUSED void **state)
{
    ley_arena arena = {0};
    const ley_font *font = ley_assets_load(assets, LEY_DAT_PORTAL, 0x40000001, &arena);
    assert_true(font->height == 16 && font->width == 14 && font->baseline == 12);
    assert_true(font->border_x == 4 && font->border_y == 3 && font->outline_atlas == 0x06000002);
    ley_font_glyph j = font->glyphs[0], euro = font->glyphs[1];
    assert_true(j.key == 'j' && j.x == 4 && j.y == 260 && j.width == 3 && j.height == 13);
    assert_true(j.left == -2 && j.right == 1 && j.top == 2);
    assert_true(euro.key == 0x20AC && euro.right == -1 && euro.top == -3);
    ley_arena_free(&arena);
}

static void components_and_contracts_are_read(UNUSED void **state)
{
    const ley_spell_component *lead = ley_assets_component_table(assets)->components;
    assert_text(lead->name, "Lead");
    assert_text(lead->word, "Zoj");
    assert_true(lead->key == 7 && lead->type == 2 && lead->gesture == 0x1000006F);
    assert_true(lead->seconds == 1.5f && lead->loss == 0.25f);

    const ley_contract *rats = ley_assets_contract_table(assets)->contracts;
    assert_true(rats->key == 200 && rats->version == 3 && rats->number == 201);
    assert_text(rats->progress, "%d/9");
    assert_text(rats->end_npc, "Bo");
    assert_text(rats->flags.timer, "f5");
    assert_true(rats->end_place.cell == 0xA9B40100 && rats->quest_place.frame.origin.y == 8);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(oddity_34_every_hook_keeps_its_place),
        cmocka_unit_test(oddity_35_scripts_loop_and_tables_choose_by_intensity),
        cmocka_unit_test(an_emitter_has_its_numbers_in_order),
        cmocka_unit_test(oddity_37_waves_become_files_that_play),
        cmocka_unit_test(a_sound_is_one_of_its_choices),
        cmocka_unit_test(oddity_39_an_icons_white_outline_shows_its_effect),
        cmocka_unit_test(oddity_39_glyphs_reach_outside_their_boxes),
        cmocka_unit_test(components_and_contracts_are_read),
    };
    return cmocka_run_group_tests(tests, open_world, close_world);
}
