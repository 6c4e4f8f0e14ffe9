/* The user's own files, for as long as a screen is open. Scripts, gates and screenshots must come
 * out the same for everyone, so they get the defaults and save nothing. */
#pragma once

#include "options.h"

#include <leyline/front.h>

typedef struct {
    ley_arena arena;
    bool is_personal;     /* a person is at the window */
    const char *folder;   /* NULL unless so, and it could be made */
    ley_error no_folder;  /* why it could not: told only once there is something to save */
    const char *pictures; /* the folder for screenshots */
    ley_settings *settings;
    ley_arena lists; /* of logins and of servers */
    double saved_at;
    ley_error told; /* the last trouble, which is not told twice */
} ley_profile;

/* The flags override the settings. */
void ley_profile_open(ley_profile *profile, const ley_options *options);
/* Gives `front` its settings and bindings, and the interface its windows' places. */
void ley_profile_furnish(ley_profile *profile, ley_front *front, ley_ui *ui,
                         ley_key_speller *spell);
/* Saves what has changed: at once if `now`, and otherwise every few seconds. */
void ley_profile_save(ley_profile *profile, ley_front *front, const ley_ui *ui, bool now);
void ley_profile_close(ley_profile *profile);

/* Each brings front->logins up to date. */
void ley_profile_remember(ley_profile *profile, ley_front *front, ley_saved_login login);
void ley_profile_forget(ley_profile *profile, ley_front *front, ley_saved_login login);

/* And these front->servers. The first does what front->import asks, and answers there. */
void ley_profile_import(ley_profile *profile, ley_front *front);
void ley_profile_unlist(ley_profile *profile, ley_front *front, const char *address);

/* Where the next screenshot goes, or NULL. `arena` is reset. */
const char *ley_profile_picture_path(const ley_profile *profile, ley_arena *arena,
                                     ley_error *error);
