#include "rig.h"

#include "pictures.h"

#include <SDL.h>

#define FRAME (1.0 / 60)
#define TIP_WAIT 1.0 /* seconds */

enum { USUAL_WIDTH = 1280, USUAL_HEIGHT = 720, MOST_SCROLLS = 500 };

static void send_command(void *context, const ley_command *command)
{
    ley_ui_rig *rig = context;
    ley_command kept = *command;
    kept.text = ley_keep(&rig->arena, kept.text);
    kept.name = ley_keep(&rig->arena, kept.name);
    if (kept.lot_count)
        kept.lots = ley_arena_copy(&rig->arena, kept.lots, kept.lot_count * sizeof *kept.lots);
    LEY_PUSH(&rig->sent, kept);
    if (rig->send)
        rig->send(rig->context, command);
}

static uint32_t pick(void *context, UNUSED ley_point pixel)
{
    return ((ley_ui_rig *)context)->under_mouse;
}

static const char *get_clipboard(void *context)
{
    return ((ley_ui_rig *)context)->clipboard;
}

static void set_clipboard(void *context, const char *text)
{
    ley_ui_rig *rig = context;
    snprintf(rig->clipboard, sizeof rig->clipboard, "%s", text);
}

void ley_ui_rig_open(ley_ui_rig *rig)
{
    rig->width = rig->width ? rig->width : USUAL_WIDTH;
    rig->height = rig->height ? rig->height : USUAL_HEIGHT;
    rig->canvas = ley_canvas_create();
    rig->ui = ley_ui_create(&(ley_ui_desc){
        rig, send_command, pick, rig->front, {{rig, get_clipboard, set_clipboard}, .audit = true}});
    ley_ui_rig_frame(rig);
}

void ley_ui_rig_close(ley_ui_rig *rig)
{
    ley_renderer_destroy(rig->renderer);
    ley_ui_destroy(rig->ui);
    ley_canvas_destroy(rig->canvas);
    ley_arena_free(&rig->arena);
    free(rig->sent.items);
}

void ley_ui_rig_frame(ley_ui_rig *rig)
{
    rig->now += FRAME;
    ley_gui_frame frame = {rig->canvas,        rig->assets, (float)rig->width,
                           (float)rig->height, rig->scale,  .now = rig->now};
    ley_canvas_clear(rig->canvas);
    /* Stands in for the world, as light and as dark as that may be. */
    ley_canvas_gradient(rig->canvas, (ley_rect){0, 0, frame.width, frame.height}, 0, 0x8FB2D4FF,
                        0x3F5A2EFF);
    if (rig->draw)
        ley_gui_run(ley_ui_gui(rig->ui), &frame, rig->draw, rig);
    else
        ley_ui_draw(rig->ui, &(ley_ui_frame){.gui = frame, .game = rig->game});
}

void ley_ui_rig_show(ley_ui_rig *rig, const char *window)
{
    if (!ley_ui_show(rig->ui, window, true))
        fail_msg("there is no window \"%s\"", window);
    ley_ui_rig_frame(rig);
}

static bool is_named(const ley_gui_item *item, const char *name)
{
    size_t length = strlen(item->window);
    if (strncmp(name, item->window, length) == 0 && name[length] == '/')
        name += length + 1;
    return strcmp(item->text, name) == 0 || strcmp(item->value, name) == 0 ||
           (name[0] == '#' && item->id && item->id == strtoul(name + 1, NULL, 16));
}

static ley_gui_findings findings_of(const ley_ui_rig *rig)
{
    return ley_gui_audit(ley_ui_gui(rig->ui));
}

/* A control is preferred to a label of the same name, and a pop-up's to any other. */
static const ley_gui_item *look_for(const ley_ui_rig *rig, const char *widget)
{
    ley_gui_findings found = findings_of(rig);
    const ley_gui_item *best = NULL;
    int best_rank = -1;
    for (const ley_gui_item *item = found.items; item && item < found.items + found.item_count;
         item++) {
        bool pops = strcmp(item->window, "popup") == 0 || strcmp(item->window, "question") == 0;
        int rank = 4 * item->touchable + 2 * pops + (strcmp(item->window, "menu") != 0);
        if (rank > best_rank && is_named(item, widget)) {
            best = item;
            best_rank = rank;
        }
    }
    return best;
}

const ley_gui_item *ley_ui_rig_find(ley_ui_rig *rig, const char *widget)
{
    ley_ui_rig_frame(rig);
    return look_for(rig, widget);
}

bool ley_ui_rig_reads(ley_ui_rig *rig, const char *words)
{
    ley_ui_rig_frame(rig);
    ley_gui_findings found = findings_of(rig);
    for (size_t i = 0; i < found.item_count; i++)
        if (strstr(found.items[i].text, words) || strstr(found.items[i].value, words))
            return true;
    return false;
}

bool ley_ui_rig_feed(ley_ui_rig *rig, ley_gui_event event)
{
    bool taken = ley_gui_feed(ley_ui_gui(rig->ui), &event);
    ley_ui_rig_frame(rig);
    return taken;
}

static void move_to(ley_ui_rig *rig, ley_point at)
{
    ley_gui_feed(ley_ui_gui(rig->ui), &(ley_gui_event){LEY_GUI_MOVE, .at = at});
}

static ley_point bare_world(ley_ui_rig *rig)
{
    enum { STEP = 20 };
    ley_gui_findings found = findings_of(rig);
    for (int y = rig->height / 3; y < rig->height; y += STEP)
        for (int x = rig->width / 3; x < rig->width; x += STEP) {
            ley_point at = {(float)x, (float)y};
            size_t i = 0;
            while (i < found.solid_count && !ley_rect_holds(found.solids[i], at))
                i++;
            if (i == found.solid_count)
                return at;
        }
    fail_msg("windows cover the world");
    return (ley_point){0};
}

static ley_point aim(ley_ui_rig *rig, const char *widget)
{
    ley_ui_rig_frame(rig);
    if (!widget)
        return bare_world(rig);
    for (int scrolls = 0; scrolls < MOST_SCROLLS; scrolls++) {
        const ley_gui_item *item = look_for(rig, widget);
        if (!item)
            break;
        if (!item->hidden)
            return ley_rect_centre(item->rect);
        move_to(rig, (ley_point){ley_rect_centre(item->view).x, item->view.y + 2});
        float pages = (item->view.y - item->rect.y) / item->view.height;
        ley_ui_rig_feed(rig,
                        (ley_gui_event){LEY_GUI_WHEEL, .wheel = pages + copysignf(0.1f, pages)});
    }
    ley_gui_findings found = findings_of(rig);
    for (size_t i = 0; i < found.item_count; i++)
        print_error("%s/%s\n", found.items[i].window, found.items[i].text);
    fail_msg("none of those shows as \"%s\"", widget);
    return (ley_point){0};
}

void ley_ui_rig_hover(ley_ui_rig *rig, const char *widget)
{
    move_to(rig, aim(rig, widget));
    ley_ui_rig_frame(rig);
    rig->now += TIP_WAIT;
    ley_ui_rig_frame(rig);
}

/* Both in one frame, as on a slow machine. */
static void press_and_release(ley_ui_rig *rig, ley_gui_event press, ley_point released_at)
{
    press.kind = LEY_GUI_PRESS;
    ley_gui_feed(ley_ui_gui(rig->ui), &press);
    ley_ui_rig_feed(rig, (ley_gui_event){LEY_GUI_RELEASE, released_at, .right = press.right});
}

void ley_ui_rig_click(ley_ui_rig *rig, const char *widget)
{
    ley_point at = aim(rig, widget);
    press_and_release(rig, (ley_gui_event){.at = at}, at);
}

void ley_ui_rig_double_click(ley_ui_rig *rig, const char *widget)
{
    ley_point at = aim(rig, widget);
    press_and_release(rig, (ley_gui_event){.at = at}, at);
    press_and_release(rig, (ley_gui_event){.at = at, .twice = true}, at);
}

void ley_ui_rig_right_click(ley_ui_rig *rig, const char *widget)
{
    ley_point at = aim(rig, widget);
    press_and_release(rig, (ley_gui_event){.at = at, .right = true}, at);
}

void ley_ui_rig_drag(ley_ui_rig *rig, const char *from, const char *to)
{
    ley_ui_rig_feed(rig, (ley_gui_event){LEY_GUI_PRESS, .at = aim(rig, from)});
    ley_ui_rig_feed(rig, (ley_gui_event){LEY_GUI_RELEASE, .at = aim(rig, to)});
}

void ley_ui_rig_type(ley_ui_rig *rig, const char *text)
{
    while (*text) {
        ley_gui_event event = {.kind = LEY_GUI_TEXT};
        text += SDL_utf8strlcpy(event.text, text, sizeof event.text);
        ley_ui_rig_feed(rig, event);
    }
}

bool ley_ui_rig_key(ley_ui_rig *rig, ley_gui_key key)
{
    return ley_ui_rig_feed(rig, (ley_gui_event){LEY_GUI_KEY, .key = key});
}

void ley_ui_rig_act(ley_ui_rig *rig, const char *action)
{
    ley_ui_rig_frame(rig);
    for (size_t i = 0; i < ley_ui_action_count(rig->ui); i++) {
        if (strcmp(ley_ui_action_at(rig->ui, i).name, action) == 0) {
            ley_ui_act(rig->ui, i, true);
            ley_ui_act(rig->ui, i, false);
            ley_ui_rig_frame(rig);
            return;
        }
    }
    fail_msg("there is no action \"%s\"", action);
}

const ley_command *ley_ui_rig_sent(const ley_ui_rig *rig, ley_command_kind kind)
{
    for (size_t i = rig->sent.count; i--;)
        if (rig->sent.items[i].kind == kind)
            return &rig->sent.items[i];
    return NULL;
}

ley_renderer *ley_ui_rig_draw(ley_ui_rig *rig)
{
    ley_need_opengl();
    ley_error error;
    assert_non_null(rig->assets);
    if (!rig->renderer)
        rig->renderer = ley_renderer_create(
            &(ley_renderer_desc){rig->assets, ley_find_gl_function, .samples = 1}, &error);
    if (!rig->renderer)
        fail_msg("%s", error.message);
    ley_renderer_draw(rig->renderer, &(ley_scene){rig->width, rig->height, .canvas = rig->canvas});
    return rig->renderer;
}

/* Returns the number of faults. */
static size_t inspect(ley_ui_rig *rig, int times, const char *name)
{
    rig->width = USUAL_WIDTH * times;
    rig->height = USUAL_HEIGHT * times;
    rig->scale = (float)times;
    ley_ui_rig_frame(rig);
    const char *folder = getenv("LEY_PICTURES");
    ley_error error;
    if (folder &&
        !ley_renderer_save_png(
            ley_ui_rig_draw(rig),
            ley_format(&rig->arena, "%s/%s%s.png", folder, name, times > 1 ? "-200" : ""), &error))
        fail_msg("%s", error.message);
    ley_gui_findings found = findings_of(rig);
    for (size_t i = 0; i < found.fault_count; i++)
        print_error("%s at %d00%%: %s\n", name, times, found.faults[i]);
    return found.fault_count;
}

void ley_ui_rig_check(ley_ui_rig *rig, const char *name)
{
    int width = rig->width, height = rig->height;
    float scale = rig->scale;
    size_t faults = inspect(rig, 1, name);
    faults += inspect(rig, 2, name);
    rig->width = width;
    rig->height = height;
    rig->scale = scale;
    ley_ui_rig_frame(rig);
    assert_int_equal(faults, 0);
}
