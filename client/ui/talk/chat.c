/* The chat window: tabs that each show some topics, and the line being typed. */
#include "talk.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

#define FIELD "Chat"
#define TEXT_SIZE 14.0f
#define TOPIC(name) (1u << LEY_TOPIC_##name)

enum {
    LINE_SIZE = 512,
    REMEMBERED = 32, /* lines that were typed */
    PAGE = 60,       /* lines that are laid out, until the player asks for earlier ones */
};

static const struct {
    const char *label;
    ley_colour colour;
} topics[LEY_TOPICS] = {
    [LEY_TOPIC_NOTICES] = {"Notices", 0xA6E0A0FF},
    [LEY_TOPIC_SPEECH] = {"Speech", 0xFFFFFFFF},
    [LEY_TOPIC_EMOTES] = {"Emotes", 0xC8C8C8FF},
    [LEY_TOPIC_TELLS] = {"Tells", 0xFFE680FF},
    [LEY_TOPIC_FELLOWSHIP] = {"Fellowship", 0xD8F070FF},
    [LEY_TOPIC_ALLEGIANCE] = {"Allegiance", 0xF5B060FF},
    [LEY_TOPIC_CHANNELS] = {"Channels", 0xA8D8E8FF},
    [LEY_TOPIC_ATTACKS] = {"Your attacks", 0xF5B8B0FF},
    [LEY_TOPIC_WOUNDS] = {"Attacks on you", LEY_INK_BAD},
    [LEY_TOPIC_MAGIC] = {"Magic", LEY_INK_MAGIC},
    [LEY_TOPIC_GROWTH] = {"Growth", 0x70E8E0FF},
};

static const char *const tabs[] = {"All", "Talk", "Group", "Combat"};
static const uint32_t usual_topics[LEY_COUNT(tabs)] = {
    UINT32_MAX,
    TOPIC(SPEECH) | TOPIC(EMOTES) | TOPIC(TELLS) | TOPIC(CHANNELS),
    TOPIC(TELLS) | TOPIC(FELLOWSHIP) | TOPIC(ALLEGIANCE),
    TOPIC(ATTACKS) | TOPIC(WOUNDS) | TOPIC(MAGIC) | TOPIC(GROWTH),
};

typedef struct {
    size_t tab, more_pages;
    bool filtering;
    char line[LINE_SIZE];
    char typed[REMEMBERED][LINE_SIZE]; /* a ring */
    size_t typed_count, back;          /* `back` lines ago is the one being shown, or 0 for none */
} chat_state;

void ley_chat_begin(ley_desk *desk, const char *text)
{
    chat_state *chat = ley_desk_state(desk, &ley_chat_window);
    if (text)
        snprintf(chat->line, sizeof chat->line, "%s", text);
    ley_gui_focus(desk->gui, FIELD);
}

void ley_chat_begin_tell(ley_desk *desk, const char *name)
{
    char text[LINE_SIZE];
    snprintf(text, sizeof text, "/tell %.200s, ", name);
    ley_chat_begin(desk, text);
}

/* Where a tab differs from its usual topics, by the player's choice. */
static uint32_t *changes_to(ley_desk *desk, size_t tab)
{
    return ley_desk_kept(desk, ley_gui_format(desk->gui, "chat_tab_%zu", tab + 1));
}

static const char *stamped(ley_desk *desk, const ley_chat_line *line)
{
    if (!ley_sheet_option(desk->game, LEY_OPTION_TIMESTAMPS))
        return line->phrase;
    char stamp[16];
    time_t when = time(NULL) - (time_t)(desk->status.now - line->time);
    if (!strftime(stamp, sizeof stamp, "%H:%M", localtime(&when)))
        return line->phrase;
    return ley_gui_format(desk->gui, "%s  %s", stamp, line->phrase);
}

static void draw_line(ley_desk *desk, const ley_chat_line *line, size_t number)
{
    enum { TELL, BEFRIEND, SQUELCH };
    ley_touch touch =
        ley_gui_paragraph(desk->gui, stamped(desk, line), .colour = topics[line->topic].colour,
                          .size = TEXT_SIZE, .id = (uint32_t)number + 1);
    if (!*line->speaker)
        return;
    int chosen =
        ley_gui_menu(desk->gui, touch, (const char *[]){"Tell", "Add as a friend", "Squelch"}, 3);
    if (chosen == TELL || touch.double_clicked)
        ley_chat_begin_tell(desk, line->speaker);
    else if (chosen == BEFRIEND || chosen == SQUELCH)
        ley_desk_send(desk,
                      (ley_command){chosen == BEFRIEND ? LEY_COMMAND_BEFRIEND : LEY_COMMAND_SQUELCH,
                                    .name = line->speaker, .on = true});
}

static void draw_log(ley_desk *desk, chat_state *chat)
{
    uint32_t shown = usual_topics[chat->tab] ^ *changes_to(desk, chat->tab);
    size_t count = ley_game_chat_count(desk->game), first = count;
    size_t room = PAGE * (1 + chat->more_pages);
    for (const ley_chat_line *line; room && (line = ley_game_chat_line(desk->game, first - 1));
         first--)
        room -= shown >> line->topic & 1;

    ley_gui_begin_log(desk->gui, tabs[chat->tab], LEY_REST);
    if (!room && ley_gui_button(desk->gui, "Earlier lines"))
        chat->more_pages++;
    for (size_t i = first; i < count; i++) {
        const ley_chat_line *line = ley_game_chat_line(desk->game, i);
        if (shown >> line->topic & 1)
            draw_line(desk, line, i);
    }
    ley_gui_end(desk->gui);
}

static void draw_filters(ley_desk *desk, size_t tab)
{
    uint32_t *changes = changes_to(desk, tab);
    ley_gui_begin_scroll(desk->gui, "filters", LEY_REST);
    ley_gui_begin_grid(desk->gui, 130, LEY_ROW);
    for (unsigned topic = 0; topic < LEY_TOPICS; topic++) {
        bool on = (usual_topics[tab] ^ *changes) >> topic & 1;
        if (ley_gui_checkbox(desk->gui, &on, topics[topic].label, .colour = topics[topic].colour,
                             .size = LEY_SMALL_TEXT))
            *changes ^= 1u << topic;
    }
    ley_gui_end(desk->gui);
    ley_gui_end(desk->gui);
}

static void recall(chat_state *chat, size_t back)
{
    if (back > chat->typed_count || back > REMEMBERED)
        return;
    chat->back = back;
    snprintf(chat->line, sizeof chat->line, "%s",
             back ? chat->typed[(chat->typed_count - back) % REMEMBERED] : "");
}

static void enter(ley_desk *desk, chat_state *chat)
{
    if (!*chat->line)
        return;
    ley_desk_send(desk, (ley_command){LEY_COMMAND_TYPE, .text = chat->line});
    if (!ley_mentions_password((ley_text){chat->line, strlen(chat->line)}))
        memcpy(chat->typed[chat->typed_count++ % REMEMBERED], chat->line, sizeof chat->line);
    recall(chat, 0);
    if (ley_sheet_option(desk->game, LEY_OPTION_STAY_IN_CHAT))
        ley_gui_focus(desk->gui, FIELD);
}

/* Names whom a reply is for as soon as it is begun, so that a later tell cannot redirect it. */
static void address_reply(ley_desk *desk, chat_state *chat)
{
    const ley_acquaintance *teller = ley_game_last_teller(desk->game);
    if (teller && !teller->guid &&
        (strcmp(chat->line, "/r ") == 0 || strcmp(chat->line, "/reply ") == 0))
        ley_chat_begin_tell(desk, teller->name);
}

static void draw_entry(ley_desk *desk, chat_state *chat)
{
    ley_touch touch = ley_gui_field(desk->gui, chat->line, sizeof chat->line, FIELD,
                                    .hint = "Enter to talk, /help for commands");
    if (touch.entered)
        enter(desk, chat);
    else if (touch.key == LEY_KEY_UP)
        recall(chat, chat->back + 1);
    else if (touch.key == LEY_KEY_DOWN && chat->back)
        recall(chat, chat->back - 1);
    else if (touch.key == LEY_KEY_ESCAPE)
        recall(chat, 0);
    address_reply(desk, chat);
}

static void draw(ley_desk *desk, void *state)
{
    chat_state *chat = state;
    ley_gui_columns(desk->gui, 0, LEY_ROW + LEY_GAP);
    if (ley_gui_tabs(desk->gui, &chat->tab, tabs, LEY_COUNT(tabs)))
        chat->more_pages = 0;
    if (ley_gui_button(desk->gui, "☰", .selected = chat->filtering,
                       .tip = "Choose what this tab shows"))
        chat->filtering = !chat->filtering;
    ley_gui_begin_side(desk->gui, LEY_BOTTOM, LEY_ROW);
    draw_entry(desk, chat);
    ley_gui_end(desk->gui);
    if (chat->filtering)
        draw_filters(desk, chat->tab);
    else
        draw_log(desk, chat);
}

const ley_desk_window ley_chat_window = {
    {"chat", "Chat", LEY_WINDOW_HUD, LEY_PLACE_CHAT, 300, 120},
    .state_size = sizeof(chat_state),
    .draw = draw,
};
