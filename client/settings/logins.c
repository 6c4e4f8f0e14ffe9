/* Each login is a section whose name begins with "login". Its `used` orders them. */
#include <leyline/logins.h>

#include <leyline/document.h>
#include <leyline/os.h>
#include <leyline/text.h>

#include <limits.h>
#include <string.h>
#include <strings.h>

#define FILE_NAME "accounts.ini"
#define HEADING "login"

typedef struct {
    const char *section;
    long used; /* the highest was the last */
    ley_saved_login login;
} entry;

typedef struct {
    ley_folder_lock *lock; /* so that two copies which log in at once both get listed */
    ley_document document;
    LEY_ARRAY(entry) entries; /* the last used first; its strings are the document's */
} book;

static void add_entry(book *b, const ley_line *heading)
{
    const ley_document *d = &b->document;
    const char *section = heading->section;
    entry fresh = {
        section,
        strtol(ley_document_value(d, section, "used"), NULL, 10),
        {ley_document_value(d, section, "server"), ley_document_value(d, section, "account"),
         ley_document_value(d, section, "password"), ley_document_value(d, section, "dat_folder")}};
    if (!d->is_newer && !(fresh.login.server[0] && fresh.login.account[0]))
        ley_document_fault(&b->document, heading->number, "a login needs a server and an account");
    LEY_PUSH(&b->entries, fresh);
    for (entry *e = &b->entries.items[b->entries.count - 1];
         e > b->entries.items && e[-1].used < fresh.used; e--) {
        e[0] = e[-1];
        e[-1] = fresh;
    }
}

static void open_book(book *b, const char *folder)
{
    *b = (book){.lock = folder ? ley_folder_take(folder) : NULL};
    ley_document_read(&b->document, folder, FILE_NAME);
    LEY_EACH (line, &b->document.lines)
        if (ley_document_opens(&b->document, line, HEADING))
            add_entry(b, line);
}

static void close_book(book *b)
{
    free(b->entries.items);
    ley_document_free(&b->document);
    ley_folder_release(b->lock);
}

bool ley_logins_read(const char *folder, ley_arena *arena, ley_saved_logins *logins,
                     ley_error *error)
{
    book b;
    open_book(&b, folder);
    *logins = (ley_saved_logins){LEY_ARENA_NEW(arena, ley_saved_login, b.entries.count), 0};
    LEY_EACH (e, &b.entries)
        if (e->login.server[0] && e->login.account[0])
            logins->items[logins->count++] = (ley_saved_login){
                ley_format(arena, "%s", e->login.server), ley_format(arena, "%s", e->login.account),
                ley_format(arena, "%s", e->login.password),
                ley_format(arena, "%s", e->login.dat_folder)};
    bool understood = ley_document_is_understood(&b.document, error);
    close_book(&b);
    return understood;
}

/* The login's section: its own, or else a new one. */
static const char *section_for(book *b, ley_saved_login login)
{
    LEY_EACH (e, &b->entries)
        if (strcasecmp(e->login.server, login.server) == 0 &&
            strcasecmp(e->login.account, login.account) == 0)
            return e->section;
    return ley_document_new_section(&b->document, HEADING);
}

static bool save_and_close(book *b, const char *folder, ley_error *error)
{
    bool saved = !folder || ley_document_write(&b->document, true, error);
    close_book(b);
    return saved;
}

bool ley_logins_remember(const char *folder, ley_saved_login login, ley_error *error)
{
    book b;
    open_book(&b, folder);
    ley_document *d = &b.document;
    const char *section = section_for(&b, login);
    long last = b.entries.count ? b.entries.items[0].used : 0;
    ley_document_set(d, section, "server", login.server);
    ley_document_set(d, section, "account", login.account);
    ley_document_set(d, section, "password", login.password[0] ? login.password : NULL);
    ley_document_set(d, section, "dat_folder", login.dat_folder);
    ley_document_set(d, section, "used", ley_format(&d->arena, "%ld", last + (last < LONG_MAX)));
    return save_and_close(&b, folder, error);
}

bool ley_logins_forget(const char *folder, ley_saved_login login, ley_error *error)
{
    book b;
    open_book(&b, folder);
    ley_document_remove_section(&b.document, section_for(&b, login));
    return save_and_close(&b, folder, error);
}
