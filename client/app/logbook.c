#include "logbook.h"

#include <leyline/os.h>
#include <leyline/text.h>

#include <SDL.h>
#include <sys/stat.h>
#include <time.h>

enum { LARGE = 1 << 20 }; /* bytes */

static const char *path_in(const char *folder, ley_arena *arena)
{
    return ley_format(arena, "%s/leyline.log", folder);
}

const char *ley_logbook_path(ley_arena *arena)
{
    const char *folder = ley_folder_for(LEY_FOLDER_LOGS, arena, NULL);
    return folder ? path_in(folder, arena) : NULL;
}

/* A large log takes the old one's place. The lock keeps two copies from both doing that. */
static void open_file(ley_logbook *logbook, const char *folder)
{
    const char *path = path_in(folder, &logbook->arena);
    const char *old = ley_format(&logbook->arena, "%s/leyline.old.log", folder);
    ley_folder_lock *lock = ley_folder_take(folder);
    struct stat status;
    if (stat(path, &status) == 0 && status.st_size > LARGE) {
        remove(old);
        rename(path, old);
    }
    logbook->file = fopen(path, "ab");
    logbook->path = logbook->file ? path : NULL;
    ley_folder_release(lock);
}

static void introduce(const char *command)
{
    char date[32];
    strftime(date, sizeof date, "%Y-%m-%d %H:%M:%S UTC", gmtime(&(time_t){time(NULL)}));
    SDL_version sdl;
    SDL_GetVersion(&sdl);
    ley_log("leyline " LEY_VERSION ", %s, at %s", command, date);
    ley_log("%s, %d processors, %d MB, SDL %d.%d.%d", SDL_GetPlatform(), SDL_GetCPUCount(),
            SDL_GetSystemRAM(), sdl.major, sdl.minor, sdl.patch);
}

ley_logbook ley_logbook_open(const char *command)
{
    ley_logbook logbook = {0};
    const char *folder = ley_folder_for(LEY_FOLDER_LOGS, &logbook.arena, NULL);
    if (folder)
        open_file(&logbook, folder);
    ley_log_to(logbook.file);
    introduce(command);
    return logbook;
}

void ley_logbook_close(ley_logbook *logbook)
{
    ley_log_to(NULL);
    if (logbook->file)
        fclose(logbook->file);
    ley_arena_free(&logbook->arena);
}
