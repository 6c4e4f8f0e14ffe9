/* Natives for logging a character in and reading its status. */
#include "interpreter.h"

ley_session *ley_script_check_session(lua_State *lua)
{
    ley_party *party = script_of(lua)->desc.party;
    lua_Integer number = lua_tointeger(lua, 1);
    if (number < 1 || (size_t)number > ley_party_count(party))
        luaL_error(lua, "expected a character; call its methods with a colon, as in me:jump()");
    return ley_party_member(party, (size_t)number - 1);
}

/* join(login) -> number */
static int native_join(lua_State *lua)
{
    ley_script_desc *desc = &script_of(lua)->desc;
    ley_login login = {
        .account = ley_lua_get_string(lua, 1, "account", NULL),
        .password = ley_lua_get_string(lua, 1, "password", NULL),
        .character = ley_lua_get_string(lua, 1, "character", NULL),
        .create = ley_lua_get_boolean(lua, 1, "create"),
        .choose = ley_lua_get_boolean(lua, 1, "choose"),
    };
    if (!login.account || !login.password)
        return luaL_error(lua, "a login needs an account and a password");
    ley_error error;
    ley_session *session = ley_party_join(desc->party, &login, desc->recording, &error);
    if (!session)
        return luaL_error(lua, "%s", error.message);
    desc->recording = NULL;
    if (desc->view && ley_party_count(desc->party) == 1)
        ley_view_follow(desc->view, ley_session_game(session));
    lua_pushinteger(lua, (lua_Integer)ley_party_count(desc->party));
    return 1;
}

/* status(number) -> table */
static int native_status(lua_State *lua)
{
    static const char *const phases[] = {
        [LEY_PHASE_CONNECTING] = "connecting", [LEY_PHASE_CHOOSING] = "choosing",
        [LEY_PHASE_ARRIVING] = "arriving",     [LEY_PHASE_PLAYING] = "playing",
        [LEY_PHASE_LEAVING] = "leaving",       [LEY_PHASE_OVER] = "over",
    };
    const ley_session *session = ley_script_check_session(lua);
    ley_game_status status = ley_game_status_of(ley_session_game(session));
    lua_newtable(lua);
    ley_lua_set_string(lua, "phase", phases[status.phase]);
    ley_lua_set_string(lua, "failure", ley_session_failure(session));
    ley_lua_set_integer(lua, "guid", status.player);
    ley_lua_set_integer(lua, "arrivals", status.arrivals);
    ley_lua_set_integer(lua, "uses", status.uses);
    ley_lua_set_integer(lua, "examined", status.examined);
    ley_lua_set_integer(lua, "heard", (lua_Integer)ley_game_chat_count(ley_session_game(session)));
    ley_lua_set_integer(lua, "patches_due", (lua_Integer)status.patches_due);
    ley_lua_set_number(lua, "round_trip", status.link.round_trip);
    return 1;
}

/* lose_link(number) */
static int native_lose_link(lua_State *lua)
{
    ley_session_lose_link(ley_script_check_session(lua));
    return 0;
}

const luaL_Reg ley_script_character_natives[] = {
    {"join", native_join},
    {"status", native_status},
    {"lose_link", native_lose_link},
    {0},
};
