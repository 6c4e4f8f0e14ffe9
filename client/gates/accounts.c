/* The accounts file: an [actor] and an [observer], each with an account and a password. */
#include <leyline/gates.h>

#include <leyline/document.h>

#include <string.h>
#include <strings.h>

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
    if (strlen(value) >= LEY_ACCOUNT_TEXT)
        return "the value is too long";
    /* Taken as written, either would make ACE create an account that nobody meant. */
    if (is_quoted(value) || strstr(value, " #") || strstr(value, "\t#"))
        return "write the value bare, with no quotes around it and no # comment after it";
    memcpy(field, value, strlen(value) + 1);
    return NULL;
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
    ley_document file;
    ley_document_read_bare(&file, path);
    LEY_EACH (line, &file.lines) {
        const char *fault =
            line->key ? store(accounts, line->section, line->key, line->value) : NULL;
        if (fault)
            ley_document_fault(&file, line->number, fault);
    }
    bool understood = ley_document_is_understood(&file, error);
    ley_document_free(&file);
    if (!understood || !check_whole(path, "actor", &accounts->actor, error) ||
        !check_whole(path, "observer", &accounts->observer, error))
        return false;
    if (strcasecmp(accounts->actor.name, accounts->observer.name) == 0)
        return ley_fail(error, "%s: the actor and the observer need different accounts", path);
    return true;
}
