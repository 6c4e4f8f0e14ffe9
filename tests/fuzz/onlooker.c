/* Reads a game as scripts, the view and the windows do. Nothing here calls OpenGL. */
#include "fuzz.h"

#include "interpreter.h"

#include <leyline/ui.h>

#include <string.h>

enum { WIDTH = 1280, HEIGHT = 720 };

struct fuzz_onlooker {
    const ley_game *seen;
    ley_game *game;
    ley_view *view;
    ley_ui *ui;
    uint32_t under_mouse;
    double now;
};

static ley_canvas *canvas; /* kept, for the sake of its glyphs */

/* ---- Lua. The party has one member, which is the game itself. ---- */

static const ley_game *scripted;

LEY_WRAP(size_t, ley_party_count, UNUSED const ley_party *party)
{
    return 1;
}

LEY_WRAP(ley_session *, ley_party_member, UNUSED const ley_party *party, UNUSED size_t index)
{
    return NULL;
}

LEY_WRAP(const ley_game *, ley_session_game, UNUSED const ley_session *session)
{
    return scripted;
}

LEY_WRAP(const char *, ley_session_failure, UNUSED const ley_session *session)
{
    return ley_game_status_of(scripted).failure;
}

/* One that takes another kind of argument raises an error, which is no fault. */
static void call_native(lua_State *lua, const luaL_Reg *native, ley_bytes how)
{
    static const char *const stats[] = {"attribute", "vital", "skill"};
    static const char *const types[] = {"int", "int64", "bool", "float", "string", "position"};
    uint8_t choice = byte_at(how, 0);
    lua_pushcfunction(lua, native->func);
    lua_pushinteger(lua, 1);
    if (strcmp(native->name, "stats") == 0)
        lua_pushstring(lua, stats[choice % LEY_COUNT(stats)]);
    else if (strcmp(native->name, "property") == 0)
        lua_pushstring(lua, types[choice % LEY_COUNT(types)]);
    else
        lua_pushinteger(lua, choice % 16 + (choice < 96 ? 0 : choice < 224 ? MONSTER : PLAYER));
    lua_pushinteger(lua, byte_at(how, 1));
    lua_pcall(lua, 3, 0, 0);
    lua_settop(lua, 0);
}

static void read_by_lua(const ley_game *game, ley_bytes how)
{
#define LIST(name) ley_script_##name##_natives,
    static const luaL_Reg *const lists[] = {LEY_SCRIPT_NATIVES(LIST)};
    /* These do more than read, and need a real session. */
    static const char doers[] = "camera picture join commands lose_link";
    static ley_script *script;
    if (!script)
        script =
            ley_script_open(&(ley_script_desc){"none", .source = {(const uint8_t *)" ", 1}}, NULL);
    lua_State *lua = lua_newthread(ley_script_lua(script));
    scripted = game;
    for (size_t i = 0; i < LEY_COUNT(lists); i++)
        for (const luaL_Reg *native = lists[i]; native->name; native++)
            if (!strstr(doers, native->name))
                call_native(lua, native, how);
    lua_pop(ley_script_lua(script), 1);
}

/* ---- The view and the windows ---- */

static void send_command(void *context, const ley_command *command)
{
    fuzz_onlooker *o = context;
    if (o->game)
        ley_game_feed(o->game, &(ley_input){LEY_INPUT_COMMAND, .command = *command});
}

static uint32_t pick(void *context, UNUSED ley_point pixel)
{
    return ((fuzz_onlooker *)context)->under_mouse;
}

fuzz_onlooker *ley_fuzz_onlooker_create(const ley_game *seen, ley_game *game)
{
    fuzz_onlooker *o = LEY_NEW(fuzz_onlooker);
    *o = (fuzz_onlooker){seen, game, .view = ley_view_create(ley_fuzz_assets(), false)};
    o->ui = ley_ui_create(&(ley_ui_desc){o, send_command, pick, .gui.audit = true});
    ley_view_follow(o->view, seen);
    if (!canvas)
        canvas = ley_canvas_create();
    return o;
}

void ley_fuzz_onlooker_destroy(fuzz_onlooker *o)
{
    ley_ui_destroy(o->ui);
    ley_view_destroy(o->view);
    free(o);
}

void ley_fuzz_compose(fuzz_onlooker *o)
{
    ley_canvas_clear(canvas);
    ley_view_compose(o->view, WIDTH, HEIGHT, canvas);
}

static void draw(fuzz_onlooker *o)
{
    o->now += 1;
    ley_canvas_clear(canvas);
    ley_ui_draw(o->ui, &(ley_ui_frame){{canvas, ley_fuzz_assets(), WIDTH, HEIGHT, .now = o->now},
                                       .game = o->seen});
}

/* The map is slow to paint and shows little of the game, so it is left to the keys. */
void ley_fuzz_look(fuzz_onlooker *o, ley_bytes how)
{
    read_by_lua(o->seen, how);
    ley_view_options_of(o->view)->overlay = byte_at(how, 2) % 16 == 1;
    ley_fuzz_compose(o);
    ley_view_options_of(o->view)->overlay = false;
    for (size_t i = 0; i < ley_ui_action_count(o->ui); i++) {
        const char *name = ley_ui_action_at(o->ui, i).name;
        ley_ui_show(o->ui, name, strcmp(name, "map") != 0);
    }
    draw(o);
}

/* The middle of one of the widgets that answer to the mouse, or else the world. */
static ley_point aim(const fuzz_onlooker *o, uint8_t number)
{
    ley_gui_findings found = ley_gui_audit(ley_ui_gui(o->ui));
    for (size_t i = 0; i < found.item_count; i++) {
        const ley_gui_item *item =
            &found.items[(i + number * found.item_count / 240) % found.item_count];
        if (number < 240 && item->touchable && !item->hidden)
            return ley_rect_centre(item->rect);
    }
    return (ley_point){WIDTH * 0.35f, HEIGHT * 0.12f};
}

void ley_fuzz_touch(fuzz_onlooker *o, ley_bytes how)
{
    enum { KEY, CLICK, DOUBLE_CLICK, RIGHT_CLICK, DRAG, HOVER, WAYS };
    int way = byte_at(how, 0) % WAYS;
    size_t action = byte_at(how, 1) % ley_ui_action_count(o->ui);
    ley_gui *gui = ley_ui_gui(o->ui);
    o->under_mouse = MONSTER + byte_at(how, 3) % 16u;
    if (!o->now)
        draw(o);
    ley_gui_event event = {LEY_GUI_MOVE, aim(o, byte_at(how, 1)), way == RIGHT_CLICK,
                           .twice = way == DOUBLE_CLICK};
    ley_point to = way == DRAG ? aim(o, byte_at(how, 2)) : event.at;
    ley_gui_feed(gui, &event);
    if (way == KEY) {
        ley_ui_act(o->ui, action, true);
        ley_ui_act(o->ui, action, false);
    } else if (way != HOVER) {
        event.kind = LEY_GUI_PRESS;
        ley_gui_feed(gui, &event);
        ley_gui_feed(gui, &(ley_gui_event){LEY_GUI_MOVE, .at = to});
        ley_gui_feed(gui, &(ley_gui_event){LEY_GUI_RELEASE, to, .right = event.right});
    }
    draw(o);
}
