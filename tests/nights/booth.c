#include "booth.h"

#include "pictures.h"

enum { PICTURE_WIDTH = 64, PICTURE_HEIGHT = 36 };

void ley_booth_open(ley_booth *booth, ley_assets *assets, int threads)
{
    *booth = (ley_booth){.rig.assets = assets, .view = ley_view_create(assets, threads > 0)};
    booth->plan = ley_demo_plan_make(LEY_DEMO_SEED, &booth->arena);
    ley_puppet_open(&booth->puppet, assets);
    ley_view_follow(booth->view, booth->puppet.game);
    booth->rig.game = booth->puppet.game;
    ley_ui_rig_open(&booth->rig);
    ley_need_opengl();
    booth->rig.renderer = ley_renderer_create(
        &(ley_renderer_desc){assets, ley_find_gl_function, threads, .range = 1, .samples = 1},
        NULL);
    assert_non_null(booth->rig.renderer);
}

void ley_booth_close(ley_booth *booth)
{
    ley_ui_rig_close(&booth->rig);
    ley_view_destroy(booth->view);
    ley_puppet_close(&booth->puppet);
    ley_arena_free(&booth->arena);
}

ley_position ley_booth_teleport(ley_booth *booth, const char *place)
{
    ley_position to = ley_demo_place_named(booth->plan, place)->position;
    uint16_t stamp = ++booth->teleports;
    LEY_BOOTH_SEND(booth, TELEPORT, .teleport_stamp = stamp);
    LEY_BOOTH_SEND(booth, POSITION,
                   .position = {LEY_PUPPET_GUID, LEY_POSITION_GROUNDED, to, .position_stamp = stamp,
                                .teleport_stamp = stamp});
    return to;
}

ley_message ley_booth_creature(ley_booth *booth, uint32_t guid, uint32_t number, ley_position at)
{
    enum { SHADES = 224 };
    ley_demo_look look = ley_demo_look_of(number);
    ley_wire_subpalette dye = {look.dyes[LEY_DEMO_DYES - 1].palette, (uint8_t)(number % SHADES),
                               (uint8_t)(1 + number / SHADES % SHADES)};
    const char *name = ley_format(&booth->puppet.arena, "Brigand %05u", number);
    ley_message create = ley_puppet_object(guid, at,
                                           (ley_wire_weenie){.name = {name, strlen(name)},
                                                             .item_type = LEY_ITEM_TYPE_CREATURE,
                                                             .description = LEY_DESC_ATTACKABLE});
    create.object.appearance = (ley_wire_appearance){
        look.palette, 1, .subpalettes = ley_arena_copy(&booth->puppet.arena, &dye, sizeof dye)};
    return create;
}

void ley_booth_run(ley_booth *booth, double seconds)
{
    ley_puppet *puppet = &booth->puppet;
    ley_ui_rig *rig = &booth->rig;
    puppet->sent.count = 0;
    ley_arena_reset(&puppet->arena);
    ley_puppet_run(puppet, seconds);
    ley_grounds_trim(puppet->grounds);

    ley_canvas_clear(rig->canvas);
    ley_view_compose(booth->view, PICTURE_WIDTH, PICTURE_HEIGHT, rig->canvas);
    ley_gui_frame frame = {rig->canvas, rig->assets, (float)rig->width, (float)rig->height,
                           .now = rig->now += seconds};
    ley_ui_draw(rig->ui, &(ley_ui_frame){.gui = frame, .game = puppet->game});
}

ley_frame_figures ley_booth_draw(ley_booth *booth)
{
    return ley_renderer_draw(booth->rig.renderer, ley_view_scene(booth->view));
}

size_t ley_booth_objects(const ley_booth *booth)
{
    size_t count = 0;
    for (size_t cursor = 0; ley_game_next_object(booth->puppet.game, &cursor);)
        count++;
    return count;
}
