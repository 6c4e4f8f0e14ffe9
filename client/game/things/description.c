/* What the server says of an object, at first and as it changes. */
#include "game_state.h"

#include <math.h>
#include <string.h>

enum { MOST_GUESTS = 1024 }; /* retail allowed 128 guests */

static const char *name_of(ley_text name, ley_arena *arena)
{
    return ley_text_to_utf8(ley_text_clipped(name, LEY_LONGEST_LABEL), arena);
}

static uint32_t at_least_one(uint32_t count)
{
    return count ? count : 1;
}

static void derive(ley_object *object)
{
    object->is_player = object->description & LEY_DESC_PLAYER;
    object->is_creature = object->type & LEY_TYPE_CREATURE;
    object->is_door = object->description & LEY_DESC_DOOR;
    object->is_portal = object->description & LEY_DESC_PORTAL;
    object->is_usable = object->usable && !(object->usable & LEY_USABLE_NO);
    object->stack = at_least_one(object->stack);
    object->max_stack = at_least_one(object->max_stack);
}

static double within(double value, double limit)
{
    return fmin(fmax(value, 0), limit);
}

void ley_object_restrict(ley_object *object, const ley_house_restrictions *restrictions,
                         ley_arena *arena)
{
    ley_house_restrictions *kept = ley_arena_copy(arena, restrictions, sizeof *restrictions);
    kept->guest_count = kept->guest_count < MOST_GUESTS ? kept->guest_count : MOST_GUESTS;
    kept->guests = ley_arena_copy(arena, kept->guests, kept->guest_count * sizeof *kept->guests);
    object->restrictions = kept;
}

void ley_object_describe(ley_object *object, const ley_wire_weenie *weenie, ley_arena *arena)
{
    enum { SANE = 1000000 };
    *object = (ley_object){
        .guid = object->guid,
        .class_id = weenie->class_id,
        .name = name_of(weenie->name, arena),
        .plural = name_of(weenie->plural, arena),
        .type = weenie->item_type,
        .description = weenie->description,
        .icon = weenie->icon,
        .icon_overlay = weenie->overlay,
        .icon_underlay = weenie->underlay,
        .glow = weenie->ui_effects,
        .radar = weenie->radar,
        .blip = weenie->blip,
        .value = weenie->value,
        .burden = weenie->burden,
        .stack = weenie->stack,
        .max_stack = weenie->max_stack,
        .structure = weenie->structure,
        .max_structure = weenie->max_structure,
        .material = weenie->material,
        .workmanship = (float)within(weenie->workmanship, SANE),
        .valid_locations = weenie->valid_locations,
        .coverage = weenie->priority,
        .item_capacity = weenie->item_capacity,
        .pack_capacity = weenie->container_capacity,
        .ammo = weenie->ammo,
        .combat_use = weenie->combat_use,
        .usable = weenie->usable,
        .target_type = weenie->target_type,
        .use_radius = (float)within(weenie->use_radius, SANE),
        .spell = weenie->spell,
        .cooldown = weenie->cooldown,
        .cooldown_seconds = within(weenie->cooldown_time, SANE),
        .monarch = weenie->monarch,
        .pet_owner = weenie->pet_owner,
        .house_owner = weenie->house_owner,
        .hook_type = weenie->hook_type,
        .hook_item_types = weenie->hook_item_types,
        .appearance = object->appearance,
        .revision = object->revision,
    };
    if (weenie->flags & LEY_WEENIE_RESTRICTIONS)
        ley_object_restrict(object, &weenie->restrictions, arena);
    derive(object);
}

/* Where a thing is, inventory.c decides. */
static void amend_number(ley_object *object, const ley_msg_property *change)
{
    const struct {
        ley_property_type type;
        uint32_t key, *member;
    } members[] = {
        {LEY_PROPERTY_INT, 1, &object->type},
        {LEY_PROPERTY_INT, 4, &object->coverage},
        {LEY_PROPERTY_INT, LEY_INT_BURDEN, &object->burden},
        {LEY_PROPERTY_INT, 6, &object->item_capacity},
        {LEY_PROPERTY_INT, 7, &object->pack_capacity},
        {LEY_PROPERTY_INT, 9, &object->valid_locations},
        {LEY_PROPERTY_INT, 11, &object->max_stack},
        {LEY_PROPERTY_INT, 12, &object->stack},
        {LEY_PROPERTY_INT, 16, &object->usable},
        {LEY_PROPERTY_INT, 18, &object->glow},
        {LEY_PROPERTY_INT, 19, &object->value},
        {LEY_PROPERTY_INT, 91, &object->max_structure},
        {LEY_PROPERTY_INT, 92, &object->structure},
        {LEY_PROPERTY_INT, 94, &object->target_type},
        {LEY_PROPERTY_INT, 95, &object->blip},
        {LEY_PROPERTY_INT, 131, &object->material},
        {LEY_PROPERTY_INT, 133, &object->radar},
        {LEY_PROPERTY_INT, 151, &object->hook_type},
        {LEY_PROPERTY_INT, 152, &object->hook_item_types},
        {LEY_PROPERTY_DATA_ID, 8, &object->icon},
        {LEY_PROPERTY_DATA_ID, 28, &object->spell},
        {LEY_PROPERTY_DATA_ID, 50, &object->icon_overlay},
        {LEY_PROPERTY_DATA_ID, 52, &object->icon_underlay},
        {LEY_PROPERTY_GUID, 26, &object->monarch},
        {LEY_PROPERTY_GUID, 32, &object->house_owner},
        {LEY_PROPERTY_GUID, 44, &object->pet_owner},
    };
    for (size_t i = 0; i < LEY_COUNT(members); i++)
        if (members[i].type == change->type && members[i].key == change->value.key)
            *members[i].member = change->value.id;
}

static void set_flag(ley_object *object, uint32_t flag, bool on)
{
    object->description = on ? object->description | flag : object->description & ~flag;
}

static void amend_flags(ley_object *object, const ley_msg_property *change)
{
    static const struct {
        uint32_t key, flag;
    } booleans[] = {
        {1, LEY_DESC_STUCK},      {19, LEY_DESC_ATTACKABLE},       {22, LEY_DESC_INSCRIBABLE},
        {24, LEY_DESC_UI_HIDDEN}, {25, LEY_DESC_IGNORES_BARRIERS}, {26, LEY_DESC_HIDDEN_ADMIN},
        {91, LEY_DESC_RETAINED}};
    uint32_t key = change->value.key;
    int32_t value = change->value.integer;
    if (change->type == LEY_PROPERTY_INT && key == LEY_INT_PLAYER_KILLER_STATUS) {
        set_flag(object, LEY_DESC_PLAYER_KILLER, value == LEY_KILLER_FULL);
        set_flag(object, LEY_DESC_FREE_PK, value == LEY_KILLER_FREE);
        set_flag(object, LEY_DESC_PK_LITE, value == LEY_KILLER_LITE);
    }
    if (change->type != LEY_PROPERTY_BOOL)
        return;
    if (key == LEY_BOOL_LOCKED)
        set_flag(object, LEY_DESC_OPENABLE, !value);
    for (size_t i = 0; i < LEY_COUNT(booleans); i++)
        if (booleans[i].key == key)
            set_flag(object, booleans[i].flag, value);
}

void ley_object_amend(ley_object *object, const ley_msg_property *change, ley_arena *arena)
{
    amend_number(object, change);
    if (change->type == LEY_PROPERTY_STRING && change->value.key == LEY_STRING_NAME)
        object->name = name_of(change->value.text, arena);
    amend_flags(object, change);
    derive(object);
}

const char *ley_material_name(uint32_t material)
{
    /* clang-format off */
    static const char *const names[] = {
        "", "Ceramic", "Porcelain", "Cloth", "Linen", "Satin", "Silk", "Velvet", "Wool", "Gem",
        "Agate", "Amber", "Amethyst", "Aquamarine", "Azurite", "Black Garnet", "Black Opal",
        "Bloodstone", "Carnelian", "Citrine", "Diamond", "Emerald", "Fire Opal", "Green Garnet",
        "Green Jade", "Hematite", "Imperial Topaz", "Jet", "Lapis Lazuli", "Lavender Jade",
        "Malachite", "Moonstone", "Onyx", "Opal", "Peridot", "Red Garnet", "Red Jade",
        "Rose Quartz", "Ruby", "Sapphire", "Smoky Quartz", "Sunstone", "Tiger Eye", "Tourmaline",
        "Turquoise", "White Jade", "White Quartz", "White Sapphire", "Yellow Garnet",
        "Yellow Topaz", "Zircon", "Ivory", "Leather", "Armoredillo Hide", "Gromnie Hide",
        "Reed Shark Hide", "Metal", "Brass", "Bronze", "Copper", "Gold", "Iron", "Pyreal", "Silver",
        "Steel", "Stone", "Alabaster", "Granite", "Marble", "Obsidian", "Sandstone", "Serpentine",
        "Wood", "Ebony", "Mahogany", "Oak", "Pine", "Teak",
    };
    /* clang-format on */
    return material < LEY_COUNT(names) ? names[material] : "";
}

static const char *plural_of(const ley_object *object, ley_arena *arena)
{
    size_t length = strlen(object->name);
    if (*object->plural || !length)
        return object->plural;
    return ley_format(arena, "%s%s", object->name, object->name[length - 1] == 's' ? "es" : "s");
}

const char *ley_object_title(const ley_object *object, ley_arena *arena)
{
    const char *name = object->stack > 1 ? plural_of(object, arena) : object->name;
    const char *material = ley_material_name(object->material);
    if (!strstr(name, material))
        name = ley_format(arena, "%s %s", material, name);
    return object->stack > 1 ? ley_format(arena, "%u %s", object->stack, name) : name;
}
