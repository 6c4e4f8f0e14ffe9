/* Objects in any family's window. */
#pragma once

#include "desk.h"

/* Each draws an object, or a vendor's ware, with its icon, count and tooltip. What `look` sets
 * wins: by default it drags as LEY_DRAG_ITEM if it can be moved. For 0, or a guid that the game
 * does not know, the slot is empty. */
ley_touch ley_thing_slot(ley_desk *desk, uint32_t guid, ley_widget look);
ley_touch ley_thing_row(ley_desk *desk, uint32_t guid, ley_widget look);

/* The usual answers to the mouse: a click selects, a double click activates, and a right click
 * opens a menu. Call it every frame. */
void ley_thing_respond(ley_desk *desk, uint32_t guid, ley_touch touch);
/* Does what a double click does: uses, wields or picks up, or asks for a target. */
void ley_thing_activate(ley_desk *desk, uint32_t guid);
