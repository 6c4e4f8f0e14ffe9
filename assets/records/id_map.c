#include "layout.h"

static void id_layout(ley_codec *c, ley_mapped_id *item)
{
    ley_u32(c, "key", &item->key);
    ley_hex32(c, "id", &item->id);
}

void ley_dat_mapped_name(ley_codec *c, ley_mapped_name *item)
{
    ley_u32(c, "key", &item->key);
    ley_dat_packed_string(c, "name", &item->name);
}

static void list_layout(ley_codec *c, const char *name, ley_id_list *list)
{
    ley_begin_group(c, name);
    DAT_LIST(c, ley_dat_packed_table_count, "ids", list->ids, list->id_count, id_layout);
    DAT_LIST(c, ley_dat_packed_table_count, "names", list->names, list->name_count,
             ley_dat_mapped_name);
    ley_end(c);
}

static void layout(ley_codec *c, void *record)
{
    ley_id_map *map = record;
    list_layout(c, "published", &map->published);
    list_layout(c, "internal", &map->internal);
}

const ley_record_type ley_id_map_type = {"IdMap", sizeof(ley_id_map), layout};

uint32_t ley_id_map_find(const ley_id_map *map, uint32_t key)
{
    if (!map)
        return 0;
    const ley_mapped_id *found = DAT_FIND(map->published.ids, map->published.id_count, key);
    if (!found)
        found = DAT_FIND(map->internal.ids, map->internal.id_count, key);
    return found ? found->id : 0;
}
