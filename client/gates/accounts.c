/* The accounts file: an [actor] and an [observer], each with an account and a password. */
#include <leyline/gates.h>

#include <errno.h>
#include <ini.h>
#include <string.h>
#include <strings.h>

typedef struct {
    FILE *file;
    int line;
    ley_gate_accounts *accounts;
    const char *fault; /* reading stops at the first */
} parser;

/* Counts lines, and takes their indent off: inih would join an indented line to the one above. */
static char *read_line(char *line, int size, void *context)
{
    parser *reading = context;
    if (reading->fault || !fgets(line, size, reading->file))
        return NULL;
    reading->line++;
    if (strncmp(line, "\xFF\xFE", 2) == 0 || strncmp(line, "\xFE\xFF", 2) == 0)
        reading->fault = "the file is UTF-16; save it as UTF-8";
    else if (!strchr(line, '\n') && !feof(reading->file))
        reading->fault = "the line is too long";
    size_t indent = strspn(line, " \t");
    memmove(line, line + indent, strlen(line + indent) + 1);
    return reading->fault ? NULL : line;
}

static bool is_quoted(const char *value)
{
    size_t length = strlen(value);
    return length > 1 && strchr("\"'", value[0]) && value[length - 1] == value[0];
}

/* Returns what is wrong, or NULL. It never repeats the line, which may hold a password. */
static const char *store(ley_gate_accounts *accounts, const char *section, const char *key,
                         const char *value)
{
    ley_account *account = strcasecmp(section, "actor") == 0      ? &accounts->actor
                           : strcasecmp(section, "observer") == 0 ? &accounts->observer
                                                                  : NULL;
    if (!account)
        return "this line must come under [actor] or [observer]";
    char *field = strcasecmp(key, "account") == 0    ? account->name
                  : strcasecmp(key, "password") == 0 ? account->password
                                                     : NULL;
    if (!field)
        return "the only keys are 'account' and 'password'";
    if (field[0])
        return "this key was given already";
    if (strlen(value) >= LEY_ACCOUNT_TEXT)
        return "the value is too long";
    /* Taken as written, either would make ACE create an account that nobody meant. */
    if (is_quoted(value) || strstr(value, " #") || strstr(value, "\t#"))
        return "write the value bare, with no quotes around it and no # comment after it";
    memcpy(field, value, strlen(value) + 1);
    return NULL;
}

static int on_entry(void *context, const char *section, const char *key, const char *value)
{
    parser *reading = context;
    reading->fault = store(reading->accounts, section, key, value);
    return true;
}

static bool check_whole(const char *path, const char *role, const ley_account *account,
                        ley_error *error)
{
    if (account->name[0] && account->password[0])
        return true;
    return ley_fail(error, "%s: [%s] needs the line '%s = ...'", path, role,
                    account->name[0] ? "password" : "account");
}

bool ley_gate_accounts_read(const char *path, ley_gate_accounts *accounts, ley_error *error)
{
    *accounts = (ley_gate_accounts){0};
    parser reading = {.file = fopen(path, "rb"), .accounts = accounts};
    if (!reading.file)
        return ley_fail(error, "cannot read %s: %s", path, strerror(errno));
    int bad_line = ini_parse_stream(read_line, &reading, on_entry, &reading);
    fclose(reading.file);
    if (bad_line != 0)
        return ley_fail(error, "%s:%d: expected [section] or key = value", path, bad_line);
    if (reading.fault)
        return ley_fail(error, "%s:%d: %s", path, reading.line, reading.fault);
    if (!check_whole(path, "actor", &accounts->actor, error) ||
        !check_whole(path, "observer", &accounts->observer, error))
        return false;
    if (strcasecmp(accounts->actor.name, accounts->observer.name) == 0)
        return ley_fail(error, "%s: the actor and the observer need different accounts", path);
    return true;
}
