/* Lua scripts that play the game. docs/scripting.md describes what they can do. */
#pragma once

#include <leyline/party.h>
#include <leyline/renderer.h>
#include <leyline/view.h>

/* Everything is borrowed until the script is closed. */
typedef struct {
    const char *path; /* the file to run, and its name in errors */
    ley_bytes source; /* optional: run this instead of reading the file */

    ley_party *party;
    ley_view *view; /* NULL when headless, like the renderer */
    ley_renderer *renderer;

    /* With an account, the script logs this character in, and starts once it has arrived. */
    ley_login login;
    const char *recording; /* optional: where to record the first character to log in */

    const char *folder; /* for pictures, made when the first is taken; NULL: the current one */
    FILE *output;       /* for print; NULL: nowhere */
} ley_script_desc;

typedef struct ley_script ley_script;

/* Compiles the script, and runs none of it yet. */
ley_script *ley_script_open(const ley_script_desc *desc, ley_error *error);
/* Its characters stay in the party, for the caller to log out. NULL is allowed. */
void ley_script_close(ley_script *script);

typedef enum { LEY_SCRIPT_RUNNING, LEY_SCRIPT_DONE, LEY_SCRIPT_FAILED } ley_script_state;

/* Runs the script until it next waits. Call it once after each frame has been drawn, with the time
 * that the party was stepped to, for as long as it is running. A failure names the file and line.
 * The script makes the view follow its first character, and never dismisses a session. */
ley_script_state ley_script_step(ley_script *script, double now, ley_error *error);
