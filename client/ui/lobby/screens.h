/* What the screens between logging in and the world offer each other. */
#pragma once

#include "desk.h"

#include <leyline/lobby.h>

#define LEY_BIG_BUTTON 32.0f /* points */

/* A draft's figure, and which of its features is being changed. */
typedef struct {
    ley_feature feature;
    ley_figure figure;
    bool handled; /* the player has turned it, so it no longer turns by itself */
    double drawn_at;
    ley_arena arena;
} ley_mirror;

typedef struct {
    size_t page;
    ley_mirror mirror;
    uint32_t skill; /* the one being described */
    char name[sizeof((ley_character_draft){0}).name];
} ley_creation;

extern const ley_desk_window ley_list_screen, ley_creation_screen, ley_barber_window,
    ley_patching_window;

/* lobby.c */
/* Paints the screen, and begins a column of at most that width under a title. */
void ley_lobby_begin_page(ley_gui *gui, float width, const char *title);
/* A scrolling area with margins, which fills what is left. */
void ley_lobby_begin_pane(ley_gui *gui, const char *name);
void ley_lobby_end_pane(ley_gui *gui);

/* list.c: the keys. `step` is -1 for up, and 1 for down. */
void ley_list_move(ley_desk *desk, int step);
void ley_list_enter(ley_desk *desk, int unused);

/* mirror.c. With `close`, it comes near for the features of the face. */
void ley_mirror_show(ley_desk *desk, ley_mirror *mirror, const ley_character_draft *draft,
                     bool close);
void ley_mirror_edit(ley_desk *desk, ley_mirror *mirror, const ley_character_draft *draft);

/* The pages of creation, in origins.c and numbers.c. */
void ley_heritage_page(ley_desk *desk, ley_creation *creation, const ley_character_draft *draft);
void ley_town_page(ley_desk *desk, ley_creation *creation, const ley_character_draft *draft);
void ley_attributes_page(ley_desk *desk, ley_creation *creation, const ley_character_draft *draft);
void ley_skills_page(ley_desk *desk, ley_creation *creation, const ley_character_draft *draft);
/* What the DATs say of the draft's profession, as a paragraph. */
void ley_describe_profession(ley_desk *desk, const ley_character_draft *draft);
/* The attributes, vitals and skills that it comes to. */
void ley_summarise_numbers(ley_desk *desk, const ley_character_draft *draft);
/* Adds to "A, B, C", which begins as NULL. */
const char *ley_list_more(ley_gui *gui, const char *list, const char *item);
