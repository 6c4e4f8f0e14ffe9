/* What the patched edition changes: the colour of the roofs, and a crypt with a way in and out. */
#include "furniture.h"
#include "materials.h"
#include "subjects.h"

static const paint jade = {ley_demo_masonry, 128, 3, .ramp = {0x14302C, 0x3C8C78, 0x98D8C0}};
static const decor green = {&ley_demo_paving, &jade, &jade};

static const room rooms[] = {
    {{{-4, 0, 0}}, {{4, 8, 4}}, .decor = &green},
    {{{-1.5f, 8, 0}}, {{1.5f, 14, 3}}, .decor = &green},
    {{{-6, 14, 0}}, {{6, 24, 6}}, .decor = &green},
};

static const furnishing furniture[] = {
    {ley_demo_sconce, -2.6f, 7.95f, 2.2f, 180}, {ley_demo_sconce, 2.6f, 7.95f, 2.2f, 180},
    {ley_demo_brazier, -3, 21, 0, 0},           {ley_demo_brazier, 3, 21, 0, 0},
    {ley_demo_banner, 0, 23.99f, 3, 180},
};

static const interior crypt = {CRYPT_BLOCK, {{30, -70, 0}}, LEY_ID_FIRST_ENV_CELL, ALL(rooms), 0};

/* A copy of an array, with room for more at its end. */
static void *lengthened(ley_arena *arena, const void *items, size_t count, size_t more, size_t size)
{
    return memcpy(ley_arena_alloc(arena, count + more, size), items, count * size);
}

static const ley_demo_plan *add_portals(workshop *shop, const ley_demo_plan *before)
{
    ley_demo_plan *plan = ley_arena_copy(&shop->arena, before, sizeof *before);
    ley_demo_class *classes =
        lengthened(&shop->arena, plan->classes, plan->class_count, 1, sizeof *classes);
    ley_demo_class *portal = &classes[plan->class_count++];
    *portal = *ley_demo_class_by_id(before, CLASS_DUNGEON_PORTAL);
    portal->id = CLASS_CRYPT_PORTAL;
    portal->class_name = "cryptportal";
    portal->name = "The Jade Crypt";
    portal->destination = ley_kit_indoors(&crypt, V3(0, 5, 0), 0);
    plan->classes = classes;

    ley_position in = ley_demo_outdoors(shop->seed, ARCH_X - 6, ARCH_Y - 6, 135);
    ley_position out = ley_kit_indoors(&crypt, V3(0, 1.2f, 0), 0);
    size_t count = plan->instance_count;
    ley_demo_instance *all = lengthened(&shop->arena, plan->instances, count, 2, sizeof *all);
    all[count] = (ley_demo_instance){static_guid(in, count), CLASS_CRYPT_PORTAL, in, 0};
    all[count + 1] = (ley_demo_instance){static_guid(out, count), CLASS_SURFACE_PORTAL, out, 0};
    plan->instances = all;
    plan->instance_count += 2;
    return plan;
}

const ley_demo_plan *ley_demo_make_patch(workshop *shop, const ley_demo_plan *before)
{
    static const paint blue_tiles = {ley_demo_courses, 128, .ramp = {0x101C50, 0x2050D0, 0x58A0F8}};
    ley_kit_begin_patch(shop);
    ley_kit_image(shop, ley_kit_paint(shop, &ley_demo_roof_tiles).image, &blue_tiles);
    ley_demo_dig(shop, &crypt, ALL(furniture));
    return add_portals(shop, before);
}
