#include "bench.h"

#include "game_state.h"
#include "table.h"

things_bench bench;

static ley_grounds *grounds;
static ley_position here;
static uint16_t teleports;

static ley_bytes feed(const ley_message *message, bool from_client)
{
    ley_buffer buffer = {0};
    assert_true(ley_message_encode(message, &buffer, NULL));
    ley_bytes bytes = {ley_arena_copy(&bench.arena, buffer.items, buffer.count), buffer.count};
    free(buffer.items);
    ley_game_feed(bench.game,
                  &(ley_input){LEY_INPUT_MESSAGE, .bytes = bytes, .from_client = from_client});
    return bytes;
}

// NOLINTNEXTLINE(bugprone-reserved-identifier)
LEY_WRAP(void, ley_game_send, UNUSED ley_game *game, const ley_message *message)
{
    ley_message copy;
    assert_true(ley_message_decode(feed(message, true), LEY_TO_SERVER, &bench.arena, &copy, NULL));
    if (copy.kind != LEY_MSG_AUTONOMOUS_POSITION && copy.kind != LEY_MSG_MOVE_TO_STATE)
        LEY_PUSH(&bench.sent, copy);
}

void bench_hear(ley_message message)
{
    message.recipient = PLAYER;
    feed(&message, false);
}

void bench_pass(double seconds)
{
    for (long frames = lround(seconds * 4); frames >= 0; frames--) {
        for (ley_input ground; ley_game_ready_ground(bench.game, &ground);)
            ley_game_feed(bench.game, &ground);
        double now = bench.game->status.now + 0.25;
        ley_game_feed(bench.game, &(ley_input){LEY_INPUT_FRAME, .now = now});
    }
}

void bench_obey(ley_command command)
{
    bench.sent.count = 0;
    ley_game_obey(bench.game, command);
    bench_pass(0);
}

ley_message bench_sent(ley_message_kind kind)
{
    assert_int_equal(bench.sent.count, 1);
    assert_int_equal(bench.sent.items[0].kind, kind);
    return bench.sent.items[--bench.sent.count];
}

const char *bench_last_notice(void)
{
    return ley_game_chat_line(bench.game, ley_game_chat_count(bench.game) - 1)->text;
}

static ley_wire_weenie complete(const char *name, ley_wire_weenie weenie)
{
    weenie.name = ley_text_from_utf8(name, &bench.arena);
    weenie.flags = ~(uint32_t)LEY_WEENIE_RESTRICTIONS;
    weenie.icon = weenie.icon ? weenie.icon : 0x06000000;
    weenie.overlay = weenie.underlay = 0x06000000;
    return weenie;
}

void bench_create(uint32_t guid, const char *name, ley_wire_weenie weenie)
{
    bool held = weenie.container || weenie.wielder;
    weenie.class_id = weenie.class_id ? weenie.class_id : guid & 0xFFFF;
    bench_hear(
        (ley_message){LEY_MSG_OBJECT_CREATE,
                      .object = {guid,
                                 .physics = {.flags = LEY_HAS_SETUP | (held ? 0 : LEY_HAS_POSITION),
                                             .state = guid == PLAYER ? 0 : LEY_STATE_ETHEREAL,
                                             .position = here,
                                             .setup = 0x02000001},
                                 .weenie = complete(name, weenie)}});
}

void bench_contain(uint32_t guid, uint32_t container, uint32_t place)
{
    bench_hear((ley_message){LEY_MSG_ITEM_CONTAINED, .item = {guid, container, place}});
}

void bench_wield(uint32_t guid, uint32_t location)
{
    bench_hear((ley_message){LEY_MSG_ITEM_WIELDED, .item = {guid, .location = location}});
}

void bench_open_chest(uint32_t first_guid, uint32_t count)
{
    ley_carried_item *items = LEY_ARENA_NEW(&bench.arena, ley_carried_item, count);
    for (uint32_t i = 0; i < count; i++)
        items[i].guid = first_guid + i;
    bench_hear((ley_message){LEY_MSG_CONTENTS, .contents = {CHEST, count, items}});
    for (uint32_t i = 0; i < count; i++)
        bench_create(first_guid + i, "Trinket", (ley_wire_weenie){.container = CHEST});
}

void bench_open_vendor(const char *ware_name, uint32_t count)
{
    ley_vendor_item *wares = LEY_ARENA_NEW(&bench.arena, ley_vendor_item, count);
    for (uint32_t i = 0; i < count; i++) {
        ley_wire_weenie ware = {.class_id = 0x1000 + i,
                                .item_type = LEY_TYPE_COMPONENT,
                                .value = 3 + 1000 * i,
                                .stack = 1,
                                .max_stack = 100};
        wares[i] =
            (ley_vendor_item){LEY_SUPPLY_UNLIMITED, WARE + (i << 16), complete(ware_name, ware)};
    }
    bench_hear((ley_message){LEY_MSG_VENDOR,
                             .vendor = {VENDOR, LEY_TYPE_MELEE_WEAPON | LEY_TYPE_FOOD,
                                        .max_value = 10000, .buy_rate = 0.75f, .sell_rate = 1.25f,
                                        .count = count, .items = wares}});
}

void bench_move_east(float metres)
{
    here.frame.origin.x += metres;
    ley_position_settle_outdoors(&here);
    teleports++;
    bench_hear((ley_message){LEY_MSG_POSITION, .position = {PLAYER, LEY_POSITION_GROUNDED, here,
                                                            .position_stamp = teleports,
                                                            .teleport_stamp = teleports}});
    bench_pass(0.5);
}

static void furnish(void)
{
    enum { USABLE_FROM_AFAR = 0x20, USABLE_ON_SOMETHING = 0x200008, SHIELD_USE = 4, IRON = 0x3D };
    static const struct {
        uint32_t guid;
        const char *name;
        ley_wire_weenie weenie;
    } things[] = {
        {CHEST,
         "Chest",
         {.item_type = LEY_TYPE_CONTAINER, .item_capacity = 120, .usable = USABLE_FROM_AFAR}},
        {VENDOR, "Outfitter", {.item_type = LEY_TYPE_CREATURE, .usable = USABLE_FROM_AFAR}},
        {DOOR, "Door", {.usable = USABLE_FROM_AFAR}},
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
        bench_create(things[i].guid, things[i].name, weenie);
    }
}

int bench_open(UNUSED void **state)
{
    bench.assets = ley_assets_open(ley_table_world(), NULL);
    grounds = ley_grounds_create(bench.assets, 0);
    bench.game = ley_game_create(
        &(ley_game_desc){.assets = bench.assets, .grounds = grounds, .watching = true});
    here = (ley_position){0xA9B4001A, {LEY_VEC3(84, 36, 94.005f), GLMS_QUAT_IDENTITY}};
    teleports = 0;
    bench_hear((ley_message){LEY_MSG_PLAYER_CREATE, .guid = PLAYER});
    bench_create(PLAYER, "Tester",
                 (ley_wire_weenie){.item_type = LEY_TYPE_CREATURE,
                                   .description = LEY_DESC_PLAYER,
                                   .item_capacity = 102,
                                   .container_capacity = 7});
    furnish();
    bench.game->status.phase = LEY_PHASE_PLAYING;
    bench_pass(0);
    bench.sent.count = 0;
    return 0;
}

int bench_close(UNUSED void **state)
{
    ley_game_destroy(bench.game);
    ley_grounds_destroy(grounds);
    ley_assets_close(bench.assets);
    ley_arena_free(&bench.arena);
    free(bench.sent.items);
    bench = (things_bench){0};
    return 0;
}
