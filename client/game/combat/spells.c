/* The spell book, and casting. Whether there are components and mana enough is left to the server,
 * whose rules for them vary. */
#include "game_state.h"

#include <leyline/inventory.h>

#include <string.h>

enum { ON_SELF = 0x8, ON_FELLOWS = 0x2000 }; /* a spell's flags */
enum { LACKS_COMPONENTS = 0x400 };           /* the server's error code */

ley_spell_book ley_game_spells(const ley_game *game)
{
    return (ley_spell_book){game->combat.magic.book.items, game->combat.magic.book.count};
}

bool ley_game_knows_spell(const ley_game *game, uint32_t id)
{
    return id < LEY_SPELL_IDS && game->combat.magic.known[id / 8] >> id % 8 & 1;
}

const ley_spell_record *ley_spell_find(ley_assets *assets, uint32_t id)
{
    const ley_spell_table *table = ley_assets_spell_table(assets);
    return table ? ley_spell_table_find(table, id) : NULL;
}

static bool is_on_self(const ley_spell_record *spell)
{
    return spell->flags & (ON_SELF | ON_FELLOWS);
}

bool ley_spell_needs_target(const ley_spell_record *spell)
{
    return !is_on_self(spell) && spell->target_type;
}

ley_casting ley_game_casting(const ley_game *game)
{
    return game->combat.magic.casting;
}

static void set_known(ley_magic *magic, uint32_t id, bool known)
{
    if (id < LEY_SPELL_IDS)
        magic->known[id / 8] = (uint8_t)((magic->known[id / 8] & ~(1 << id % 8)) | known << id % 8);
}

static int in_display_order(const void *left, const void *right)
{
    const ley_spell_record *a = *(const ley_spell_record *const *)left;
    const ley_spell_record *b = *(const ley_spell_record *const *)right;
    if (a->display_order != b->display_order)
        return a->display_order < b->display_order ? -1 : 1;
    return (a->key > b->key) - (a->key < b->key);
}

static void bind_book(ley_game *game)
{
    ley_magic *magic = &game->combat.magic;
    const ley_spell_table *table = ley_assets_spell_table(game->assets);
    game->effort += LEY_EFFORT_LIST;
    magic->book.count = 0;
    for (uint32_t i = 0; table && i < table->spell_count; i++)
        if (ley_game_knows_spell(game, table->spells[i].key))
            LEY_PUSH(&magic->book, &table->spells[i]);
    if (magic->book.count)
        qsort(magic->book.items, magic->book.count, sizeof(const ley_spell_record *),
              in_display_order);
}

static void name_missing_components(ley_game *game, const ley_spell_record *spell)
{
    ley_spell_formula formula = ley_game_formula(game, spell, &game->scratch);
    const char *list = "";
    for (const ley_ingredient *item = formula.items; item < formula.items + formula.count; item++)
        if (item->missing)
            list = ley_format(&game->scratch, "%s%s%s", list, *list ? ", " : "", item->name);
    if (*list)
        ley_chat_print(game, LEY_CHAT_MAGIC, "%s still needs: %s.",
                       ley_shown_text(game, spell->name), list);
}

static void end_cast(ley_game *game, uint32_t refusal)
{
    ley_casting *casting = &game->combat.magic.casting;
    const ley_spell_record *spell = ley_spell_find(game->assets, casting->spell);
    if (spell && refusal == LACKS_COMPONENTS)
        name_missing_components(game, spell);
    *casting = (ley_casting){.ended = casting->ended + 1, .refusal = refusal};
}

void ley_spells_hear(ley_game *game, const ley_message *message)
{
    ley_magic *magic = &game->combat.magic;
    const ley_object *item;
    switch (message->kind) {
    case LEY_MSG_CHARACTER_LIST:
        game->combat.account = ley_spell_hash(message->character_list.account);
        break;
    case LEY_MSG_PLAYER_DESCRIPTION:
        memset(magic->known, 0, sizeof magic->known);
        for (size_t i = 0; i < message->player.spell_count; i++)
            set_known(magic, message->player.spells[i].id, true);
        bind_book(game);
        break;
    case LEY_MSG_SPELL_LEARNED:
    case LEY_MSG_SPELL_FORGOTTEN:
        set_known(magic, message->spell.id, message->kind == LEY_MSG_SPELL_LEARNED);
        bind_book(game);
        break;
    case LEY_MSG_CAST:
    case LEY_MSG_CAST_AT:
        magic->casting.spell = message->cast.spell;
        break;
    case LEY_MSG_USE_WITH_TARGET:
        if ((item = ley_game_object(game, message->item.guid)) && item->spell)
            magic->casting.spell = item->spell;
        break;
    case LEY_MSG_USE_DONE:
        if (magic->casting.spell)
            end_cast(game, message->code);
        break;
    default:
        break;
    }
}

/* Whom to cast at, or 0 for a spell that needs nobody. False, having said why, if it cannot be
 * cast. Two things here can bring ACE down: a spell for oneself that is sent with no target, and a
 * bolt whose target is its caster. Item magic on oneself goes to one's armour. */
static bool aim(ley_game *game, uint32_t id, uint32_t asked, uint32_t *target)
{
    const ley_spell_record *spell = ley_spell_find(game->assets, id);
    const char *why_not = NULL;
    *target = asked ? asked : ley_game_target(game).guid;
    if (ley_game_stance(game) != LEY_STANCE_MAGIC)
        why_not = "Wield a wand and take up the magic stance first.";
    else if (spell && !ley_spell_needs_target(spell))
        *target = is_on_self(spell) ? game->status.player : 0;
    else if (!ley_game_object(game, *target))
        why_not = "Select a target for that spell first.";
    else if (*target == game->status.player && !(spell && spell->school == LEY_SCHOOL_ITEM))
        why_not = "That spell cannot be cast on yourself.";
    if (why_not)
        ley_chat_notice(game, why_not);
    return !why_not;
}

static bool check_known(ley_game *game, uint32_t id)
{
    bool known = ley_game_knows_spell(game, id);
    if (!known)
        ley_chat_notice(game, "You do not know that spell.");
    return known;
}

void ley_do_cast(ley_game *game, const ley_command *command)
{
    ley_msg_cast cast = {.spell = command->id};
    if (check_known(game, cast.spell) && aim(game, cast.spell, command->target, &cast.target))
        ley_game_send(game,
                      &(ley_message){cast.target ? LEY_MSG_CAST_AT : LEY_MSG_CAST, .cast = cast});
}

void ley_do_cast_from(ley_game *game, const ley_command *command)
{
    const ley_object *item = ley_game_object(game, command->guid);
    ley_msg_item use = {.guid = command->guid};
    if (!item || !item->spell || !ley_game_owns(game, item->guid)) {
        ley_chat_notice(game, "You have no such thing with a spell in it.");
    } else if (aim(game, item->spell, command->target, &use.target)) {
        use.target = use.target ? use.target : game->status.player;
        ley_game_send(game, &(ley_message){LEY_MSG_USE_WITH_TARGET, .item = use});
    }
}

void ley_do_forget_spell(ley_game *game, const ley_command *command)
{
    if (check_known(game, command->id))
        ley_game_send(game,
                      &(ley_message){LEY_MSG_FORGET_SPELL, .spell.id = (uint16_t)command->id});
}
