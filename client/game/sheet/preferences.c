/* The settings that the server keeps. It confirms none of them, so each takes effect as it is sent.
 *
 * Every change goes as a message about that one thing. SetCharacterOptions, which can replace them
 * all and the retail client's window layout too, is sent only on /saveoptions and with the options
 * alone, so what we do not understand stays as it was. */
#include "game_state.h"

#include <leyline/spells.h>

#include <string.h>

enum { LONGEST_SPELL_BAR = 1024, MOST_COMPONENTS = 512 };
enum { MOST_WANTED = 5000 }; /* of one component, as in retail */

/* ---- Options ---- */

const ley_option_info *ley_option_info_of(ley_option option)
{
    static const ley_option_info options[] = {
#define ROW(constant, name, bit, group, label) {#name, label, LEY_OPTION_GROUP_##group, bit},
        LEY_CHARACTER_OPTIONS(ROW)
#undef ROW
    };
    return &options[option];
}

const char *ley_option_group_label(ley_option_group group)
{
    static const char *const labels[LEY_OPTION_GROUPS] = {
        [LEY_OPTION_GROUP_INTERFACE] = "Interface",
        [LEY_OPTION_GROUP_DISPLAY] = "Display",
        [LEY_OPTION_GROUP_COMBAT] = "Combat",
        [LEY_OPTION_GROUP_CHAT] = "Chat",
        [LEY_OPTION_GROUP_GROUPS] = "Fellowship and allegiance",
        [LEY_OPTION_GROUP_OTHERS] = "Other players",
    };
    return group < LEY_OPTION_GROUPS ? labels[group] : "";
}

static uint64_t mask_of(ley_option option)
{
    return UINT64_C(1) << ley_option_info_of(option)->bit;
}

bool ley_sheet_option(const ley_game *game, ley_option option)
{
    return game->sheet.preferences.options & mask_of(option);
}

static void take_option(ley_preferences *kept, ley_msg_setting setting)
{
    if (setting.option >= LEY_OPTION_COUNT)
        return;
    uint64_t mask = mask_of(setting.option);
    kept->options = setting.on ? kept->options | mask : kept->options & ~mask;
}

bool ley_preferences_save(ley_game *game, const char *arguments)
{
    (void)arguments;
    uint64_t bits = game->sheet.preferences.options;
    ley_player_options words = {LEY_OPTIONS_SECOND_WORD, (uint32_t)bits,
                                .options2 = (uint32_t)(bits >> 32)};
    ley_game_send(game, &(ley_message){LEY_MSG_SET_OPTIONS, .options = words});
    return true;
}

static void take_option_words(ley_preferences *kept, const ley_player_options *options)
{
    kept->options = (uint64_t)options->options2 << 32 | options->options;
}

void ley_do_set_option(ley_game *game, const ley_command *command)
{
    if (command->id >= LEY_OPTION_COUNT)
        ley_chat_notice(game, "There is no such option.");
    else if (ley_sheet_option(game, command->id) != command->on)
        ley_game_send(game, &(ley_message){.kind = LEY_MSG_SET_OPTION,
                                           .setting = {command->id, command->on}});
}

/* ---- Shortcuts ---- */

uint32_t ley_sheet_shortcut(const ley_game *game, uint32_t place)
{
    return place < LEY_SHORTCUTS ? game->sheet.preferences.shortcuts[place] : 0;
}

static void take_shortcut(ley_preferences *kept, uint32_t place, uint32_t guid)
{
    if (place < LEY_SHORTCUTS)
        kept->shortcuts[place] = guid;
}

static void send_shortcut(ley_game *game, uint32_t place, uint32_t guid)
{
    if (guid == ley_sheet_shortcut(game, place))
        return;
    if (guid)
        ley_game_send(game, &(ley_message){.kind = LEY_MSG_ADD_SHORTCUT,
                                           .shortcut = {.slot = place, .guid = guid}});
    else
        ley_game_send(game, &(ley_message){.kind = LEY_MSG_REMOVE_SHORTCUT, .value = place});
}

/* A thing that has a shortcut already changes places with whatever is here. */
void ley_do_set_shortcut(ley_game *game, const ley_command *command)
{
    if (command->place >= LEY_SHORTCUTS) {
        ley_chat_notice(game, "There is no such place on the shortcut bar.");
        return;
    }
    uint32_t displaced = ley_sheet_shortcut(game, command->place);
    for (uint32_t from = 0; command->guid && from < LEY_SHORTCUTS; from++) {
        if (ley_sheet_shortcut(game, from) == command->guid) {
            send_shortcut(game, from, displaced);
            break;
        }
    }
    send_shortcut(game, command->place, command->guid);
}

/* ---- Spell bars and filters ---- */

ley_spell_list ley_sheet_spell_bar(const ley_game *game, uint32_t bar)
{
    if (bar >= LEY_SPELL_BARS)
        return (ley_spell_list){0};
    const ley_spell_bar *spells = &game->sheet.preferences.spell_bars[bar];
    return (ley_spell_list){(uint32_t)spells->count, spells->items};
}

/* The bar's length if the spell is not on it. */
static size_t place_on(const ley_spell_bar *bar, uint32_t spell)
{
    size_t place = 0;
    while (place < bar->count && bar->items[place] != spell)
        place++;
    return place;
}

static void put_on_bar(ley_preferences *kept, ley_msg_spell_bar change)
{
    if (change.bar >= LEY_SPELL_BARS)
        return;
    ley_spell_bar *bar = &kept->spell_bars[change.bar];
    if (bar->count >= LONGEST_SPELL_BAR || place_on(bar, change.spell) < bar->count)
        return;
    LEY_PUSH(bar, change.spell);
    for (size_t place = bar->count - 1; place > change.place; place--) {
        bar->items[place] = bar->items[place - 1];
        bar->items[place - 1] = change.spell;
    }
}

static void take_off_bar(ley_spell_bar *bar, uint32_t spell)
{
    size_t place = place_on(bar, spell);
    if (place < bar->count)
        memmove(&bar->items[place], &bar->items[place + 1],
                (--bar->count - place) * sizeof *bar->items);
}

void ley_do_remove_from_spell_bar(ley_game *game, const ley_command *command)
{
    if (command->amount >= LEY_SPELL_BARS) {
        ley_chat_notice(game, "There is no such spell bar.");
        return;
    }
    const ley_spell_bar *bar = &game->sheet.preferences.spell_bars[command->amount];
    if (place_on(bar, command->id) < bar->count)
        ley_game_send(game,
                      &(ley_message){.kind = LEY_MSG_REMOVE_FROM_SPELL_BAR,
                                     .spell_bar = {.spell = command->id, .bar = command->amount}});
}

void ley_do_add_to_spell_bar(ley_game *game, const ley_command *command)
{
    if (!ley_game_knows_spell(game, command->id)) {
        ley_chat_notice(game, "You do not know that spell.");
        return;
    }
    ley_do_remove_from_spell_bar(game, command);
    if (command->amount >= LEY_SPELL_BARS)
        return;
    uint32_t end = ley_sheet_spell_bar(game, command->amount).count;
    ley_msg_spell_bar change = {.spell = command->id,
                                .place = command->place < end ? command->place : end,
                                .bar = command->amount};
    ley_game_send(game, &(ley_message){.kind = LEY_MSG_ADD_TO_SPELL_BAR, .spell_bar = change});
}

uint32_t ley_sheet_spell_filters(const ley_game *game)
{
    return game->sheet.preferences.spell_filters;
}

void ley_do_set_spell_filters(ley_game *game, const ley_command *command)
{
    uint32_t unknown = ley_sheet_spell_filters(game) & ~(uint32_t)LEY_SPELL_FILTER_ALL;
    ley_game_send(game, &(ley_message){.kind = LEY_MSG_SET_SPELL_FILTERS,
                                       .value = unknown | (command->id & LEY_SPELL_FILTER_ALL)});
}

/* ---- Wanted components ---- */

ley_wanted_components ley_sheet_wanted_components(const ley_game *game)
{
    const ley_preferences *kept = &game->sheet.preferences;
    return (ley_wanted_components){kept->components.items, kept->components.count};
}

static void take_wanted(ley_preferences *kept, ley_wanted_component wanted)
{
    size_t others = 0;
    LEY_EACH (other, &kept->components)
        if (other->component != wanted.component)
            kept->components.items[others++] = *other;
    kept->components.count = others;
    if (wanted.quantity && others < MOST_COMPONENTS)
        LEY_PUSH(&kept->components, wanted);
}

void ley_do_want_component(ley_game *game, const ley_command *command)
{
    uint32_t amount = command->amount < MOST_WANTED ? command->amount : MOST_WANTED;
    ley_game_send(
        game, &(ley_message){.kind = LEY_MSG_WANT_COMPONENT, .component = {command->id, amount}});
}

/* ---- Hearing ---- */

static void take_description(ley_preferences *kept, const ley_player_options *options)
{
    take_option_words(kept, options);
    for (uint32_t i = 0; i < options->shortcut_count; i++)
        take_shortcut(kept, options->shortcuts[i].slot, options->shortcuts[i].guid);
    for (uint32_t bar = 0; bar < LEY_SPELL_BARS; bar++)
        for (uint32_t i = 0; i < options->spell_bars[bar].count; i++)
            put_on_bar(kept, (ley_msg_spell_bar){options->spell_bars[bar].spells[i], i, bar});
    kept->spell_filters =
        options->flags & LEY_OPTIONS_SPELL_FILTERS ? options->spell_filters : LEY_SPELL_FILTER_ALL;
    for (size_t i = 0; i < options->component_count; i++)
        take_wanted(kept, options->components[i]);
}

void ley_preferences_hear(ley_game *game, const ley_message *message)
{
    ley_preferences *kept = &game->sheet.preferences;
    switch (message->kind) {
    case LEY_MSG_PLAYER_DESCRIPTION:
        take_description(kept, &message->player.options);
        break;
    case LEY_MSG_SET_OPTIONS:
        take_option_words(kept, &message->options);
        break;
    case LEY_MSG_SET_OPTION:
        take_option(kept, message->setting);
        break;
    case LEY_MSG_ADD_SHORTCUT:
        take_shortcut(kept, message->shortcut.slot, message->shortcut.guid);
        break;
    case LEY_MSG_REMOVE_SHORTCUT:
        take_shortcut(kept, message->value, 0);
        break;
    case LEY_MSG_ADD_TO_SPELL_BAR:
        put_on_bar(kept, message->spell_bar);
        break;
    case LEY_MSG_REMOVE_FROM_SPELL_BAR:
        if (message->spell_bar.bar < LEY_SPELL_BARS)
            take_off_bar(&kept->spell_bars[message->spell_bar.bar], message->spell_bar.spell);
        break;
    case LEY_MSG_SET_SPELL_FILTERS:
        kept->spell_filters = message->value;
        break;
    case LEY_MSG_WANT_COMPONENT:
        take_wanted(kept, message->component);
        break;
    default:
        break;
    }
}

void ley_preferences_clear(ley_game *game)
{
    for (size_t bar = 0; bar < LEY_SPELL_BARS; bar++)
        free(game->sheet.preferences.spell_bars[bar].items);
    free(game->sheet.preferences.components.items);
}
