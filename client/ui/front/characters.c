/* The accounts that this process has logged in: the list of them, and the news that the one being
 * shown has lost its server. */
#include "front_windows.h"

#include <strings.h>

size_t ley_shown_member(const ley_front *front)
{
    size_t index = 0;
    while (index < front->member_count && !front->members[index].is_shown)
        index++;
    return index;
}

static const char *name_of(const ley_member *member)
{
    return member->character ? member->character : member->account;
}

static const char *state_of(ley_gui *gui, const ley_member *member)
{
    static const char *const words[] = {
        [LEY_PHASE_CONNECTING] = "Connecting", [LEY_PHASE_CHOOSING] = "At the list",
        [LEY_PHASE_ARRIVING] = "Arriving",     [LEY_PHASE_PLAYING] = "Playing",
        [LEY_PHASE_LEAVING] = "Logging out",   [LEY_PHASE_OVER] = "Disconnected",
    };
    return member->rejoins_in > 0
               ? ley_gui_format(gui, "Retrying in %.0f s", ceil(member->rejoins_in))
               : words[member->phase];
}

static void member_row(ley_desk *desk, size_t index)
{
    ley_gui *gui = desk->gui;
    ley_front *front = desk->front;
    const ley_member *member = &front->members[index];
    uint32_t id = (uint32_t)index + 1;
    ley_gui_columns(gui, 0, 76);
    if (ley_gui_row(gui, name_of(member), .id = id, .value = state_of(gui, member),
                    .value_colour = member->failure ? LEY_INK_BAD : LEY_INK_DIM,
                    .selected = member->is_shown,
                    .tip = member->failure ? ley_sentence(gui, member->failure) : member->account)
            .clicked)
        front->request = (ley_request){LEY_REQUEST_SHOW, index};
    if (ley_gui_button(gui, "Log off", .id = id << 8,
                       .disabled = !front->is_hosting || member->phase == LEY_PHASE_LEAVING))
        front->request = (ley_request){LEY_REQUEST_LEAVE, index};
}

static bool is_member(const ley_front *front, const char *account)
{
    for (size_t i = 0; i < front->member_count; i++)
        if (strcasecmp(front->members[i].account, account) == 0)
            return true;
    return false;
}

static void saved_row(ley_desk *desk, const ley_saved_login *login)
{
    ley_front *front = desk->front;
    if (strcasecmp(login->server, front->form.server) != 0 || is_member(front, login->account) ||
        !ley_gui_row(desk->gui, login->account, .value = "Offline", .colour = LEY_INK_DIM,
                     .disabled = front->form.is_busy)
             .clicked)
        return;
    ley_login_form_fill(&front->form, *login);
    ley_gui_focus(desk->gui, "Account password");
}

static void another_account(ley_desk *desk)
{
    ley_gui *gui = desk->gui;
    ley_login_form *form = &desk->front->form;
    ley_gui_heading(gui, "Another account");
    bool entered = ley_login_fields(desk);
    /* ACE would turn out the session that has it. */
    bool is_in = !form->is_busy && is_member(desk->front, form->account);
    bool is_ready = ley_login_is_complete(form) && !is_in;
    if (ley_gui_button(gui, "Log in", .primary = true, .disabled = !is_ready) ||
        (entered && is_ready))
        desk->front->request.kind = LEY_REQUEST_LOG_IN;
    if (is_in)
        ley_gui_label(gui, "That account is logged in already.", .colour = LEY_INK_DIM);
    else if (form->problem.message[0])
        ley_gui_paragraph(gui, ley_sentence(gui, form->problem.message), .colour = LEY_INK_BAD);
}

static void draw_characters(ley_desk *desk, void *state)
{
    (void)state;
    ley_gui *gui = desk->gui;
    ley_front *front = desk->front;
    if (!front || !front->member_count) {
        ley_gui_label(gui, "Nobody is logged in.", .colour = LEY_INK_DIM);
        return;
    }
    ley_gui_begin_scroll(gui, "members", 112);
    for (size_t i = 0; i < front->member_count; i++)
        member_row(desk, i);
    for (size_t i = 0; i < front->logins.count; i++)
        saved_row(desk, &front->logins.items[i]);
    ley_gui_end(gui);
    ley_chord key = ley_bindings_find(front->bindings, "next_character");
    if (key.key[0])
        ley_gui_label(
            gui,
            ley_gui_format(gui, "%s shows the next one.", ley_chord_text(key, ley_gui_arena(gui))),
            .size = LEY_SMALL_TEXT, .colour = LEY_INK_DIM);
    if (front->is_hosting)
        another_account(desk);
}

const ley_desk_window ley_characters_window = {
    .gui = {"characters", "Characters", LEY_WINDOW_FRAMED, LEY_PLACE_CENTRE, 360, 380},
    .key = "Ctrl+L",
    .anywhere = true,
    .draw = draw_characters,
};

static bool is_link_lost(ley_desk *desk, void *state)
{
    (void)state;
    const ley_front *front = desk->front;
    if (!front || !front->is_hosting || ley_shown_member(front) == front->member_count)
        return false;
    const ley_member *member = &front->members[ley_shown_member(front)];
    return member->phase == LEY_PHASE_OVER && member->failure;
}

static void give_up(ley_desk *desk, void *state)
{
    (void)state;
    desk->front->request = (ley_request){LEY_REQUEST_LEAVE, ley_shown_member(desk->front)};
}

static void draw_lost_link(ley_desk *desk, void *state)
{
    ley_gui *gui = desk->gui;
    size_t index = ley_shown_member(desk->front);
    const ley_member *member = &desk->front->members[index];
    ley_gui_label(gui, name_of(member), .colour = LEY_INK_GOLD);
    ley_gui_paragraph(gui, ley_sentence(gui, member->failure));
    ley_gui_next(gui, LEY_GAP);
    ley_gui_columns(gui, 0, 0);
    if (ley_gui_button(gui, "Reconnect", .primary = true))
        desk->front->request = (ley_request){LEY_REQUEST_REJOIN, index};
    if (ley_gui_button(gui, "Leave"))
        give_up(desk, state);
}

const ley_desk_window ley_lost_link_window = {
    .gui = {"lost_link", "Disconnected", LEY_WINDOW_MODAL, LEY_PLACE_DIALOG},
    .anywhere = true,
    .wanted = is_link_lost,
    .draw = draw_lost_link,
    .closed = give_up,
};
