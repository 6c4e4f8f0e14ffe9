/* SDL's events go to the interface first, and what it leaves to the bindings and the camera. */
#include "screen.h"

#include "pace.h"

/* Keys are bound by their place on the keyboard. Both Enter keys are one. */
static const char *key_name(SDL_Scancode key)
{
    return SDL_GetScancodeName(key == SDL_SCANCODE_KP_ENTER ? SDL_SCANCODE_RETURN : key);
}

const char *ley_spell_key(const char *name)
{
    SDL_Scancode key =
        SDL_strcasecmp(name, "Enter") == 0 ? SDL_SCANCODE_RETURN : SDL_GetScancodeFromName(name);
    return key == SDL_SCANCODE_UNKNOWN ? NULL : key_name(key);
}

static bool is_modifier(SDL_Scancode key)
{
    return key >= SDL_SCANCODE_LCTRL && key <= SDL_SCANCODE_RGUI;
}

static ley_chord chord_of(SDL_Keysym key)
{
    Uint16 held = is_modifier(key.scancode) ? 0 : key.mod;
    ley_chord chord = {
        .ctrl = held & KMOD_CTRL, .alt = held & KMOD_ALT, .shift = held & KMOD_SHIFT};
    SDL_strlcpy(chord.key, key_name(key.scancode), sizeof chord.key);
    return chord;
}

/* Editing goes by the letter on the key. */
static ley_gui_key editing_key(SDL_Keycode key)
{
    static const SDL_Keycode codes[] = {
        [LEY_KEY_LEFT] = SDLK_LEFT,
        [LEY_KEY_RIGHT] = SDLK_RIGHT,
        [LEY_KEY_UP] = SDLK_UP,
        [LEY_KEY_DOWN] = SDLK_DOWN,
        [LEY_KEY_HOME] = SDLK_HOME,
        [LEY_KEY_END] = SDLK_END,
        [LEY_KEY_PAGE_UP] = SDLK_PAGEUP,
        [LEY_KEY_PAGE_DOWN] = SDLK_PAGEDOWN,
        [LEY_KEY_DELETE] = SDLK_DELETE,
        [LEY_KEY_BACKSPACE] = SDLK_BACKSPACE,
        [LEY_KEY_ENTER] = SDLK_RETURN,
        [LEY_KEY_ESCAPE] = SDLK_ESCAPE,
        [LEY_KEY_TAB] = SDLK_TAB,
        [LEY_KEY_A] = SDLK_a,
        [LEY_KEY_C] = SDLK_c,
        [LEY_KEY_V] = SDLK_v,
        [LEY_KEY_X] = SDLK_x,
        [LEY_KEY_Z] = SDLK_z,
    };
    for (size_t i = 0; i < LEY_COUNT(codes); i++)
        if (codes[i] == (key == SDLK_KP_ENTER ? SDLK_RETURN : key))
            return (ley_gui_key)i;
    return LEY_KEY_OTHER;
}

static bool feed(ley_screen *screen, ley_gui_event event)
{
    return ley_gui_feed(ley_ui_gui(screen->ui), &event);
}

/* A modifier is bound on its own only if it comes up with no other key between. */
static void rebind(ley_screen *screen, const SDL_KeyboardEvent *event)
{
    ley_front *front = &screen->front;
    if (event->repeat || is_modifier(event->keysym.scancode) == (event->type == SDL_KEYDOWN))
        return;
    if (event->keysym.scancode != SDL_SCANCODE_ESCAPE)
        ley_bindings_set(front->bindings, front->rebinding.action, front->rebinding.place,
                         chord_of(event->keysym));
    front->rebinding.is_waiting = false;
    screen->drops_text = true;
}

/* No field has a use for these, so they work while typing too. */
static bool is_never_typed(ley_chord chord, SDL_Scancode key)
{
    return (key >= SDL_SCANCODE_F1 && key <= SDL_SCANCODE_PRINTSCREEN) ||
           (chord.alt && SDL_strcmp(chord.key, "Return") == 0) ||
           (chord.ctrl && key == SDL_SCANCODE_TAB);
}

/* False if it was typing. A key that was held before the typing began types nothing. */
static bool take_key_down(ley_screen *screen, const SDL_KeyboardEvent *event)
{
    ley_bindings *bindings = screen->front.bindings;
    ley_chord chord = chord_of(event->keysym);
    ley_gui_event typed = {LEY_GUI_KEY, .key = editing_key(event->keysym.sym), .shift = chord.shift,
                           .ctrl = chord.ctrl && !chord.alt};
    screen->drops_text = event->repeat && ley_bindings_hold(bindings, chord.key);
    if (!screen->drops_text && !is_never_typed(chord, event->keysym.scancode) &&
        feed(screen, typed))
        return false;
    if (!event->repeat)
        screen->drops_text = ley_bindings_press(bindings, chord);
    return true;
}

/* A release always counts, so that no key sticks when typing begins while it is held. */
static bool take_key(ley_screen *screen, const SDL_KeyboardEvent *event)
{
    if (event->type == SDL_KEYUP) {
        ley_bindings_release(screen->front.bindings, key_name(event->keysym.scancode));
        screen->drops_text = false;
    }
    if (screen->front.rebinding.is_waiting)
        rebind(screen, event);
    else if (event->type == SDL_KEYDOWN)
        return take_key_down(screen, event);
    return false;
}

static void take_text(ley_screen *screen, const char *text)
{
    ley_gui_event typed = {.kind = LEY_GUI_TEXT};
    SDL_utf8strlcpy(typed.text, text, sizeof typed.text);
    if (!screen->drops_text)
        feed(screen, typed);
    screen->drops_text = false;
}

static ley_gui_event at_mouse(const ley_screen *screen, ley_gui_event_kind kind, int x, int y)
{
    float density = screen->window.density;
    return (ley_gui_event){kind,
                           {(float)x * density, (float)y * density},
                           .shift = SDL_GetModState() & KMOD_SHIFT,
                           .ctrl = SDL_GetModState() & KMOD_CTRL};
}

static void take_button(ley_screen *screen, const SDL_MouseButtonEvent *event)
{
    bool down = event->type == SDL_MOUSEBUTTONDOWN, right = event->button == SDL_BUTTON_RIGHT;
    if (!right && event->button != SDL_BUTTON_LEFT)
        return;
    ley_gui_event click =
        at_mouse(screen, down ? LEY_GUI_PRESS : LEY_GUI_RELEASE, event->x, event->y);
    click.right = right;
    click.twice = down && event->clicks % 2 == 0;
    bool was_taken = feed(screen, click);
    if (right)
        screen->is_looking = down && !was_taken;
    if (down)
        screen->front.rebinding.is_waiting = false;
}

static void take_wheel(ley_screen *screen, const SDL_MouseWheelEvent *event)
{
    ley_gui_event turn = at_mouse(screen, LEY_GUI_WHEEL, event->mouseX, event->mouseY);
    turn.wheel = event->preciseY;
    if (!feed(screen, turn))
        ley_look_around(screen, 0, 0, turn.wheel);
}

/* True for a key that the caller is to see. */
static bool take_event(ley_screen *screen, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return take_key(screen, &event->key);
    case SDL_TEXTINPUT:
        take_text(screen, event->text.text);
        break;
    case SDL_MOUSEMOTION:
        feed(screen, at_mouse(screen, LEY_GUI_MOVE, event->motion.x, event->motion.y));
        if (screen->is_looking && event->motion.state & SDL_BUTTON_RMASK)
            ley_look_around(screen, (float)event->motion.xrel, (float)event->motion.yrel, 0);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        take_button(screen, &event->button);
        break;
    case SDL_MOUSEWHEEL:
        take_wheel(screen, &event->wheel);
        break;
    case SDL_QUIT:
        ley_quit_ask();
        break;
    default:
        break;
    }
    return false;
}

/* How many frames the keys behind an event must wait. The interface decides who has the keyboard as
 * it draws, and a click's selection reaches the game a frame after that. */
static int frames_to_settle(const SDL_Event *event)
{
    if (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP)
        return 2;
    ley_gui_key key =
        event->type == SDL_KEYDOWN ? editing_key(event->key.keysym.sym) : LEY_KEY_OTHER;
    return key == LEY_KEY_ENTER || key == LEY_KEY_ESCAPE;
}

static bool next_event(SDL_Event *event, SDL_eventaction action)
{
    return SDL_PeepEvents(event, 1, action, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0;
}

bool ley_screen_poll(ley_screen *screen, SDL_KeyboardEvent *pressed)
{
    ley_keeper_hand_over(screen->keeper);
    SDL_PumpEvents();
    ley_keeper_take_back(screen->keeper);
    for (SDL_Event event; next_event(&event, SDL_PEEKEVENT);) {
        if (screen->keys_wait && event.type == SDL_KEYDOWN)
            break;
        next_event(&event, SDL_GETEVENT);
        if (screen->bare && screen->session &&
            (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP))
            ley_screen_brief(screen);
        screen->keys_wait = SDL_max(screen->keys_wait, frames_to_settle(&event));
        if (take_event(screen, &event)) {
            *pressed = event.key;
            return true;
        }
    }
    screen->keys_wait -= screen->keys_wait > 0;
    return false;
}

bool ley_screen_press(ley_screen *screen, const char *action, bool down)
{
    ley_chord chord = ley_bindings_find(screen->front.bindings, action);
    SDL_Event event = {.key = {down ? SDL_KEYDOWN : SDL_KEYUP}};
    event.key.keysym.scancode = SDL_GetScancodeFromName(chord.key);
    event.key.keysym.mod = (Uint16)((chord.ctrl ? KMOD_LCTRL : 0) | (chord.alt ? KMOD_LALT : 0) |
                                    (chord.shift ? KMOD_LSHIFT : 0));
    return chord.key[0] && SDL_PushEvent(&event) > 0;
}

void ley_screen_let_go(ley_screen *screen)
{
    ley_bindings_release(screen->front.bindings, NULL);
    ley_look_stop_steering(screen);
}
