/* What the interface's files share. */
#pragma once

#include <leyline/ui.h>

#define LEY_PANEL_COLOUR 0x10141CA8u
#define LEY_TEXT_COLOUR 0xF2EFE6FFu

/* A line of text's height in pixels, which sets every other size. */
static inline float ley_hud_unit(const ley_hud *hud)
{
    return roundf(fmaxf(hud->height / 40, 9));
}

void ley_chat_box_draw(const ley_hud *hud, ley_canvas *canvas);
