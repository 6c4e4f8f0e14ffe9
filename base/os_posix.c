#include <leyline/os.h>

#include <leyline/text.h>

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <malloc.h>
#include <limits.h>
#include <signal.h>
#include <string.h>
#include <strings.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static bool failed(ley_error *error, const char *verb, const char *path)
{
    return ley_fail(error, "cannot %s %s: %s", verb, path, strerror(errno));
}

static bool map_open_file(int descriptor, ley_bytes *file)
{
    struct stat status;
    if (fstat(descriptor, &status) != 0)
        return false;
    if (S_ISDIR(status.st_mode)) {
        errno = EISDIR;
        return false;
    }
    size_t size = (size_t)status.st_size;
    void *data = size ? mmap(NULL, size, PROT_READ, MAP_PRIVATE, descriptor, 0) : NULL;
    if (data == MAP_FAILED) // NOLINT(performance-no-int-to-ptr): the system's own constant
        return false;
    *file = (ley_bytes){data, size};
    return true;
}

bool ley_file_map(const char *path, ley_bytes *file, ley_error *error)
{
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return failed(error, "read", path);
    bool mapped = map_open_file(descriptor, file) || failed(error, "read", path);
    close(descriptor);
    return mapped;
}

void ley_file_unmap(ley_bytes file)
{
    if (file.size)
        munmap((void *)file.data, file.size);
}

/* It is written beside its place as NAME.PROCESS.part, and then renamed. */
struct ley_draft {
    ley_arena arena;
    const char *path, *part;
    FILE *file;
    int failure; /* the first errno */
};

static void remove_orphans(const char *path, ley_arena *arena)
{
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    const char *folder = ley_format(arena, "%.*s.", (int)(name - path), path);
    size_t length = strlen(name);
    DIR *listing = opendir(folder);
    for (const struct dirent *entry; listing && (entry = readdir(listing));) {
        if (strncmp(entry->d_name, name, length) != 0 || entry->d_name[length] != '.')
            continue;
        char *end;
        long process = strtol(entry->d_name + length + 1, &end, 10);
        if (process > 0 && strcmp(end, ".part") == 0 && kill((pid_t)process, 0) != 0 &&
            errno == ESRCH)
            unlinkat(dirfd(listing), entry->d_name, 0);
    }
    if (listing)
        closedir(listing);
}

static void draft_free(ley_draft *draft)
{
    ley_arena_free(&draft->arena);
    free(draft);
}

static ley_draft *draft_open(const char *path, mode_t mode, ley_error *error)
{
    ley_draft *draft = LEY_NEW(ley_draft);
    remove_orphans(path, &draft->arena);
    draft->path = ley_format(&draft->arena, "%s", path);
    draft->part = ley_format(&draft->arena, "%s.%d.part", path, getpid());
    int descriptor = open(draft->part, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, mode);
    draft->file = descriptor < 0 ? NULL : fdopen(descriptor, "wb");
    if (draft->file)
        return draft;
    failed(error, "write", path);
    draft_free(draft);
    return NULL;
}

ley_draft *ley_draft_open(const char *path, ley_error *error)
{
    return draft_open(path, 0666, error);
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
    expect(draft, fflush(draft->file) == 0 && fsync(fileno(draft->file)) == 0);
    expect(draft, fclose(draft->file) == 0);
    expect(draft, draft->failure || rename(draft->part, draft->path) == 0);
    errno = draft->failure;
    bool saved = !draft->failure || failed(error, "write", draft->path);
    if (!saved)
        unlink(draft->part);
    draft_free(draft);
    return saved;
}

void ley_draft_abandon(ley_draft *draft)
{
    fclose(draft->file);
    unlink(draft->part);
    draft_free(draft);
}

static bool save(ley_draft *draft, ley_bytes content, ley_error *error)
{
    if (!draft)
        return false;
    ley_draft_write(draft, content);
    return ley_draft_finish(draft, error);
}

bool ley_file_save(const char *path, ley_bytes content, ley_error *error)
{
    return save(ley_draft_open(path, error), content, error);
}

bool ley_file_save_private(const char *path, ley_bytes content, ley_error *error)
{
    return save(draft_open(path, 0600, error), content, error);
}

char *ley_path_resolve(const char *path, ley_arena *arena)
{
    return realpath(path, ley_arena_alloc(arena, 1, PATH_MAX));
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

static int by_name(const struct dirent **a, const struct dirent **b)
{
    return strcasecmp((*a)->d_name, (*b)->d_name);
}

static const char **list(const char *folder, mode_t type, ley_arena *arena)
{
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, by_name);
    const char **names = LEY_ARENA_NEW(arena, const char *, count > 0 ? (size_t)count + 1 : 1);
    for (int i = 0, kept = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        struct stat status;
        if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0 &&
            stat(ley_format(arena, "%s/%s", folder, name), &status) == 0 &&
            (status.st_mode & S_IFMT) == type)
            names[kept++] = ley_format(arena, "%s", name);
        free(entries[i]);
    }
    free(entries);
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

bool ley_folder_make(const char *path, ley_error *error)
{
    ley_arena arena = {0};
    char *partial = ley_format(&arena, "%s/", path);
    bool made = true;
    for (char *slash = strchr(partial + 1, '/'); made && slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        made = mkdir(partial, 0777) == 0 || errno == EEXIST ||
               failed(error, "make the folder", partial);
        *slash = '/';
    }
    ley_arena_free(&arena);
    return made;
}

ley_folder_lock *ley_folder_take(const char *path)
{
    DIR *folder = opendir(path);
    if (folder)
        flock(dirfd(folder), LOCK_EX);
    return (ley_folder_lock *)folder;
}

void ley_folder_release(ley_folder_lock *lock)
{
    if (lock)
        closedir((DIR *)lock);
}

char *ley_folder_for(ley_user_folder kind, ley_arena *arena, ley_error *error)
{
    static const struct {
        const char *variable, *under_home;
    } places[] = {
        [LEY_FOLDER_CACHE] = {"XDG_CACHE_HOME", ".cache"},
        [LEY_FOLDER_LOGS] = {"XDG_STATE_HOME", ".local/state"},
        [LEY_FOLDER_SETTINGS] = {"XDG_CONFIG_HOME", ".config"},
        [LEY_FOLDER_DATA] = {"XDG_DATA_HOME", ".local/share"},
    };
    const char *chosen = getenv(places[kind].variable), *home = getenv("HOME");
    char *path = NULL;
    if (chosen && *chosen)
        path = ley_format(arena, "%s/leyline", chosen);
    else if (home && *home)
        path = ley_format(arena, "%s/%s/leyline", home, places[kind].under_home);
    else
        ley_fail(error, "no home folder: set HOME or %s", places[kind].variable);
    return path && ley_folder_make(path, error) ? path : NULL;
}

static double seconds_on(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

double ley_clock_now(void)
{
    return seconds_on(CLOCK_MONOTONIC);
}

void ley_clock_sleep(double seconds)
{
    if (seconds <= 0)
        return;
    time_t whole = (time_t)seconds;
    nanosleep(&(struct timespec){whole, (long)((seconds - (double)whole) * 1e9)}, NULL);
}

double ley_clock_thread(void)
{
    return seconds_on(CLOCK_THREAD_CPUTIME_ID);
}

double ley_clock_process(void)
{
    return seconds_on(CLOCK_PROCESS_CPUTIME_ID);
}

size_t ley_allocation_size(void *memory)
{
    return malloc_usable_size(memory);
}
