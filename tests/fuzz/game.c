/* The target `game`: every message and command, through to the game's state and physics. */
#include "fuzz.h"
#include "puppet.h"

#include "game_state.h"

#include <string.h>

enum { TO_A_SEED = 12 }; /* invented steps */

static int run(const uint8_t *data, size_t size)
{
    ley_fuzz_play((ley_bytes){data, size}, NULL);
    return 0;
}

static void add_object(ley_buffer *input, uint32_t guid, ley_position at, ley_wire_weenie weenie)
{
    weenie.flags = ~(uint32_t)LEY_WEENIE_RESTRICTIONS;
    weenie.name = weenie.name.size ? weenie.name : LEY_TEXT("Thing");
    weenie.class_id = weenie.class_id ? weenie.class_id : guid & 0xFF;
    weenie.icon = weenie.overlay = weenie.underlay = LEY_ID_RENDER_SURFACE + 1;
    weenie.value = weenie.burden = weenie.max_stack = 100;
    weenie.use_radius = 2;
    ley_message message = ley_puppet_object(guid, at, weenie);
    ley_wire_physics *physics = &message.object.physics;
    physics->flags |= LEY_HAS_SCRIPT_TABLE | LEY_HAS_SOUND_TABLE | LEY_HAS_SCALE |
                      LEY_HAS_VELOCITY | LEY_HAS_OMEGA | LEY_HAS_FRICTION | LEY_HAS_ELASTICITY;
    physics->script_table = LEY_ID_SCRIPT_TABLE + 4;
    physics->sound_table = LEY_ID_SOUND_TABLE + 1;
    physics->scale = physics->friction = 1;
    physics->state |= LEY_STATE_REPORT_COLLISIONS;
    if (weenie.container || weenie.wielder)
        physics->flags &= ~(uint32_t)LEY_HAS_POSITION;
    if (guid == MONSTER) {
        physics->flags |= LEY_HAS_MOVEMENT;
        physics->movement = (ley_wire_movement){LEY_WIRE_MOVE_TO_OBJECT,
                                                .target = PLAYER,
                                                .to_cell = at.cell,
                                                at.frame.origin,
                                                1,
                                                .params = {0xEE0F, 0.6f, 0, 99, 1, 15, 0}};
    }
    ley_fuzz_add_message(input, message);
}

static void add_player_description(ley_buffer *input)
{
    ley_wire_skill skills[] = {{.id = 6}, {.id = 22}, {.id = 24}, {.id = 34}, {.id = 44}};
    ley_known_spell spells[] = {{.id = 1}, {.id = 2}, {.id = 6}, {.id = 27}, {.id = 35}};
    ley_msg_player player = {.flags = LEY_PLAYER_STATS | LEY_PLAYER_SKILLS | LEY_PLAYER_SPELLS,
                             .stat_flags = LEY_PLAYER_ALL_STATS,
                             .skill_count = LEY_COUNT(skills),
                             .spell_count = LEY_COUNT(spells),
                             .skills = skills,
                             .spells = spells};
    for (size_t i = 0; i < LEY_ATTRIBUTES; i++)
        player.attributes[i].base = 60;
    for (size_t i = 0; i < LEY_VITALS; i++)
        player.vitals[i].current = 30;
    for (size_t i = 0; i < LEY_COUNT(skills); i++)
        skills[i].training = 2;
    ley_fuzz_add_message(input, (ley_message){LEY_MSG_PLAYER_DESCRIPTION, .player = player});
}

void ley_fuzz_add_company(ley_buffer *input, fuzz_stage stage, const char *place)
{
    enum { USABLE_NEARBY = 0x20, USABLE_CARRIED = 0x08 };
    static const struct {
        uint32_t guid;
        ley_wire_weenie weenie;
    } company[] = {
        {PLAYER,
         {.name = {"Ann", 3},
          .item_type = LEY_TYPE_CREATURE,
          .description = LEY_DESC_PLAYER,
          .item_capacity = 9,
          .container_capacity = 2}},
        {FRIEND,
         {.name = {"Bob", 3}, .item_type = LEY_TYPE_CREATURE, .description = LEY_DESC_PLAYER}},
        {MONSTER, {.item_type = LEY_TYPE_CREATURE, .description = LEY_DESC_ATTACKABLE, .radar = 4}},
        {VENDOR,
         {.item_type = LEY_TYPE_CREATURE, .description = LEY_DESC_VENDOR, .usable = USABLE_NEARBY}},
        {CHEST,
         {.description = LEY_DESC_OPENABLE | LEY_DESC_STUCK,
          .item_capacity = 9,
          .usable = USABLE_NEARBY}},
        {PACK, {.item_type = LEY_TYPE_CONTAINER, .container = PLAYER, .item_capacity = 3}},
        {SWORD,
         {.item_type = 1,
          .wielder = PLAYER,
          .combat_use = 1,
          .location = LEY_WORN_MELEE,
          .valid_locations = LEY_WORN_MELEE}},
        {WAND,
         {.item_type = LEY_TYPE_CASTER,
          .container = PACK,
          .valid_locations = LEY_WORN_CASTER,
          .spell = 27}},
        {BOW,
         {.container = PLAYER,
          .combat_use = 2,
          .valid_locations = LEY_WORN_MISSILE,
          .material = 61}},
        {COINS, {.class_id = LEY_CLASS_PYREAL, .container = PLAYER, .stack = 90}},
        {BOOK,
         {.description = LEY_DESC_BOOK | LEY_DESC_INSCRIBABLE,
          .container = PLAYER,
          .usable = USABLE_CARRIED}},
    };
    uint8_t number = ley_fuzz_place_called(place);
    ADD_STEP(input, STEP_START, (uint8_t)stage, number);
    if (stage != AT_START)
        ley_fuzz_add_message(input, (ley_message){LEY_MSG_PLAYER_CREATE, .guid = PLAYER});
    add_player_description(input);
    for (size_t i = 0; i < LEY_COUNT(company); i++) {
        ley_position at = ley_fuzz_place(number);
        at.frame.origin.x += (float)(i % 2) * 1.5f;
        at.frame.origin.y += (float)i;
        add_object(input, company[i].guid, at, company[i].weenie);
    }
}

/* What luck would seldom line up: a thing used, and the server's answer about the same thing. */
void ley_fuzz_add_errand(ley_buffer *input, size_t number, ley_random *random)
{
    ley_vendor_item ware = {
        LEY_SUPPLY_UNLIMITED, NOBODY, {LEY_WEENIE_VALUE, .name = LEY_TEXT("Ware"), .value = 5}};
    ley_carried_item loot = {.guid = LOOT};
    ley_wire_page page = {.has_text = 1, .anyone_edits = 1, .text = LEY_TEXT("Once")};
    const struct {
        ley_command command;
        ley_message answer;
    } errands[] = {
        {{LEY_COMMAND_USE, .guid = VENDOR},
         {LEY_MSG_VENDOR,
          .vendor = {VENDOR, ~0u, 0, 1000, 1, 0.5f, 2, .count = 1, .items = &ware}}},
        {{LEY_COMMAND_USE, .guid = CHEST}, {LEY_MSG_CONTENTS, .contents = {CHEST, 1, &loot}}},
        {{LEY_COMMAND_USE, .guid = BOOK},
         {LEY_MSG_BOOK, .book = {BOOK, 5, 5, 99, 1, .pages = &page}}},
        {{LEY_COMMAND_SELECT, .guid = MONSTER}, {LEY_MSG_HEALTH, .health = {MONSTER, 0.5f}}},
        {{LEY_COMMAND_OPEN_TRADE, .guid = FRIEND, .target = BOW},
         {LEY_MSG_TRADE_OPENED, .trade = {PLAYER, FRIEND}}},
        {{LEY_COMMAND_SET_COMBAT, .on = true}, {LEY_MSG_BARBER, .barber.setup = LEY_ID_SETUP + 1}},
        {{LEY_COMMAND_WIELD, .guid = WAND},
         {LEY_MSG_ITEM_WIELDED, .item = {WAND, .location = LEY_WORN_CASTER}}},
    };
    number %= LEY_COUNT(errands);
    ley_fuzz_add_command(input, errands[number].command);
    ley_fuzz_add_message(input, errands[number].answer);
    ley_fuzz_add_message(input, (ley_message){.kind = LEY_MSG_USE_DONE});
    if (errands[number].command.guid == CHEST)
        add_object(input, LOOT, (ley_position){0}, (ley_wire_weenie){.container = CHEST});
    if (one_in(random, 2))
        ley_fuzz_add_command(input,
                             (ley_command){LEY_COMMAND_PRESS, .control = LEY_CONTROL_FORWARD});
}

static ley_buffer *begin(fuzz_inputs *seeds, fuzz_stage stage, ley_random *random)
{
    static const char *const places[] = {"start", "start", "start", "dungeon", "house-door"};
    ley_buffer *seed = ley_fuzz_begin(seeds);
    ley_fuzz_add_company(seed, stage, PICK(random, places));
    ley_fuzz_add_errand(seed, seeds->count, random);
    return seed;
}

static void end(ley_buffer *seed, ley_random *random)
{
    for (const char *kind = "WLT"; *kind; kind++)
        ley_fuzz_invent(seed, (uint8_t)*kind, random);
}

static void sow_lobby(fuzz_inputs *seeds, ley_random *random)
{
    ley_listed_character listed[] = {{PLAYER, .name = LEY_TEXT("Ann")},
                                     {FRIEND, .name = LEY_TEXT("Bob"), .seconds_deleted = 9}};
    ley_message list = {LEY_MSG_CHARACTER_LIST,
                        .character_list = {.count = 2, .characters = listed, .slots = 11}};
    for (ley_command_kind last = LEY_COMMAND_ENTER_WORLD; last <= LEY_COMMAND_BEGIN_DRAFT; last++) {
        ley_buffer *seed = ley_fuzz_begin(seeds);
        ADD_STEP(seed, STEP_START, AT_LIST, ley_fuzz_place_called("dungeon"));
        ley_fuzz_add_message(seed, list);
        ley_fuzz_add_command(seed, (ley_command){last, .guid = PLAYER + last % 2u, .name = "Ann"});
        for (ley_command_kind kind = last + 1;
             last == LEY_COMMAND_BEGIN_DRAFT && kind <= LEY_COMMAND_FINISH_DRAFT; kind++)
            ley_fuzz_invent_command(seed, kind, random);
        end(seed, random);
        ley_fuzz_invent_message(seed, LEY_MSG_CHARACTER_CREATED, random);
    }
}

static void sow_slashes(fuzz_inputs *seeds, ley_random *random)
{
    static const char *const arguments[] = {"", "Bob", "add Bob", "Bob, hello"};
    ley_arena arena = {0};
    for (size_t i = 0; i < LEY_COUNT(arguments); i++) {
        ley_buffer *seed = begin(seeds, AT_START, random);
        for (const ley_family *const *family = ley_families; *family; family++)
            for (const ley_slash *slash = (*family)->slashes; slash && slash->names; slash++)
                if (!strstr(slash->names, "logout"))
                    ley_fuzz_add_command(
                        seed, (ley_command){LEY_COMMAND_TYPE,
                                            .text = ley_format(&arena, "/%.*s %s",
                                                               (int)strcspn(slash->names, " "),
                                                               slash->names, arguments[i])});
    }
    ley_arena_free(&arena);
}

/* One of every kind of message and command, a few to a seed. */
static void sow(fuzz_inputs *seeds)
{
    ley_random random = {0};
    ley_buffer *seed = NULL;
    size_t count = 0;
    for (ley_message_kind kind = 1; kind < LEY_MSG_KINDS; kind++) {
        if (ley_message_info_of(kind)->direction != LEY_TO_CLIENT)
            continue;
        if (count % TO_A_SEED == 0)
            seed = begin(seeds, AT_START, &random);
        ley_fuzz_invent_message(seed, kind, &random);
        ley_fuzz_invent_command(seed, LEY_COMMAND_COUNT - 1 - count % LEY_COMMAND_COUNT, &random);
        if (++count % TO_A_SEED == 0)
            end(seed, &random);
    }
    count = 0;
    for (ley_message_kind kind = 1; kind < LEY_MSG_KINDS; kind++) {
        if (ley_message_info_of(kind)->direction != LEY_TO_SERVER)
            continue;
        if (count++ % (4 * (size_t)TO_A_SEED) == 0)
            seed = begin(seeds, AT_WATCH, &random);
        ley_fuzz_invent_message(seed, kind, &random);
    }
    sow_lobby(seeds, &random);
    sow_slashes(seeds, &random);
    ley_fuzz_sow_stories(seeds);
}

const fuzz_target ley_fuzz_game = {"game", run, sow, "HHHHHHHHHHHHHHCCCCCCCCOWWTTL", 0};
