/* The files that the generator writes, read back as a client reads them. */
#include "support.h"

#include <leyline/block.h>
#include <leyline/dat.h>
#include <leyline/demo_world.h>
#include <leyline/mesh.h>
#include <leyline/os.h>
#include <string.h>

#define HOME 0xA9B40000u
#define OTHER_SEED 77u

static ley_arena arena, scratch;
static ley_assets *assets, *other_assets;
static const ley_demo_plan *plan;

static ley_assets *generate(const char *name, uint32_t seed)
{
    ley_error error;
    const char *folder = ley_scratch_path(name);
    ley_assets *opened =
        ley_demo_world_write(folder, seed, &error) ? ley_assets_open(folder, &error) : NULL;
    if (!opened)
        fail_msg("%s", error.message);
    return opened;
}

static int set_up(UNUSED void **state)
{
    assets = generate("first", LEY_DEMO_SEED);
    other_assets = generate("other/deeper", OTHER_SEED);
    plan = ley_demo_plan_make(LEY_DEMO_SEED, &arena);
    return 0;
}

static int tear_down(UNUSED void **state)
{
    ley_assets_close(assets);
    ley_assets_close(other_assets);
    ley_arena_free(&arena);
    ley_arena_free(&scratch);
    return 0;
}

static bool files_match(const char *folder_a, const char *folder_b, const char *name)
{
    ley_bytes a, b;
    assert_true(
        ley_file_map(ley_scratch_path(ley_format(&arena, "%s/%s", folder_a, name)), &a, NULL));
    assert_true(
        ley_file_map(ley_scratch_path(ley_format(&arena, "%s/%s", folder_b, name)), &b, NULL));
    bool same = a.size == b.size && memcmp(a.data, b.data, a.size) == 0;
    ley_file_unmap(a);
    ley_file_unmap(b);
    return same;
}

static void a_seed_always_gives_the_same_bytes(UNUSED void **state)
{
    ley_assets_close(generate("again", LEY_DEMO_SEED));
    assert_true(files_match("first", "again", "world.sql"));
    for (ley_dat_kind kind = 0; kind < LEY_DAT_HIGHRES; kind++)
        assert_true(files_match("first", "again", ley_dat_file_name(kind)));
}

static void a_folder_that_cannot_be_made_is_named(UNUSED void **state)
{
    ley_error error;
    assert_false(ley_demo_world_write(ley_scratch_path("first/world.sql/inside"), 1, &error));
    assert_contains(error.message, "world.sql");
}

static void seeds_change_the_wilds_but_not_the_village(UNUSED void **state)
{
    const ley_block *a = ley_block_acquire(assets, 0xAAB40000);
    const ley_block *b = ley_block_acquire(other_assets, 0xAAB40000);
    assert_memory_not_equal(a->terrain.heights, b->terrain.heights, sizeof a->terrain.heights);
    assert_memory_not_equal(a->terrain.words, b->terrain.words, sizeof a->terrain.words);
    ley_block_release(a);
    ley_block_release(b);

    const ley_demo_plan *other = ley_demo_plan_make(OTHER_SEED, &arena);
    for (size_t i = 0; i < plan->place_count; i++)
        assert_true(ley_position_distance(plan->places[i].position, other->places[i].position) ==
                    0);
    assert_true(files_match("first", "other/deeper", "world.sql"));
}

static void assert_surfaces_load(const uint32_t *surfaces, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        const ley_surface *surface = ley_assets_surface(assets, surfaces[i]);
        assert_non_null(surface);
        if (!(surface->flags & LEY_SURFACE_TEXTURED))
            continue;
        ley_arena_reset(&scratch);
        ley_pixels pixels;
        assert_true(ley_pixels_load(assets, ley_texture_image(assets, surface->texture), &scratch,
                                    &pixels));
        if (pixels.indices)
            assert_non_null(ley_assets_palette(assets, pixels.palette));
    }
}

static void assert_model_loads(const ley_setup *setup)
{
    assert_non_null(setup);
    for (uint32_t i = 0; i < setup->part_count; i++) {
        const ley_gfxobj *part = ley_assets_gfxobj(assets, setup->parts[i]);
        assert_non_null(part);
        assert_int_not_equal(part->geometry.polygon_count, 0);
        assert_surfaces_load(part->surfaces, part->surface_count);
    }
}

static void every_class_has_its_model_and_motions(UNUSED void **state)
{
    for (const ley_demo_class *c = plan->classes; c < plan->classes + plan->class_count; c++) {
        assert_ptr_equal(ley_demo_class_by_id(plan, c->id), c);
        assert_ptr_equal(ley_demo_class_named(plan, c->class_name), c);
        assert_model_loads(ley_assets_setup(assets, c->setup));
        assert_true(ley_assets_has(assets, LEY_DAT_PORTAL, c->icon));
        const ley_motion_table *table = ley_assets_motion_table(assets, c->motion_table);
        assert_true(table || !c->motion_table);
        for (size_t i = 0; c->attack.style && i < LEY_COUNT(c->attack.motions); i++) {
            uint32_t ready = ley_motion_table_default(table, c->attack.style);
            assert_non_null(ley_motion_table_link(table, ley_motion_key(c->attack.style, ready),
                                                  c->attack.motions[i]));
        }
    }
    assert_null(ley_demo_class_by_id(plan, 0));
    assert_null(ley_demo_class_named(plan, "drudge"));
    assert_null(ley_demo_place_named(plan, "Holtburg"));
}

static void every_room_and_all_that_stands_can_be_drawn(UNUSED void **state)
{
    const uint32_t blocks[] = {HOME, ley_demo_place_named(plan, "town")->position.cell,
                               ley_demo_place_named(plan, "dungeon")->position.cell};
    for (size_t i = 0; i < LEY_COUNT(blocks); i++) {
        const ley_block *block = ley_block_acquire(assets, blocks[i]);
        assert_in_range(block->cell_count, 5, 100);
        for (uint32_t j = 0; j < block->scenery_count; j++)
            assert_model_loads(block->scenery[j].setup);
        for (uint32_t j = 0; j < block->static_count; j++)
            assert_model_loads(block->statics[j].setup);
        for (uint32_t j = 0; j < block->building_count; j++)
            assert_model_loads(block->buildings[j].setup);
        for (uint32_t j = 0; j < block->cell_count; j++) {
            const ley_env_cell *cell = block->cells[j].record;
            assert_surfaces_load(cell->surfaces, cell->surface_count);
            for (const ley_cell_portal *p = cell->portals; p < cell->portals + cell->portal_count;
                 p++)
                if (p->other_cell != LEY_CELL_OUTSIDE)
                    assert_int_equal(ley_block_find_cell(block, p->other_cell)
                                         ->record->portals[p->other_portal]
                                         .other_cell,
                                     cell->id & 0xFFFF);
        }
        ley_block_release(block);
    }
}

/* ACE dies if a landblock that someone can enter lacks a neighbour. */
static void the_sea_is_all_around_and_reaches_past_the_fog(UNUSED void **state)
{
    float fog = ley_assets_region(assets)->day_groups[0].keyframes[0].fog_far;
    int reach = 1 + (int)ceilf(fog / LEY_BLOCK_SIZE);
    for (int dx = -reach; dx <= reach; dx++) {
        for (int dy = -reach; dy <= reach; dy++) {
            uint32_t block;
            ley_terrain terrain;
            assert_true(ley_block_beside(HOME, dx, dy, &block));
            assert_true(ley_terrain_load(&terrain, assets, block));
            assert_int_equal(terrain.wetness == LEY_WATER_WHOLLY,
                             ley_blocks_apart(HOME, block) > 1);
        }
    }
}

static void assert_none_solid_near(const ley_block_object *objects, uint32_t count, vec3s spot)
{
    for (const ley_block_object *o = objects; o < objects + count; o++)
        if (o->setup->has_physics_tree || o->setup->cylinder_count || o->setup->sphere_count)
            assert_true(glms_vec3_distance(o->frame.origin, spot) - o->setup->radius * o->scale >
                        30);
}

static void the_start_is_level_and_open(UNUSED void **state)
{
    const ley_block *block = ley_block_acquire(assets, plan->start.cell);
    vec3s start = plan->start.frame.origin;
    for (int dx = -30; dx <= 30; dx += 3)
        for (int dy = -30; dy <= 30; dy += 3)
            assert_near(
                ley_terrain_height(&block->terrain, start.x + (float)dx, start.y + (float)dy),
                start.z, 1e-4);
    assert_none_solid_near(block->scenery, block->scenery_count, start);
    assert_none_solid_near(block->statics, block->static_count, start);
    /* Where ACE puts anyone who has nowhere else to be. */
    assert_int_equal(block->id, HOME);
    assert_near(ley_terrain_height(&block->terrain, 84, 7.1f), 94, 1e-4);
    ley_block_release(block);
}

/* Follows a toe through a cycle, in the world, and returns how far the cycle goes in a second. */
static float assert_feet_hold(const ley_motion_table *table, uint32_t motion, float size)
{
    enum { LEFT_TOES = 4 };
    const ley_motion_clip *clip =
        ley_motion_table_cycle(table, ley_motion_key(table->default_style, motion))->clips;
    const ley_animation *a = ley_assets_animation(assets, clip->animation);
    vec3s body = GLMS_VEC3_ZERO, last = LEY_VEC3(0, 0, 1);
    uint32_t planted = 0;
    for (uint32_t i = 0; i < a->frame_count; i++) {
        vec3s toes = glms_vec3_add(body, a->frames[i].parts[LEFT_TOES].origin);
        assert_true(toes.z > -0.003f * size);
        if (glm_max(toes.z, last.z) < 0.001f * size) {
            assert_vec3_near(toes, last, 0.003f * size);
            planted++;
        }
        last = toes;
        body = glms_vec3_add(body, a->root_motion[i].origin);
    }
    assert_true(planted >= a->frame_count / 8);
    return glms_vec3_norm(body) * clip->frame_rate / (float)a->frame_count;
}

static void planted_feet_do_not_slide(UNUSED void **state)
{
    enum { WALK = 5, RUN = 7, SIDESTEP = 15 };
    const ley_motion_table *human = ley_assets_motion_table(assets, 0x09000001);
    assert_near(assert_feet_hold(human, WALK, 1), 2.6, 0.01);
    assert_near(assert_feet_hold(human, RUN, 1), 4, 0.01);
    assert_near(assert_feet_hold(human, SIDESTEP, 1), 1.25, 0.01);
    uint32_t giant = ley_demo_class_named(plan, "boulderkin")->motion_table;
    assert_feet_hold(ley_assets_motion_table(assets, giant), RUN, 1.5f);
}

static void looks_name_palettes_and_differ_from_their_neighbours(UNUSED void **state)
{
    for (uint32_t number = 0; number < 100; number++) {
        ley_demo_look look = ley_demo_look_of(number), next = ley_demo_look_of(number + 1);
        assert_non_null(ley_assets_palette(assets, look.palette));
        for (size_t i = 0; i < LEY_DEMO_DYES; i++) {
            assert_non_null(ley_assets_palette(assets, look.dyes[i].palette));
            assert_int_equal((look.dyes[i].first | look.dyes[i].count) % 8, 0);
            assert_int_not_equal(look.dyes[i].palette, next.dyes[i].palette);
        }
    }
}

/* A texture swap that names nothing on its part does nothing, and no client complains. */
static void assert_swap_matches(const ley_gfxobj *part, uint32_t texture)
{
    bool found = false;
    for (uint32_t i = 0; i < part->surface_count; i++)
        found |= ley_assets_surface(assets, part->surfaces[i])->texture == texture;
    assert_true(found);
}

static void every_garment_fits_a_human(UNUSED void **state)
{
    const ley_setup *human = ley_assets_setup(assets, ley_demo_class_named(plan, "human")->setup);
    uint32_t swaps = 0;
    for (const ley_demo_class *c = plan->classes; c < plan->classes + plan->class_count; c++) {
        if (c->kind != LEY_DEMO_CLOTHING)
            continue;
        const ley_clothing_fit *fit = ley_assets_clothing_table(assets, c->garment.table)->fits;
        assert_int_equal(fit->key, human->id);
        for (uint32_t i = 0; i < fit->part_count; i++) {
            const ley_clothing_part *part = &fit->parts[i];
            assert_true(part->part < human->part_count);
            for (uint32_t j = 0; j < part->texture_count; j++, swaps++)
                assert_swap_matches(ley_assets_gfxobj(assets, part->gfxobj),
                                    part->textures[j].from);
        }
    }
    assert_int_not_equal(swaps, 0);
}

static void a_stride_has_two_footsteps_that_can_be_heard(UNUSED void **state)
{
    enum { RUN = 7 };
    const ley_demo_class *human = ley_demo_class_named(plan, "human");
    const ley_sound_table *sounds =
        ley_assets_sound_table(assets, ley_assets_setup(assets, human->setup)->default_sound_table);
    const ley_motion_table *table = ley_assets_motion_table(assets, human->motion_table);
    const ley_animation *a = ley_assets_animation(
        assets,
        ley_motion_table_cycle(table, ley_motion_key(table->default_style, RUN))->clips->animation);
    uint32_t steps = 0;
    for (const ley_animation_frame *f = a->frames; f < a->frames + a->frame_count; f++)
        for (uint32_t i = 0; i < f->hook_count; i++, steps++)
            assert_non_null(ley_assets_wave(
                assets, ley_sound_table_pick(sounds, f->hooks[i].sound_type, 0)->wave));
    assert_int_equal(steps, 2);
}

/* ACE makes nothing of a class that is missing, and says so only in its log. */
static void whatever_a_class_names_exists(UNUSED void **state)
{
    for (const ley_demo_class *c = plan->classes; c < plan->classes + plan->class_count; c++) {
        for (const ley_demo_stock *s = c->stock; s && s->purpose; s++)
            assert_non_null(ley_demo_class_by_id(plan, s->class_id));
        uint32_t spell = (uint32_t)ley_demo_number(c, LEY_DEMO_HAS_SPELL), matches = 0;
        const ley_spell_table *table = ley_assets_spell_table(assets);
        for (uint32_t i = 0; i < table->spell_count; i++)
            matches += table->spells[i].key == spell;
        assert_int_equal(matches, spell != 0);
    }
}

static const ley_spell_component *component(uint32_t key)
{
    const ley_component_table *table = ley_assets_component_table(assets);
    for (uint32_t i = 0; i < table->component_count; i++)
        if (table->components[i].key == key)
            return &table->components[i];
    fail_msg("no component %u", key);
    return NULL;
}

static void every_formula_can_be_bought_and_acted_out(UNUSED void **state)
{
    enum { TALISMAN = 5, MAGIC_READY = 0x490003 };
    const ley_spell_table *table = ley_assets_spell_table(assets);
    const ley_motion_table *human = ley_assets_motion_table(assets, 0x09000001);
    unsigned lengths = 0;
    for (const ley_spell_record *s = table->spells; s < table->spells + table->spell_count; s++) {
        size_t length = 0;
        for (; length < LEY_SPELL_COMPONENTS && s->components[length]; length++) {
            uint32_t key = s->components[length];
            const ley_demo_class *ware = ley_demo_class_by_id(
                plan, ley_id_map_find(ley_assets_component_classes(assets), key));
            assert_non_null(ware);
            assert_int_equal(ley_demo_number(ware, LEY_DEMO_HAS_COMPONENT), key);
        }
        lengths |= 1u << length;
        assert_true(s->formula_version == 1 || length == LEY_SPELL_COMPONENTS);
        const ley_spell_component *last = component(s->components[length - 1]);
        assert_int_equal(last->type, TALISMAN);
        assert_non_null(ley_motion_table_link(human, MAGIC_READY, last->gesture));
    }
    assert_int_equal(lengths, 1u << 5 | 1u << 6 | 1u << 7 | 1u << 8);
}

static void only_the_cottage_is_barred_by_its_house(UNUSED void **state)
{
    uint32_t house_class = ley_demo_class_named(plan, "housecottage1")->id, house = 0;
    for (size_t i = 0; i < plan->instance_count; i++)
        if (plan->instances[i].class_id == house_class)
            house = plan->instances[i].guid;
    uint32_t room = ley_demo_place_named(plan, "cottage")->position.cell;
    uint32_t neighbour = ley_demo_place_named(plan, "town-cottage")->position.cell;
    const ley_block *block = ley_block_acquire(assets, room);
    assert_int_not_equal(house, 0);
    assert_int_equal(ley_block_find_cell(block, room)->record->restriction_guid, house);
    assert_int_equal(ley_block_find_cell(block, neighbour)->record->restriction_guid, 0);
    ley_block_release(block);
}

/* Counts the records that differ from the plain world's, and checks that they alone are newer. */
static size_t count_patches(ley_dat_kind kind)
{
    const char *name = ley_dat_file_name(kind);
    ley_dat *before =
        ley_dat_open(ley_scratch_path(ley_format(&arena, "first/%s", name)), kind, NULL);
    ley_dat *after =
        ley_dat_open(ley_scratch_path(ley_format(&arena, "patched/%s", name)), kind, NULL);
    ley_dat_entries all = {0};
    ley_buffer a = {0}, b = {0};
    assert_true(ley_dat_list(after, 0, LEY_ID_ITERATION - 1, &all, NULL));
    uint32_t old_iteration = all.items->iteration;
    LEY_EACH (entry, &all)
        old_iteration = entry->iteration < old_iteration ? entry->iteration : old_iteration;
    size_t count = 0;
    LEY_EACH (entry, &all) {
        ley_dat_entry old;
        bool same = ley_dat_find(before, entry->id, &old, NULL) == LEY_DAT_FOUND &&
                    ley_dat_read(before, &old, &a, NULL) && ley_dat_read(after, entry, &b, NULL) &&
                    a.count == b.count && memcmp(a.items, b.items, a.count) == 0;
        assert_int_equal(entry->iteration, old_iteration + !same);
        count += !same;
    }
    free(all.items);
    free(a.items);
    free(b.items);
    ley_dat_close(before);
    ley_dat_close(after);
    return count;
}

static void only_what_a_patch_changes_is_of_its_iteration(UNUSED void **state)
{
    assert_true(ley_demo_patched_write(ley_scratch_path("patched"), LEY_DEMO_SEED, NULL));
    assert_in_range(count_patches(LEY_DAT_PORTAL), 2, 10);
    assert_int_equal(count_patches(LEY_DAT_CELL), 5); /* a landblock, its list and three cells */
    assert_int_equal(count_patches(LEY_DAT_LANGUAGE), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_always_gives_the_same_bytes),
        cmocka_unit_test(a_folder_that_cannot_be_made_is_named),
        cmocka_unit_test(seeds_change_the_wilds_but_not_the_village),
        cmocka_unit_test(every_class_has_its_model_and_motions),
        cmocka_unit_test(every_room_and_all_that_stands_can_be_drawn),
        cmocka_unit_test(the_sea_is_all_around_and_reaches_past_the_fog),
        cmocka_unit_test(the_start_is_level_and_open),
        cmocka_unit_test(every_garment_fits_a_human),
        cmocka_unit_test(a_stride_has_two_footsteps_that_can_be_heard),
        cmocka_unit_test(planted_feet_do_not_slide),
        cmocka_unit_test(looks_name_palettes_and_differ_from_their_neighbours),
        cmocka_unit_test(whatever_a_class_names_exists),
        cmocka_unit_test(every_formula_can_be_bought_and_acted_out),
        cmocka_unit_test(only_the_cottage_is_barred_by_its_house),
        cmocka_unit_test(only_what_a_patch_changes_is_of_its_iteration),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
