/* Natives that read items, containers, vendors and books. */
#include "interpreter.h"

#include <leyline/appraisal.h>
#include <leyline/book.h>
#include <leyline/inventory.h>
#include <leyline/vendor.h>

static uint32_t check_guid(lua_State *lua)
{
    return (uint32_t)luaL_checkinteger(lua, 2);
}

/* Returns how many of them have yet to be described, and are left out. */
static size_t set_objects(lua_State *lua, const ley_game *game, const char *key, ley_guids list)
{
    size_t awaited = 0;
    lua_newtable(lua);
    for (size_t i = 0; i < list.count; i++) {
        const ley_object *object = ley_game_object(game, list.guids[i]);
        awaited += !object;
        if (object) {
            ley_script_push_object(lua, game, object);
            ley_lua_append(lua);
        }
    }
    lua_setfield(lua, -2, key);
    return awaited;
}

/* contents(number, guid) -> {items, packs, worn, whole} */
static int native_contents(lua_State *lua)
{
    const ley_game *game = ley_script_check_game(lua);
    ley_contents contents = ley_game_contents(game, check_guid(lua));
    lua_newtable(lua);
    size_t awaited = set_objects(lua, game, "items", contents.items);
    awaited += set_objects(lua, game, "packs", contents.packs);
    awaited += set_objects(lua, game, "worn", contents.worn);
    ley_lua_set_boolean(lua, "whole", !awaited);
    return 1;
}

/* things(number) -> {busy, failures, money, container} */
static int native_things(lua_State *lua)
{
    const ley_game *game = ley_script_check_game(lua);
    lua_newtable(lua);
    ley_lua_set_boolean(lua, "busy", ley_game_errands(game).busy);
    ley_lua_set_integer(lua, "failures", ley_game_errands(game).failures);
    ley_lua_set_integer(lua, "money", ley_game_money(game));
    if (ley_game_open_container(game))
        ley_lua_set_integer(lua, "container", ley_game_open_container(game));
    return 1;
}

/* item_mana(number, guid) -> fraction or nothing */
static int native_item_mana(lua_State *lua)
{
    float mana = ley_game_item_mana(ley_script_check_game(lua), check_guid(lua));
    lua_pushnumber(lua, mana);
    return mana >= 0;
}

/* vendor(number) -> table or nothing */
static int native_vendor(lua_State *lua)
{
    const ley_game *game = ley_script_check_game(lua);
    const ley_vendor *vendor = ley_game_vendor(game);
    if (!vendor)
        return 0;
    lua_newtable(lua);
    ley_lua_set_integer(lua, "guid", vendor->guid);
    ley_lua_set_string(lua, "currency", vendor->currency_name);
    lua_newtable(lua);
    for (const ley_ware *ware = vendor->wares; ware < vendor->wares + vendor->ware_count; ware++) {
        ley_script_push_object(lua, game, &ware->object);
        ley_lua_set_integer(lua, "supply", ware->supply);
        for (size_t i = 0; i < vendor->list_count; i++)
            if (vendor->list[i].guid == ware->object.guid)
                ley_lua_set_integer(lua, "listed", vendor->list[i].amount);
        ley_lua_append(lua);
    }
    lua_setfield(lua, -2, "wares");
    return 1;
}

/* vendor_price(number, guid, amount) -> what a ware costs or a belonging fetches, or nothing */
static int native_vendor_price(lua_State *lua)
{
    const ley_game *game = ley_script_check_game(lua);
    const ley_vendor *vendor = ley_game_vendor(game);
    const ley_ware *ware = ley_vendor_ware(vendor, check_guid(lua));
    uint32_t amount = (uint32_t)luaL_optinteger(lua, 3, 1);
    if (ware)
        lua_pushinteger(lua, (lua_Integer)ley_vendor_charge(vendor, ware, amount));
    else if (!ley_game_why_not_sell(game, check_guid(lua)))
        lua_pushinteger(lua, ley_vendor_offer(vendor, ley_game_object(game, check_guid(lua))));
    else
        return 0;
    return 1;
}

/* book(number) -> table or nothing */
static int native_book(lua_State *lua)
{
    const ley_book *book = ley_game_book(ley_script_check_game(lua));
    if (!book)
        return 0;
    lua_newtable(lua);
    ley_lua_set_integer(lua, "guid", book->guid);
    ley_lua_set_integer(lua, "page_limit", book->page_limit);
    lua_newtable(lua);
    for (size_t i = 0; i < book->page_count; i++) {
        lua_newtable(lua);
        ley_lua_set_string(lua, "author", book->pages[i].author);
        ley_lua_set_string(lua, "text", book->pages[i].text);
        ley_lua_set_boolean(lua, "writable", book->pages[i].writable);
        ley_lua_append(lua);
    }
    lua_setfield(lua, -2, "pages");
    return 1;
}

/* appraisal(number) -> table or nothing */
static int native_appraisal(lua_State *lua)
{
    static const char *const kinds[] = {"plain", "raised", "lowered", "spell", "heading", "prose"};
    const ley_appraisal *appraisal = ley_game_appraisal(ley_script_check_game(lua));
    if (!appraisal)
        return 0;
    lua_newtable(lua);
    ley_lua_set_integer(lua, "guid", appraisal->guid);
    ley_lua_set_boolean(lua, "succeeded", appraisal->succeeded);
    ley_lua_set_string(lua, "inscription", appraisal->inscription);
    ley_lua_set_string(lua, "scribe", appraisal->scribe);
    lua_newtable(lua);
    for (size_t i = 0; i < appraisal->line_count; i++) {
        lua_newtable(lua);
        ley_lua_set_string(lua, "kind", kinds[appraisal->lines[i].kind]);
        ley_lua_set_string(lua, "label", appraisal->lines[i].label);
        ley_lua_set_string(lua, "value", appraisal->lines[i].value);
        ley_lua_append(lua);
    }
    lua_setfield(lua, -2, "lines");
    return 1;
}

/* salvaged(number) -> list */
static int native_salvaged(lua_State *lua)
{
    ley_salvage_yields yields = ley_game_salvaged(ley_script_check_game(lua));
    lua_newtable(lua);
    for (size_t i = 0; i < yields.count; i++) {
        lua_newtable(lua);
        ley_lua_set_string(lua, "material", ley_material_name(yields.items[i].material));
        ley_lua_set_integer(lua, "units", yields.items[i].units);
        ley_lua_set_number(lua, "workmanship", yields.items[i].workmanship);
        ley_lua_append(lua);
    }
    return 1;
}

const luaL_Reg ley_script_things_natives[] = {
    {"contents", native_contents},
    {"things", native_things},
    {"item_mana", native_item_mana},
    {"vendor", native_vendor},
    {"vendor_price", native_vendor_price},
    {"book", native_book},
    {"appraisal", native_appraisal},
    {"salvaged", native_salvaged},
    {0},
};
