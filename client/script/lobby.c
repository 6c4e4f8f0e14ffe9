/* Natives that read the character list, and the character being made. */
#include "interpreter.h"

#include <leyline/lobby.h>

/* roster(number) -> table */
static int native_roster(lua_State *lua)
{
    ley_roster roster = ley_game_roster(ley_script_check_game(lua));
    lua_newtable(lua);
    ley_lua_set_boolean(lua, "open", roster.open);
    ley_lua_set_boolean(lua, "busy", roster.busy);
    ley_lua_set_string(lua, "account", roster.account);
    ley_lua_set_string(lua, "world", roster.world);
    ley_lua_set_integer(lua, "players", roster.players);
    ley_lua_set_integer(lua, "max_players", roster.max_players);
    ley_lua_set_integer(lua, "slots", roster.slots);
    ley_lua_set_integer(lua, "latest", roster.latest);
    ley_lua_set_integer(lua, "outcomes", roster.outcomes);
    ley_lua_set_string(lua, "refusal", roster.refusal);
    lua_newtable(lua);
    for (uint32_t i = 0; i < roster.count; i++) {
        lua_newtable(lua);
        ley_lua_set_integer(lua, "guid", roster.characters[i].guid);
        ley_lua_set_string(lua, "name", roster.characters[i].name);
        ley_lua_set_boolean(lua, "deleted", roster.characters[i].deleted);
        ley_lua_append(lua);
    }
    lua_setfield(lua, -2, "characters");
    return 1;
}

static void append_numbers(lua_State *lua, uint32_t first, uint32_t second, uint32_t third)
{
    const uint32_t numbers[] = {first, second, third};
    lua_newtable(lua);
    for (size_t i = 0; i < LEY_COUNT(numbers); i++) {
        lua_pushinteger(lua, numbers[i]);
        ley_lua_append(lua);
    }
    ley_lua_append(lua);
}

static void push_appearance(lua_State *lua, const ley_appearance *look)
{
    lua_newtable(lua);
    ley_lua_set_integer(lua, "palette", look->base_palette);
    lua_newtable(lua);
    for (uint32_t i = 0; i < look->sub_palette_count; i++)
        append_numbers(lua, look->sub_palettes[i].first, look->sub_palettes[i].count,
                       look->sub_palettes[i].palette);
    lua_setfield(lua, -2, "dyes");
    lua_newtable(lua);
    for (uint32_t i = 0; i < look->texture_swap_count; i++)
        append_numbers(lua, look->texture_swaps[i].part, look->texture_swaps[i].from,
                       look->texture_swaps[i].to);
    lua_setfield(lua, -2, "textures");
    lua_newtable(lua);
    for (uint32_t i = 0; i < look->part_swap_count; i++) {
        lua_pushinteger(lua, look->part_swaps[i].gfxobj);
        lua_rawseti(lua, -2, look->part_swaps[i].part);
    }
    lua_setfield(lua, -2, "parts");
}

/* appearance(number, guid) -> table or nil */
static int native_appearance(lua_State *lua)
{
    const ley_object *object =
        ley_game_object(ley_script_check_game(lua), (uint32_t)luaL_checkinteger(lua, 2));
    if (object)
        push_appearance(lua, &object->appearance);
    return object != NULL;
}

/* Sets `name = id` in the table on top of the stack. */
static void offer(lua_State *lua, ley_text name, uint32_t id)
{
    ley_lua_set_integer(lua, ley_text_to_utf8(name, fresh_scratch(lua)), id);
}

static void push_offers(lua_State *lua, const ley_character_draft *draft)
{
    const ley_chargen *chargen = ley_assets_chargen(draft->kin.assets);
    const ley_skill_table *skills = ley_assets_skill_table(draft->kin.assets);
    const ley_heritage *heritage = draft->kin.heritage;
    lua_newtable(lua);
    lua_newtable(lua);
    for (uint32_t i = 0; i < chargen->heritage_count; i++)
        offer(lua, chargen->heritages[i].name, chargen->heritages[i].key);
    lua_setfield(lua, -2, "heritage");
    lua_newtable(lua);
    for (uint32_t i = 0; i < heritage->gender_count; i++)
        offer(lua, heritage->genders[i].name, heritage->genders[i].key);
    lua_setfield(lua, -2, "gender");
    lua_newtable(lua);
    for (uint32_t i = 0; i < heritage->profession_count; i++)
        offer(lua, heritage->professions[i].name, i);
    lua_setfield(lua, -2, "profession");
    lua_newtable(lua);
    for (uint32_t cursor = 0, town; ley_draft_next_town(draft, &cursor, &town);)
        offer(lua, chargen->starter_areas[town].name, town);
    lua_setfield(lua, -2, "town");
    lua_newtable(lua);
    for (uint32_t i = 0; skills && i < skills->skill_count; i++)
        offer(lua, skills->skills[i].name, skills->skills[i].key);
    lua_setfield(lua, -2, "skill");
}

static void push_looks(lua_State *lua, const ley_character_draft *draft)
{
    lua_newtable(lua);
    for (ley_feature feature = 0; feature < LEY_FEATURES; feature++) {
        ley_look look = draft->looks.of[feature];
        lua_newtable(lua);
        ley_lua_set_integer(lua, "style", look.style);
        ley_lua_set_integer(lua, "colour", look.colour);
        ley_lua_set_number(lua, "shade", look.shade);
        ley_lua_set_integer(lua, "styles", ley_kin_styles(&draft->kin, feature));
        ley_lua_set_integer(lua, "colours", ley_kin_colours(&draft->kin, feature));
        ley_lua_append(lua);
    }
}

static void set_list(lua_State *lua, const char *key, const uint32_t *numbers, size_t count)
{
    lua_newtable(lua);
    for (size_t i = 0; i < count; i++) {
        lua_pushinteger(lua, numbers[i]);
        ley_lua_append(lua);
    }
    lua_setfield(lua, -2, key);
}

/* draft(number) -> table or nil. Its looks, attributes and skills are lists by number. */
static int native_draft(lua_State *lua)
{
    const ley_character_draft *draft = ley_game_draft(ley_script_check_game(lua));
    if (!draft)
        return 0;
    lua_newtable(lua);
    ley_lua_set_boolean(lua, "barber", draft->for_barber);
    ley_lua_set_string(lua, "name", draft->name);
    ley_lua_set_integer(lua, "heritage", draft->kin.heritage->key);
    ley_lua_set_integer(lua, "gender", draft->kin.gender->key);
    ley_lua_set_integer(lua, "profession", draft->profession);
    ley_lua_set_integer(lua, "town", draft->town);
    ley_lua_set_integer(lua, "attribute_credits", ley_draft_attribute_credits(draft));
    ley_lua_set_integer(lua, "skill_credits", ley_draft_skill_credits(draft));
    set_list(lua, "attributes", draft->attributes, LEY_ATTRIBUTES);
    set_list(lua, "skills", draft->training + 1, LEY_CREATION_SKILLS - 1);
    push_looks(lua, draft);
    lua_setfield(lua, -2, "looks");
    push_offers(lua, draft);
    lua_setfield(lua, -2, "offers");
    ley_appearance appearance = ley_kin_appearance(&draft->kin, &draft->looks, fresh_scratch(lua));
    push_appearance(lua, &appearance);
    lua_setfield(lua, -2, "appearance");
    return 1;
}

const luaL_Reg ley_script_lobby_natives[] = {
    {"roster", native_roster},
    {"draft", native_draft},
    {"appearance", native_appearance},
    {0},
};
