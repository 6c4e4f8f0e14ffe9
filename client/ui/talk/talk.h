#pragma once

#include "desk.h"

extern const ley_desk_window ley_chat_window, ley_people_window, ley_question_window;

/* Gives the chat box the keyboard, with this text in place of whatever it held unless NULL. */
void ley_chat_begin(ley_desk *desk, const char *text);
void ley_chat_begin_tell(ley_desk *desk, const char *name);
