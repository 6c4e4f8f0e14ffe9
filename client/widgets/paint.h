/* The surfaces and lettering that the widgets are made of. */
#pragma once

#include "gui_state.h"

#define LEY_WINDOW_CORNER 6.0f
#define LEY_SMALLEST_TEXT 12.0f /* that a label shrinks to */
#define LEY_HOVER_WASH 0xF0CB781Cu
#define LEY_HAIRLINE 0xB08D4A48u

/* A value, or else its default. */
#define LEY_OR(value, usual) ((value) ? (value) : (usual))

/* The widget's text on one line, centred from top to bottom. */
ley_fit ley_paint_text(ley_gui *gui, ley_rect rect, const ley_widget *widget);
float ley_text_width(ley_gui *gui, const ley_widget *widget);
/* Its text, with its value at the right. */
ley_fit ley_paint_pair(ley_gui *gui, ley_rect rect, const ley_widget *widget);
/* Its text wrapped to the rect's width. Returns its size, and with no `ink` only measures. */
ley_point ley_paint_paragraph(ley_gui *gui, ley_rect rect, const ley_widget *widget, bool ink);
/* Its text centred, made smaller if that lets it fit. */
ley_fit ley_paint_caption(ley_gui *gui, ley_rect rect, const ley_widget *widget);

void ley_paint_well(ley_gui *gui, ley_rect rect, ley_colour edge);
void ley_paint_key(ley_gui *gui, const ley_touch *touch, const ley_widget *widget);
/* What a window, a menu or a tooltip is written on. */
void ley_paint_plate(ley_gui *gui, ley_rect rect, float radius);
void ley_paint_diamond(ley_gui *gui, ley_point centre, float radius, ley_colour colour);
