#include "system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <malloc.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

const char ley_system_separators[] = "/";

const ley_system_place ley_system_places[] = {
    [LEY_FOLDER_CACHE] = {"HOME", ".cache/leyline"},
    [LEY_FOLDER_LOGS] = {"HOME", ".local/state/leyline"},
    [LEY_FOLDER_SETTINGS] = {"HOME", ".config/leyline"},
    [LEY_FOLDER_DATA] = {"HOME", ".local/share/leyline"},
};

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
        return ley_system_fail(error, "read", path);
    bool mapped = map_open_file(descriptor, file) || ley_system_fail(error, "read", path);
    close(descriptor);
    return mapped;
}

void ley_file_unmap(ley_bytes file)
{
    if (file.size)
        munmap((void *)file.data, file.size);
}

int ley_system_create(const char *path, bool is_private)
{
    return open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, is_private ? 0600 : 0666);
}

bool ley_system_sync(int descriptor)
{
    return fsync(descriptor) == 0;
}

bool ley_system_replace(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

bool ley_system_make_folder(const char *path)
{
    return mkdir(path, 0777) == 0;
}

bool ley_system_has_ended(int process)
{
    return kill(process, 0) != 0 && errno == ESRCH;
}

char *ley_path_resolve(const char *path, ley_arena *arena)
{
    return realpath(path, ley_arena_alloc(arena, 1, PATH_MAX));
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

/* Here a program keeps the terminal that it was started from, and always has a standard error. */
void ley_terminal_join(void)
{
}

void ley_terminal_leave(void)
{
}

void ley_alert(const char *message)
{
    (void)message;
}
