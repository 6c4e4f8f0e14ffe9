/* The format is a tree, but no known table has more than a root and its children. */
#include "layout.h"

static void choice_layout(ley_codec *c, ley_sound_choice *choice)
{
    ley_dat_reference(c, "wave", &choice->wave);
    ley_dat_float(c, "priority", &choice->priority);
    ley_dat_float(c, "probability", &choice->probability);
    ley_dat_float(c, "volume", &choice->volume);
}

static void entry_layout(ley_codec *c, ley_sound_entry *entry)
{
    ley_u32(c, "key", &entry->key);
    DAT_LIST(c, ley_dat_count, "choices", entry->choices, entry->choice_count, choice_layout);
}

static void leaf_layout(ley_codec *c, ley_sound_entry *entry)
{
    entry_layout(c, entry);
    uint32_t children = 0;
    ley_u32(c, "children", &children);
    if (children)
        ley_codec_fail(c, "children", "a sound has sounds beneath it");
}

static void layout(ley_codec *c, void *record)
{
    ley_sound_table *table = record;
    entry_layout(c, &table->root);
    DAT_LIST(c, ley_dat_count, "sounds", table->sounds, table->sound_count, leaf_layout);
}

const ley_record_type ley_sound_table_type = {"SoundTable", sizeof(ley_sound_table), layout};

const ley_sound_choice *ley_sound_table_pick(const ley_sound_table *table, uint32_t sound_type,
                                             double roll)
{
    const ley_sound_entry *entry =
        table ? DAT_FIND(table->sounds, table->sound_count, sound_type) : NULL;
    if (!entry || !entry->choice_count)
        return NULL;
    uint32_t index = (uint32_t)(roll * entry->choice_count);
    return &entry->choices[index < entry->choice_count ? index : entry->choice_count - 1];
}
