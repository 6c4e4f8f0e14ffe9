/* What spells are cast with. */
#include "rules/components.h"
#include "classes/classes.h"

#include <leyline/known_ids.h>

enum { SCARAB = 1, HERB, POWDER, POTION, TALISMAN, TAPER };

typedef struct {
    uint32_t key;
    const char *class_name, *name;
    uint32_t type, icon, gesture;
    const char *word;
} component;

/* clang-format off */
#define A_TAPER(i, class_name, name, tint) {.key = FIRST_TAPER + (i), class_name "taper", name " Taper", TAPER, ICON(TAPER, tint)}

static const component components[] = {
    {.key = LEAD_SCARAB, "leadscarab", "Lead Scarab", SCARAB, ICON(SCARAB, GREY)},
    {.key = IRON_SCARAB, "ironscarab", "Iron Scarab", SCARAB, ICON(SCARAB, STEEL), MOTION_WIND_UP},
    {.key = COPPER_SCARAB, "copperscarab", "Copper Scarab", SCARAB, ICON(SCARAB, COPPER), MOTION_LONG_WIND_UP},
    {.key = SEA_THRIFT, "seathrift", "Sea Thrift", HERB, ICON(HERB, PINK), .word = "Ullo"},
    {.key = YARROW, "yarrow", "Yarrow", HERB, ICON(HERB, WHITE), .word = "Merrin"},
    {.key = NETTLE, "nettle", "Nettle", HERB, ICON(HERB, LIME), .word = "Skarn"},
    {.key = CHALK, "chalk", "Powdered Chalk", POWDER, ICON(POWDER, WHITE), .word = "Tav"},
    {.key = OCHRE, "ochre", "Powdered Ochre", POWDER, ICON(POWDER, ORANGE), .word = "Osk"},
    {.key = MALACHITE, "malachite", "Powdered Malachite", POWDER, ICON(POWDER, GREEN), .word = "Lir"},
    {.key = BRINE, "brine", "Brine", POTION, ICON(VIAL, TEAL), .word = "eth"},
    {.key = LAMP_OIL, "lampoil", "Lamp Oil", POTION, ICON(VIAL, GOLD), .word = "ora"},
    {.key = DEW, "dew", "Morning Dew", POTION, ICON(VIAL, SKY), .word = "une"},
    {.key = ROWAN, "rowan", "Rowan Talisman", TALISMAN, ICON(TALISMAN, RED), MOTION_CAST_ON_SELF},
    {.key = HOLLY, "holly", "Holly Talisman", TALISMAN, ICON(TALISMAN, GREEN), MOTION_CAST_BLESSING},
    {.key = BIRCH, "birch", "Birch Talisman", TALISMAN, ICON(TALISMAN, WHITE), MOTION_CAST_BLAST},
    {.key = BLACKTHORN, "blackthorn", "Blackthorn Talisman", TALISMAN, ICON(TALISMAN, VIOLET), MOTION_CAST_CURSE},
    {.key = HAZEL, "hazel", "Hazel Talisman", TALISMAN, ICON(TALISMAN, YELLOW), MOTION_CAST_ON_ITEM},
    {.key = DRIFTWOOD, "driftwood", "Driftwood Talisman", TALISMAN, ICON(TALISMAN, SKY), MOTION_CAST_PORTAL},
    A_TAPER(0, "red", "Red", RED), A_TAPER(1, "pink", "Pink", PINK),
    A_TAPER(2, "orange", "Orange", ORANGE), A_TAPER(3, "yellow", "Yellow", YELLOW),
    A_TAPER(4, "green", "Green", GREEN), A_TAPER(5, "teal", "Teal", TEAL),
    A_TAPER(6, "blue", "Blue", BLUE), A_TAPER(7, "black", "Black", BLACK),
    A_TAPER(8, "violet", "Violet", VIOLET), A_TAPER(9, "brown", "Brown", BROWN),
    A_TAPER(10, "white", "White", WHITE), A_TAPER(11, "grey", "Grey", GREY),
    {.key = PRISMATIC_TAPER, "prismatictaper", "Prismatic Taper", TAPER, ICON(TAPER, SKY)},
};
/* clang-format on */

static uint32_t class_of(const component *c)
{
    if (c->key == LEAD_SCARAB)
        return CLASS_LEAD_SCARAB;
    return c->key == PRISMATIC_TAPER ? CLASS_PRISMATIC_TAPER : CLASS_FIRST_COMPONENT + c->key;
}

void ley_demo_list_components(catalogue *all, ley_arena *arena)
{
    for (const component *c = components; c < components + LEY_COUNT(components); c++) {
        uint32_t value = c->type == SCARAB ? 10 * c->key : 4;
        ley_demo_class class = {class_of(c),   c->class_name,
                                c->name,       ITEM(COMPONENT, COMPONENT, SACK, c->icon),
                                .scale = 0.5f, HAS(STACKS(1000, value, 2), IS(COMPONENT, c->key))};
        ley_demo_list_copy(all, class, arena);
    }
}

void ley_demo_make_components(workshop *shop)
{
    ley_spell_component records[LEY_COUNT(components)];
    ley_mapped_id classes[LEY_COUNT(components)];
    for (size_t i = 0; i < LEY_COUNT(components); i++) {
        const component *c = &components[i];
        records[i] = (ley_spell_component){.key = c->key,
                                           .name = text_of(c->name),
                                           .category = c->type - SCARAB,
                                           .icon = ley_demo_icon(shop, c->icon),
                                           .type = c->type,
                                           .gesture = c->gesture ? c->gesture : MOTION_NONE,
                                           .seconds = c->gesture ? 1 : 0,
                                           .word = text_of(c->word ? c->word : ""),
                                           .loss = c->type == TAPER ? 1 : 0.4f};
        classes[i] = (ley_mapped_id){c->key, class_of(c)};
    }
    ley_kit_add(shop, &(ley_component_table){LEY_ID_COMPONENT_TABLE, ALL(records)});
    ley_kit_add(shop, &(ley_id_map){LEY_ID_COMPONENT_CLASSES, .published = {ALL(classes)}});
}
