#include "kit/workshop.h"

enum { FIRST_FREE_ID = 0x2000 };

/* Retail's last, which ACE expects. */
static const uint32_t iterations[] = {
    [LEY_DAT_PORTAL] = 2072, [LEY_DAT_CELL] = 982, [LEY_DAT_LANGUAGE] = 994};

void ley_kit_open(workshop *shop, uint32_t seed)
{
    *shop = (workshop){.seed = seed};
    for (ley_dat_kind kind = 0; kind < LEY_COUNT(shop->files); kind++)
        shop->files[kind] = ley_dat_writer_create(kind, iterations[kind]);
}

static void finish_site(workshop *shop, site *s)
{
    ley_landblock_info info = {
        .id = s->block | LEY_ID_LANDBLOCK_INFO,
        .cell_count = s->cell_count,
        .statics = s->statics.items,
        .static_count = (uint32_t)s->statics.count,
        .buildings = s->buildings.items,
        .building_count = (uint32_t)s->buildings.count,
        .restrictions = s->restrictions.items,
        .restriction_count = (uint32_t)s->restrictions.count,
    };
    ley_dat_writer_add(shop->files[LEY_DAT_CELL], &info);
    free(s->statics.items);
    free(s->buildings.items);
    free(s->restrictions.items);
}

static void finish_sites(workshop *shop)
{
    size_t cursor = 0;
    for (site *s; (s = ley_map_next(&shop->sites, &cursor));)
        finish_site(shop, s);
    ley_map_free(&shop->sites);
    shop->sites = (ley_map){0};
}

void ley_kit_begin_patch(workshop *shop)
{
    finish_sites(shop);
    ley_dat_writer_begin_patch(shop->files[LEY_DAT_PORTAL]);
    ley_dat_writer_begin_patch(shop->files[LEY_DAT_CELL]);
}

bool ley_kit_close(workshop *shop, const char *folder, ley_error *error)
{
    finish_sites(shop);
    bool saved = true;
    for (size_t i = 0; i < LEY_COUNT(shop->files); i++) {
        saved = saved && ley_dat_writer_save(shop->files[i], folder, error);
        ley_dat_writer_destroy(shop->files[i]);
    }
    ley_map_free(&shop->icons);
    free(shop->paints.items);
    free(shop->products.items);
    ley_arena_free(&shop->arena);
    return saved;
}

uint32_t ley_kit_id(workshop *shop, uint32_t type)
{
    return type | (FIRST_FREE_ID + shop->ids_given[type >> 24]++);
}

uint32_t ley_kit_add(workshop *shop, const void *record)
{
    ley_dat_writer_add(shop->files[LEY_DAT_PORTAL], record);
    return *(const uint32_t *)record;
}

uint32_t ley_kit_once(workshop *shop, maker *make)
{
    LEY_EACH (known, &shop->products)
        if (known->make == make)
            return known->id;
    uint32_t id = make(shop);
    LEY_PUSH(&shop->products, (product){make, id});
    return id;
}

site *ley_kit_site(workshop *shop, uint32_t cell)
{
    uint32_t block = ley_block_of(cell);
    site *s = ley_map_get(&shop->sites, block);
    if (!s) {
        s = LEY_ARENA_NEW(&shop->arena, site, 1);
        s->block = block;
        ley_map_put(&shop->sites, block, s);
    }
    return s;
}

void ley_kit_stand(workshop *shop, uint32_t model, ley_position position)
{
    site *s = ley_kit_site(shop, position.cell);
    LEY_PUSH(&s->statics, (ley_static_object){model, position.frame});
}

versors ley_kit_turn(float x, float y, float z)
{
    versors tilt = glms_quat_mul(glms_quat(glm_rad(y), 0, 1, 0), glms_quat(glm_rad(x), 1, 0, 0));
    return glms_quat_mul(glms_quat(glm_rad(z), 0, 0, 1), tilt);
}
