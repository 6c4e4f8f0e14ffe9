#include "market.h"

size_t market_requests(void)
{
    return ann.sent.count - COUNT(AUTONOMOUS_POSITION) - COUNT(MOVE_TO_STATE) - COUNT(QUERY_HEALTH);
}

ley_message market_sent(ley_message_kind kind)
{
    ley_message only = *ley_puppet_expect(&ann, kind);
    assert_int_equal(market_requests(), 1);
    ann.sent.count = 0;
    return only;
}

static ley_wire_weenie complete(const char *name, ley_wire_weenie weenie)
{
    weenie.name = ley_text_from_utf8(name, &ann.arena);
    weenie.flags = ~(uint32_t)LEY_WEENIE_RESTRICTIONS;
    weenie.icon = weenie.icon ? weenie.icon : 0x06000000;
    weenie.overlay = weenie.underlay = 0x06000000;
    return weenie;
}

static ley_message creation(uint32_t guid, const char *name, ley_wire_weenie weenie)
{
    weenie.class_id = weenie.class_id ? weenie.class_id : guid & 0xFFFF;
    ley_message message = ley_puppet_object(guid, LEY_PUPPET_START, complete(name, weenie));
    message.object.physics.state = LEY_STATE_ETHEREAL;
    if (weenie.container || weenie.wielder)
        message.object.physics.flags = 0;
    return message;
}

void market_create(uint32_t guid, const char *name, ley_wire_weenie weenie)
{
    ley_puppet_hear(&ann, creation(guid, name, weenie));
}

void market_contain(uint32_t guid, uint32_t container, uint32_t place)
{
    HEAR(ITEM_CONTAINED, .item = {guid, container, place});
}

void market_wield(uint32_t guid, uint32_t location)
{
    HEAR(ITEM_WIELDED, .item = {guid, .location = location});
}

void market_open_chest(uint32_t first_guid, uint32_t count)
{
    ley_carried_item *items = LEY_ARENA_NEW(&ann.arena, ley_carried_item, count);
    for (uint32_t i = 0; i < count; i++)
        items[i].guid = first_guid + i;
    HEAR(CONTENTS, .contents = {CHEST, count, items});
    for (uint32_t i = 0; i < count; i++)
        ley_puppet_queue(
            &ann, creation(first_guid + i, "Trinket", (ley_wire_weenie){.container = CHEST}));
    ley_puppet_run(&ann, 0.5);
}

void market_open_vendor(const char *ware_name, uint32_t count)
{
    ley_vendor_item *wares = LEY_ARENA_NEW(&ann.arena, ley_vendor_item, count);
    for (uint32_t i = 0; i < count; i++) {
        ley_wire_weenie ware = {.class_id = 0x1000 + i,
                                .item_type = LEY_TYPE_COMPONENT,
                                .value = 3 + 1000 * i,
                                .stack = 1,
                                .max_stack = 100};
        wares[i] =
            (ley_vendor_item){LEY_SUPPLY_UNLIMITED, WARE + (i << 16), complete(ware_name, ware)};
    }
    HEAR(VENDOR, .vendor = {VENDOR, LEY_TYPE_MELEE_WEAPON | LEY_TYPE_FOOD, .max_value = 10000,
                            .buy_rate = 0.75f, .sell_rate = 1.25f, .count = count, .items = wares});
}

void market_move_east(float metres)
{
    ley_position here = LEY_PUPPET_START;
    here.frame.origin.x += metres;
    ley_position_settle_outdoors(&here);
    HEAR(POSITION, .position = {PLAYER, LEY_POSITION_GROUNDED, here, .position_stamp = 1,
                                .teleport_stamp = 1});
    ley_puppet_run(&ann, 0.5);
}

static void furnish(void)
{
    enum { USABLE_ON_SOMETHING = 0x200008, SHIELD_USE = 4, IRON = 0x3D };
    static const struct {
        uint32_t guid;
        const char *name;
        ley_wire_weenie weenie;
    } things[] = {
        {CHEST,
         "Chest",
         {.item_type = LEY_TYPE_CONTAINER, .item_capacity = 120, .usable = LEY_USABLE_FROM_AFAR}},
        {VENDOR, "Outfitter", {.item_type = LEY_TYPE_CREATURE, .usable = LEY_USABLE_FROM_AFAR}},
        {DOOR, "Door", {.usable = LEY_USABLE_FROM_AFAR}},
        {BOOK, "Journal", {.item_type = LEY_TYPE_WRITABLE, .usable = 0x8}},
        {TOOL, "Ust", {.item_type = LEY_TYPE_SALVAGING_TOOL}},
        {KEY, "Key", {.item_type = LEY_TYPE_KEY, .usable = USABLE_ON_SOMETHING}},
        {BREAD, "Bread", {.item_type = LEY_TYPE_FOOD, .value = 20, .stack = 4, .max_stack = 10}},
        {ARROWS,
         "Arrow",
         {.valid_locations = LEY_WORN_AMMO, .ammo = 1, .stack = 40, .max_stack = 250}},
        {BOW,
         "Bow",
         {.item_type = LEY_TYPE_MISSILE_WEAPON, .valid_locations = LEY_WORN_MISSILE, .ammo = 1}},
        {SHIELD,
         "Shield",
         {.item_type = LEY_TYPE_ARMOUR,
          .valid_locations = LEY_WORN_SHIELD,
          .combat_use = SHIELD_USE}},
        {SWORD,
         "Sword",
         {.item_type = LEY_TYPE_MELEE_WEAPON,
          .valid_locations = LEY_WORN_MELEE,
          .value = 150,
          .material = IRON,
          .workmanship = 5,
          .description = LEY_DESC_INSCRIBABLE}},
        {MORE_COINS,
         "Pyreal",
         {.class_id = LEY_CLASS_PYREAL,
          .item_type = LEY_TYPE_MONEY,
          .stack = 900,
          .max_stack = 1000}},
        {COINS,
         "Pyreal",
         {.class_id = LEY_CLASS_PYREAL,
          .item_type = LEY_TYPE_MONEY,
          .stack = 300,
          .max_stack = 1000}},
        {PACK, "Pack", {.item_type = LEY_TYPE_CONTAINER, .item_capacity = 2}},
    };
    for (size_t i = 0; i < LEY_COUNT(things); i++) {
        ley_wire_weenie weenie = things[i].weenie;
        if (things[i].guid < CHEST)
            weenie.container = PLAYER;
        else
            weenie.description = LEY_DESC_STUCK;
        market_create(things[i].guid, things[i].name, weenie);
    }
}

int market_open(UNUSED void **state)
{
    enum { INT_ITEM_CAPACITY = 6, INT_PACK_CAPACITY = 7 };
    ley_puppet_open(&ann, ley_puppet_assets());
    HEAR(PUBLIC_INT, .property = {.guid = PLAYER, .value = {INT_ITEM_CAPACITY, .integer = 102}});
    HEAR(PUBLIC_INT, .property = {.guid = PLAYER, .value = {INT_PACK_CAPACITY, .integer = 7}});
    furnish();
    return 0;
}
