/* Each server is a section whose name begins with "server". */
#include "server_list.h"

#include <leyline/document.h>
#include <leyline/os.h>
#include <leyline/text.h>

#include <strings.h>

#define FILE_NAME "servers.ini"
#define HEADING "server"

typedef struct {
    const char *section;
    ley_listed_server server;
} entry;

typedef struct {
    ley_folder_lock *lock; /* so that two copies which import at once lose nothing */
    ley_document document;
    LEY_ARRAY(entry) entries; /* its strings are the document's */
} register_file;

bool ley_runs_ace(const ley_listed_server *server)
{
    return strcasecmp(server->emulator, "ACE") == 0;
}

const ley_listed_server *ley_servers_find(ley_listed_servers servers, const char *address)
{
    ley_arena arena = {0};
    const char *plain = servers.count ? ley_plain_address(address, &arena) : NULL;
    const ley_listed_server *found = NULL;
    for (size_t i = 0; plain && i < servers.count && !found; i++)
        if (strcasecmp(servers.items[i].address, plain) == 0)
            found = &servers.items[i];
    ley_arena_free(&arena);
    return found;
}

static void add_entry(register_file *file, const ley_line *heading)
{
    ley_document *d = &file->document;
    const char *section = heading->section, *name = ley_document_value(d, section, "name");
    const char *address = ley_plain_address(ley_document_value(d, section, "address"), &d->arena);
    if (address)
        LEY_PUSH(&file->entries, (entry){section,
                                         {*name ? name : address, address,
                                          ley_document_value(d, section, "emulator"),
                                          ley_document_value(d, section, "description"),
                                          ley_document_value(d, section, "id")}});
    else if (!d->is_newer)
        ley_document_fault(d, heading->number, "a server needs the line 'address = HOST:PORT'");
}

static void open_file(register_file *file, const char *folder)
{
    *file = (register_file){.lock = folder ? ley_folder_take(folder) : NULL};
    ley_document_read(&file->document, folder, FILE_NAME);
    LEY_EACH (line, &file->document.lines)
        if (ley_document_opens(&file->document, line, HEADING))
            add_entry(file, line);
}

static void close_file(register_file *file)
{
    free(file->entries.items);
    ley_document_free(&file->document);
    ley_folder_release(file->lock);
}

static int in_listing_order(const void *first, const void *second)
{
    const ley_listed_server *a = first, *b = second;
    int order = ley_runs_ace(b) - ley_runs_ace(a);
    order = order ? order : strcasecmp(a->name, b->name);
    return order ? order : strcasecmp(a->address, b->address);
}

bool ley_servers_read(const char *folder, ley_arena *arena, ley_listed_servers *servers,
                      ley_error *error)
{
    register_file file;
    open_file(&file, folder);
    *servers = (ley_listed_servers){LEY_ARENA_NEW(arena, ley_listed_server, file.entries.count), 0};
    LEY_EACH (e, &file.entries)
        servers->items[servers->count++] = (ley_listed_server){
            ley_keep(arena, e->server.name), ley_keep(arena, e->server.address),
            ley_keep(arena, e->server.emulator), ley_keep(arena, e->server.description),
            ley_keep(arena, e->server.id)};
    if (servers->count)
        qsort(servers->items, servers->count, sizeof *servers->items, in_listing_order);
    bool understood = ley_document_is_understood(&file.document, error);
    close_file(&file);
    return understood;
}

static entry *entry_at(const register_file *file, const char *address)
{
    LEY_EACH (e, &file->entries)
        if (strcasecmp(e->server.address, address) == 0)
            return e;
    return NULL;
}

/* The community's server keeps its id when it moves, and its old address is then off the list. */
static entry *entry_moved(const register_file *file, const char *id, ley_listed_servers list)
{
    LEY_EACH (e, &file->entries)
        if (*id && strcasecmp(e->server.id, id) == 0 && !ley_servers_find(list, e->server.address))
            return e;
    return NULL;
}

static void store(ley_document *document, entry *e, ley_listed_server server)
{
    const char *const values[][2] = {
        {"name", server.name},
        {"address", server.address},
        {"emulator", server.emulator},
        {"description", server.description},
        {"id", server.id},
    };
    for (size_t i = 0; i < LEY_COUNT(values); i++)
        ley_document_set(document, e->section, values[i][0], *values[i][1] ? values[i][1] : NULL);
    e->server = server;
}

static void merge(register_file *file, ley_listed_servers list, ley_import_tally *tally)
{
    for (size_t i = 0; i < list.count; i++) {
        entry *known = entry_at(file, list.items[i].address);
        known = known ? known : entry_moved(file, list.items[i].id, list);
        if (known) {
            tally->known++;
            if (*known->server.id)
                store(&file->document, known, list.items[i]);
            continue;
        }
        entry fresh = {.section = ley_document_new_section(&file->document, HEADING)};
        store(&file->document, &fresh, list.items[i]);
        LEY_PUSH(&file->entries, fresh);
        tally->added++;
    }
}

bool ley_servers_import(const char *folder, const char *path, ley_import_tally *tally,
                        ley_error *error)
{
    *tally = (ley_import_tally){0};
    register_file file;
    open_file(&file, folder);
    ley_server_list list = {0};
    bool imported = ley_server_list_read(path, &file.document.arena, &list, tally, error);
    if (imported) {
        merge(&file, (ley_listed_servers){list.items, list.count}, tally);
        imported = !folder || ley_document_write(&file.document, false, error);
    }
    free(list.items);
    close_file(&file);
    return imported;
}

bool ley_servers_remove(const char *folder, const char *address, ley_error *error)
{
    register_file file;
    open_file(&file, folder);
    const entry *gone = entry_at(&file, address);
    if (gone)
        ley_document_remove_section(&file.document, gone->section);
    bool removed = !gone || ley_document_write(&file.document, false, error);
    close_file(&file);
    return removed;
}
