/* Natives that read chat, and what the server tells and asks the player. */
#include "interpreter.h"

/* chat_line(number, line) -> table, or nil if it is no longer kept. Lines count from 1. */
static int native_chat_line(lua_State *lua)
{
    lua_Integer number = luaL_checkinteger(lua, 2);
    const ley_chat_line *line = ley_game_chat_line(ley_script_check_game(lua), (size_t)number - 1);
    if (!line)
        return 0;
    lua_newtable(lua);
    ley_lua_set_integer(lua, "number", number);
    ley_lua_set_integer(lua, "type", line->type);
    ley_lua_set_number(lua, "time", line->time);
    ley_lua_set_string(lua, "channel", line->channel);
    ley_lua_set_string(lua, "speaker", line->speaker[0] ? line->speaker : NULL);
    ley_lua_set_string(lua, "text", line->text);
    ley_lua_set_string(lua, "phrase", line->phrase);
    return 1;
}

static int push_people(lua_State *lua, const ley_acquaintance *people, size_t count)
{
    lua_newtable(lua);
    for (size_t i = 0; i < count; i++) {
        lua_newtable(lua);
        ley_lua_set_integer(lua, "guid", people[i].guid);
        ley_lua_set_string(lua, "name", people[i].name);
        ley_lua_set_boolean(lua, "online", people[i].online);
        ley_lua_set_boolean(lua, "account", people[i].whole_account);
        ley_lua_append(lua);
    }
    return 1;
}

/* friends(number) -> list */
static int native_friends(lua_State *lua)
{
    ley_circle circle = ley_game_circle(ley_script_check_game(lua));
    return push_people(lua, circle.friends, circle.friend_count);
}

/* squelched(number) -> list */
static int native_squelched(lua_State *lua)
{
    ley_circle circle = ley_game_circle(ley_script_check_game(lua));
    return push_people(lua, circle.squelched, circle.squelched_count);
}

/* question(number) -> table or nil */
static int native_question(lua_State *lua)
{
    const ley_question *question = ley_game_question(ley_script_check_game(lua));
    if (!question)
        return 0;
    lua_newtable(lua);
    ley_lua_set_string(lua, "title", question->title);
    ley_lua_set_string(lua, "text", question->text);
    ley_lua_set_boolean(lua, "notice", question->is_notice);
    return 1;
}

const luaL_Reg ley_script_talk_natives[] = {
    {"chat_line", native_chat_line},
    {"friends", native_friends},
    {"squelched", native_squelched},
    {"question", native_question},
    {0},
};
