/* The servers that the user has imported, to choose among. Nothing here contacts any of them. */
#include "front_windows.h"

#define LIST_HEIGHT 250.0f /* points, like the next */
#define NOTE_HEIGHT 84.0f

typedef struct {
    bool is_open;
    char selected[LEY_FIELD_SIZE]; /* an address, which outlasts a change to the list */
} chooser;

const char *ley_emulator_warning(ley_gui *gui, const ley_listed_server *server)
{
    if (ley_runs_ace(server))
        return NULL;
    return server->emulator[0] ? ley_gui_format(gui, "Not ACE (%.12s)", server->emulator)
                               : "May not be ACE";
}

void ley_servers_show(ley_desk *desk)
{
    chooser *c = ley_desk_state(desk, &ley_servers_window);
    c->is_open = true;
    snprintf(c->selected, sizeof c->selected, "%s", desk->front->form.server);
    desk->front->import.news = (ley_error){""};
}

/* Returns whether one was double clicked. */
static bool list(ley_desk *desk, chooser *c, const ley_listed_server *selected)
{
    ley_gui *gui = desk->gui;
    ley_listed_servers servers = desk->front->servers;
    bool taken = false;
    ley_gui_begin_scroll(gui, "servers", LIST_HEIGHT);
    for (size_t i = 0; i < servers.count; i++) {
        const ley_listed_server *server = &servers.items[i];
        const char *warning = ley_emulator_warning(gui, server);
        ley_touch touch =
            ley_gui_row(gui, server->name, .id = (uint32_t)i + 1, .hint = server->address,
                        .value = warning, .colour = warning ? LEY_INK_DIM : LEY_INK,
                        .value_colour = LEY_INK_BAD, .selected = server == selected);
        if (touch.clicked) {
            snprintf(c->selected, sizeof c->selected, "%s", server->address);
            desk->front->import.news = (ley_error){""};
        }
        taken |= touch.double_clicked && server == selected;
    }
    if (!servers.count)
        ley_gui_paragraph(gui,
                          "There are none yet. Import the community's Servers.xml, or "
                          "ThwargLauncher's UserServerList.xml, from this computer.",
                          .colour = LEY_INK_DIM);
    ley_gui_end(gui);
    return taken;
}

static void note(ley_desk *desk, const ley_listed_server *selected)
{
    ley_gui *gui = desk->gui;
    const ley_import_form *import = &desk->front->import;
    ley_gui_begin_scroll(gui, "note", NOTE_HEIGHT);
    if (import->news.message[0])
        ley_gui_paragraph(gui, ley_sentence(gui, import->news.message),
                          .colour = import->is_bad_news ? LEY_INK_BAD : LEY_INK_GOOD);
    else if (selected)
        ley_gui_paragraph(gui, selected->description[0] ? selected->description : selected->name);
    else
        ley_gui_paragraph(gui, "No server is contacted until you log in to it.",
                          .colour = LEY_INK_DIM);
    ley_gui_end(gui);
}

static void draw(ley_desk *desk, void *state)
{
    chooser *c = state;
    ley_gui *gui = desk->gui;
    ley_front *front = desk->front;
    const ley_listed_server *selected = ley_servers_find(front->servers, c->selected);
    bool taken = list(desk, c, selected);
    note(desk, selected);
    ley_gui_columns(gui, 0.2f, 0.2f, 0, 0.2f);
    if (ley_gui_button(gui, "Import…", .primary = !front->servers.count))
        ley_browse(desk, LEY_BROWSE_SERVER_LIST);
    if (ley_gui_button(gui, "Remove", .disabled = !selected))
        front->request =
            (ley_request){LEY_REQUEST_UNLIST, (size_t)(selected - front->servers.items)};
    taken |= ley_gui_button(gui, "Use this server", .primary = selected, .disabled = !selected);
    if (taken && selected)
        ley_login_choose_server(desk, selected);
    if (ley_gui_button(gui, "Close") || taken)
        c->is_open = false;
}

static bool wanted(ley_desk *desk, void *state)
{
    return desk->front && desk->front->is_at_login && ((chooser *)state)->is_open &&
           !ley_is_browsing(desk);
}

static void closed(ley_desk *desk, void *state)
{
    (void)desk;
    ((chooser *)state)->is_open = false;
}

const ley_desk_window ley_servers_window = {
    .gui = {"servers", "Servers", LEY_WINDOW_MODAL, {LEY_MIDDLE, 0, 0, 540, 0}},
    .anywhere = true,
    .state_size = sizeof(chooser),
    .wanted = wanted,
    .draw = draw,
    .closed = closed,
};
