/* A small browser, for finding the folder of DAT files or a list of servers. */
#include "front_windows.h"

#include <leyline/dat.h>
#include <leyline/os.h>

#include <string.h>
#include <strings.h>

typedef struct {
    ley_browse_goal goal;
    ley_arena arena;
    const char *folder; /* NULL: closed */
    const char **folders, **files;
    const char *missing;       /* of the DAT files */
    char typed[LEY_PATH_SIZE]; /* the folder, until the user writes another path */
} browser;

const char *ley_missing_dat(const char *folder)
{
    ley_arena arena = {0};
    const char *missing = NULL;
    for (ley_dat_kind file = 0; file < LEY_DAT_KINDS && !missing; file++)
        if (file != LEY_DAT_HIGHRES && !ley_file_find(folder, ley_dat_file_name(file), &arena))
            missing = ley_dat_file_name(file);
    ley_arena_free(&arena);
    return missing;
}

void ley_tidy_path(ley_gui *gui, char path[LEY_PATH_SIZE])
{
    size_t length = strlen(path);
    const char *home = getenv("HOME");
    if (length > 1 && path[0] == '"' && path[length - 1] == '"')
        snprintf(path, LEY_PATH_SIZE, "%s", ley_gui_format(gui, "%.*s", (int)length - 2, path + 1));
    else if (home && strncmp(path, "~/", 2) == 0)
        snprintf(path, LEY_PATH_SIZE, "%s", ley_gui_format(gui, "%s%s", home, path + 1));
}

/* False, staying where it is, if there is no such place. */
static bool go_to(browser *b, const char *path)
{
    ley_arena arena = {0};
    const char *folder = path ? ley_path_resolve(path, &arena) : NULL;
    if (!folder) {
        ley_arena_free(&arena);
        return false;
    }
    ley_arena_free(&b->arena);
    *b = (browser){b->goal, arena, folder, .missing = ley_missing_dat(folder)};
    b->folders = ley_folder_list(folder, &b->arena);
    b->files = ley_folder_files(folder, &b->arena);
    snprintf(b->typed, sizeof b->typed, "%s", folder);
    return true;
}

static bool is_xml(const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot && strcasecmp(dot, ".xml") == 0;
}

void ley_browse(ley_desk *desk, ley_browse_goal goal)
{
    browser *b = ley_desk_state(desk, &ley_browser_window);
    b->goal = goal;
    const char *last =
        goal == LEY_BROWSE_DATS ? desk->front->form.dat_folder : desk->front->import.path;
    const char *slash = strrchr(last, '/');
    if (slash && is_xml(last))
        last = ley_gui_format(desk->gui, "%.*s/", (int)(slash - last), last);
    if (!(*last && go_to(b, last)) && !go_to(b, getenv("HOME")) && !go_to(b, getenv("USERPROFILE")))
        go_to(b, ".");
}

bool ley_is_browsing(ley_desk *desk)
{
    return ((browser *)ley_desk_state(desk, &ley_browser_window))->folder;
}

static bool wanted(ley_desk *desk, void *state)
{
    return desk->front && desk->front->is_at_login && ((browser *)state)->folder;
}

static void closed(ley_desk *desk, void *state)
{
    (void)desk;
    ((browser *)state)->folder = NULL;
}

static const char *title(ley_desk *desk, void *state)
{
    (void)desk;
    return ((browser *)state)->goal == LEY_BROWSE_DATS ? "Find the DAT files" : "Import servers";
}

/* One click opens a row, so the rest of a double click would open whatever takes its place. */
static bool opens(ley_touch touch)
{
    return touch.clicked && !touch.twice;
}

/* Returns the name that was clicked, or NULL. Hidden folders, such as .wine, come last. */
static const char *list(ley_gui *gui, const browser *b)
{
    const char *chosen = NULL;
    ley_gui_begin_scroll(gui, b->folder, 260);
    for (const char **name = b->files; *name && b->goal == LEY_BROWSE_SERVER_LIST; name++)
        if (is_xml(*name) &&
            opens(ley_gui_row(gui, *name, .value = "Import", .colour = LEY_INK_GOLD)))
            chosen = *name;
    for (int hidden = 0; hidden < 2; hidden++)
        for (const char **name = b->folders; *name; name++)
            if ((**name == '.') == hidden &&
                opens(ley_gui_row(gui, *name, .value = "›",
                                  .colour = hidden ? LEY_INK_DIM : LEY_INK)))
                chosen = *name;
    if (!b->folders[0] && b->goal == LEY_BROWSE_DATS)
        ley_gui_label(gui, "There are no folders in it.", .colour = LEY_INK_DIM);
    ley_gui_end(gui);
    return chosen;
}

/* Returns whether the folder was taken. */
static bool offer_dats(ley_desk *desk, const browser *b)
{
    ley_gui *gui = desk->gui;
    if (b->missing)
        ley_gui_label(gui, ley_gui_format(gui, "This folder has no %s.", b->missing),
                      .colour = LEY_INK_DIM);
    else
        ley_gui_label(gui, "The DAT files are here.", .colour = LEY_INK_GOOD);
    ley_gui_columns(gui, 0, 0);
    if (!ley_gui_button(gui, "Use this folder", .primary = true, .disabled = b->missing))
        return false;
    snprintf(desk->front->form.dat_folder, LEY_PATH_SIZE, "%s", b->folder);
    return true;
}

static void open_path(ley_desk *desk, browser *b, const char *path)
{
    if (b->goal == LEY_BROWSE_SERVER_LIST && is_xml(path)) {
        snprintf(desk->front->import.path, LEY_PATH_SIZE, "%s", path);
        desk->front->request.kind = LEY_REQUEST_IMPORT;
        b->folder = NULL;
    } else if (!go_to(b, path)) {
        snprintf(b->typed, sizeof b->typed, "%s", b->folder);
    }
}

static void draw(ley_desk *desk, void *state)
{
    browser *b = state;
    ley_gui *gui = desk->gui;
    ley_gui_columns(gui, 0, 60);
    bool entered = ley_gui_field(gui, b->typed, sizeof b->typed, "Path").entered;
    if (entered)
        ley_tidy_path(gui, b->typed);
    bool up = ley_gui_button(gui, "Up");
    const char *chosen = list(gui, b);
    if (b->goal == LEY_BROWSE_SERVER_LIST)
        ley_gui_label(gui, "Choose Servers.xml or UserServerList.xml.", .colour = LEY_INK_DIM);
    bool taken = b->goal == LEY_BROWSE_DATS && offer_dats(desk, b);
    if (ley_gui_button(gui, "Cancel") || taken)
        b->folder = NULL;
    else if (entered)
        open_path(desk, b, b->typed);
    else if (up || chosen)
        open_path(desk, b, ley_gui_format(gui, "%s/%s", b->folder, up ? ".." : chosen));
}

static void free_browser(void *state)
{
    ley_arena_free(&((browser *)state)->arena);
}

const ley_desk_window ley_browser_window = {
    .gui = {"folders", "Browse", LEY_WINDOW_MODAL, {LEY_MIDDLE, 0, 0, 480, 0}},
    .anywhere = true,
    .state_size = sizeof(browser),
    .wanted = wanted,
    .draw = draw,
    .title = title,
    .closed = closed,
    .free = free_browser,
};
