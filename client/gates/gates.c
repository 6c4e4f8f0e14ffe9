/* All the gates run as one script, library/runner.lua, so that the two characters log in once. */
#include "host.h"

#include <leyline/embedded.h>
#include <leyline/os.h>

#include <string.h>

extern const ley_embedded_file ley_gates_library[], ley_gates_suite[];

static int push_embedded(lua_State *lua, const ley_embedded_file *files, bool library)
{
    const char *name = luaL_checkstring(lua, 1);
    ley_bytes source = ley_embedded_find(files, name);
    if (!source.data)
        return 0;
    ley_error error;
    if (!ley_lua_load(lua, name, source, library, &error))
        return luaL_error(lua, "%s", error.message);
    return 1;
}

/* library(file) -> function */
static int native_library(lua_State *lua)
{
    return push_embedded(lua, ley_gates_library, true);
}

/* built_in(file) -> function or nil */
static int native_built_in(lua_State *lua)
{
    return push_embedded(lua, ley_gates_suite, false);
}

/* compile(path) -> function */
static int native_compile(lua_State *lua)
{
    ley_error error;
    if (!ley_lua_load_file(lua, luaL_checkstring(lua, 1), &error))
        return luaL_error(lua, "%s", error.message);
    return 1;
}

static int native_interrupted(lua_State *lua)
{
    lua_pushboolean(lua, gates_of(lua)->interrupted);
    return 1;
}

/* key(action, down) */
static int native_key(lua_State *lua)
{
    const ley_gates_desc *desc = &gates_of(lua)->desc;
    const char *action = luaL_checkstring(lua, 1);
    if (!desc->press(desc->context, action, lua_toboolean(lua, 2)))
        return luaL_error(lua, "there is no key for '%s'", action);
    return 0;
}

/* shown() -> the guid of the player whose game is drawn */
static int native_shown(lua_State *lua)
{
    const ley_game *game = ley_view_game(gates_of(lua)->desc.view);
    lua_pushinteger(lua, game ? ley_game_status_of(game).player : 0);
    return 1;
}

static void set_account(lua_State *lua, const char *role, const ley_account *account)
{
    lua_newtable(lua);
    ley_lua_set_string(lua, "account", account->name);
    ley_lua_set_string(lua, "password", account->password);
    lua_setfield(lua, -2, role);
}

static void append_string(lua_State *lua, const char *text)
{
    lua_pushstring(lua, text);
    ley_lua_append(lua);
}

static void set_settings(lua_State *lua, const ley_gates_desc *desc)
{
    ley_lua_set_string(lua, "server", desc->server);
    ley_lua_set_string(lua, "folder", desc->folder);
    ley_lua_set_string(lua, "world_file", desc->world_file);
    set_account(lua, "actor", &desc->accounts.actor);
    set_account(lua, "observer", &desc->accounts.observer);

    lua_newtable(lua);
    for (size_t i = 0; i < desc->name_count; i++)
        append_string(lua, desc->names[i]);
    lua_setfield(lua, -2, "names");

    lua_newtable(lua);
    for (const ley_embedded_file *file = ley_gates_suite; file->name; file++)
        append_string(lua, file->name);
    lua_setfield(lua, -2, "suite");
}

static void add_host(ley_gates *gates)
{
    static const luaL_Reg natives[] = {
        {"library", native_library},
        {"built_in", native_built_in},
        {"compile", native_compile},
        {"interrupted", native_interrupted},
        {"key", native_key},
        {"shown", native_shown},
        {0},
    };
    const luaL_Reg *const families[] = {natives,
                                        ley_gates_picture_natives,
                                        ley_gates_report_natives,
                                        ley_gates_solid_natives,
                                        ley_gates_survey_natives,
                                        ley_gates_watch_natives};
    lua_State *lua = ley_script_lua(gates->script);
    lua_newtable(lua);
    for (size_t i = 0; i < LEY_COUNT(families); i++) {
        lua_pushlightuserdata(lua, gates);
        luaL_setfuncs(lua, families[i], 1);
    }
    set_settings(lua, &gates->desc);
    lua_setglobal(lua, "host");
}

ley_gates *ley_gates_open(const ley_gates_desc *desc, ley_error *error)
{
    /* No gate sees `host`. The tail call leaves no line here for an error to be blamed on. */
    static const char start[] = "local own = host; host = nil\n"
                                "return own.library('runner.lua')(own)";
    if (!ley_folder_make(desc->folder, error))
        return NULL;
    ley_script *script = ley_script_open(
        &(ley_script_desc){
            .path = "gates",
            .source = {(const uint8_t *)start, strlen(start)},
            .party = desc->party,
            .view = desc->view,
            .renderer = desc->renderer,
            .folder = desc->folder,
            .output = desc->output,
        },
        error);
    if (!script)
        return NULL;
    ley_gates *gates = LEY_NEW(ley_gates);
    gates->desc = *desc;
    gates->script = script;
    add_host(gates);
    return gates;
}

void ley_gates_close(ley_gates *gates)
{
    ley_script_close(gates->script);
    ley_watch_free(&gates->watch);
    ley_gates_free_report(gates);
    ley_gates_free_survey(gates);
    ley_arena_free(&gates->scratch);
    free(gates);
}

ley_script_state ley_gates_step(ley_gates *gates, double now, ley_error *error)
{
    return ley_script_step(gates->script, now, error);
}

void ley_gates_interrupt(ley_gates *gates)
{
    gates->interrupted = true;
}
