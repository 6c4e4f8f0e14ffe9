/* Natives that read targets, fighting and magic. */
#include "interpreter.h"

#include <leyline/fight.h>
#include <leyline/radar.h>
#include <leyline/spells.h>
#include <leyline/target.h>

/* fight(number) -> table */
static int native_fight(lua_State *lua)
{
    static const char *const stances[] = {"peace", "melee", "missile", "magic"};
    const ley_game *game = ley_script_check_game(lua);
    ley_fight fight = ley_game_fight(game);
    ley_target target = ley_game_target(game);
    ley_casting casting = ley_game_casting(game);
    lua_newtable(lua);
    ley_lua_set_string(lua, "stance", stances[ley_game_stance(game)]);
    if (target.guid)
        ley_lua_set_integer(lua, "target", target.guid);
    if (target.health >= 0)
        ley_lua_set_number(lua, "target_health", target.health);
    if (fight.ammunition >= 0)
        ley_lua_set_integer(lua, "ammunition", fight.ammunition);
    ley_lua_set_number(lua, "power", fight.power);
    ley_lua_set_number(lua, "bar", fight.bar);
    ley_lua_set_boolean(lua, "attacking", fight.attacking);
    ley_lua_set_boolean(lua, "casting", casting.spell);
    ley_lua_set_integer(lua, "casts", casting.ended);
    ley_lua_set_integer(lua, "refusal", casting.refusal);
    ley_lua_set_boolean(lua, "dead", ley_game_is_dead(game, ley_game_status_of(game).player));
    ley_lua_set_integer(lua, "kills", fight.kills);
    ley_lua_set_integer(lua, "deaths", fight.deaths);
    return 1;
}

/* coordinates(number) -> string, or nil in a dungeon */
static int native_coordinates(lua_State *lua)
{
    ley_position here;
    if (!ley_game_map_position(ley_script_check_game(lua), &here))
        return 0;
    lua_pushstring(lua, ley_coordinates_of(here.cell, fresh_scratch(lua)));
    return 1;
}

/* spells(number) -> list */
static int native_spells(lua_State *lua)
{
    ley_spell_book book = ley_game_spells(ley_script_check_game(lua));
    lua_newtable(lua);
    for (size_t i = 0; i < book.count; i++) {
        const ley_spell_record *spell = book.items[i];
        lua_newtable(lua);
        ley_lua_set_integer(lua, "id", spell->key);
        ley_lua_set_string(lua, "name", ley_text_to_utf8(spell->name, fresh_scratch(lua)));
        ley_lua_set_integer(lua, "school", spell->school);
        ley_lua_set_integer(lua, "level", ley_spell_level(spell));
        ley_lua_set_integer(lua, "mana", spell->base_mana);
        ley_lua_set_boolean(lua, "targeted", ley_spell_needs_target(spell));
        ley_lua_append(lua);
    }
    return 1;
}

/* formula(number, spell) -> list, or nil if the spell is not in the book */
static int native_formula(lua_State *lua)
{
    const ley_game *game = ley_script_check_game(lua);
    lua_Integer id = luaL_checkinteger(lua, 2);
    ley_spell_book book = ley_game_spells(game);
    size_t place = 0;
    while (place < book.count && book.items[place]->key != id)
        place++;
    if (place == book.count)
        return 0;
    ley_spell_formula formula = ley_game_formula(game, book.items[place], fresh_scratch(lua));
    lua_newtable(lua);
    ley_lua_set_boolean(lua, "focused", formula.focused);
    ley_lua_set_boolean(lua, "castable", formula.castable);
    for (size_t i = 0; i < formula.count; i++) {
        lua_newtable(lua);
        ley_lua_set_string(lua, "name", formula.items[i].name);
        ley_lua_set_integer(lua, "class", formula.items[i].class_id);
        ley_lua_set_boolean(lua, "missing", formula.items[i].missing);
        ley_lua_append(lua);
    }
    return 1;
}

const luaL_Reg ley_script_combat_natives[] = {
    {"fight", native_fight},
    {"coordinates", native_coordinates},
    {"spells", native_spells},
    {"formula", native_formula},
    {0},
};
