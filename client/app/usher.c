#include "usher.h"

#include "dats.h"
#include "flight.h"
#include "lookup.h"
#include "search.h"

#include <leyline/demo_world.h>

#include <string.h>
#include <strings.h>

#define HINT_TIME 25.0 /* seconds of play */
#define CHOOSE_DATS "choose the folder that holds this world's DAT files"

/* Behind the login screen the camera sways over the demo's town, towards evening. */
static const ley_position lookout = {0xA9B30027, {{{97, 152, 107}}, {{0, 0, 0, 1}}}};
#define LOOKOUT_HOUR 18.2
#define LOOKOUT_YAW 167.0f /* degrees, like the next two */
#define LOOKOUT_PITCH (-8.0f)
#define SWAY 8.0f
#define SWAY_PERIOD 90.0 /* seconds */

struct ley_usher {
    ley_stage *stage;
    ley_screen *screen;
    ley_front *front;
    ley_assets *scenery; /* the demo's; NULL until the login screen is first shown */
    ley_flight backdrop;
    ley_lookup *lookup;    /* of the form's server, before there is anyone to await */
    ley_session *awaited;  /* logging in from the form, and shown once the server has let it in */
    const char *recording; /* for the first to do so */
    double hint_ends;      /* 0 until someone has played */
    ley_arena frame;
};

static ley_phase phase_of(const ley_session *session)
{
    return ley_game_status_of(ley_session_game(session)).phase;
}

/* NULL past the last. */
static ley_session *member(const ley_usher *usher, size_t index)
{
    const ley_party *party = usher->stage->party;
    return party && index < ley_party_count(party) ? ley_party_member(party, index) : NULL;
}

/* The one way that the screen passes from one character to another, or to nobody. */
static void show(ley_usher *usher, ley_session *session)
{
    ley_screen *screen = usher->screen;
    ley_screen_let_go(screen);
    screen->session = session;
    ley_view_follow(screen->view, session ? ley_session_game(session) : NULL);
}

static bool open_scenery(ley_usher *usher, ley_error *error)
{
    if (!usher->scenery)
        usher->scenery = ley_dats_open(&(ley_options){.seed = LEY_DEMO_SEED}, error);
    return usher->scenery;
}

static void begin_backdrop(ley_usher *usher)
{
    usher->front->is_at_login = true;
    usher->backdrop = ley_flight_begin(usher->screen, lookout, LOOKOUT_HOUR);
}

static void step_backdrop(ley_usher *usher)
{
    double now = usher->stage->now;
    ley_flight_step(&usher->backdrop, now);
    ley_view_set_hour(usher->screen->view, LOOKOUT_HOUR);
    ley_rig *rig = &ley_view_options_of(usher->screen->view)->rig;
    rig->yaw = LOOKOUT_YAW + SWAY * (float)sin(2 * GLM_PI * now / SWAY_PERIOD);
    rig->pitch = LOOKOUT_PITCH;
}

/* It lacks only the DAT files. Its password is saved only in place of one that is already. */
static void fill_form_from_launcher(ley_front *front, const ley_options *options)
{
    ley_login_form *form = &front->form;
    ley_login_form_fill(form, (ley_saved_login){options->server, options->login.account,
                                                options->login.password, ""});
    form->saves_password = false;
    for (size_t i = 0; i < front->logins.count; i++) {
        const ley_saved_login *saved = &front->logins.items[i];
        if (strcasecmp(saved->server, form->server) == 0 &&
            strcasecmp(saved->account, form->account) == 0)
            form->saves_password = saved->password[0];
    }
    ley_fail(&form->problem, CHOOSE_DATS);
}

static void fill_form(ley_usher *usher)
{
    const ley_options *options = usher->stage->options;
    ley_front *front = usher->front;
    if (!options->asks) {
        ley_login_form_fill(&front->form,
                            (ley_saved_login){options->server ? options->server : "", "", "",
                                              options->dat_folder ? options->dat_folder : ""});
        return;
    }
    if (front->logins.count)
        ley_login_form_fill(&front->form, front->logins.items[0]);
    if (options->server) {
        fill_form_from_launcher(front, options);
        return;
    }
    const char *folder = options->dat_folder;
    if (!folder && !front->form.dat_folder[0] && usher->screen->profile.is_personal)
        folder = ley_search_dats(&usher->frame);
    if (folder)
        snprintf(front->form.dat_folder, sizeof front->form.dat_folder, "%s", folder);
}

static void find_server_lists(ley_usher *usher)
{
    const char *folder =
        usher->screen->profile.is_personal ? ley_search_server_lists(&usher->frame) : NULL;
    if (folder)
        snprintf(usher->front->import.path, sizeof usher->front->import.path, "%s", folder);
}

ley_usher *ley_usher_open(ley_stage *stage, ley_error *error)
{
    ley_usher *usher = LEY_NEW(ley_usher);
    usher->stage = stage;
    if (stage->assets || open_scenery(usher, error))
        usher->screen =
            ley_screen_open(stage->options, stage->assets ? stage->assets : usher->scenery, error);
    if (!usher->screen) {
        ley_usher_close(usher);
        return NULL;
    }
    stage->screen = usher->screen;
    usher->front = &usher->screen->front;
    fill_form(usher);
    find_server_lists(usher);
    if (!stage->assets) {
        usher->recording = stage->options->record;
        begin_backdrop(usher);
    }
    return usher;
}

void ley_usher_close(ley_usher *usher)
{
    if (!usher)
        return;
    ley_lookup_end(usher->lookup);
    ley_flight_end(&usher->backdrop);
    ley_screen_close(usher->screen);
    usher->stage->screen = NULL;
    ley_dats_close(usher->scenery);
    ley_arena_free(&usher->frame);
    free(usher);
}

void ley_usher_host(ley_usher *usher)
{
    usher->front->is_hosting = true;
}

/* One that was shown in a window ends no run, so would otherwise be missing from the log. */
static void log_failure(const ley_session *session)
{
    if (ley_session_failure(session))
        ley_log("%s", ley_session_failure(session));
}

/* With the last of the party gone, the login screen comes back. */
static void dismiss(ley_usher *usher, ley_session *session)
{
    ley_front *front = usher->front;
    ley_party *party = usher->stage->party;
    log_failure(session);
    if (session == usher->awaited) {
        usher->awaited = NULL;
        front->form.is_busy = false;
    }
    if (session == usher->screen->session)
        show(usher, member(usher, member(usher, 0) == session));
    ley_party_dismiss(party, session);
    if (ley_party_count(party))
        return;
    if (!front->is_at_login) {
        if (!open_scenery(usher, &front->trouble) ||
            !ley_screen_set_assets(usher->screen, usher->scenery, &front->trouble)) {
            front->levers[LEY_LEVER_QUIT] = true;
            return;
        }
        begin_backdrop(usher);
        if (front->logins.count)
            ley_login_form_fill(&front->form, front->logins.items[0]);
    }
    ley_stage_leave_world(usher->stage);
}

/* Spaces around a pasted address or name would make ACE create an account that nobody meant. */
static void trim(char *text)
{
    const char *from = text + strspn(text, " ");
    size_t length = strlen(from);
    while (length && from[length - 1] == ' ')
        length--;
    memmove(text, from, length);
    text[length] = '\0';
}

/* Joins the party, which is first made if there is none: for the demo, or at `address`. */
static void join(ley_usher *usher, bool to_demo, ley_address address)
{
    ley_stage *stage = usher->stage;
    ley_login_form *form = &usher->front->form;
    ley_options options = *stage->options;
    options.asks = true;
    options.server = to_demo ? NULL : form->server;
    options.address = address;
    options.dat_folder = to_demo ? NULL : form->dat_folder;
    if (!stage->party && !ley_stage_enter_world(stage, &options, &form->problem))
        return;
    ley_login login = {to_demo ? LEY_DEMO_ACCOUNT : form->account,
                       to_demo ? LEY_DEMO_PASSWORD : form->password, .choose = true};
    usher->awaited = ley_party_join(stage->party, &login, usher->recording, &form->problem);
    form->is_busy = usher->awaited;
    if (!ley_party_count(stage->party))
        ley_stage_leave_world(stage);
}

static void log_in(ley_usher *usher, bool to_demo)
{
    ley_login_form *form = &usher->front->form;
    if (form->is_busy)
        return;
    trim(form->server);
    trim(form->account);
    form->problem = (ley_error){""};
    if (to_demo || usher->stage->party) {
        join(usher, to_demo, (ley_address){0});
    } else if (!form->dat_folder[0]) {
        ley_fail(&form->problem, CHOOSE_DATS);
    } else {
        usher->lookup = ley_lookup_begin(form->server);
        form->is_busy = true;
    }
}

static void end_lookup(ley_usher *usher)
{
    ley_lookup_end(usher->lookup);
    usher->lookup = NULL;
    usher->front->form.is_busy = false;
}

static void tend_lookup(ley_usher *usher)
{
    ley_address address;
    ley_lookup_state state = ley_lookup_poll(usher->lookup, &address, &usher->front->form.problem);
    if (state != LEY_LOOKUP_WAITING)
        end_lookup(usher);
    if (state == LEY_LOOKUP_FOUND)
        join(usher, false, address);
}

/* The form is remembered only now that the server has accepted it. */
static void admit(ley_usher *usher)
{
    ley_front *front = usher->front;
    ley_login_form *form = &front->form;
    if (front->is_at_login) {
        ley_flight_end(&usher->backdrop);
        if (!ley_screen_set_assets(usher->screen, usher->stage->assets, &form->problem)) {
            begin_backdrop(usher);
            dismiss(usher, usher->awaited);
            return;
        }
        front->is_at_login = false;
    }
    if (!usher->stage->server)
        ley_profile_remember(&usher->screen->profile, front,
                             (ley_saved_login){form->server, form->account,
                                               form->saves_password ? form->password : "",
                                               form->dat_folder});
    ley_login_form_fill(
        form, (ley_saved_login){usher->stage->server ? "" : usher->stage->address, "", "", ""});
    form->is_busy = false;
    ley_ui_show(usher->screen->ui, "characters", false);
    show(usher, usher->awaited);
    usher->awaited = NULL;
    usher->recording = NULL;
}

static void obey(ley_usher *usher, ley_request request)
{
    ley_front *front = usher->front;
    ley_session *session = member(usher, request.index);
    bool is_over = session && phase_of(session) == LEY_PHASE_OVER;
    if (request.kind == LEY_REQUEST_SHOW && session && session != usher->awaited) {
        show(usher, session);
        ley_view_options_of(usher->screen->view)->rig.subject = 0;
    } else if (!front->is_hosting) {
        return;
    } else if (request.kind == LEY_REQUEST_LOG_IN || request.kind == LEY_REQUEST_DEMO) {
        log_in(usher, request.kind == LEY_REQUEST_DEMO);
    } else if (request.kind == LEY_REQUEST_CANCEL && usher->lookup) {
        end_lookup(usher);
    } else if (request.kind == LEY_REQUEST_CANCEL && usher->awaited) {
        ley_session_leave(usher->awaited);
    } else if (request.kind == LEY_REQUEST_FORGET && request.index < front->logins.count) {
        ley_profile_forget(&usher->screen->profile, front, front->logins.items[request.index]);
        front->form.account[0] = front->form.password[0] = '\0';
    } else if (request.kind == LEY_REQUEST_IMPORT) {
        ley_profile_import(&usher->screen->profile, front);
    } else if (request.kind == LEY_REQUEST_UNLIST && request.index < front->servers.count) {
        ley_profile_unlist(&usher->screen->profile, front,
                           front->servers.items[request.index].address);
    } else if (request.kind == LEY_REQUEST_REJOIN && is_over) {
        log_failure(session);
        show(usher, NULL);
        ley_party_rejoin(usher->stage->party, session, &front->trouble);
        show(usher, session);
    } else if (request.kind == LEY_REQUEST_LEAVE && is_over) {
        dismiss(usher, session);
    } else if (request.kind == LEY_REQUEST_LEAVE && session) {
        ley_session_leave(session);
    }
}

/* One that has failed stays, to say why and to be reconnected. */
static void tend(ley_usher *usher, ley_session *session)
{
    ley_game_status status = ley_game_status_of(ley_session_game(session));
    if (session == usher->awaited && status.failure)
        ley_fail(&usher->front->form.problem, "%s", status.failure);
    if (status.phase == LEY_PHASE_OVER &&
        (session == usher->awaited || !ley_session_failure(session)))
        dismiss(usher, session);
    else if (session == usher->awaited && status.phase != LEY_PHASE_CONNECTING)
        admit(usher);
}

void ley_usher_listen(ley_usher *usher)
{
    ley_screen *screen = usher->screen;
    ley_session *session;
    /* A script moves the view for itself. */
    for (size_t i = 0; (session = member(usher, i)); i++)
        if (session != screen->session && ley_session_game(session) == ley_view_game(screen->view))
            show(usher, session);
    for (SDL_KeyboardEvent pressed; ley_screen_poll(screen, &pressed);)
        continue;
    if (usher->lookup) /* first, so that the screen has been drawn busy at least once */
        tend_lookup(usher);
    obey(usher, usher->front->request);
    usher->front->request = (ley_request){0};
    if (!usher->front->is_hosting)
        return;
    for (size_t i = 0; (session = member(usher, i)); i++)
        tend(usher, session);
    for (size_t i = 0; (session = member(usher, i)); i++)
        ley_session_set_unattended(session, session != screen->session);
}

static void list_members(ley_usher *usher)
{
    size_t count = usher->stage->party ? ley_party_count(usher->stage->party) : 0;
    ley_member *members = LEY_ARENA_NEW(&usher->frame, ley_member, count);
    for (size_t i = 0; i < count; i++) {
        const ley_session *session = member(usher, i);
        double rejoins_at = ley_session_rejoins_at(session);
        members[i] = (ley_member){ley_session_account(session),
                                  ley_session_character(session),
                                  ley_session_failure(session),
                                  phase_of(session),
                                  rejoins_at ? rejoins_at - usher->stage->now : 0,
                                  session == usher->screen->session};
    }
    usher->front->members = members;
    usher->front->member_count = count;
}

static const char *hint(ley_usher *usher)
{
    static const char *const words[][2] = {
        {"forward", "run"}, {"backward", "back"},   {"turn_left", "left"}, {"turn_right", "right"},
        {"jump", "jump"},   {"autorun", "autorun"}, {"use", "use"},        {"options", "options"},
    };
    const ley_session *session = usher->screen->session;
    if (!session || phase_of(session) != LEY_PHASE_PLAYING)
        return NULL;
    if (!usher->hint_ends)
        usher->hint_ends = usher->stage->now + HINT_TIME;
    if (usher->stage->now > usher->hint_ends ||
        !ley_settings_get(usher->front->settings, LEY_SETTING_HINTS))
        return NULL;
    const char *text = "";
    for (size_t i = 0; i < LEY_COUNT(words); i++) {
        ley_chord chord = ley_bindings_find(usher->front->bindings, words[i][0]);
        if (chord.key[0])
            text = ley_format(&usher->frame, "%s%s %s   ", text,
                              ley_chord_text(chord, &usher->frame), words[i][1]);
    }
    return ley_format(&usher->frame, "%sright mouse look", text);
}

void ley_usher_draw(ley_usher *usher)
{
    ley_arena_reset(&usher->frame);
    list_members(usher);
    if (usher->backdrop.game)
        step_backdrop(usher);
    usher->screen->caption = usher->front->is_hosting ? hint(usher) : NULL;
    ley_screen_draw(usher->screen);
}
