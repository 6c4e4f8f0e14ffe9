/* A small browser, for finding the folder of DAT files. */
#include "front_windows.h"

#include <leyline/dat.h>
#include <leyline/os.h>

#include <string.h>

typedef struct {
    ley_arena arena;
    const char *folder; /* NULL: closed */
    const char **names;
    const char *missing;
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
    *b = (browser){arena, folder, .missing = ley_missing_dat(folder)};
    b->names = ley_folder_list(folder, &b->arena);
    return true;
}

void ley_folder_browse(ley_desk *desk)
{
    browser *b = ley_desk_state(desk, &ley_folder_window);
    if (!go_to(b, desk->front->form.dat_folder) && !go_to(b, getenv("HOME")))
        go_to(b, ".");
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

/* Returns the name that was clicked, or NULL. Hidden folders, such as .wine, come last. */
static const char *list(ley_gui *gui, const browser *b)
{
    const char *chosen = NULL;
    ley_gui_begin_scroll(gui, b->folder, 260);
    for (int hidden = 0; hidden < 2; hidden++)
        for (const char **name = b->names; *name; name++)
            if ((**name == '.') == hidden &&
                ley_gui_row(gui, *name, .value = "›", .colour = hidden ? LEY_INK_DIM : LEY_INK)
                    .clicked)
                chosen = *name;
    if (!b->names[0])
        ley_gui_label(gui, "There are no folders in it.", .colour = LEY_INK_DIM);
    ley_gui_end(gui);
    return chosen;
}

static void draw(ley_desk *desk, void *state)
{
    browser *b = state;
    ley_gui *gui = desk->gui;
    ley_gui_columns(gui, 0, 60);
    ley_gui_label(gui, b->folder, .colour = LEY_INK_GOLD, .height = LEY_ROW);
    bool up = ley_gui_button(gui, "Up");
    const char *chosen = list(gui, b);
    if (b->missing)
        ley_gui_label(gui, ley_gui_format(gui, "This folder has no %s.", b->missing),
                      .colour = LEY_INK_DIM);
    else
        ley_gui_label(gui, "The DAT files are here.", .colour = LEY_INK_GOOD);
    ley_gui_columns(gui, 0, 0);
    bool used = ley_gui_button(gui, "Use this folder", .primary = true, .disabled = b->missing);
    if (used)
        snprintf(desk->front->form.dat_folder, LEY_PATH_SIZE, "%s", b->folder);
    if (ley_gui_button(gui, "Cancel") || used)
        b->folder = NULL;
    else if (up || chosen)
        go_to(b, ley_gui_format(gui, "%s/%s", b->folder, up ? ".." : chosen));
}

static void free_browser(void *state)
{
    ley_arena_free(&((browser *)state)->arena);
}

const ley_desk_window ley_folder_window = {
    .gui = {"folders", "Find the DAT files", LEY_WINDOW_MODAL, {LEY_MIDDLE, 0, 0, 480, 0}},
    .anywhere = true,
    .state_size = sizeof(browser),
    .wanted = wanted,
    .draw = draw,
    .closed = closed,
    .free = free_browser,
};
