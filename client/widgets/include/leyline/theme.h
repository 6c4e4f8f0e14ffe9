/* The interface's colours and measures: dark leather, parchment and brass. */
#pragma once

/* Text */
#define LEY_INK 0xEADFC6FFu
#define LEY_INK_DIM 0xA3967CFFu
#define LEY_INK_GOLD 0xF0CB78FFu
#define LEY_INK_GOOD 0x93D67FFFu
#define LEY_INK_BAD 0xF0806EFFu
#define LEY_INK_MAGIC 0x93BEF5FFu

/* Surfaces */
#define LEY_BRASS 0xB08D4AFFu
#define LEY_BRASS_DARK 0x5C4927FFu
#define LEY_WELL 0x0C0A08C8u /* what fields, lists and slots are sunk into */
#define LEY_SHADE 0x000000C0u

/* Meters */
#define LEY_HEALTH_COLOUR 0xC2362CFFu
#define LEY_STAMINA_COLOUR 0xCE9A2AFFu
#define LEY_MANA_COLOUR 0x3670CCFFu

/* Points */
#define LEY_SMALL_TEXT 13.0f
#define LEY_BODY_TEXT 15.0f
#define LEY_LARGE_TEXT 19.0f
#define LEY_HUGE_TEXT 40.0f
#define LEY_LINE 18.0f  /* the height of a label or a meter */
#define LEY_ROW 24.0f   /* of a button, a field or any other control */
#define LEY_SLOT 36.0f  /* the side of an icon's slot */
#define LEY_GAP 4.0f    /* between widgets */
#define LEY_MARGIN 8.0f /* inside a window or a panel; a HUD plate has LEY_GAP */
#define LEY_TITLE 26.0f /* the height of a window's title bar */
#define LEY_CORNER 3.0f /* the radius of a control's corners */
