/* A Lua state with limits on its time and memory, resumed once a frame. */
#include "interpreter.h"

#include <leyline/embedded.h>
#include <leyline/os.h>

#include <ctype.h>
#include <lualib.h>
#include <string.h>

enum {
    MEMORY_LIMIT = 256 << 20, /* bytes */
    STEP_LIMIT = 5,           /* seconds without waiting; a server drops a link silent for 60 */
    CLOCK_INTERVAL = 1000,    /* instructions between looks at the clock */
};

extern const ley_embedded_file ley_script_files[];

static void *allocate(void *context, void *block, size_t old_size, size_t size)
{
    ley_script *script = context;
    size_t others = script->memory - (block ? old_size : 0);
    if (size > MEMORY_LIMIT - others)
        return NULL;
    void *fresh = NULL;
    if (size == 0)
        free(block);
    else if (!(fresh = realloc(block, size)))
        return NULL;
    script->memory = others + size;
    return fresh;
}

static void stop_if_late(lua_State *lua, lua_Debug *event)
{
    (void)event;
    if (ley_clock_now() < script_of(lua)->deadline)
        return;
    /* From now on every instruction fails, so that no pcall can carry on. */
    lua_sethook(lua, stop_if_late, LUA_MASKCOUNT, 1);
    lua_pushfstring(lua, "ran for %d s without waiting; call ley.wait in long loops", STEP_LIMIT);
    lua_error(lua);
}

static int native_now(lua_State *lua)
{
    lua_pushnumber(lua, script_of(lua)->now);
    return 1;
}

/* fail(message): why the script is about to end. */
static int native_fail(lua_State *lua)
{
    const char *message = luaL_checkstring(lua, 1);
    script_of(lua)->failed = true;
    ley_fail(&script_of(lua)->failure, "%.*s", (int)strcspn(message, "\r\n"), message);
    return 0;
}

/* write(line). It may quote a server, whose text must not drive the terminal. */
static int native_write(lua_State *lua)
{
    FILE *output = script_of(lua)->desc.output;
    if (!output)
        return 0;
    for (const char *c = luaL_checkstring(lua, 1); *c; c++)
        fputc(iscntrl((unsigned char)*c) && *c != '\t' && *c != '\n' ? ' ' : *c, output);
    fputc('\n', output);
    fflush(output);
    return 0;
}

/* io, os and package are never opened. The prelude hides what else a script may not have. */
static void open_libraries(lua_State *lua)
{
    static const luaL_Reg libraries[] = {
        {LUA_GNAME, luaopen_base},          {LUA_TABLIBNAME, luaopen_table},
        {LUA_STRLIBNAME, luaopen_string},   {LUA_MATHLIBNAME, luaopen_math},
        {LUA_UTF8LIBNAME, luaopen_utf8},    {LUA_DBLIBNAME, luaopen_debug},
        {LUA_COLIBNAME, luaopen_coroutine},
    };
    for (size_t i = 0; i < LEY_COUNT(libraries); i++) {
        luaL_requiref(lua, libraries[i].name, libraries[i].func, true);
        lua_pop(lua, 1);
    }
}

static void push_natives(lua_State *lua)
{
    static const luaL_Reg natives[] = {
        {"now", native_now},
        {"fail", native_fail},
        {"write", native_write},
        {0},
    };
    lua_newtable(lua);
    luaL_setfuncs(lua, natives, 0);
#define ADD(name) luaL_setfuncs(lua, ley_script_##name##_natives, 0);
    LEY_SCRIPT_NATIVES(ADD)
#undef ADD
}

static void push_login(lua_State *lua, ley_login login)
{
    lua_newtable(lua);
    ley_lua_set_string(lua, "account", login.account);
    ley_lua_set_string(lua, "password", login.password);
    ley_lua_set_string(lua, "character", login.character);
    ley_lua_set_boolean(lua, "create", login.create);
}

/* Leaves the thread ready to call prelude(script, natives, login, file...). */
static bool prepare_thread(ley_script *script, ley_error *error)
{
    const ley_script_desc *desc = &script->desc;
    lua_State *thread = script->thread;
    const ley_embedded_file *file = ley_script_files; /* the prelude is the first */
    if (!ley_lua_load(thread, file->name, file->content, true, error))
        return false;
    if (desc->source.data ? !ley_lua_load(thread, desc->path, desc->source, false, error)
                          : !ley_lua_load_file(thread, desc->path, error))
        return false;
    push_natives(thread);
    push_login(thread, desc->login);
    while ((++file)->name)
        if (!ley_lua_load(thread, file->name, file->content, true, error))
            return false;
    return true;
}

ley_script *ley_script_open(const ley_script_desc *desc, ley_error *error)
{
    ley_script *script = LEY_NEW(ley_script);
    script->desc = *desc;
    script->lua = lua_newstate(allocate, script);
    *(ley_script **)lua_getextraspace(script->lua) = script;
    open_libraries(script->lua);
    script->thread = lua_newthread(script->lua);
    lua_sethook(script->thread, stop_if_late, LUA_MASKCOUNT, CLOCK_INTERVAL);
    if (prepare_thread(script, error))
        return script;
    ley_script_close(script);
    return NULL;
}

void ley_script_close(ley_script *script)
{
    if (!script)
        return;
    lua_close(script->lua);
    ley_arena_free(&script->scratch);
    free(script);
}

lua_State *ley_script_lua(const ley_script *script)
{
    return script->lua;
}

ley_script_state ley_script_step(ley_script *script, double now, ley_error *error)
{
    lua_State *thread = script->thread;
    script->now = now;
    script->deadline = ley_clock_now() + STEP_LIMIT;
    int arguments = lua_status(thread) == LUA_YIELD ? 0 : lua_gettop(thread) - 1;
    int results;
    int status = lua_resume(thread, script->lua, arguments, &results);
    if (status == LUA_YIELD)
        return LEY_SCRIPT_RUNNING;
    if (status == LUA_OK)
        return LEY_SCRIPT_DONE;
    /* Lua calls no error handler when memory runs out, so the prelude cannot say where it did. */
    if (!script->failed)
        ley_fail(&script->failure, "%s needs more than %d MB", script->desc.path,
                 MEMORY_LIMIT >> 20);
    *error = script->failure;
    return LEY_SCRIPT_FAILED;
}
