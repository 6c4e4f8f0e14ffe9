/* The keys for chat and poses. */
#include "talk.h"

#include <leyline/target.h>

static void type(ley_desk *desk, int is_command)
{
    ley_chat_begin(desk, is_command ? "/" : NULL);
}

static void reply(ley_desk *desk, int unused)
{
    (void)unused;
    ley_chat_begin(desk, "/reply ");
}

static void tell_selected(ley_desk *desk, int unused)
{
    (void)unused;
    const ley_object *selected = ley_game_object(desk->game, ley_game_target(desk->game).guid);
    if (selected && selected->is_player)
        ley_chat_begin_tell(desk, selected->name);
    else
        ley_chat_begin(desk, "/st ");
}

enum { WAVE, CHEER, LAUGH, CRY, POINT };

static void pose(ley_desk *desk, int which)
{
    static const char *const names[] = {"wave", "cheer", "laugh", "cry", "point"};
    ley_desk_send(desk, (ley_command){LEY_COMMAND_POSE, .name = names[which]});
}

static const ley_desk_action actions[] = {
    {"talk", "Type in chat", "Return", .down = type},
    {"command", "Type a command", "/", .down = type, .argument = true},
    {"reply", "Answer the last tell", "Ctrl+R", .down = reply},
    {"tell_selected", "Tell whoever is selected", "Ctrl+T", .down = tell_selected},
    {"wave", "Wave", "J", .down = pose, .argument = WAVE},
    {"cheer", "Cheer", "O", .down = pose, .argument = CHEER},
    {"laugh", "Laugh", "I", .down = pose, .argument = LAUGH},
    {"cry", "Cry", "U", .down = pose, .argument = CRY},
    {"point", "Point", "K", .down = pose, .argument = POINT},
};

const ley_desk_family ley_talk_windows = {
    .label = "Chat",
    .windows = (const ley_desk_window *const[]){&ley_chat_window, &ley_people_window,
                                                &ley_question_window, NULL},
    .actions = actions,
    .action_count = LEY_COUNT(actions),
};
