#pragma once

#include "desk.h"

#include <leyline/front.h>

extern const ley_desk_window ley_login_window, ley_servers_window, ley_browser_window,
    ley_options_window, ley_game_menu_window, ley_characters_window, ley_lost_link_window,
    ley_trouble_window;

/* login.c: the form's account, password and choice to save it. True if Enter was pressed. */
bool ley_login_fields(ley_desk *desk);
bool ley_login_is_complete(const ley_login_form *form);
/* Puts it in the form, with the account that was last used there if any was. */
void ley_login_choose_server(ley_desk *desk, const ley_listed_server *server);
/* A failure as a sentence, lasting until the frame ends. */
const char *ley_sentence(ley_gui *gui, const char *message);

/* servers.c */
void ley_servers_show(ley_desk *desk);
/* A few words that last until the frame ends; NULL for an ACE server. */
const char *ley_emulator_warning(ley_gui *gui, const ley_listed_server *server);

/* browser.c */
typedef enum { LEY_BROWSE_DATS, LEY_BROWSE_SERVER_LIST } ley_browse_goal;

void ley_browse(ley_desk *desk, ley_browse_goal goal);
bool ley_is_browsing(ley_desk *desk);
/* Takes off the quotes that Windows's "Copy as path" adds, or spells out a ~/ at the start. */
void ley_tidy_path(ley_gui *gui, char path[LEY_PATH_SIZE]);

/* characters.c */
size_t ley_shown_member(const ley_front *front); /* member_count if there is none */

/* places.c */
void ley_places_reset(ley_gui *gui, ley_settings *settings);
