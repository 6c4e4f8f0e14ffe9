#include "keys.h"

#define REACH 6.0f /* metres within which R finds something to use */

/* Retail's, by place on the keyboard rather than by letter. */
static const struct {
    SDL_Scancode key;
    ley_control control;
} bindings[] = {
    {SDL_SCANCODE_W, LEY_CONTROL_FORWARD},     {SDL_SCANCODE_UP, LEY_CONTROL_FORWARD},
    {SDL_SCANCODE_X, LEY_CONTROL_BACKWARD},    {SDL_SCANCODE_DOWN, LEY_CONTROL_BACKWARD},
    {SDL_SCANCODE_A, LEY_CONTROL_TURN_LEFT},   {SDL_SCANCODE_LEFT, LEY_CONTROL_TURN_LEFT},
    {SDL_SCANCODE_D, LEY_CONTROL_TURN_RIGHT},  {SDL_SCANCODE_RIGHT, LEY_CONTROL_TURN_RIGHT},
    {SDL_SCANCODE_Z, LEY_CONTROL_STRAFE_LEFT}, {SDL_SCANCODE_C, LEY_CONTROL_STRAFE_RIGHT},
    {SDL_SCANCODE_LSHIFT, LEY_CONTROL_WALK},   {SDL_SCANCODE_RSHIFT, LEY_CONTROL_WALK},
    {SDL_SCANCODE_SPACE, LEY_CONTROL_JUMP},
};

static void set_control(ley_session *session, SDL_Scancode key, ley_command_kind kind)
{
    for (size_t i = 0; i < LEY_COUNT(bindings); i++)
        if (bindings[i].key == key)
            ley_session_command(session, (ley_command){kind, .control = bindings[i].control});
}

static uint32_t nearest_usable(const ley_game *game)
{
    const ley_physics *physics = ley_game_physics(game);
    ley_body_report player, body;
    if (!ley_body_inspect(physics, ley_game_status_of(game).player, &player))
        return 0;
    uint32_t nearest = 0;
    float least = REACH;
    size_t cursor = 0;
    for (const ley_object *object; (object = ley_game_next_object(game, &cursor));) {
        if (!object->is_usable || !ley_body_inspect(physics, object->guid, &body) ||
            !body.body.cell || body.parent)
            continue;
        float distance = ley_position_distance(player.body, body.body);
        if (distance < least) {
            least = distance;
            nearest = object->guid;
        }
    }
    return nearest;
}

/* Acts on the selection or, with none, on the nearest thing that can be used. */
static void act(ley_screen *screen, ley_session *session, ley_command_kind kind)
{
    const ley_game *game = ley_session_game(session);
    uint32_t guid = ley_view_options_of(screen->view)->selected;
    if (!ley_game_object(game, guid))
        guid = nearest_usable(game);
    if (guid)
        ley_session_command(session, (ley_command){kind, .guid = guid});
}

static bool is_enter(SDL_Scancode key)
{
    return key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_KP_ENTER;
}

static void play_key(ley_screen *screen, ley_session *session, SDL_Scancode key)
{
    if (is_enter(key))
        screen->entry.open = true;
    else if (key == SDL_SCANCODE_Q)
        ley_session_command(session, (ley_command){.kind = LEY_COMMAND_AUTORUN});
    else if (key == SDL_SCANCODE_S)
        ley_session_command(session, (ley_command){.kind = LEY_COMMAND_STOP});
    else if (key == SDL_SCANCODE_R)
        act(screen, session, LEY_COMMAND_USE);
    else if (key == SDL_SCANCODE_E)
        act(screen, session, LEY_COMMAND_EXAMINE);
    else if (key == SDL_SCANCODE_ESCAPE)
        ley_view_options_of(screen->view)->selected = 0;
    else
        set_control(session, key, LEY_COMMAND_PRESS);
}

static void typing_key(ley_screen *screen, ley_session *session, const SDL_KeyboardEvent *event)
{
    SDL_Scancode key = event->keysym.scancode;
    if (key == SDL_SCANCODE_BACKSPACE) {
        ley_chat_entry_erase(&screen->entry);
    } else if (key == SDL_SCANCODE_ESCAPE) {
        screen->entry = (ley_chat_entry){0};
    } else if (is_enter(key) && !event->repeat) {
        ley_session_command(session, (ley_command){LEY_COMMAND_SAY, .text = screen->entry.text});
        screen->entry = (ley_chat_entry){0};
    } else if (event->keysym.sym == SDLK_v && event->keysym.mod & KMOD_CTRL) {
        char *pasted = SDL_GetClipboardText();
        ley_chat_entry_type(&screen->entry, pasted);
        SDL_free(pasted);
    }
}

static void click(ley_screen *screen, ley_session *session, const SDL_MouseButtonEvent *event)
{
    uint32_t guid = ley_screen_pick(screen, event->x, event->y);
    ley_view_options_of(screen->view)->selected = guid;
    if (guid && event->clicks == 2)
        act(screen, session, LEY_COMMAND_USE);
}

void ley_keys_handle(ley_screen *screen, ley_session *session, const SDL_Event *event)
{
    /* A release always counts, so that no key sticks when typing begins while it is held. */
    if (event->type == SDL_KEYUP)
        set_control(session, event->key.keysym.scancode, LEY_COMMAND_RELEASE);
    else if (event->type == SDL_KEYDOWN && screen->entry.open)
        typing_key(screen, session, &event->key);
    else if (event->type == SDL_KEYDOWN && !event->key.repeat)
        play_key(screen, session, event->key.keysym.scancode);
    else if (event->type == SDL_TEXTINPUT && screen->entry.open)
        ley_chat_entry_type(&screen->entry, event->text.text);
    else if (event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_LEFT)
        click(screen, session, &event->button);
}
