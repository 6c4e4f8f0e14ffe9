/* The two records that give a number its words: one names it, and the other translates the name. */
#include "layout.h"

static void enum_layout(ley_codec *c, void *record)
{
    ley_enum_names *names = record;
    ley_hex32(c, "extends", &names->extends);
    DAT_LIST(c, ley_dat_packed_table_count, "names", names->names, names->name_count,
             ley_dat_mapped_name);
}

const ley_record_type ley_enum_names_type = {"EnumMapper", sizeof(ley_enum_names), enum_layout};

/* A packed length, and then UTF-16. */
static void wide_string(ley_codec *c, const char *name, ley_text *text)
{
    uint32_t size = (uint32_t)text->size;
    ley_dat_packed_count(c, NULL, &size);
    char *narrow = ley_reading(c) ? ley_codec_items(c, name, size, 1) : NULL;
    for (uint32_t i = 0; i < size && ley_codec_ok(c); i++) {
        uint16_t unit = narrow ? 0 : (uint8_t)text->bytes[i];
        ley_u16(c, NULL, &unit);
        if (narrow)
            narrow[i] = (char)(unit <= UINT8_MAX ? unit : '?');
    }
    if (narrow)
        *text = (ley_text){narrow, size};
    LEY_SHOW(c, .kind = LEY_FIELD_TEXT, .name = name, .text = *text);
}

static void string_layout(ley_codec *c, ley_local_string *string)
{
    ley_hex32(c, "key", &string->key);
    ley_hex32(c, "table", &string->table);
    DAT_VALUES(c, ley_dat_count, "pieces", string->pieces, string->piece_count, wide_string);
    DAT_VALUES(c, ley_dat_count, "variables", string->variables, string->variable_count, ley_hex32);
    ley_u8(c, NULL, &(uint8_t){0}); /* whether the variables' names follow, which they never do */
}

static void table_layout(ley_codec *c, void *record)
{
    ley_string_table *table = record;
    ley_u32(c, "language", &table->language);
    DAT_LIST(c, ley_dat_packed_table_count, "strings", table->strings, table->string_count,
             string_layout);
}

const ley_record_type ley_string_table_type = {"StringTable", sizeof(ley_string_table),
                                               table_layout};

const ley_text *ley_string_words(const ley_string_table *table, ley_text name)
{
    const ley_local_string *string =
        table ? DAT_FIND(table->strings, table->string_count, ley_spell_hash(name)) : NULL;
    return string && string->piece_count ? &string->pieces[0] : NULL;
}

const ley_text *ley_enum_words(const ley_enum_names *names, const ley_string_table *table,
                               uint32_t key)
{
    const ley_mapped_name *name = names ? DAT_FIND(names->names, names->name_count, key) : NULL;
    return name ? ley_string_words(table, name->name) : NULL;
}
