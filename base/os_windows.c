/* The program's manifest makes UTF-8 its code page, so the "A" calls take our strings as they are.
 */
#include "system.h"

#include <leyline/hash.h>
#include <leyline/text.h>

#include <windows.h>

#include <direct.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <io.h>
#include <limits.h>
#include <malloc.h>
#include <pthread.h>
#include <sddl.h>

enum {
    SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
    PATH_SIZE = 4 * MAX_PATH, /* bytes of UTF-8 */
    REPLACE_ATTEMPTS = 10,
    REPLACE_PAUSE = 20,        /* milliseconds */
    MOST_ASIDE = 100,          /* old versions of one file that can be in use at once */
    HIGH_RESOLUTION_TIMER = 2, /* a flag that is newer than MinGW's headers */
};

#define TICK 1e-7 /* seconds; Windows's unit of time */

const char ley_system_separators[] = "/\\";

const ley_system_place ley_system_places[] = {
    [LEY_FOLDER_CACHE] = {"LOCALAPPDATA", "Leyline/cache"},
    [LEY_FOLDER_LOGS] = {"LOCALAPPDATA", "Leyline/logs"},
    [LEY_FOLDER_SETTINGS] = {"APPDATA", "Leyline"},
    [LEY_FOLDER_DATA] = {"LOCALAPPDATA", "Leyline/data"},
};

static bool is_valid(HANDLE file)
{
    return file != INVALID_HANDLE_VALUE; // NOLINT(performance-no-int-to-ptr): the system's own
}

static bool has_attribute(const char *path, DWORD any)
{
    DWORD attributes = GetFileAttributesA(path);
    return attributes != INVALID_FILE_ATTRIBUTES && attributes & any;
}

static int errno_of(DWORD code)
{
    switch (code) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
        return ENOENT;
    case ERROR_ACCESS_DENIED:
    case ERROR_WRITE_PROTECT:
        return EACCES;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
        return EBUSY;
    case ERROR_DISK_FULL:
        return ENOSPC;
    case ERROR_FILENAME_EXCED_RANGE:
        return ENAMETOOLONG;
    case ERROR_INVALID_NAME:
        return EINVAL;
    default:
        return EIO;
    }
}

/* Sets errno from the call that has just failed on `path`, and returns false. */
static bool failed_on(const char *path)
{
    int cause = errno_of(GetLastError());
    errno = has_attribute(path, FILE_ATTRIBUTE_DIRECTORY) ? EISDIR : cause;
    return false;
}

static bool map_open_file(HANDLE opened, const char *path, ley_bytes *file)
{
    LARGE_INTEGER size;
    if (!GetFileSizeEx(opened, &size))
        return failed_on(path);
    if (!size.QuadPart) {
        *file = (ley_bytes){0};
        return true;
    }
    HANDLE mapping = CreateFileMappingA(opened, NULL, PAGE_READONLY, 0, 0, NULL);
    if (!mapping)
        return failed_on(path);
    const void *data = MapViewOfFile(mapping, FILE_MAP_READ, 0, 0, 0);
    if (data)
        *file = (ley_bytes){data, (size_t)size.QuadPart};
    else
        failed_on(path);
    CloseHandle(mapping);
    return data;
}

bool ley_file_map(const char *path, ley_bytes *file, ley_error *error)
{
    HANDLE opened = CreateFileA(path, GENERIC_READ, SHARE_ALL, NULL, OPEN_EXISTING, 0, NULL);
    if (!is_valid(opened))
        return failed_on(path) || ley_system_fail(error, "read", path);
    bool mapped = map_open_file(opened, path, file) || ley_system_fail(error, "read", path);
    CloseHandle(opened);
    return mapped;
}

void ley_file_unmap(ley_bytes file)
{
    if (file.size)
        UnmapViewOfFile(file.data);
}

/* Access for the user alone, with nothing inherited from the folder. NULL on failure; LocalFree. */
static PSECURITY_DESCRIPTOR for_the_user_alone(void)
{
    union {
        TOKEN_USER token;
        char room[sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE];
    } user;
    char *name;
    HANDLE ours = GetCurrentProcessToken(); // NOLINT(performance-no-int-to-ptr): the system's own
    if (!GetTokenInformation(ours, TokenUser, &user, sizeof user, &(DWORD){0}) ||
        !ConvertSidToStringSidA(user.token.User.Sid, &name))
        return NULL;
    ley_arena arena = {0};
    PSECURITY_DESCRIPTOR access = NULL;
    ConvertStringSecurityDescriptorToSecurityDescriptorA(
        ley_format(&arena, "D:P(A;;FA;;;%s)", name), SDDL_REVISION_1, &access, NULL);
    ley_arena_free(&arena);
    LocalFree(name);
    return access;
}

int ley_system_create(const char *path, bool is_private)
{
    SECURITY_ATTRIBUTES security = {sizeof security, is_private ? for_the_user_alone() : NULL,
                                    FALSE};
    if (is_private && !security.lpSecurityDescriptor) {
        errno = EACCES;
        return -1;
    }
    DeleteFileA(path); /* an old one would keep its own security */
    HANDLE file = CreateFileA(path, GENERIC_WRITE, SHARE_ALL, &security, CREATE_NEW, 0, NULL);
    bool is_made = is_valid(file) || failed_on(path);
    LocalFree(security.lpSecurityDescriptor);
    return is_made ? _open_osfhandle((intptr_t)file, _O_WRONLY) : -1;
}

bool ley_system_sync(int descriptor)
{
    return _commit(descriptor) == 0;
}

/* A file that is mapped can be renamed but not replaced. So it steps aside, under the name of a
 * draft by a process that cannot exist, which a later draft clears away if we cannot yet. */
static bool replace_mapped(const char *from, const char *to)
{
    ley_arena arena = {0};
    const char *aside = NULL;
    bool moved = false;
    for (int i = 0; i < MOST_ASIDE && !moved; i++) {
        aside = ley_draft_name(to, INT_MAX - i, &arena);
        moved = MoveFileA(to, aside);
    }
    bool replaced = (moved && MoveFileExA(from, to, MOVEFILE_WRITE_THROUGH)) || failed_on(to);
    if (replaced)
        DeleteFileA(aside);
    else if (moved)
        MoveFileA(aside, to);
    ley_arena_free(&arena);
    return replaced;
}

/* Virus scanners and indexers hold a file for a moment, so it is worth asking again. */
bool ley_system_replace(const char *from, const char *to)
{
    for (int i = 0; i < REPLACE_ATTEMPTS; i++) {
        if (MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
            return true;
        failed_on(to);
        if ((errno != EACCES && errno != EBUSY) || has_attribute(to, FILE_ATTRIBUTE_READONLY))
            return false;
        Sleep(REPLACE_PAUSE);
    }
    return replace_mapped(from, to);
}

bool ley_system_make_folder(const char *path)
{
    return _mkdir(path) == 0;
}

bool ley_system_has_ended(int process)
{
    HANDLE found = OpenProcess(SYNCHRONIZE, FALSE, (DWORD)process);
    if (!found)
        return GetLastError() == ERROR_INVALID_PARAMETER;
    bool has_ended = WaitForSingleObject(found, 0) == WAIT_OBJECT_0;
    CloseHandle(found);
    return has_ended;
}

char *ley_path_resolve(const char *path, ley_arena *arena)
{
    HANDLE file =
        CreateFileA(path, 0, SHARE_ALL, NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (!is_valid(file))
        return NULL;
    char *full = ley_arena_alloc(arena, 1, PATH_SIZE);
    DWORD length = GetFinalPathNameByHandleA(file, full, PATH_SIZE, FILE_NAME_NORMALIZED);
    CloseHandle(file);
    if (!length || length >= PATH_SIZE) /* the drivers of some RAM disks and shares cannot say */
        length = GetFullPathNameA(path, PATH_SIZE, full, NULL);
    if (!length || length >= PATH_SIZE)
        return NULL;
    for (char *c = full; (c = strchr(c, '\\'));)
        *c = '/';
    static const char share[] = "//?/UNC/", drive[] = "//?/";
    if (strncmp(full, share, strlen(share)) == 0)
        return ley_format(arena, "//%s", full + strlen(share));
    return strncmp(full, drive, strlen(drive)) == 0 ? full + strlen(drive) : full;
}

/* A folder cannot be locked, so a mutex is named after it. */
ley_folder_lock *ley_folder_take(const char *path)
{
    ley_arena arena = {0};
    const char *folder = ley_path_resolve(path, &arena);
    HANDLE mutex = NULL;
    if (folder) {
        uint64_t hash = ley_hash(LEY_HASH_START, folder, strlen(folder));
        mutex = CreateMutexA(NULL, FALSE, ley_format(&arena, "Global\\leyline-%" PRIx64, hash));
    }
    ley_arena_free(&arena);
    if (mutex)
        WaitForSingleObject(mutex, INFINITE);
    return mutex;
}

void ley_folder_release(ley_folder_lock *lock)
{
    if (!lock)
        return;
    ReleaseMutex(lock);
    CloseHandle(lock);
}

double ley_clock_now(void)
{
    LARGE_INTEGER count, rate;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&rate);
    return (double)count.QuadPart / (double)rate.QuadPart;
}

/* Sleep() would round up to 16 ms. */
void ley_clock_sleep(double seconds)
{
    if (seconds <= 0)
        return;
    HANDLE timer = CreateWaitableTimerExW(NULL, NULL, HIGH_RESOLUTION_TIMER, TIMER_ALL_ACCESS);
    LARGE_INTEGER due = {.QuadPart = -(LONGLONG)(seconds / TICK)}; /* negative: from now */
    if (SetWaitableTimer(timer, &due, 0, NULL, NULL, FALSE))
        WaitForSingleObject(timer, INFINITE);
    CloseHandle(timer);
}

static double cycle; /* seconds */

static void time_a_cycle(void)
{
    double start = ley_clock_now();
    uint64_t first = __rdtsc();
    ley_clock_sleep(0.05);
    cycle = (ley_clock_now() - start) / (double)(__rdtsc() - first);
}

/* A thread's time is counted in steps of 16 ms, but its cycles exactly. Wine counts no cycles, so
 * there this includes the time that the thread waited. */
double ley_clock_thread(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    ULONG64 cycles;
    if (!QueryThreadCycleTime(GetCurrentThread(), &cycles))
        return ley_clock_now();
    pthread_once(&once, time_a_cycle);
    return (double)cycles * cycle;
}

double ley_clock_process(void)
{
    FILETIME unused, kernel, user;
    GetProcessTimes(GetCurrentProcess(), &unused, &unused, &kernel, &user);
    uint64_t high = (uint64_t)kernel.dwHighDateTime + user.dwHighDateTime;
    return (double)((high << 32) + kernel.dwLowDateTime + user.dwLowDateTime) * TICK;
}

size_t ley_allocation_size(void *memory)
{
    return memory ? _msize(memory) : 0;
}
