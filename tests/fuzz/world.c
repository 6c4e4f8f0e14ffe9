#include "fuzz.h"

#include "store.h"

#include <leyline/demo_world.h>

static ley_assets *assets;
static ley_grounds *grounds;

void ley_fuzz_write_world(void)
{
    assert_true(ley_demo_world_write(LEY_FUZZ_WORLD, LEY_DEMO_SEED, NULL));
}

ley_assets *ley_fuzz_assets(void)
{
    if (!assets)
        assets = ley_assets_open(LEY_FUZZ_WORLD, NULL);
    assert_non_null(assets);
    return assets;
}

static const ley_demo_plan *plan(void)
{
    static ley_arena arena;
    static const ley_demo_plan *made;
    if (!made)
        made = ley_demo_plan_make(LEY_DEMO_SEED, &arena);
    return made;
}

ley_position ley_fuzz_place(size_t number)
{
    return plan()->places[number % plan()->place_count].position;
}

uint8_t ley_fuzz_place_called(const char *name)
{
    return (uint8_t)(ley_demo_place_named(plan(), name) - plan()->places);
}

/* Building the land would take most of each input's time, so all games share it. */
LEY_WRAP(ley_grounds *, ley_grounds_create, ley_assets *from, int threads)
{
    if (!grounds)
        grounds = __real_ley_grounds_create(from, threads);
    return grounds;
}

LEY_WRAP(void, ley_grounds_destroy, UNUSED ley_grounds *shared)
{
}

/* So would decoding the large records again whenever a patch has made the assets start afresh. */
static ley_assets *source_of(ley_assets *from, uint32_t id)
{
    static ley_assets *unpatched;
    if (from != assets || ley_patches_has(from, LEY_DAT_PORTAL, id))
        return from;
    if (!unpatched)
        unpatched = ley_assets_open(LEY_FUZZ_WORLD, NULL);
    return unpatched;
}

#define KEEP_DECODED(getter)                                                                       \
    LEY_WRAP(const void *, getter, ley_assets *from, uint32_t id)                                  \
    {                                                                                              \
        return __real_##getter(source_of(from, id), id);                                           \
    }
KEEP_DECODED(ley_assets_animation)
KEEP_DECODED(ley_assets_environment)
KEEP_DECODED(ley_assets_gfxobj)
KEEP_DECODED(ley_assets_motion_table)
KEEP_DECODED(ley_assets_setup)
KEEP_DECODED(ley_assets_solid)

void ley_fuzz_tidy_world(bool reopen)
{
    enum { TRIM_EVERY = 64 }; /* inputs */
    static unsigned inputs;
    if (assets && (reopen || ley_patches_digest(assets))) {
        __real_ley_grounds_destroy(grounds);
        ley_assets_close(assets);
        grounds = NULL;
        assets = NULL;
    } else if (grounds && ++inputs % TRIM_EVERY == 0) {
        ley_grounds_trim(grounds);
    }
}
