/* Natives that write the report's two files. Each is rewritten whole after every gate. */
#include "host.h"

#include <leyline/os.h>
#include <leyline/text.h>

#include <cJSON.h>
#include <math.h>
#include <string.h>

enum { REPORT_VERSION = 1 };

static bool save(ley_gates *gates, const char *name, const char *text, ley_error *error)
{
    ley_arena_reset(&gates->scratch);
    const char *path = ley_format(&gates->scratch, "%s/%s", gates->desc.folder, name);
    return ley_file_save(path, (ley_bytes){(const uint8_t *)text, strlen(text)}, error);
}

/* Calls `add` with each item of the result's list called `key` on top of the stack. */
static void add_each(lua_State *lua, const char *key, cJSON *json,
                     void (*add)(lua_State *lua, cJSON *json))
{
    lua_getfield(lua, 1, key);
    for (lua_Integer i = 1; lua_geti(lua, -1, i) != LUA_TNIL; i++) {
        add(lua, json);
        lua_pop(lua, 1);
    }
    lua_pop(lua, 2);
}

static void add_measure(lua_State *lua, cJSON *measures)
{
    const double thousandths = 1000;
    double value = round(ley_lua_get_number(lua, -1, "value", 0) * thousandths) / thousandths;
    cJSON_AddNumberToObject(measures, ley_lua_get_string(lua, -1, "name", ""), value);
}

static void add_shot(lua_State *lua, cJSON *shots)
{
    cJSON_AddItemToArray(shots, cJSON_CreateString(ley_lua_get_string(lua, -1, "file", "")));
}

static cJSON *new_report(const char *server)
{
    cJSON *report = cJSON_CreateObject();
    cJSON_AddNumberToObject(report, "version", REPORT_VERSION);
    cJSON_AddStringToObject(report, "server", server);
    cJSON_AddArrayToObject(report, "gates");
    return report;
}

/* report(result): adds one gate to report.json. */
static int native_report(lua_State *lua)
{
    ley_gates *gates = gates_of(lua);
    if (!gates->report)
        gates->report = new_report(gates->desc.server);
    cJSON *gate = cJSON_CreateObject();
    cJSON_AddItemToArray(cJSON_GetObjectItem(gates->report, "gates"), gate);

    const char *verdict = ley_lua_get_string(lua, 1, "verdict", "");
    const char *reason = ley_lua_get_string(lua, 1, "reason", NULL);
    cJSON_AddStringToObject(gate, "name", ley_lua_get_string(lua, 1, "name", ""));
    cJSON_AddBoolToObject(gate, "passed", strcmp(verdict, "passed") == 0);
    cJSON_AddBoolToObject(gate, "skipped", strcmp(verdict, "skipped") == 0);
    if (reason)
        cJSON_AddStringToObject(gate, "reason", reason);
    add_each(lua, "measures", cJSON_AddObjectToObject(gate, "measures"), add_measure);
    add_each(lua, "shots", cJSON_AddArrayToObject(gate, "shots"), add_shot);

    ley_error error;
    char *text = cJSON_Print(gates->report);
    bool saved = save(gates, "report.json", text, &error);
    cJSON_free(text);
    return saved ? 0 : luaL_error(lua, "%s", error.message);
}

/* save_page(html) */
static int native_save_page(lua_State *lua)
{
    ley_error error;
    bool saved = save(gates_of(lua), "index.html", luaL_checkstring(lua, 1), &error);
    return saved ? 0 : luaL_error(lua, "%s", error.message);
}

void ley_gates_free_report(ley_gates *gates)
{
    cJSON_Delete(gates->report);
}

const luaL_Reg ley_gates_report_natives[] = {
    {"report", native_report},
    {"save_page", native_save_page},
    {0},
};
