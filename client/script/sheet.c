/* Natives that read the character's own numbers, and the settings that the server keeps. */
#include "interpreter.h"

#include <leyline/enchantments.h>
#include <leyline/preferences.h>
#include <leyline/sheet.h>

#include <math.h>

static void push_stat(lua_State *lua, const ley_game *game, const ley_stat *stat)
{
    static const char *const trainings[] = {"inactive", "untrained", "trained", "specialised"};
    lua_newtable(lua);
    ley_lua_set_integer(lua, "id", stat->id);
    ley_lua_set_string(lua, "name", stat->name);
    ley_lua_set_integer(lua, "base", stat->base);
    ley_lua_set_integer(lua, "current", stat->current);
    ley_lua_set_integer(lua, "ranks", stat->ranks);
    ley_lua_set_integer(lua, "experience", stat->experience);
    ley_price price = ley_sheet_price(game, stat, 1);
    if (price.ranks)
        ley_lua_set_integer(lua, "cost", price.experience);
    if (stat->kind == LEY_STAT_VITAL)
        ley_lua_set_integer(lua, "left", stat->left);
    if (stat->kind == LEY_STAT_SKILL)
        ley_lua_set_string(lua, "training", trainings[stat->training]);
    uint32_t credits;
    if (ley_sheet_training_price(game, stat, &credits))
        ley_lua_set_integer(lua, "credits", credits);
}

/* stats(number, kind) -> list */
static int native_stats(lua_State *lua)
{
    static const char *const kinds[] = {"attribute", "vital", "skill", NULL};
    const ley_game *game = ley_script_check_game(lua);
    ley_stat_kind kind = (ley_stat_kind)luaL_checkoption(lua, 2, NULL, kinds);
    lua_newtable(lua);
    for (uint32_t id = 0; id < LEY_SKILL_IDS; id++) {
        ley_stat stat = ley_sheet_stat(game, kind, id);
        if (stat.name) {
            push_stat(lua, game, &stat);
            ley_lua_append(lua);
        }
    }
    return 1;
}

/* property(number, type, key) -> value, or nil */
static int native_property(lua_State *lua)
{
    static const char *const types[LEY_PROPERTY_TYPES + 1] = {
        "int", "int64", "bool", "float", "string", "data_id", "guid", "position"};
    const ley_game *game = ley_script_check_game(lua);
    ley_property_type type = (ley_property_type)luaL_checkoption(lua, 2, NULL, types);
    const ley_property *value = ley_sheet_property(game, type, (uint32_t)luaL_checkinteger(lua, 3));
    if (!value)
        lua_pushnil(lua);
    else if (type == LEY_PROPERTY_INT)
        lua_pushinteger(lua, value->integer);
    else if (type == LEY_PROPERTY_INT64)
        lua_pushinteger(lua, value->integer64);
    else if (type == LEY_PROPERTY_BOOL)
        lua_pushboolean(lua, value->integer);
    else if (type == LEY_PROPERTY_FLOAT)
        lua_pushnumber(lua, value->real);
    else if (type == LEY_PROPERTY_STRING)
        lua_pushstring(lua, ley_text_to_utf8(value->text, fresh_scratch(lua)));
    else if (type == LEY_PROPERTY_POSITION)
        ley_lua_push_position(lua, value->position);
    else
        lua_pushinteger(lua, value->id);
    return 1;
}

/* experience(number) -> table */
static int native_experience(lua_State *lua)
{
    ley_experience experience = ley_sheet_experience(ley_script_check_game(lua));
    lua_newtable(lua);
    ley_lua_set_integer(lua, "level", experience.level);
    ley_lua_set_integer(lua, "credits", experience.skill_credits);
    ley_lua_set_integer(lua, "total", (lua_Integer)experience.total);
    ley_lua_set_integer(lua, "unspent", (lua_Integer)experience.unspent);
    ley_lua_set_integer(lua, "luminance", (lua_Integer)experience.luminance);
    if (experience.level_end)
        ley_lua_set_integer(lua, "next_level", (lua_Integer)experience.level_end);
    return 1;
}

/* burden(number) -> table */
static int native_burden(lua_State *lua)
{
    ley_burden burden = ley_sheet_burden(ley_script_check_game(lua));
    lua_newtable(lua);
    ley_lua_set_integer(lua, "carried", burden.carried);
    ley_lua_set_integer(lua, "capacity", burden.capacity);
    ley_lua_set_number(lua, "penalty", (double)burden.penalty);
    return 1;
}

/* enchantments(number) -> list */
static int native_enchantments(lua_State *lua)
{
    const ley_game *game = ley_script_check_game(lua);
    ley_active_spells spells = ley_sheet_enchantments(game);
    lua_newtable(lua);
    LEY_EACH (spell, &spells) {
        lua_newtable(lua);
        ley_lua_set_integer(lua, "spell", spell->wire.spell);
        ley_lua_set_integer(lua, "layer", spell->wire.layer);
        ley_lua_set_integer(lua, "category", spell->wire.category);
        ley_lua_set_integer(lua, "caster", spell->wire.caster);
        ley_lua_set_number(lua, "value", (double)spell->wire.stat_value);
        ley_lua_set_number(lua, "left", fmax(spell->ends - ley_game_status_of(game).now, 0));
        ley_lua_set_boolean(lua, "helpful", spell->helpful);
        ley_lua_set_boolean(lua, "surpassed", spell->surpassed);
        ley_lua_append(lua);
    }
    return 1;
}

/* vitae(number) -> percent, experience */
static int native_vitae(lua_State *lua)
{
    ley_vitae vitae = ley_sheet_vitae(ley_script_check_game(lua));
    lua_pushinteger(lua, vitae.percent);
    lua_pushinteger(lua, vitae.experience);
    return 2;
}

/* cooldown(number, id) -> seconds */
static int native_cooldown(lua_State *lua)
{
    const ley_game *game = ley_script_check_game(lua);
    lua_pushnumber(lua, ley_sheet_cooldown(game, (uint32_t)luaL_checkinteger(lua, 2)));
    return 1;
}

/* titles(number) -> list */
static int native_titles(lua_State *lua)
{
    ley_titles titles = ley_sheet_titles(ley_script_check_game(lua));
    lua_newtable(lua);
    LEY_EACH (title, &titles) {
        lua_newtable(lua);
        ley_lua_set_integer(lua, "id", title->id);
        ley_lua_set_string(lua, "name", title->name);
        ley_lua_set_boolean(lua, "shown", title->id == titles.shown);
        ley_lua_append(lua);
    }
    return 1;
}

/* options(number) -> list */
static int native_options(lua_State *lua)
{
    const ley_game *game = ley_script_check_game(lua);
    lua_newtable(lua);
    for (ley_option option = 0; option < LEY_OPTION_COUNT; option++) {
        lua_newtable(lua);
        ley_lua_set_integer(lua, "id", option);
        ley_lua_set_string(lua, "name", ley_option_info_of(option)->name);
        ley_lua_set_boolean(lua, "on", ley_sheet_option(game, option));
        ley_lua_append(lua);
    }
    return 1;
}

static void set_pair(lua_State *lua, uint32_t key, uint32_t value)
{
    lua_pushinteger(lua, value);
    lua_rawseti(lua, -2, key);
}

/* shortcuts(number) -> guids by place */
static int native_shortcuts(lua_State *lua)
{
    const ley_game *game = ley_script_check_game(lua);
    lua_newtable(lua);
    for (uint32_t place = 0; place < LEY_SHORTCUTS; place++)
        if (ley_sheet_shortcut(game, place))
            set_pair(lua, place, ley_sheet_shortcut(game, place));
    return 1;
}

/* spell_bar(number, bar) -> list */
static int native_spell_bar(lua_State *lua)
{
    const ley_game *game = ley_script_check_game(lua);
    ley_spell_list bar = ley_sheet_spell_bar(game, (uint32_t)luaL_checkinteger(lua, 2));
    lua_newtable(lua);
    for (uint32_t i = 0; i < bar.count; i++)
        set_pair(lua, i + 1, bar.spells[i]);
    return 1;
}

/* spell_filters(number) -> bits */
static int native_spell_filters(lua_State *lua)
{
    lua_pushinteger(lua, ley_sheet_spell_filters(ley_script_check_game(lua)));
    return 1;
}

/* wanted_components(number) -> amounts by class */
static int native_wanted_components(lua_State *lua)
{
    ley_wanted_components wanted = ley_sheet_wanted_components(ley_script_check_game(lua));
    lua_newtable(lua);
    LEY_EACH (item, &wanted)
        set_pair(lua, item->component, item->quantity);
    return 1;
}

const luaL_Reg ley_script_sheet_natives[] = {
    {"stats", native_stats},
    {"property", native_property},
    {"experience", native_experience},
    {"burden", native_burden},
    {"enchantments", native_enchantments},
    {"vitae", native_vitae},
    {"cooldown", native_cooldown},
    {"titles", native_titles},
    {"options", native_options},
    {"shortcuts", native_shortcuts},
    {"spell_bar", native_spell_bar},
    {"spell_filters", native_spell_filters},
    {"wanted_components", native_wanted_components},
    {0},
};
