/* Natives for aiming the camera and saving what it saw. */
#include "interpreter.h"

#include <leyline/os.h>
#include <leyline/text.h>

#include <string.h>

static ley_rig check_rig(lua_State *lua, int index)
{
    ley_rig rig = ley_rig_default();
    rig.subject = ley_lua_get_id(lua, index, "subject", rig.subject);
    rig.yaw = ley_lua_get_number(lua, index, "yaw", rig.yaw);
    rig.pitch = ley_lua_get_number(lua, index, "pitch", rig.pitch);
    rig.distance = ley_lua_get_number(lua, index, "distance", rig.distance);
    if (lua_getfield(lua, index, "position") != LUA_TNIL) {
        rig.mode = LEY_RIG_FREE;
        rig.position = ley_lua_check_position(lua, -1);
    }
    return rig;
}

/* camera(number, options). Headless, it only checks them. */
static int native_camera(lua_State *lua)
{
    const ley_game *game = ley_script_check_game(lua);
    ley_rig rig = check_rig(lua, 2);
    bool overlay = ley_lua_get_boolean(lua, 2, "overlay");
    float hour = ley_lua_get_number(lua, 2, "hour", NAN);
    if (hour < 0 || hour > 24)
        return luaL_error(lua, "the hour must be from 0 to 24");
    ley_view *view = script_of(lua)->desc.view;
    if (!view)
        return 0;
    if (ley_view_game(view) != game)
        ley_view_follow(view, game);
    ley_view_options_of(view)->rig = rig;
    if (isnan(hour))
        ley_view_options_of(view)->clock_shift = 0;
    else
        ley_view_set_hour(view, hour);
    if (lua_getfield(lua, 2, "overlay") != LUA_TNIL)
        ley_view_options_of(view)->overlay = overlay;
    return 0;
}

/* With no separator of any platform in it, a name cannot leave its folder. */
static bool is_picture_name(const char *name, size_t length)
{
    static const char allowed[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.";
    static const char suffix[] = ".png";
    return strspn(name, allowed) == length && length > strlen(suffix) &&
           strcmp(name + length - strlen(suffix), suffix) == 0;
}

/* picture(name): saves the frame last drawn. */
static int native_picture(lua_State *lua)
{
    ley_script *script = script_of(lua);
    size_t length;
    const char *name = luaL_checklstring(lua, 1, &length);
    if (!is_picture_name(name, length))
        return luaL_error(lua, "a picture's name is letters, digits, '-', '_' and '.', then .png");
    if (!script->desc.renderer)
        return luaL_error(lua, "--headless draws no pictures; use --offscreen");
    const char *folder = script->desc.folder ? script->desc.folder : ".";
    const char *path = ley_format(fresh_scratch(lua), "%s/%s", folder, name);
    ley_error error;
    if (!ley_folder_make(folder, &error) ||
        !ley_renderer_save_png(script->desc.renderer, path, &error))
        return luaL_error(lua, "%s", error.message);
    return 0;
}

const luaL_Reg ley_script_camera_natives[] = {
    {"camera", native_camera},
    {"picture", native_picture},
    {0},
};
