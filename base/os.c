/* The part of os.h that is the same on every system: drafts and folders. */
#include "system.h"

#include <leyline/text.h>

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

bool ley_system_fail(ley_error *error, const char *verb, const char *path)
{
    return ley_fail(error, "cannot %s %s: %s", verb, path,
                    errno == EBUSY ? "another program is using it" : strerror(errno));
}

static const char *last_name(const char *path)
{
    for (const char *mark; (mark = strpbrk(path, ley_system_separators));)
        path = mark + 1;
    return path;
}

/* It is written beside its place and then renamed. */
struct ley_draft {
    ley_arena arena;
    const char *path, *part;
    FILE *file;
    int failure; /* the first errno */
};

char *ley_draft_name(const char *path, int process, ley_arena *arena)
{
    return ley_format(arena, "%s.%d.part", path, process);
}

/* The process whose draft the file is, if that is of `name` or `name` is empty; otherwise 0. */
static int drafter_of(const char *file, const char *name)
{
    const char *suffix = strrchr(file, '.'), *number = suffix;
    if (!suffix || strcmp(suffix, ".part") != 0)
        return 0;
    while (number > file && number[-1] != '.')
        number--;
    size_t length = strlen(name);
    if (length && ((size_t)(number - file) != length + 1 || strncmp(file, name, length) != 0))
        return 0;
    char *end;
    int process = (int)strtol(number, &end, 10);
    return end == suffix ? process : 0;
}

void ley_drafts_clear(const char *path)
{
    ley_arena arena = {0};
    const char *name = last_name(path);
    int above = (int)(name - path);
    DIR *listing = opendir(ley_format(&arena, "%.*s.", above, path));
    for (const struct dirent *entry; listing && (entry = readdir(listing));) {
        int process = drafter_of(entry->d_name, name);
        if (process > 0 && ley_system_has_ended(process))
            remove(ley_format(&arena, "%.*s%s", above, path, entry->d_name));
    }
    if (listing)
        closedir(listing);
    ley_arena_free(&arena);
}

static void draft_free(ley_draft *draft)
{
    ley_arena_free(&draft->arena);
    free(draft);
}

static ley_draft *draft_open(const char *path, bool is_private, ley_error *error)
{
    ley_draft *draft = LEY_NEW(ley_draft);
    draft->path = ley_format(&draft->arena, "%s", path);
    draft->part = ley_draft_name(path, getpid(), &draft->arena);
    int descriptor = ley_system_create(draft->part, is_private);
    draft->file = descriptor < 0 ? NULL : fdopen(descriptor, "wb");
    if (draft->file)
        return draft;
    ley_system_fail(error, "write", path);
    draft_free(draft);
    return NULL;
}

ley_draft *ley_draft_open(const char *path, ley_error *error)
{
    return draft_open(path, false, error);
}

static void expect(ley_draft *draft, bool done)
{
    if (!done && !draft->failure)
        draft->failure = errno;
}

void ley_draft_write(ley_draft *draft, ley_bytes content)
{
    expect(draft, !content.size || fwrite(content.data, content.size, 1, draft->file) == 1);
}

bool ley_draft_finish(ley_draft *draft, ley_error *error)
{
    expect(draft, fflush(draft->file) == 0 && ley_system_sync(fileno(draft->file)));
    expect(draft, fclose(draft->file) == 0);
    expect(draft, draft->failure || ley_system_replace(draft->part, draft->path));
    errno = draft->failure;
    bool saved = !draft->failure || ley_system_fail(error, "write", draft->path);
    if (!saved)
        remove(draft->part);
    draft_free(draft);
    return saved;
}

void ley_draft_abandon(ley_draft *draft)
{
    fclose(draft->file);
    remove(draft->part);
    draft_free(draft);
}

static bool save(ley_draft *draft, ley_bytes content, ley_error *error)
{
    if (!draft)
        return false;
    ley_drafts_clear(draft->path);
    ley_draft_write(draft, content);
    return ley_draft_finish(draft, error);
}

bool ley_file_save(const char *path, ley_bytes content, ley_error *error)
{
    return save(ley_draft_open(path, error), content, error);
}

bool ley_file_save_private(const char *path, ley_bytes content, ley_error *error)
{
    return save(draft_open(path, true, error), content, error);
}

char *ley_file_find(const char *folder, const char *name, ley_arena *arena)
{
    DIR *listing = opendir(folder);
    if (!listing)
        return NULL;
    const struct dirent *entry = readdir(listing);
    while (entry && strcasecmp(entry->d_name, name) != 0)
        entry = readdir(listing);
    char *path = entry ? ley_format(arena, "%s/%s", folder, entry->d_name) : NULL;
    closedir(listing);
    return path;
}

static int by_name(const void *a, const void *b)
{
    const char *first = *(const char *const *)a, *second = *(const char *const *)b;
    int order = strcasecmp(first, second);
    return order ? order : strcmp(first, second);
}

static const char **list(const char *folder, unsigned type, ley_arena *arena)
{
    LEY_ARRAY(const char *) found = {0};
    DIR *listing = opendir(folder);
    for (const struct dirent *entry; listing && (entry = readdir(listing));) {
        const char *name = entry->d_name;
        struct stat status;
        if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0 &&
            stat(ley_format(arena, "%s/%s", folder, name), &status) == 0 &&
            (status.st_mode & S_IFMT) == type)
            LEY_PUSH(&found, ley_format(arena, "%s", name));
    }
    if (listing)
        closedir(listing);
    const char **names = LEY_ARENA_NEW(arena, const char *, found.count + 1);
    for (size_t i = 0; i < found.count; i++)
        names[i] = found.items[i];
    free(found.items);
    qsort(names, found.count, sizeof *names, by_name);
    return names;
}

const char **ley_folder_list(const char *folder, ley_arena *arena)
{
    return list(folder, S_IFDIR, arena);
}

const char **ley_folder_files(const char *folder, ley_arena *arena)
{
    return list(folder, S_IFREG, arena);
}

static bool make_one(const char *path)
{
    return access(path, F_OK) == 0 || ley_system_make_folder(path) || errno == EEXIST;
}

bool ley_folder_make(const char *path, ley_error *error)
{
    if (make_one(path))
        return true;
    int above = (int)(last_name(path) - path) - 1;
    if (errno != ENOENT || above <= 0)
        return ley_system_fail(error, "make the folder", path);
    ley_arena arena = {0};
    bool made = ley_folder_make(ley_format(&arena, "%.*s", above, path), error) &&
                (make_one(path) || ley_system_fail(error, "make the folder", path));
    ley_arena_free(&arena);
    return made;
}

char *ley_folder_for(ley_user_folder kind, ley_arena *arena, ley_error *error)
{
    static const char *const choices[] = {
        [LEY_FOLDER_CACHE] = "XDG_CACHE_HOME",
        [LEY_FOLDER_LOGS] = "XDG_STATE_HOME",
        [LEY_FOLDER_SETTINGS] = "XDG_CONFIG_HOME",
        [LEY_FOLDER_DATA] = "XDG_DATA_HOME",
    };
    ley_system_place usual = ley_system_places[kind];
    const char *chosen = getenv(choices[kind]), *home = getenv(usual.variable);
    char *path = NULL;
    if (chosen && *chosen)
        path = ley_format(arena, "%s/leyline", chosen);
    else if (home && *home)
        path = ley_format(arena, "%s/%s", home, usual.path);
    else
        ley_fail(error, "no home folder: set %s or %s", usual.variable, choices[kind]);
    return path && ley_folder_make(path, error) ? path : NULL;
}
