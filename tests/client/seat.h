/* Ann at her desk: a rig that shows the puppet's game, and whose commands she obeys. */
#pragma once

#include "puppet.h"
#include "rig.h"

#define assert_text(text, literal) assert_string_equal(ley_text_to_utf8(text, &ann.arena), literal)

static ley_ui_rig rig;

static inline void pass_on(UNUSED void *context, const ley_command *command)
{
    ley_puppet_obey(&ann, *command);
}

/* Once she is in the world. */
static inline void take_seat(void)
{
    rig = (ley_ui_rig){.game = ann.game, .assets = ann.assets, .send = pass_on};
    ley_ui_rig_open(&rig);
}

/* A case's teardown, which closes the puppet too. */
static inline int leave_seat(void **state)
{
    ley_ui_rig_close(&rig);
    return ley_ann_close(state);
}
