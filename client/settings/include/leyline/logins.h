/* The servers and accounts that the user has entered, as kept in accounts.ini, which only the user
 * can read. With a NULL folder there are none, and nothing is saved. */
#pragma once

#include <leyline/error.h>
#include <leyline/memory.h>

/* No string is NULL. A server and an account, in any letter case, name one login. */
typedef struct {
    const char *server, *account;
    const char *password;   /* empty unless the user asked to save it */
    const char *dat_folder; /* each world may have its own */
} ley_saved_login;

typedef struct {
    ley_saved_login *items; /* the last used first */
    size_t count;
} ley_saved_logins;

/* False if some of the file was not understood; `logins` still has the rest. */
bool ley_logins_read(const char *folder, ley_arena *arena, ley_saved_logins *logins,
                     ley_error *error);
/* Adds or replaces one, as the last used. Neither touches a file that is not understood. */
bool ley_logins_remember(const char *folder, ley_saved_login login, ley_error *error);
bool ley_logins_forget(const char *folder, ley_saved_login login, ley_error *error);
