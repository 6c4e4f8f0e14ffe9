/* Turning the server's figures for something examined into lines. */
#pragma once

#include "game_state.h"

typedef struct {
    ley_game *game;
    const ley_object *object;
    const ley_msg_examined *said;
    ley_arena *arena;
    const char *heading; /* put before the next line, so that no section is empty */
} ley_appraiser;

/* A figure that is shown as the server gives it, if it does. */
typedef enum {
    LEY_FIGURE_INT,
    LEY_FIGURE_INT_PERCENT,
    LEY_FIGURE_SECONDS,
    LEY_FIGURE_FLAG,       /* a bool, shown only when true */
    LEY_FIGURE_PRESENT,    /* a float whose value retail hides */
    LEY_FIGURE_FRACTION,   /* a float, as a percentage */
    LEY_FIGURE_MULTIPLIER, /* a float, as a percentage gained; not shown when 1 */
    LEY_FIGURE_TEXT,
} ley_figure_kind;

typedef struct {
    ley_figure_kind kind;
    uint32_t key;
    const char *label;
} ley_figure_row;

/* appraisal.c */
void ley_appraise_line(ley_appraiser *a, ley_line_kind kind, const char *label, const char *format,
                       ...) LEY_PRINTF(4);
void ley_appraise_figures(ley_appraiser *a, const ley_figure_row *rows, size_t count);
#define LEY_APPRAISE_FIGURES(a, rows) ley_appraise_figures(a, rows, LEY_COUNT(rows))
ley_line_kind ley_appraise_tone(ley_highlights highlights, unsigned bit);
const ley_property *ley_appraise_find(const ley_appraiser *a, ley_property_type type, uint32_t key);
/* 0, or empty, if it was not sent. */
int32_t ley_appraise_int(const ley_appraiser *a, uint32_t key);
const char *ley_appraise_text(const ley_appraiser *a, uint32_t key);
/* One of names that stand between bars, counted from 1; or else the number. */
const char *ley_appraise_name(const ley_appraiser *a, const char *names, int32_t number);
/* Those of them whose bits are set, with commas between. */
const char *ley_appraise_names(const ley_appraiser *a, const char *names, uint32_t bits);

/* appraise_creature.c */
extern const char ley_attribute_names[], ley_creature_kinds[];
/* Its name in the DATs, or else its number; empty for 0. */
const char *ley_appraise_heritage(const ley_appraiser *a, int32_t key);
void ley_appraise_creature(ley_appraiser *a);

/* appraise_item.c */
void ley_appraise_item(ley_appraiser *a);
