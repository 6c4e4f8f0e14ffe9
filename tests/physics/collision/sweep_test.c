/* The sweep and placement in the yard, against answers worked out by hand. */
#include "yard.h"

#include <support.h>

#define MM 0.001f
#define WALKING (LEY_STATE_GRAVITY | LEY_STATE_EDGE_SLIDE)
#define PLAYER (LEY_TRAIT_CREATURE | LEY_TRAIT_PLAYER)

typedef struct {
    ley_collider collider;
    ley_outcome last;
} body;

static yard world;
static ley_space *space;
static body bodies[401];
static uint32_t body_count;

static int open_space(void **state UNUSED)
{
    space = ley_space_create();
    for (size_t i = 0; i < LEY_COUNT(world.grounds); i++)
        ley_space_add_ground(space, world.grounds[i]);
    return 0;
}

static int close_space(void **state UNUSED)
{
    while (body_count)
        ley_collider_free(&bodies[--body_count].collider);
    ley_space_destroy(space);
    return 0;
}

/* `where` is an indoor cell or a landblock. */
static ley_position at(uint32_t where, float x, float y, float z)
{
    ley_position position = {where, {LEY_VEC3(x, y, z), GLMS_QUAT_IDENTITY}};
    if (!ley_cell_is_indoors(where))
        assert_true(ley_position_settle_outdoors(&position));
    return position;
}

static body *make(uint32_t setup, uint32_t state)
{
    assert_true(body_count < LEY_COUNT(bodies));
    body *b = &bodies[body_count++];
    *b = (body){.collider = {.guid = body_count, .state = state, .scale = 1}};
    ley_collider_init(&b->collider, world.assets, setup);
    return b;
}

static ley_place_result place(body *b, ley_position position, ley_place_mode mode)
{
    ley_place_result result = ley_space_place(space, &b->collider, position, mode, &b->last);
    if (result == LEY_PLACED)
        ley_shadow_set(space, &b->collider, b->last.position, &b->last.cells);
    return result;
}

static body *put(uint32_t setup, uint32_t state, ley_position position)
{
    body *b = make(setup, state);
    assert_int_equal(place(b, position, LEY_PLACE_EXACTLY), LEY_PLACED);
    return b;
}

static body *walker(uint32_t where, float x, float y, float z)
{
    body *b = put(WALKER, WALKING, at(where, x, y, z));
    b->collider.traits = LEY_TRAIT_CREATURE;
    return b;
}

static bool move(body *b, float x, float y, float z)
{
    ley_move m = {b->last.position, b->last.position, .footing = b->last.footing};
    m.to.frame.origin = glms_vec3_add(m.to.frame.origin, LEY_VEC3(x, y, z));
    bool moved = ley_space_sweep(space, &b->collider, &m, &b->last);
    if (moved)
        ley_shadow_set(space, &b->collider, b->last.position, &b->last.cells);
    return moved;
}

#define assert_at(b, x, y, z)                                                                      \
    assert_vec3_near((b)->last.position.frame.origin, LEY_VEC3(x, y, z), MM)
#define assert_hit(b, x, y, z)                                                                     \
    (assert_true((b)->last.has_normal), assert_vec3_near((b)->last.normal, LEY_VEC3(x, y, z), MM))

static void a_walker_changes_cell_and_landblock(void **state UNUSED)
{
    body *b = walker(YARD, 191, 23, 10);
    assert_int_equal(b->last.position.cell, YARD | 0x39);
    move(b, 1.2f, 1.3f, 0);
    assert_int_equal(b->last.position.cell, HILL | 0x02);
    assert_at(b, 0.2f, 24.3f, 10);
    assert_true(b->last.footing.on_walkable);
    assert_int_equal(b->collider.shadow_cells, 4);
}

static void a_slope_shortens_steps_uphill_only(void **state UNUSED)
{
    body *b = walker(HILL, 60, 10, 16);
    move(b, 1, 0, 0); /* cos² of the slope is 0.8 */
    assert_at(b, 60.8f, 10, 16.4f);
    move(b, -1, 0, 0);
    assert_at(b, 59.8f, 10, 15.9f);
    assert_near(b->last.footing.plane.z, 2 / sqrtf(5), 1e-5);
}

static void a_cliff_cannot_be_climbed_or_walked_off(void **state UNUSED)
{
    body *below = walker(HILL, 95.9f, 10, 22);
    move(below, 0.4f, 0, 0);
    assert_at(below, 95.9f, 10, 22);

    body *above = walker(HILL, 120.1f, 10, 70);
    move(above, -0.3f, 0.3f, 0);
    assert_at(above, 120.1f, 10.3f, 70);
    assert_hit(above, 1, 0, 0);

    above->collider.state = LEY_STATE_GRAVITY;
    above->last.footing.sliding = false;
    move(above, -0.3f, 0, 0);
    assert_at(above, 119.8f, 10.3f, 70);
    assert_false(above->last.footing.contact);
    move(above, 0, 0, -0.45f);
    assert_at(above, 119.8f, 10.3f, 69.6f);
    assert_true(above->last.footing.contact);
    assert_false(above->last.footing.on_walkable);
}

static void a_fall_ends_on_the_land(void **state UNUSED)
{
    body *b = walker(YARD, 10, 10, 13);
    assert_false(b->last.footing.contact);
    move(b, 0, 0, -3.2f);
    assert_at(b, 10, 10, 10);
    assert_hit(b, 0, 0, 1);
    assert_true(b->last.hit_environment && b->last.footing.on_walkable);
}

static void a_jump_leaves_the_ground(void **state UNUSED)
{
    body *b = walker(YARD, 10, 10, 10);
    ley_move jump = {b->last.position, at(YARD, 10, 10, 10.2f), b->last.footing,
                     .velocity = GLMS_ZUP};
    assert_true(ley_space_sweep(space, &b->collider, &jump, &b->last));
    assert_at(b, 10, 10, 10.2f);
    assert_false(b->last.footing.contact);
}

static void water_is_waded_and_the_sea_is_shut(void **state UNUSED)
{
    assert_at(walker(SHORE, 10, 30, 10), 10, 30, 9.9f);
    assert_at(walker(SHORE, 10, 40, 10), 10, 40, 9.55f);
    body *b = walker(SHORE, 10, 191.8f, 10);
    assert_true(b->last.footing.in_water);
    move(b, 0, 0.4f, 0);
    assert_at(b, 10, 191.8f, 9.1f);

    body *arrow = put(BALL, LEY_STATE_MISSILE, at(SHORE, 20, 191, 12));
    move(arrow, 0, 2, 0);
    assert_int_equal(arrow->last.position.cell, SEA | 0x01);
}

static void absent_land_is_a_wall_and_unloaded_land_a_wait(void **state UNUSED)
{
    body *b = walker(YARD, 0.2f, 0.2f, 10);
    move(b, -0.4f, 0, 0);
    assert_at(b, 0.2f, 0.2f, 10);
    move(b, 0, -0.4f, 0);
    assert_int_equal(b->last.position.cell, UNLOADED | 0x08);
    assert_false(ley_space_has_cell(space, b->last.position.cell));
    assert_int_equal(place(b, at(UNLOADED, 5, 5, 10), LEY_PLACE_SLIDING), LEY_PLACE_UNLOADED);
    assert_at(b, 5, 5, 10);
}

static void a_post_stops_or_deflects(void **state UNUSED)
{
    body *b = walker(YARD, 34.9f, 36, 10);
    move(b, 0.3f, 0, 0);
    assert_at(b, 34.9f, 36, 10);
    assert_hit(b, -1, 0, 0);
    assert_false(move(b, 0.3f, 0, 0)); /* pressed against it, the step is bent to nothing */

    b->last.footing.sliding = false;
    move(b, 0.3f, 0.2f, 0);
    assert_at(b, 34.9f, 36.2f, 10);
}

static void a_static_blocks_from_the_next_landblock(void **state UNUSED)
{
    body *b = walker(HILL, 0.95f, 100, 10);
    move(b, -0.3f, 0, 0); /* its spheres would still lie wholly in HILL */
    assert_at(b, 0.95f, 100, 10);

    ley_space_remove_ground(space, YARD);
    b->last.footing.sliding = false;
    move(b, -0.3f, 0, 0);
    assert_at(b, 0.65f, 100, 10);
}

static void low_things_are_stepped_onto_and_off(void **state UNUSED)
{
    body *b = walker(YARD, 34.4f, 60, 10);
    move(b, 0.3f, 0, 0);
    assert_at(b, 34.7f, 60, 10.4f);
    move(b, -0.3f, 0, 0);
    assert_at(b, 34.4f, 60, 10);

    b = walker(YARD, 57.4f, 36, 10);
    move(b, 0.4f, 0, 0);
    assert_at(b, 57.8f, 36, 10.3f);
    move(b, 6, 0, 0);
    assert_at(b, 63.8f, 36, 10);
}

static void a_fall_ends_on_top_of_things(void **state UNUSED)
{
    const vec3s tops[] = {LEY_VEC3(36, 36, 14), LEY_VEC3(36, 84, 12), LEY_VEC3(60, 60, 13)};
    for (size_t i = 0; i < LEY_COUNT(tops); i++) {
        body *b = walker(YARD, tops[i].x, tops[i].y, tops[i].z + 2.1f);
        move(b, 0, 0, -2.3f);
        assert_at(b, tops[i].x, tops[i].y, tops[i].z);
        assert_true(b->last.footing.on_walkable);
    }
    /* 1.5 off the boulder's axis, the centres are 2 apart in height: a 3, 4, 5 triangle. */
    body *b = walker(YARD, 37.5f, 84, 12);
    assert_at(b, 37.5f, 84, 11.5f);
    assert_vec3_near(glms_vec3(b->last.footing.plane), LEY_VEC3(0.6f, 0, 0.8f), MM);
}

static void a_wall_is_slid_along(void **state UNUSED)
{
    body *b = walker(YARD, 57.4f, 59, 10);
    move(b, 1, 1, 0);
    assert_at(b, 57.4f, 60, 10);
    assert_hit(b, -1, 0, 0);
    assert_true(b->last.footing.sliding);
}

static void a_ledge_holds_only_those_who_mind_edges(void **state UNUSED)
{
    body *b = walker(YARD, 61.9f, 60, 13);
    move(b, 0.39f, 0.3f, 0);
    assert_at(b, 61.9f, 60.3f, 13);

    b->collider.state = LEY_STATE_GRAVITY;
    b->last.footing.sliding = false;
    move(b, 0.9f, 0, 0);
    assert_at(b, 62.8f, 60.3f, 13);
    assert_false(b->last.footing.contact);
}

static void a_wedged_fall_is_given_a_floor(void **state UNUSED)
{
    walker(YARD, 10, 10, 10);
    body *b = walker(YARD, 10, 10, 12.05f); /* on its head, where nobody can stand */
    for (int falls = 1; falls <= 3; falls++) {
        assert_false(b->last.footing.contact);
        move(b, 0, 0, -0.2f);
        assert_int_equal(b->last.footing.stationary_falls, falls);
    }
    assert_at(b, 10, 10, 12.05f);
    assert_true(b->last.footing.on_walkable);
}

static void a_house_is_entered_by_its_doorway(void **state UNUSED)
{
    body *b = walker(YARD, 103, 108, 10);
    move(b, 0.8f, 0, 0);
    assert_int_equal(b->last.position.cell, YARD | 0x25);
    assert_int_equal(b->collider.shadow_cells, 2);
    move(b, 0.4f, 0, 0);
    assert_int_equal(b->last.position.cell, PORCH);
    move(b, 10, 0, 0);
    assert_int_equal(b->last.position.cell, HALL);
    assert_at(b, 111.2f, 108, 10); /* the last half-metre step that fits */
    move(b, -10, 0, 0);
    assert_int_equal(b->last.position.cell, YARD | 0x25);
    assert_at(b, 101.2f, 108, 10);

    b = walker(YARD, 108, 104.9f, 10);
    move(b, 0, 2, 0);
    assert_at(b, 108, 104.9f, 10);
}

static bool admits_nobody(void *context UNUSED, uint32_t house UNUSED, uint32_t player UNUSED)
{
    return false;
}

static void a_barred_room_stops_only_players(void **state UNUSED)
{
    body *b = walker(PORCH, 106.2f, 108, 10);
    ley_move m = {b->last.position, at(HALL, 110.2f, 108, 10), b->last.footing,
                  .admits = admits_nobody};
    ley_space_sweep(space, &b->collider, &m, &b->last);
    assert_at(b, 110.2f, 108, 10);
    b->collider.traits = PLAYER;
    ley_space_sweep(space, &b->collider, &m, &b->last);
    assert_at(b, 107.2f, 108, 10); /* the last half-metre step that keeps clear of it */
    assert_int_equal(b->last.barrier, HOUSE_GUID);
}

static void a_door_blocks_as_its_part_is_posed(void **state UNUSED)
{
    body *door = make(DOOR, LEY_STATE_HAS_PHYSICS_BSP);
    ley_frame pose = LEY_FRAME_IDENTITY;
    door->collider.parts = &pose;
    door->collider.part_count = 1;
    ley_shadow_set(space, &door->collider, at(PORCH, 107.9f, 108, 10), NULL);
    assert_true(ley_collider_is_solid(&door->collider));

    body *b = walker(HALL, 108.7f, 109, 10);
    move(b, -0.4f, 0, 0);
    assert_at(b, 108.7f, 109, 10);
    assert_int_equal(b->last.touched[0], door->collider.guid);

    pose.rotation = ley_heading_rotation(90);
    b->last.footing.sliding = false;
    move(b, -0.8f, 0, 0);
    assert_at(b, 107.9f, 109, 10);

    door->collider.state |= LEY_STATE_ETHEREAL;
    assert_false(ley_shadow_is_occupied(space, &door->collider));
    pose = LEY_FRAME_IDENTITY;
    assert_true(ley_shadow_is_occupied(space, &door->collider));
}

static void a_physics_tree_blocks_at_its_scale(void **state UNUSED)
{
    body *wall = make(DOOR, LEY_STATE_HAS_PHYSICS_BSP);
    wall->collider.scale = 3; /* from x = 9.7 to 10.3, and from y = 14 to 26 */
    ley_shadow_set(space, &wall->collider, at(YARD, 10, 20, 10), NULL);

    body *b = walker(YARD, 9, 25, 10); /* in the next cell, which it reaches only when scaled */
    move(b, 0.15f, 0, 0);
    assert_at(b, 9.15f, 25, 10);
    move(b, 0.1f, 0, 0);
    assert_at(b, 9.15f, 25, 10);
    assert_hit(b, -1, 0, 0);

    b = walker(YARD, 9, 26.6f, 10);
    move(b, 2, 0, 0);
    assert_at(b, 11, 26.6f, 10);
}

static void a_beam_stops_the_head_of_one_too_tall(void **state UNUSED)
{
    body *beam = make(DOOR, LEY_STATE_HAS_PHYSICS_BSP);
    ley_shadow_set(space, &beam->collider, at(YARD, 10, 10, 11.2f), NULL);
    body *b = walker(YARD, 9.3f, 10, 10);
    move(b, 0.3f, 0.3f, 0);
    assert_at(b, 9.3f, 10.3f, 10);

    b->collider.scale = 0.5f;
    b->last.footing.sliding = false;
    move(b, 2, 0, 0);
    assert_at(b, 11.3f, 10.3f, 10);
}

static void the_exemption_table(void **state UNUSED)
{
    enum { CREATURE = LEY_TRAIT_CREATURE, GHOST = LEY_STATE_ETHEREAL, SHOT = LEY_STATE_MISSILE };
    static const struct {
        uint32_t state, traits, other_state, other_traits;
        bool passes, reports;
    } rows[] = {
        {0, CREATURE, 0, CREATURE, false, true},
        {0, PLAYER, 0, CREATURE, false, true},
        {0, PLAYER, 0, PLAYER, true, false},
        {0, PLAYER | LEY_TRAIT_PK, 0, PLAYER | LEY_TRAIT_PK, false, true},
        {0, PLAYER | LEY_TRAIT_PK_LITE, 0, PLAYER | LEY_TRAIT_PK_LITE, false, true},
        {0, PLAYER | LEY_TRAIT_PK, 0, PLAYER | LEY_TRAIT_PK_LITE, true, false},
        {0, PLAYER, 0, PLAYER | LEY_TRAIT_IMPENETRABLE, false, true},
        {0, PLAYER, GHOST, 0, true, true},
        {0, PLAYER, GHOST | LEY_STATE_IGNORE_COLLISIONS, 0, true, false},
        {0, PLAYER, LEY_STATE_IGNORE_COLLISIONS, 0, false, true},
        {GHOST, 0, 0, CREATURE, true, true},
        {GHOST, 0, LEY_STATE_STATIC, 0, false, false},
        {0, PLAYER, SHOT, 0, true, false},
        {SHOT, 0, 0, CREATURE, false, true},
        {SHOT, 0, GHOST, 0, true, false},
    };
    body *b = make(WALKER, 0), *other = walker(YARD, 11.2f, 10, 10);
    for (size_t i = 0; i < LEY_COUNT(rows); i++) {
        b->collider.state = rows[i].state;
        b->collider.traits = rows[i].traits;
        other->collider.state = rows[i].other_state;
        other->collider.traits = rows[i].other_traits;
        place(b, at(YARD, 10, 10, 10), LEY_PLACE_EXACTLY);
        move(b, 0.4f, 0, 0);
        bool passed = b->last.position.frame.origin.x > 10.3f;
        if (passed != rows[i].passes || b->last.touch_count != rows[i].reports)
            fail_msg("row %zu: passed %d, with %zu reports", i, passed, b->last.touch_count);
    }
}

/* Every third is a giant, which the grid does not hold; and the larger pile overflows it. */
static void a_pile_is_met_newest_first(void **state UNUSED)
{
    static const uint32_t sizes[] = {LEY_MAX_TOUCHES, 80};
    body *b = walker(YARD, 10, 10, 10);
    for (size_t i = 0; i < LEY_COUNT(sizes); i++) {
        while (body_count <= sizes[i]) {
            body *ghost = make(WALKER, LEY_STATE_ETHEREAL);
            ghost->collider.scale = body_count % 3 ? 1 : 3;
            ley_shadow_set(space, &ghost->collider, at(YARD, 10, body_count % 2 ? 9.5f : 10.5f, 10),
                           NULL);
        }
        move(b, 0.1f, 0, 0);
        assert_int_equal(b->last.touch_count, LEY_MAX_TOUCHES);
        for (uint32_t met = 0; met < LEY_MAX_TOUCHES; met++)
            assert_int_equal(b->last.touched[met], body_count - met);
    }
}

static void a_crowd_out_of_reach_costs_nothing(void **state UNUSED)
{
    body *b = walker(YARD, 2, 2, 10);
    move(b, 0.1f, 0, 0);
    size_t alone = b->last.effort;
    for (int x = 0; x < 20; x++)
        for (int y = 0; y < 20; y++)
            ley_shadow_set(space, &make(WALKER, WALKING)->collider,
                           at(YARD, 7 + 0.8f * (float)x, 7 + 0.8f * (float)y, 10), NULL);
    move(b, 0.1f, 0, 0);
    assert_int_equal(b->last.effort, alone);

    move(b, 0, 5, 0);
    move(b, 8, 0, 0); /* one long move finds whoever is at its far end */
    assert_int_equal(b->last.touch_count, 1);
    assert_true(b->last.position.frame.origin.x <= 6);
}

static void players_cost_a_player_nothing_until_they_block(void **state UNUSED)
{
    body *b = walker(YARD, 10, 10, 10), *other = NULL;
    ley_collider_set_traits(&b->collider, PLAYER | LEY_TRAIT_PK);
    move(b, 0.1f, 0, 0);
    size_t alone = b->last.effort;
    for (int i = 0; i < 100; i++) {
        other = make(WALKER, WALKING);
        other->collider.traits = PLAYER;
        ley_shadow_set(space, &other->collider, at(YARD, 11.25f, 10, 10), NULL);
    }
    move(b, 0.1f, 0, 0);
    assert_int_equal(b->last.effort, alone);

    ley_collider_set_traits(&other->collider, PLAYER | LEY_TRAIT_PK);
    move(b, 0.2f, 0, 0);
    assert_at(b, 10.2f, 10, 10);
    assert_int_equal(b->last.touched[0], other->collider.guid);
}

static void a_missile_stops_short_of_its_first_hit(void **state UNUSED)
{
    body *arrow = put(BALL, LEY_STATE_MISSILE, at(YARD, 55.1f, 60, 11));
    move(arrow, 5, 0, 0);
    assert_at(arrow, 57.6f, 60, 11);
    assert_hit(arrow, -1, 0, 0);
    assert_true(arrow->last.hit_environment);
}

static void shadows_follow_scale_and_leave_with_their_ground(void **state UNUSED)
{
    body *giant = make(WALKER, WALKING);
    giant->collider.scale = 3;
    giant->collider.traits = LEY_TRAIT_CREATURE;
    place(giant, at(YARD, 191, 10, 10), LEY_PLACE_EXACTLY);
    assert_int_equal(giant->collider.shadow_cells, 2);

    body *b = walker(HILL, 1.2f, 10, 10);
    move(b, -0.4f, 0, 0);
    assert_at(b, 1.2f, 10, 10);

    ley_space_remove_ground(space, HILL);
    assert_int_equal(giant->collider.shadow_cells, 1);
    assert_false(ley_collider_is_solid(&b->collider));
}

static void placement_finds_the_ground_and_the_room(void **state UNUSED)
{
    assert_at(walker(YARD, 10, 10, 11.4f), 10, 10, 10);
    assert_at(walker(YARD, 20, 10, 11.6f), 20, 10, 11.6f);
    assert_at(walker(YARD, 30, 10, -50), 30, 10, 10);
    assert_int_equal(walker(PORCH, 110, 108, 10)->last.position.cell, HALL);
    assert_int_equal(walker(PORCH, 100, 108, 10)->last.position.cell, YARD | 0x25);
}

static void placement_slides_clear_or_is_refused(void **state UNUSED)
{
    body *b = make(WALKER, WALKING);
    assert_int_equal(place(b, at(YARD, 36, 36.1f, 10), LEY_PLACE_EXACTLY), LEY_PLACE_REFUSED);
    assert_int_equal(place(b, at(YARD, 36, 36.1f, 10), LEY_PLACE_SLIDING), LEY_PLACED);
    assert_at(b, 36, 37.1f, 10); /* the second ring, due north */

    b->collider.traits = LEY_TRAIT_FORCED_IN;
    assert_int_equal(place(b, at(YARD, 36, 36, 11), LEY_PLACE_EXACTLY), LEY_PLACED);
    assert_at(b, 36, 36, 11);
}

static void impossible_moves_are_refused(void **state UNUSED)
{
    body *b = walker(YARD, 10, 10, 10);
    assert_false(move(b, NAN, 0, 0));
    assert_false(move(b, 1e30f, 0, 0));
    b->collider.scale = 0;
    assert_false(move(b, 1, 0, 0));
    b->collider.scale = 1e30f;
    assert_int_equal(place(b, at(YARD, 36, 36, 10), LEY_PLACE_SLIDING), LEY_PLACE_REFUSED);
}

static void the_camera_stops_at_walls_but_not_creatures(void **state UNUSED)
{
    walker(HALL, 110, 108, 10);
    ley_position end = ley_space_probe(space, at(PORCH, 106, 108, 11.5f), LEY_VEC3(9, 0, 0));
    assert_int_equal(end.cell, HALL);
    assert_vec3_near(end.frame.origin, LEY_VEC3(111.7f, 108, 11.5f), MM);

    end = ley_space_probe(space, at(PORCH, 106, 108, 11.5f), LEY_VEC3(-6, 0, -2));
    assert_int_equal(end.cell, YARD | 0x25);
    assert_vec3_near(end.frame.origin, LEY_VEC3(102.4f, 108, 10.3f), 2 * MM);
}

static void clearance_is_the_height_above_what_is_below(void **state UNUSED)
{
    const struct {
        ley_position position;
        float height;
    } rows[] = {{at(YARD, 10, 10, 10), 0},   {at(YARD, 10, 10, 8), -2},
                {at(HILL, 60, 10, 17), 1},   {at(YARD, 60, 60, 14.5f), 1.5f},
                {at(HALL, 110, 108, 10), 0}, {at(SHORE, 10, 100, 10), 0.9f}};
    float height;
    for (size_t i = 0; i < LEY_COUNT(rows); i++) {
        assert_true(ley_space_clearance(space, rows[i].position, 2, &height));
        assert_near(height, rows[i].height, MM);
    }
    assert_false(ley_space_clearance(space, at(YARD, 10, 10, 12.1f), 2, &height));
    assert_false(ley_space_clearance(space, at(UNLOADED, 10, 10, 10), 2, &height));
}

static void note_tops(void *context, ley_outline_kind kind, vec3s from, vec3s to UNUSED)
{
    vec3s *tops = context;
    tops[kind] = glms_vec3_maxv(tops[kind], from);
}

static void outlines_show_what_is_near(void **state UNUSED)
{
    walker(HILL, 2, 100, 10);
    vec3s tops[3] = {LEY_VEC3(-9, 0, 0)};
    ley_space_outline(space, at(HILL, 1, 100, 10), 3, note_tops, tops);
    assert_vec3_near(tops[LEY_OUTLINE_SHADOW], LEY_VEC3(2.5f, 100.5f, 12), MM);
    assert_vec3_near(tops[LEY_OUTLINE_STATIC], LEY_VEC3(0.3f, 100.5f, 14), MM);
    assert_vec3_near(tops[LEY_OUTLINE_CELL], LEY_VEC3(24, 120, 10), MM);
}

#define IN_YARD(test) cmocka_unit_test_setup_teardown(test, open_space, close_space)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_YARD(a_walker_changes_cell_and_landblock),
        IN_YARD(a_slope_shortens_steps_uphill_only),
        IN_YARD(a_cliff_cannot_be_climbed_or_walked_off),
        IN_YARD(a_fall_ends_on_the_land),
        IN_YARD(a_jump_leaves_the_ground),
        IN_YARD(water_is_waded_and_the_sea_is_shut),
        IN_YARD(absent_land_is_a_wall_and_unloaded_land_a_wait),
        IN_YARD(a_post_stops_or_deflects),
        IN_YARD(a_static_blocks_from_the_next_landblock),
        IN_YARD(low_things_are_stepped_onto_and_off),
        IN_YARD(a_fall_ends_on_top_of_things),
        IN_YARD(a_wall_is_slid_along),
        IN_YARD(a_ledge_holds_only_those_who_mind_edges),
        IN_YARD(a_wedged_fall_is_given_a_floor),
        IN_YARD(a_house_is_entered_by_its_doorway),
        IN_YARD(a_barred_room_stops_only_players),
        IN_YARD(a_door_blocks_as_its_part_is_posed),
        IN_YARD(a_physics_tree_blocks_at_its_scale),
        IN_YARD(a_beam_stops_the_head_of_one_too_tall),
        IN_YARD(the_exemption_table),
        IN_YARD(a_pile_is_met_newest_first),
        IN_YARD(a_crowd_out_of_reach_costs_nothing),
        IN_YARD(players_cost_a_player_nothing_until_they_block),
        IN_YARD(a_missile_stops_short_of_its_first_hit),
        IN_YARD(shadows_follow_scale_and_leave_with_their_ground),
        IN_YARD(placement_finds_the_ground_and_the_room),
        IN_YARD(placement_slides_clear_or_is_refused),
        IN_YARD(impossible_moves_are_refused),
        IN_YARD(the_camera_stops_at_walls_but_not_creatures),
        IN_YARD(clearance_is_the_height_above_what_is_below),
        IN_YARD(outlines_show_what_is_near),
    };
    ley_yard_open(&world);
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    ley_yard_close(&world);
    return failures;
}
