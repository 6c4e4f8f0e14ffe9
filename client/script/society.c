/* Natives that read fellowships, allegiances, trade and player killing. */
#include "interpreter.h"

#include <leyline/society.h>

static void push_fellow(lua_State *lua, const ley_fellow *fellow)
{
    static const char *const names[LEY_VITALS][2] = {
        {"health", "max_health"}, {"stamina", "max_stamina"}, {"mana", "max_mana"}};
    lua_newtable(lua);
    ley_lua_set_integer(lua, "guid", fellow->who.guid);
    ley_lua_set_string(lua, "name", fellow->who.name);
    ley_lua_set_integer(lua, "level", fellow->level);
    for (size_t i = 0; i < LEY_VITALS; i++) {
        ley_lua_set_integer(lua, names[i][0], fellow->vitals[i]);
        ley_lua_set_integer(lua, names[i][1], fellow->max_vitals[i]);
    }
}

/* fellowship(number) -> table or nil */
static int native_fellowship(lua_State *lua)
{
    const ley_fellowship *fellowship = ley_game_fellowship(ley_script_check_game(lua));
    if (!fellowship)
        return 0;
    lua_newtable(lua);
    ley_lua_set_string(lua, "name", fellowship->name);
    ley_lua_set_integer(lua, "leader", fellowship->leader);
    ley_lua_set_boolean(lua, "sharing", fellowship->shares_experience);
    ley_lua_set_boolean(lua, "even", fellowship->shares_evenly);
    ley_lua_set_boolean(lua, "open", fellowship->is_open);
    ley_lua_set_boolean(lua, "locked", fellowship->is_locked);
    lua_newtable(lua);
    for (size_t i = 0; i < fellowship->count; i++) {
        push_fellow(lua, &fellowship->members[i]);
        ley_lua_append(lua);
    }
    lua_setfield(lua, -2, "members");
    return 1;
}

static void push_liege(lua_State *lua, const ley_liege *liege)
{
    lua_newtable(lua);
    ley_lua_set_integer(lua, "guid", liege->who.guid);
    ley_lua_set_string(lua, "name", liege->who.name);
    ley_lua_set_boolean(lua, "online", liege->who.online);
    ley_lua_set_integer(lua, "level", liege->level);
    ley_lua_set_integer(lua, "rank", liege->rank);
    ley_lua_set_integer(lua, "loyalty", liege->loyalty);
    ley_lua_set_integer(lua, "leadership", liege->leadership);
    ley_lua_set_integer(lua, "passed_up", liege->passed_up);
}

static void set_liege(lua_State *lua, const char *key, const ley_liege *liege)
{
    if (!liege->who.guid)
        return;
    push_liege(lua, liege);
    lua_setfield(lua, -2, key);
}

/* allegiance(number) -> table or nil */
static int native_allegiance(lua_State *lua)
{
    const ley_allegiance *tree = ley_game_allegiance(ley_script_check_game(lua));
    if (!tree)
        return 0;
    lua_newtable(lua);
    ley_lua_set_string(lua, "name", tree->name);
    ley_lua_set_integer(lua, "members", tree->members);
    ley_lua_set_integer(lua, "followers", tree->followers);
    ley_lua_set_boolean(lua, "hometown", tree->has_hometown);
    set_liege(lua, "monarch", &tree->monarch);
    set_liege(lua, "patron", &tree->patron);
    set_liege(lua, "self", &tree->self);
    lua_newtable(lua);
    for (size_t i = 0; i < tree->vassal_count; i++) {
        push_liege(lua, &tree->vassals[i]);
        ley_lua_append(lua);
    }
    lua_setfield(lua, -2, "vassals");
    return 1;
}

/* allegiance_updates(number) -> integer */
static int native_allegiance_updates(lua_State *lua)
{
    lua_pushinteger(lua, ley_game_allegiance_updates(ley_script_check_game(lua)));
    return 1;
}

static void set_offer(lua_State *lua, const char *key, const ley_offer *offer)
{
    lua_newtable(lua);
    ley_lua_set_boolean(lua, "accepted", offer->accepted);
    for (size_t i = 0; i < offer->count; i++) {
        lua_pushinteger(lua, offer->items[i].guid);
        ley_lua_append(lua);
    }
    lua_setfield(lua, -2, key);
}

/* trade(number) -> table or nil */
static int native_trade(lua_State *lua)
{
    const ley_trade *trade = ley_game_trade(ley_script_check_game(lua));
    if (!trade)
        return 0;
    lua_newtable(lua);
    ley_lua_set_integer(lua, "partner", trade->partner);
    ley_lua_set_integer(lua, "revision", trade->revision);
    ley_lua_set_integer(lua, "swaps", trade->swaps);
    set_offer(lua, "own", &trade->own);
    set_offer(lua, "theirs", &trade->theirs);
    return 1;
}

/* killer_status(number, guid) -> string or nil */
static int native_killer_status(lua_State *lua)
{
    const ley_object *object =
        ley_game_object(ley_script_check_game(lua), (uint32_t)luaL_checkinteger(lua, 2));
    if (!object || !object->is_player)
        return 0;
    lua_pushstring(lua, object->description & LEY_DESC_PLAYER_KILLER ? "pk"
                        : object->description & LEY_DESC_PK_LITE     ? "pk_lite"
                        : object->description & LEY_DESC_FREE_PK     ? "free"
                                                                     : "npk");
    return 1;
}

const luaL_Reg ley_script_society_natives[] = {
    {"fellowship", native_fellowship},
    {"allegiance", native_allegiance},
    {"allegiance_updates", native_allegiance_updates},
    {"trade", native_trade},
    {"killer_status", native_killer_status},
    {0},
};
