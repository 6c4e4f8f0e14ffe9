#include "hands.h"

#include <leyline/app.h>

#include <SDL.h>
#include <SDL_syswm.h>
#include <pthread.h>
#include <semaphore.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>

#define PATIENCE 25.0 /* seconds */
enum { MOST_WORDS = 48 };

extern char **environ;

static struct {
    pthread_t thread;
    sem_t may_go, has_drawn;
    char *argv[MOST_WORDS];
    int argc, status, density;
    bool runs_free, has_ended;
    unsigned long window;
    ley_ui_desc desc;
    ley_ui *ui;
    ley_ui_frame frame;
    ley_arena strings;
} hands;

LEY_WRAP(ley_ui *, ley_ui_create, const ley_ui_desc *desc)
{
    hands.desc = *desc;
    hands.desc.gui.audit = true;
    return hands.ui = __real_ley_ui_create(&hands.desc);
}

LEY_WRAP(void, ley_ui_draw, ley_ui *ui, const ley_ui_frame *frame)
{
    __real_ley_ui_draw(ui, frame);
    if (hands.runs_free)
        return;
    hands.frame = *frame;
    sem_post(&hands.has_drawn);
    sem_wait(&hands.may_go);
}

LEY_WRAP(void, SDL_GetWindowSize, SDL_Window *window, int *width, int *height)
{
    __real_SDL_GetWindowSize(window, width, height);
    *width /= hands.density;
    SDL_SysWMinfo system = {.version = {SDL_MAJOR_VERSION, SDL_MINOR_VERSION, SDL_PATCHLEVEL}};
    if (SDL_GetWindowWMInfo(window, &system))
        hands.window = system.info.x11.window;
}

static void *run(UNUSED void *context)
{
    hands.status = ley_main(hands.argc, hands.argv);
    hands.has_ended = true;
    sem_post(&hands.has_drawn);
    SDL_TLSCleanup();
    return NULL;
}

void ley_hands_start(const char *const *arguments)
{
    hands = (__typeof__(hands)){.argv = {"leyline"}, .argc = 1, .density = 1};
    for (; *arguments; arguments++)
        hands.argv[hands.argc++] = ley_keep(&hands.strings, *arguments);
    sem_init(&hands.may_go, 0, 0);
    sem_init(&hands.has_drawn, 0, 0);
    assert_int_equal(pthread_create(&hands.thread, NULL, run, NULL), 0);
    sem_wait(&hands.has_drawn);
    assert_false(hands.has_ended);
    ley_hands_do("windowfocus --sync WINDOW");
}

int ley_hands_finish(void)
{
    hands.runs_free = true;
    sem_post(&hands.may_go);
    pthread_join(hands.thread, NULL);
    ley_arena_free(&hands.strings);
    return hands.status;
}

bool ley_hands_frame(double since)
{
    if (hands.has_ended)
        return false;
    sem_post(&hands.may_go);
    sem_wait(&hands.has_drawn);
    return !hands.has_ended && ley_clock_now() < since + PATIENCE;
}

const ley_ui_frame *ley_hands_seen(void)
{
    return &hands.frame;
}

ley_ui *ley_hands_ui(void)
{
    return hands.ui;
}

const ley_gui_item *ley_hands_find(const char *window, const char *text)
{
    ley_gui_findings found = ley_gui_audit(ley_ui_gui(hands.ui));
    for (const ley_gui_item *item = found.items; item < found.items + found.item_count; item++)
        if (strcmp(item->window, window) == 0 && strcmp(item->text, text) == 0)
            return item;
    return NULL;
}

bool ley_hands_read(const char *words)
{
    ley_gui_findings found = ley_gui_audit(ley_ui_gui(hands.ui));
    for (const ley_gui_item *item = found.items; item < found.items + found.item_count; item++)
        if (strstr(item->text, words))
            return true;
    return false;
}

void ley_hands_give_up(const char *awaited)
{
    ley_gui_findings found = ley_gui_audit(ley_ui_gui(hands.ui));
    for (const ley_gui_item *item = found.items; item < found.items + found.item_count; item++)
        print_error("%s/%s %s\n", item->window, item->text, item->value);
    fail_msg("waited in vain, with the above on the screen, for %s", awaited);
}

void ley_hands_do(const char *command)
{
    char *words[MOST_WORDS] = {"xdotool"}, *rest;
    char *line = ley_keep(&hands.strings, command);
    size_t count = 1;
    for (char *word = strtok_r(line, " ", &rest); word; word = strtok_r(NULL, " ", &rest))
        words[count++] =
            strcmp(word, "WINDOW") ? word : ley_format(&hands.strings, "%lu", hands.window);
    pid_t process;
    int status;
    assert_int_equal(posix_spawnp(&process, words[0], NULL, NULL, words, environ), 0);
    assert_int_equal(waitpid(process, &status, 0), process);
    assert_int_equal(status, 0);
    do
        ley_hands_frame(0);
    while (!hands.has_ended && SDL_HasEvent(SDL_KEYDOWN));
    ley_hands_frame(0);
}

/* Moves the mouse there, and then does `more`. */
static void reach(const char *window, const char *text, const char *more)
{
    const ley_gui_item *item = NULL;
    LEY_HANDS_AWAIT((item = ley_hands_find(window, text)) && !item->disabled);
    ley_point at = ley_rect_centre(item->rect);
    ley_hands_do(ley_format(&hands.strings, "mousemove --window WINDOW %d %d %s",
                            (int)at.x / hands.density, (int)at.y / hands.density, more));
}

void ley_hands_click(const char *window, const char *text)
{
    reach(window, text, "click 1");
}

void ley_hands_drag(const char *window, const char *from, const char *to)
{
    reach(window, from, "mousedown 1");
    reach(window, to, "");
    ley_hands_do("mouseup 1");
}

void ley_hands_send(ley_command command)
{
    hands.desc.send(hands.desc.context, &command);
}

void ley_hands_set_density(int density)
{
    hands.density = density;
    ley_hands_frame(0);
}
