/* The first screen: where to play, as whom, and with which DAT files. */
#include "front_windows.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#define COLUMN 400.0f /* points across the form */
#define LABELS 84.0f
#define BIG_BUTTON 32.0f

typedef struct {
    bool was_shown, was_busy;
    char checked[LEY_PATH_SIZE]; /* the folder that `missing` is about */
    const char *missing;
} login_state;

void ley_login_form_fill(ley_login_form *form, ley_saved_login login)
{
    snprintf(form->server, sizeof form->server, "%s", login.server);
    snprintf(form->account, sizeof form->account, "%s", login.account);
    snprintf(form->password, sizeof form->password, "%s", login.password);
    if (login.dat_folder[0])
        snprintf(form->dat_folder, sizeof form->dat_folder, "%s", login.dat_folder);
    form->saves_password = login.password[0];
}

const char *ley_sentence(ley_gui *gui, const char *message)
{
    /* One about a server or a file begins with its name, which must stay as it is. */
    bool begins_with_word = message[strcspn(message, " .:/\\")] == ' ';
    bool has_stop = *message && strchr(".!?", message[strlen(message) - 1]);
    return ley_gui_format(gui, "%c%s%s",
                          begins_with_word ? toupper((unsigned char)*message) : *message,
                          message + !!*message, has_stop ? "" : ".");
}

bool ley_login_is_complete(const ley_login_form *form)
{
    return form->account[0] && form->password[0] && !form->is_busy;
}

static void caption(ley_gui *gui, const char *text)
{
    ley_gui_label(gui, text, .colour = LEY_INK_DIM, .height = LEY_ROW);
}

bool ley_login_fields(ley_desk *desk)
{
    ley_gui *gui = desk->gui;
    ley_login_form *form = &desk->front->form;
    ley_gui_columns(gui, LABELS, 0);
    caption(gui, "Account");
    if (ley_gui_field(gui, form->account, sizeof form->account, "Account name",
                      .disabled = form->is_busy)
            .entered)
        ley_gui_focus(gui, "Account password");
    ley_gui_columns(gui, LABELS, 0);
    caption(gui, "Password");
    bool entered = ley_gui_field(gui, form->password, sizeof form->password, "Account password",
                                 .password = true, .disabled = form->is_busy)
                       .entered;
    ley_gui_columns(gui, LABELS, 0);
    ley_gui_next(gui, LEY_ROW);
    ley_gui_checkbox(gui, &form->saves_password, "Save the password",
                     .tip = "As plain text, in a file that only you can read");
    return entered;
}

/* A line of power runs under the name. */
static void masthead(ley_gui *gui)
{
    ley_gui_label(gui, "Leyline", .size = 64, .height = 72, .title = true, .align = LEY_CENTRE,
                  .colour = LEY_INK_GOLD);
    ley_canvas *canvas = ley_gui_canvas(gui);
    ley_rect rect = ley_gui_next(gui, 12);
    ley_point middle = ley_rect_centre(rect);
    ley_rect line = {rect.x + 40, middle.y - 0.5f, rect.width - 80, 1};
    ley_canvas_shadow(canvas, line, 0, 5, 0x6FA8FF70u);
    ley_canvas_fill(canvas, line, 0, LEY_INK_MAGIC);
    for (int i = -1; i <= 1; i++) {
        ley_point node = {middle.x + (float)i * line.width / 2, middle.y};
        ley_canvas_disc(canvas, node, i ? 2.5f : 4, LEY_INK_GOLD);
    }
    ley_gui_label(gui, "A client for Asheron's Call", .align = LEY_CENTRE, .colour = LEY_INK_DIM);
    ley_gui_next(gui, LEY_MARGIN);
}

static void saved_logins(ley_desk *desk)
{
    ley_gui *gui = desk->gui;
    ley_front *front = desk->front;
    enum { MOST_LISTED = 64 };
    const char *names[MOST_LISTED + 1] = {"Another account"};
    size_t count = front->logins.count < MOST_LISTED ? front->logins.count : MOST_LISTED,
           chosen = 0;
    for (size_t i = 0; i < count; i++) {
        const ley_saved_login *login = &front->logins.items[i];
        names[i + 1] = ley_gui_format(gui, "%s on %s", login->account, login->server);
        if (strcasecmp(login->server, front->form.server) == 0 &&
            strcasecmp(login->account, front->form.account) == 0)
            chosen = i + 1;
    }
    ley_gui_columns(gui, LABELS, 0, LABELS);
    caption(gui, "Recent");
    if (ley_gui_choice(gui, &chosen, names, count + 1, "Recent logins",
                       .disabled = front->form.is_busy)) {
        if (chosen)
            ley_login_form_fill(&front->form, front->logins.items[chosen - 1]);
        else
            front->form.account[0] = front->form.password[0] = '\0';
    }
    if (ley_gui_button(gui, "Forget", .disabled = !chosen || front->form.is_busy,
                       .tip = "Take this account and its password off the list"))
        front->request = (ley_request){LEY_REQUEST_FORGET, chosen - 1};
}

/* A saved password is for its own server, and must not go to whichever takes its place. */
static void drop_saved_password(ley_front *front)
{
    for (size_t i = 0; i < front->logins.count; i++)
        if (strcmp(front->logins.items[i].password, front->form.password) == 0)
            front->form.password[0] = '\0';
}

void ley_login_choose_server(ley_desk *desk, const ley_listed_server *server)
{
    ley_front *front = desk->front;
    drop_saved_password(front);
    front->form.problem = (ley_error){""};
    snprintf(front->form.server, sizeof front->form.server, "%s", server->address);
    for (size_t i = 0; i < front->logins.count; i++) {
        if (ley_servers_find(front->servers, front->logins.items[i].server) == server) {
            ley_login_form_fill(&front->form, front->logins.items[i]);
            break;
        }
    }
    ley_gui_focus(desk->gui, front->form.account[0] ? "Account password" : "Account name");
}

/* A line of small print under a field. */
static void remark(ley_gui *gui, const char *text, ley_colour colour)
{
    ley_gui_columns(gui, LABELS, 0);
    ley_gui_next(gui, LEY_LINE);
    ley_gui_label(gui, text, .size = LEY_SMALL_TEXT, .colour = colour);
}

static void server(ley_desk *desk)
{
    ley_gui *gui = desk->gui;
    ley_login_form *form = &desk->front->form;
    ley_gui_columns(gui, LABELS, 0, LABELS);
    caption(gui, "Server");
    ley_touch touch = ley_gui_field(gui, form->server, sizeof form->server, "Server address",
                                    .hint = "host:port", .disabled = form->is_busy);
    if (touch.entered)
        ley_gui_focus(gui, "Account name");
    if (touch.changed)
        drop_saved_password(desk->front);
    if (ley_gui_button(gui, "Servers…", .disabled = form->is_busy,
                       .tip = "Choose from a list, or import one"))
        ley_servers_show(desk);
    const ley_listed_server *listed = ley_servers_find(desk->front->servers, form->server);
    const char *warning = listed ? ley_emulator_warning(gui, listed) : NULL;
    if (warning)
        remark(gui, ley_gui_format(gui, "%s. Leyline plays only on ACE.", warning), LEY_INK_BAD);
    else if (listed)
        remark(gui, listed->name, LEY_INK_GOLD);
}

/* True if Enter was pressed. */
static bool dat_folder(ley_desk *desk, login_state *state)
{
    ley_gui *gui = desk->gui;
    ley_login_form *form = &desk->front->form;
    ley_gui_columns(gui, LABELS, 0, LABELS);
    caption(gui, "DAT files");
    ley_touch touch = ley_gui_field(gui, form->dat_folder, sizeof form->dat_folder, "DAT folder",
                                    .hint = "the game's folder", .disabled = form->is_busy);
    if (touch.entered || !touch.focused)
        ley_tidy_path(gui, form->dat_folder);
    if (ley_gui_button(gui, "Browse…", .disabled = form->is_busy))
        ley_browse(desk, LEY_BROWSE_DATS);
    if (!state->was_shown || strcmp(state->checked, form->dat_folder) != 0) {
        memcpy(state->checked, form->dat_folder, sizeof state->checked);
        state->missing = ley_missing_dat(form->dat_folder);
        if (state->was_shown && !state->missing)
            form->problem = (ley_error){""};
    }
    if (!form->dat_folder[0])
        remark(gui, "A server needs the game's own files.", LEY_INK_DIM);
    else if (state->missing)
        remark(gui, ley_gui_format(gui, "It has no %s.", state->missing), LEY_INK_BAD);
    else
        remark(gui, "The files are there.", LEY_INK_GOOD);
    return touch.entered;
}

static void buttons(ley_desk *desk, bool entered)
{
    ley_gui *gui = desk->gui;
    ley_front *front = desk->front;
    bool is_ready = ley_login_is_complete(&front->form) && front->form.server[0];
    ley_gui_columns(gui, 0, 0);
    if (front->form.is_busy) {
        if (ley_gui_button(gui, "Cancel", .height = BIG_BUTTON))
            front->request.kind = LEY_REQUEST_CANCEL;
    } else if (ley_gui_button(gui, "Log in", .height = BIG_BUTTON, .primary = is_ready,
                              .disabled = !is_ready) ||
               (entered && is_ready)) {
        front->request.kind = LEY_REQUEST_LOG_IN;
    }
    if (ley_gui_button(gui, "Play the demo", .height = BIG_BUTTON,
                       .primary = !is_ready && !front->form.is_busy,
                       .disabled = front->form.is_busy,
                       .tip = "An island of our own. It needs no server and no DAT files"))
        front->request.kind = LEY_REQUEST_DEMO;
}

static void footer(ley_desk *desk)
{
    ley_gui *gui = desk->gui;
    ley_gui_begin_side(gui, LEY_BOTTOM, LEY_ROW);
    ley_gui_columns(gui, LABELS, 0, LABELS);
    if (ley_gui_button(gui, "Options"))
        ley_ui_show(desk->ui, ley_options_window.gui.name, true);
    ley_gui_next(gui, LEY_ROW);
    if (ley_gui_button(gui, "Quit"))
        desk->front->levers[LEY_LEVER_QUIT] = true;
    ley_gui_end(gui);
}

static void form_column(ley_desk *desk, login_state *state)
{
    ley_gui *gui = desk->gui;
    ley_login_form *form = &desk->front->form;
    masthead(gui);
    if (desk->front->logins.count)
        saved_logins(desk);
    server(desk);
    bool entered = ley_login_fields(desk);
    entered |= dat_folder(desk, state);
    ley_gui_next(gui, LEY_GAP);
    buttons(desk, entered);
    if (form->is_busy)
        ley_gui_label(gui, "Connecting…", .align = LEY_CENTRE, .colour = LEY_INK_MAGIC,
                      .height = BIG_BUTTON);
    else if (form->problem.message[0])
        ley_gui_paragraph(gui, ley_sentence(gui, form->problem.message), .colour = LEY_INK_BAD);
}

static void draw(ley_desk *desk, void *context)
{
    enum { FORM_HEIGHT = 480, SIDE_MARGIN = 32 };
    login_state *state = context;
    ley_gui *gui = desk->gui;
    if (!state->was_shown || (state->was_busy && !desk->front->form.is_busy))
        ley_gui_focus(gui, desk->front->form.server[0] ? "Account password" : "Server address");
    ley_rect screen = ley_gui_window_rect(gui, ley_login_window.gui.name);
    ley_rect plate = {screen.width / 16, 0, COLUMN + 2 * SIDE_MARGIN, screen.height};
    ley_canvas *canvas = ley_gui_canvas(gui);
    ley_canvas_brush(canvas)->clip = screen;
    ley_canvas_shadow(canvas, plate, 0, 40, 0x00000070u);
    ley_canvas_gradient(canvas, plate, 0, 0x0E1220D0u, 0x17110AE8u);
    ley_canvas_border(canvas, (ley_rect){plate.x, -2, plate.width, plate.height + 4}, 0, 1,
                      LEY_BRASS_DARK);

    float top = fmaxf((screen.height - FORM_HEIGHT) / 2 - LEY_ROW, LEY_MARGIN);
    ley_gui_begin_at(
        gui, (ley_rect){plate.x + SIDE_MARGIN, top, COLUMN, screen.height - top - 2 * LEY_MARGIN});
    footer(desk);
    form_column(desk, state);
    ley_gui_end(gui);
    state->was_shown = true;
    state->was_busy = desk->front->form.is_busy;
}

static bool wanted(ley_desk *desk, void *context)
{
    login_state *state = context;
    bool is_wanted = desk->front && desk->front->is_at_login;
    state->was_shown &= is_wanted;
    return is_wanted;
}

const ley_desk_window ley_login_window = {
    .gui = {"login", "Leyline", LEY_WINDOW_VISTA},
    .anywhere = true,
    .state_size = sizeof(login_state),
    .wanted = wanted,
    .draw = draw,
};
