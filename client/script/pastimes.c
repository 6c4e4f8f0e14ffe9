/* Natives that read houses, chess and contracts. */
#include "interpreter.h"

#include <leyline/chess.h>
#include <leyline/contracts.h>
#include <leyline/house.h>

static void set_dues(lua_State *lua, const char *key, const ley_dues *dues)
{
    lua_newtable(lua);
    for (size_t i = 0; i < dues->count; i++) {
        lua_newtable(lua);
        ley_lua_set_integer(lua, "class", dues->items[i].class_id);
        ley_lua_set_string(lua, "name", dues->items[i].name);
        ley_lua_set_integer(lua, "needed", dues->items[i].needed);
        ley_lua_set_integer(lua, "paid", dues->items[i].paid);
        ley_lua_append(lua);
    }
    lua_setfield(lua, -2, key);
}

/* dwelling(number) -> table or nil */
static int native_dwelling(lua_State *lua)
{
    const ley_dwelling *dwelling = ley_game_dwelling(ley_script_check_game(lua));
    if (!dwelling)
        return 0;
    lua_newtable(lua);
    ley_lua_set_integer(lua, "guid", dwelling->crystal);
    ley_lua_set_string(lua, "kind", dwelling->kind);
    ley_lua_set_string(lua, "owner", dwelling->owner);
    ley_lua_set_boolean(lua, "for_sale", dwelling->is_for_sale);
    set_dues(lua, "price", &dwelling->price);
    set_dues(lua, "upkeep", &dwelling->upkeep);
    return 1;
}

/* house(number) -> table or nil */
static int native_house(lua_State *lua)
{
    const ley_house *house = ley_game_house(ley_script_check_game(lua));
    if (!house)
        return 0;
    lua_newtable(lua);
    ley_lua_set_string(lua, "kind", house->kind);
    ley_lua_set_integer(lua, "cell", house->cell);
    ley_lua_set_integer(lua, "bought_at", house->bought_at);
    ley_lua_set_integer(lua, "period_ends", house->period_ends);
    set_dues(lua, "price", &house->price);
    set_dues(lua, "upkeep", &house->upkeep);
    return 1;
}

/* house_updates(number) -> integer */
static int native_house_updates(lua_State *lua)
{
    lua_pushinteger(lua, ley_game_house_updates(ley_script_check_game(lua)));
    return 1;
}

/* guests(number) -> table or nil */
static int native_guests(lua_State *lua)
{
    const ley_guest_list *guests = ley_game_guests(ley_script_check_game(lua));
    if (!guests)
        return 0;
    lua_newtable(lua);
    ley_lua_set_boolean(lua, "open", guests->is_open);
    ley_lua_set_boolean(lua, "allegiance", guests->admits_allegiance);
    ley_lua_set_boolean(lua, "allegiance_storage", guests->allegiance_may_use_storage);
    for (size_t i = 0; i < guests->count; i++) {
        lua_newtable(lua);
        ley_lua_set_integer(lua, "guid", guests->items[i].guid);
        ley_lua_set_string(lua, "name", guests->items[i].name);
        ley_lua_set_boolean(lua, "storage", guests->items[i].may_use_storage);
        ley_lua_append(lua);
    }
    return 1;
}

/* admitted(number, house, player) -> boolean */
static int native_admitted(lua_State *lua)
{
    lua_pushboolean(lua,
                    ley_game_admits(ley_script_check_game(lua), (uint32_t)luaL_checkinteger(lua, 2),
                                    (uint32_t)luaL_checkinteger(lua, 3)));
    return 1;
}

static const char *team_name(int team)
{
    return team == LEY_TEAM_WHITE ? "white" : team == LEY_TEAM_BLACK ? "black" : NULL;
}

/* chess(number) -> table or nil */
static int native_chess(lua_State *lua)
{
    static const char *const phases[] = {"waiting", "playing", "over"};
    const ley_chess *chess = ley_game_chess(ley_script_check_game(lua));
    if (!chess)
        return 0;
    lua_newtable(lua);
    ley_lua_set_integer(lua, "guid", chess->table);
    ley_lua_set_string(lua, "phase", phases[chess->phase]);
    ley_lua_set_string(lua, "side", team_name(chess->team));
    ley_lua_set_string(lua, "turn", team_name(chess->turn));
    ley_lua_set_string(lua, "squares", chess->board.squares);
    ley_lua_set_string(lua, "taken", chess->taken);
    ley_lua_set_integer(lua, "moves", chess->moves);
    ley_lua_set_boolean(lua, "moving", chess->is_moving);
    ley_lua_set_boolean(lua, "check", chess->in_check);
    ley_lua_set_boolean(lua, "mate", chess->in_check && chess->has_no_move);
    ley_lua_set_boolean(lua, "offered_draw", chess->offered_draw);
    ley_lua_set_string(lua, "winner",
                       chess->phase == LEY_CHESS_OVER ? team_name(chess->winner) : NULL);
    ley_lua_set_string(lua, "news", ley_chess_news(chess));
    return 1;
}

/* contracts(number) -> list */
static int native_contracts(lua_State *lua)
{
    const ley_game *game = ley_script_check_game(lua);
    lua_newtable(lua);
    for (size_t i = 0; i < ley_game_contract_count(game); i++) {
        ley_quest quest = ley_game_contract(game, i, fresh_scratch(lua));
        lua_newtable(lua);
        ley_lua_set_integer(lua, "id", quest.id);
        ley_lua_set_string(lua, "name", quest.name);
        ley_lua_set_string(lua, "description", quest.description);
        ley_lua_set_string(lua, "stage", quest.stage);
        ley_lua_set_integer(lua, "count", quest.count);
        ley_lua_set_string(lua, "progress", quest.progress);
        ley_lua_set_number(lua, "ends_in", quest.ends_in);
        ley_lua_set_number(lua, "repeats_in", quest.repeats_in);
        ley_lua_append(lua);
    }
    return 1;
}

const luaL_Reg ley_script_pastimes_natives[] = {
    {"dwelling", native_dwelling},           {"house", native_house},
    {"house_updates", native_house_updates}, {"guests", native_guests},
    {"admitted", native_admitted},           {"chess", native_chess},
    {"contracts", native_contracts},         {0},
};
