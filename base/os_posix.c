#include <leyline/os.h>

#include <leyline/text.h>

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <strings.h>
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

static bool write_file(const char *path, ley_bytes content)
{
    FILE *file = fopen(path, "wb");
    if (!file)
        return false;
    bool written = (!content.size || fwrite(content.data, content.size, 1, file) == 1) &&
                   fflush(file) == 0 && fsync(fileno(file)) == 0;
    return fclose(file) == 0 && written;
}

bool ley_file_save(const char *path, ley_bytes content, ley_error *error)
{
    ley_arena arena = {0};
    const char *draft = ley_format(&arena, "%s.%d.part", path, getpid());
    bool saved = write_file(draft, content) && rename(draft, path) == 0;
    if (!saved) {
        failed(error, "write", path);
        unlink(draft);
    }
    ley_arena_free(&arena);
    return saved;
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

char *ley_folder_for(ley_user_folder kind, ley_arena *arena, ley_error *error)
{
    static const struct {
        const char *variable, *under_home;
    } places[] = {
        [LEY_FOLDER_CACHE] = {"XDG_CACHE_HOME", ".cache"},
        [LEY_FOLDER_LOGS] = {"XDG_STATE_HOME", ".local/state"},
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

double ley_clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

void ley_clock_sleep(double seconds)
{
    if (seconds <= 0)
        return;
    time_t whole = (time_t)seconds;
    nanosleep(&(struct timespec){whole, (long)((seconds - (double)whole) * 1e9)}, NULL);
}
