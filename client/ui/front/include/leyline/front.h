/* What passes between the program and the windows that are about it rather than about a game: the
 * login screen, the options, the game menu and the list of characters. */
#pragma once

#include <leyline/bindings.h>
#include <leyline/logins.h>
#include <leyline/servers.h>

enum { LEY_PATH_SIZE = 1024, LEY_FIELD_SIZE = 256 }; /* bytes */

typedef struct {
    char server[LEY_FIELD_SIZE], account[LEY_FIELD_SIZE], password[LEY_FIELD_SIZE];
    char dat_folder[LEY_PATH_SIZE];
    bool saves_password;
    bool is_busy;      /* it was sent, and there is no answer yet */
    ley_error problem; /* why it last failed; or empty */
} ley_login_form;

void ley_login_form_fill(ley_login_form *form, ley_saved_login login);

/* Importing a list of servers. */
typedef struct {
    char path[LEY_PATH_SIZE]; /* the file chosen; before that, a folder to start looking in */
    ley_error news;           /* how it went; or empty */
    bool is_bad_news;
} ley_import_form;

/* One account that this process has logged in. */
typedef struct {
    const char *account;
    const char *character, *failure; /* each may be NULL */
    ley_phase phase;
    double rejoins_in; /* seconds until it reconnects by itself; 0 if it will not */
    bool is_shown;
} ley_member;

typedef enum {
    LEY_REQUEST_NONE,
    LEY_REQUEST_LOG_IN, /* with the form: to its server, or to the one that we are on */
    LEY_REQUEST_DEMO,
    LEY_REQUEST_CANCEL, /* either of those */
    LEY_REQUEST_FORGET, /* the saved login `index` */
    LEY_REQUEST_IMPORT, /* the file that `import` names */
    LEY_REQUEST_UNLIST, /* the listed server `index` */
    LEY_REQUEST_SHOW,   /* the member `index`, as for the next two */
    LEY_REQUEST_REJOIN,
    LEY_REQUEST_LEAVE,
} ley_request_kind;

typedef struct {
    ley_request_kind kind;
    size_t index;
} ley_request;

/* What keys do to the window and the camera, which are the program's. */
typedef enum {
    LEY_LEVER_ORBIT_LEFT,
    LEY_LEVER_ORBIT_RIGHT,
    LEY_LEVER_ORBIT_UP,
    LEY_LEVER_ORBIT_DOWN,
    LEY_LEVER_ZOOM_IN,
    LEY_LEVER_ZOOM_OUT,
    /* The program lets go of the rest, once it has acted. */
    LEY_LEVER_RESET_CAMERA,
    LEY_LEVER_OVERLAY,
    LEY_LEVER_SCREENSHOT,
    LEY_LEVER_QUIT,
    LEY_LEVERS,
} ley_lever;

struct ley_front {
    /* From the program */
    ley_settings *settings;
    ley_bindings *bindings;
    bool is_at_login;
    bool is_hosting; /* the player, rather than a script, logs accounts in and out */
    ley_saved_logins logins;
    ley_listed_servers servers;
    const ley_member *members;
    size_t member_count;
    ley_error trouble; /* with the user's files: shown until it has been read; or empty */

    /* To it */
    ley_login_form form;
    ley_import_form import;
    ley_request request; /* it takes this between frames */
    bool levers[LEY_LEVERS];
    bool controls[LEY_CONTROL_COUNT]; /* the movement keys that are down, for a free camera */
    struct {
        bool is_waiting; /* the next chord pressed is for this action, and does nothing else */
        size_t action, place;
    } rebinding;
};

/* The first DAT file that the game needs and the folder lacks, or NULL. */
const char *ley_missing_dat(const char *folder);

/* Between the interface and the settings: where the player has put each window. */
void ley_places_restore(ley_ui *ui, ley_settings *settings);
void ley_places_store(const ley_ui *ui, ley_settings *settings);
