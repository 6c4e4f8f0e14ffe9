#include "hud.h"

#include <string.h>

/* One centred line, made smaller if the window is too narrow for it. */
static void banner(const ley_hud *hud, ley_canvas *canvas, float y, float size, const char *text)
{
    size_t length = strlen(text);
    float wanted = ley_canvas_text_width(canvas, size, text, length) + 2 * size;
    size = fmaxf(floorf(size * fminf(hud->width / wanted, 1)), 1);
    float width = ley_canvas_text_width(canvas, size, text, length), x = (hud->width - width) / 2;
    ley_rect panel = {x - size * 0.75f, y - size / 4, width + size * 1.5f, size * 1.5f};
    ley_canvas_fill(canvas, panel, size * 0.75f, LEY_PANEL_COLOUR);
    ley_canvas_text(canvas, x, y, (ley_text_style){.size = size, .colour = LEY_TEXT_COLOUR}, text,
                    length);
}

static void jump_bar(const ley_hud *hud, ley_canvas *canvas, float charge)
{
    float unit = ley_hud_unit(hud);
    ley_rect bar = {hud->width / 2 - 4 * unit, hud->height * 0.86f, 8 * unit, unit / 2};
    ley_canvas_fill(canvas, bar, unit / 4, LEY_PANEL_COLOUR);
    bar.width *= charge;
    ley_canvas_fill(canvas, bar, fminf(unit / 4, bar.width / 2), 0xFFD27AFF);
}

static void figures(const ley_hud *hud, ley_canvas *canvas)
{
    float unit = ley_hud_unit(hud), y = 2.5f * unit;
    ley_text_style style = {roundf(unit * 0.85f), LEY_TEXT_COLOUR, 0x000000FF};
    for (const char *at = hud->figures; *at; at += *at == '\n') {
        size_t length = strcspn(at, "\n");
        ley_canvas_text(canvas, unit / 2, y, style, at, length);
        y += style.size;
        at += length;
    }
}

void ley_hud_draw(const ley_hud *hud, ley_canvas *canvas)
{
    static const char *const waits[LEY_PHASE_OVER + 1] = {
        [LEY_PHASE_CONNECTING] = "Connecting…",
        [LEY_PHASE_CHOOSING] = "Logging in…",
        [LEY_PHASE_ARRIVING] = "Arriving…",
        [LEY_PHASE_LEAVING] = "Logging out…",
    };
    float unit = ley_hud_unit(hud);
    if (hud->caption)
        banner(hud, canvas, unit * 0.75f, unit * 0.9f, hud->caption);
    if (hud->figures)
        figures(hud, canvas);
    if (!hud->game)
        return;
    ley_game_status status = ley_game_status_of(hud->game);
    if (waits[status.phase])
        banner(hud, canvas, hud->height / 3, unit * 1.5f, waits[status.phase]);
    if (status.jump_charge >= 0)
        jump_bar(hud, canvas, status.jump_charge);
    ley_chat_box_draw(hud, canvas);
}
