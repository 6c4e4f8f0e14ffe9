/* All that a player has running: a game whose server is the test, its view, desk and renderer. */
#pragma once

#include "puppet.h"
#include "rig.h"

#include <leyline/os.h>
#include <leyline/view.h>

#include <string.h>

typedef struct {
    ley_puppet puppet;
    ley_ui_rig rig;
    ley_view *view;
    ley_arena arena;
    const ley_demo_plan *plan;
    uint16_t teleports;
} ley_booth;

/* In the demo world, with so many threads loading for the renderer. It must then stay where it is.
 */
void ley_booth_open(ley_booth *booth, ley_assets *assets, int threads);
void ley_booth_close(ley_booth *booth);

/* Sends a message, and runs no frame. */
#define LEY_BOOTH_SEND(booth, kind_, ...)                                                          \
    ley_puppet_queue(&(booth)->puppet, (ley_message){LEY_MSG_##kind_, __VA_ARGS__})
/* Returns where the player is sent. */
ley_position ley_booth_teleport(ley_booth *booth, const char *place);
/* A create message for a human whose colours are like no other of the first 50,176. */
ley_message ley_booth_creature(ley_booth *booth, uint32_t guid, uint32_t number, ley_position at);

/* Runs the game for so long, and then the view and the desk once. */
void ley_booth_run(ley_booth *booth, double seconds);
/* Draws the last of that, very small. */
ley_frame_figures ley_booth_draw(ley_booth *booth);

size_t ley_booth_objects(const ley_booth *booth);
