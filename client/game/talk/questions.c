/* The server's pop-ups, and its questions that wait for a yes or a no. */
#include "game_state.h"

#include <string.h>

enum { MOST_WAITING = 16 }; /* ACE asks one of each of its seven types at a time */

static void drop(ley_game *game, size_t index)
{
    ley_waiting_question *at = &game->talk.questions.items[index];
    ley_arena_free(&at->text);
    memmove(at, at + 1, (--game->talk.questions.count - index) * sizeof *at);
}

/* A type of 0 is a pop-up. */
static void add(ley_game *game, ley_msg_confirmation asked)
{
    static const struct {
        const char *title, *ending;
    } forms[] = {
        {"Notice", ""},
        [LEY_CONFIRMATION_ALLEGIANCE] = {"Allegiance",
                                         " offers to become your vassal. Do you accept?"},
        [LEY_CONFIRMATION_FELLOWSHIP] = {"Fellowship",
                                         " invites you to a fellowship. Will you join?"},
    };
    if (game->talk.questions.count == MOST_WAITING)
        return;
    bool has_form = asked.type < LEY_COUNT(forms) && forms[asked.type].title;
    ley_waiting_question question = {.asked = {asked.type, asked.context}};
    question.shown = (ley_question){
        .number = ++game->talk.asked,
        .title = has_form ? forms[asked.type].title : "Question",
        .text = ley_format(&question.text, "%s%s",
                           ley_shown_text(game, ley_text_clipped(asked.text, LEY_LONGEST_PASSAGE)),
                           has_form ? forms[asked.type].ending : ""),
        .is_notice = !asked.type,
    };
    LEY_PUSH(&game->talk.questions, question);
}

static void settle(ley_game *game, const ley_msg_confirmation *done)
{
    for (size_t i = game->talk.questions.count; i-- > 0;) {
        const ley_msg_confirmation *asked = &game->talk.questions.items[i].asked;
        if (asked->type == done->type && asked->context == done->context)
            drop(game, i);
    }
}

void ley_questions_hear(ley_game *game, const ley_message *message)
{
    if (message->kind == LEY_MSG_CONFIRM_REQUEST)
        add(game, message->confirmation);
    else if (message->kind == LEY_MSG_CONFIRM || message->kind == LEY_MSG_CONFIRM_DONE)
        settle(game, &message->confirmation);
    else if (message->kind == LEY_MSG_POPUP_STRING && !game->watching) /* nobody could close it */
        add(game, (ley_msg_confirmation){.text = message->text});
}

void ley_questions_forget(ley_game *game)
{
    while (game->talk.questions.count)
        drop(game, 0);
    free(game->talk.questions.items);
}

const ley_question *ley_game_question(const ley_game *game)
{
    return game->talk.questions.count ? &game->talk.questions.items[0].shown : NULL;
}

void ley_do_answer(ley_game *game, const ley_command *command)
{
    if (!game->talk.questions.count)
        return;
    ley_msg_confirmation answer = game->talk.questions.items[0].asked;
    answer.accepted = command->on;
    if (answer.type)
        ley_game_send(game, &(ley_message){LEY_MSG_CONFIRM, .confirmation = answer});
    else
        drop(game, 0);
}
