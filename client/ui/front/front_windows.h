#pragma once

#include "desk.h"

#include <leyline/front.h>

extern const ley_desk_window ley_login_window, ley_folder_window, ley_options_window,
    ley_game_menu_window, ley_characters_window, ley_lost_link_window, ley_trouble_window;

/* login.c: the form's account, password and choice to save it. True if Enter was pressed. */
bool ley_login_fields(ley_desk *desk);
bool ley_login_is_complete(const ley_login_form *form);
/* A failure as a sentence, lasting until the frame ends. */
const char *ley_sentence(ley_gui *gui, const char *message);

/* folders.c: opens the browser at the form's DAT folder. */
void ley_folder_browse(ley_desk *desk);

/* characters.c */
size_t ley_shown_member(const ley_front *front); /* member_count if there is none */

/* places.c */
void ley_places_reset(ley_gui *gui, ley_settings *settings);
