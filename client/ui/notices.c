/* What is written straight on the world, under every window. */
#include "ui_state.h"

#include <string.h>

#define JUMP_BAR_WIDTH 180.0f

/* One centred line, made smaller if the screen is too narrow for it. */
static void banner(ley_gui *gui, float y, float size, const char *text)
{
    ley_canvas *canvas = ley_gui_canvas(gui);
    float room = ley_gui_room(gui).width;
    float width = ley_canvas_text_width(canvas, size, text, strlen(text)) + 2 * size;
    float shrink = fminf(room / width, 1);
    ley_rect plate = {(room - width * shrink) / 2, y, width * shrink, size * 1.6f};
    ley_canvas_gradient(canvas, plate, plate.height / 2, 0x2A2218D8, 0x14100BD8);
    ley_canvas_border(canvas, plate, plate.height / 2, 1, LEY_BRASS);
    ley_gui_stamp(gui, ley_rect_centre(plate), text, .size = floorf(size * shrink));
}

static void jump_bar(ley_gui *gui, float charge)
{
    ley_rect screen = ley_gui_room(gui);
    ley_gui_begin_at(gui, (ley_rect){(screen.width - JUMP_BAR_WIDTH) / 2, screen.height * 0.7f,
                                     JUMP_BAR_WIDTH, LEY_LINE});
    ley_gui_meter(gui, charge, "Jump", .colour = LEY_STAMINA_COLOUR);
    ley_gui_end(gui);
}

static void figures(ley_gui *gui, const char *lines)
{
    ley_window_place place = LEY_PLACE_LEFT;
    ley_text_style style = {LEY_BODY_TEXT, LEY_INK, 0x000000FF};
    for (const char *at = lines; *at; at += *at == '\n') {
        size_t length = strcspn(at, "\n");
        ley_canvas_text(ley_gui_canvas(gui), place.x, place.y, style, at, length);
        place.y += style.size;
        at += length;
    }
}

void ley_notices_draw(ley_desk *desk, const ley_ui_frame *frame)
{
    static const char *const waits[LEY_PHASE_OVER + 1] = {
        [LEY_PHASE_CONNECTING] = "Connecting…",
        [LEY_PHASE_CHOOSING] = "Logging in…",
        [LEY_PHASE_ARRIVING] = "Arriving…",
        [LEY_PHASE_LEAVING] = "Logging out…",
    };
    ley_window_place below_hud = LEY_PLACE_CENTRE;
    if (frame->caption)
        banner(desk->gui, desk->game ? below_hud.y : LEY_MARGIN, LEY_BODY_TEXT + 1, frame->caption);
    if (frame->figures)
        figures(desk->gui, frame->figures);
    if (!desk->game)
        return;
    if (waits[desk->status.phase])
        banner(desk->gui, ley_gui_room(desk->gui).height / 3, 26, waits[desk->status.phase]);
    if (desk->status.jump_charge >= 0)
        jump_bar(desk->gui, desk->status.jump_charge);
}
