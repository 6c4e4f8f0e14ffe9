/* Decides which of the families' windows show, and hands them their keys and the world's clicks. */
#include "ui_state.h"

#include <leyline/front.h>

#include <string.h>

static const ley_desk_family *const families[] = {
    &ley_front_windows,  &ley_lobby_windows, &ley_sheet_windows,   &ley_things_windows,
    &ley_combat_windows, &ley_talk_windows,  &ley_society_windows, &ley_pastimes_windows,
};

static bool starts_open(const ley_desk_window *window)
{
    return window->gui.kind != LEY_WINDOW_FRAMED && window->gui.kind != LEY_WINDOW_MODAL;
}

static void add_window(ley_ui *ui, const ley_desk_window *window, const char *family)
{
    LEY_PUSH(&ui->entries,
             (ley_desk_entry){.window = window,
                              .state = ley_arena_alloc(&ui->arena, 1, window->state_size + 1),
                              .open = starts_open(window)});
    if (!window->wanted && (window->key || window->symbol))
        LEY_PUSH(&ui->bindings,
                 (ley_desk_binding){{window->gui.name, window->gui.title, family, window->key},
                                    .window = window});
}

static void add_family(ley_ui *ui, const ley_desk_family *family)
{
    for (const ley_desk_window *const *window = family->windows; window && *window; window++)
        add_window(ui, *window, family->label);
    for (size_t i = 0; i < family->action_count; i++) {
        const ley_desk_action *action = &family->actions[i];
        LEY_PUSH(&ui->bindings,
                 (ley_desk_binding){{action->name, action->label, family->label, action->key},
                                    .action = action});
    }
}

ley_ui *ley_ui_create(const ley_ui_desc *desc)
{
    ley_ui *ui = LEY_NEW(ley_ui);
    ui->desc = *desc;
    ui->desk = (ley_desk){.ui = ui, .gui = ley_gui_create(&desc->gui), .front = desc->front};
    for (size_t i = 0; i < LEY_COUNT(families); i++)
        add_family(ui, families[i]);
    add_window(ui, &ley_menu_bar, NULL);
    return ui;
}

static void forget(ley_desk_entry *entry)
{
    if (entry->window->free)
        entry->window->free(entry->state);
    memset(entry->state, 0, entry->window->state_size);
}

void ley_ui_destroy(ley_ui *ui)
{
    if (!ui)
        return;
    LEY_EACH (entry, &ui->entries)
        forget(entry);
    ley_gui_destroy(ui->desk.gui);
    ley_arena_free(&ui->arena);
    ley_arena_free(&ui->confirming.arena);
    free(ui->entries.items);
    free(ui->bindings.items);
    free(ui->kept.items);
    free(ui);
}

ley_gui *ley_ui_gui(const ley_ui *ui)
{
    return ui->desk.gui;
}

static bool is_in_world(const ley_desk *desk)
{
    return desk->game && desk->status.player &&
           (desk->status.phase == LEY_PHASE_ARRIVING || desk->status.phase == LEY_PHASE_PLAYING);
}

static ley_desk_entry *entry_named(const ley_ui *ui, const char *name)
{
    LEY_EACH (entry, &ui->entries)
        if (strcmp(entry->window->gui.name, name) == 0)
            return entry;
    return NULL;
}

static void close_entry(ley_ui *ui, ley_desk_entry *entry)
{
    bool tell = entry->shown && entry->window->closed && (entry->window->anywhere || ui->desk.game);
    entry->open = entry->shown = false;
    if (tell)
        entry->window->closed(&ui->desk, entry->state);
}

bool ley_ui_show(ley_ui *ui, const char *window, bool shown)
{
    ley_desk_entry *entry = entry_named(ui, window);
    if (entry && shown)
        entry->open = true;
    else if (entry)
        close_entry(ui, entry);
    return entry;
}

bool ley_ui_is_shown(const ley_ui *ui, const char *window)
{
    const ley_desk_entry *entry = entry_named(ui, window);
    if (!entry || entry->window->wanted)
        return entry && entry->shown;
    return entry->open && (entry->window->anywhere || is_in_world(&ui->desk));
}

bool ley_ui_close_front(ley_ui *ui)
{
    const char *name = ley_gui_front_window(ui->desk.gui);
    return name && ley_ui_show(ui, name, false);
}

/* Closes the windows that the player opened and that this one has come on top of. */
static void displace(ley_ui *ui, const ley_gui_window_desc *newcomer)
{
    ley_rect rect = ley_gui_window_rect(ui->desk.gui, newcomer->name);
    LEY_EACH (entry, &ui->entries) {
        const ley_gui_window_desc *other = &entry->window->gui;
        if (other == newcomer || !entry->shown || entry->window->wanted ||
            other->kind != LEY_WINDOW_FRAMED || other->place.anchor != newcomer->place.anchor)
            continue;
        if (ley_rect_holds(rect, ley_rect_centre(ley_gui_window_rect(ui->desk.gui, other->name))))
            close_entry(ui, entry);
    }
}

static void draw_entry(ley_ui *ui, ley_desk_entry *entry)
{
    const ley_desk_window *window = entry->window;
    ley_desk *desk = &ui->desk;
    bool was_shown = entry->shown;
    entry->shown = (window->anywhere || is_in_world(desk)) &&
                   (window->wanted ? window->wanted(desk, entry->state) : entry->open);
    if (!entry->shown)
        return;
    ley_gui_window_desc desc = window->gui;
    desc.title = window->title ? window->title(desk, entry->state) : desc.title;
    ley_gui_begin_window(desk->gui, &desc);
    window->draw(desk, entry->state);
    if (!ley_gui_end_window(desk->gui))
        close_entry(ui, entry);
    else if (!was_shown && desc.kind == LEY_WINDOW_FRAMED)
        displace(ui, &window->gui);
}

static void offer_world(ley_ui *ui)
{
    ley_touch touch = ley_gui_outside(ui->desk.gui);
    if (!touch.clicked && !touch.right_clicked && !touch.dropped.kind)
        return;
    float scale = ley_canvas_brush(ley_gui_canvas(ui->desk.gui))->scale;
    ley_point pixel = {touch.mouse.x * scale, touch.mouse.y * scale};
    uint32_t guid = ui->desc.pick ? ui->desc.pick(ui->desc.context, pixel) : 0;
    for (size_t i = 0; i < LEY_COUNT(families); i++) {
        const ley_desk_family *family = families[i];
        if (touch.dropped.kind
                ? family->world_drop && family->world_drop(&ui->desk, guid, touch.dropped)
                : family->world_click && family->world_click(&ui->desk, guid, &touch))
            return;
    }
}

static void ask(ley_ui *ui)
{
    ley_answer answer = ley_gui_ask(ui->desk.gui, "Are you sure?", ui->confirming.question,
                                    ui->confirming.yes, "Cancel");
    if (answer == LEY_ANSWER_YES)
        ley_desk_send(&ui->desk, ui->confirming.command);
    if (answer != LEY_UNANSWERED)
        ui->confirming.question = NULL;
}

static void draw_all(void *context)
{
    ley_ui *ui = context;
    ley_notices_draw(&ui->desk, &ui->frame);
    if (ui->confirming.question)
        ask(ui);
    if (is_in_world(&ui->desk))
        offer_world(ui);
    LEY_EACH (entry, &ui->entries)
        draw_entry(ui, entry);
}

/* Nothing that was begun for one character carries over to another. */
static void follow(ley_ui *ui, const ley_game *game)
{
    ley_game_status status = game ? ley_game_status_of(game) : (ley_game_status){0};
    if (game != ui->desk.game || status.player != ui->desk.status.player) {
        ui->confirming.question = NULL;
        LEY_EACH (entry, &ui->entries)
            if (!entry->window->anywhere)
                forget(entry);
    }
    ui->desk.game = game;
    ui->desk.status = status;
}

void ley_ui_draw(ley_ui *ui, const ley_ui_frame *frame)
{
    follow(ui, frame->game);
    ui->frame = *frame;
    ui->desk.assets = frame->gui.assets;
    ui->desk.now = frame->gui.now;
    ui->frame.gui.locked = frame->game && ley_sheet_option(frame->game, LEY_OPTION_LOCK_INTERFACE);
    ley_gui_run(ui->desk.gui, &ui->frame.gui, draw_all, ui);
}

size_t ley_ui_action_count(const ley_ui *ui)
{
    return ui->bindings.count;
}

ley_ui_action ley_ui_action_at(const ley_ui *ui, size_t index)
{
    return ui->bindings.items[index].info;
}

void ley_ui_act(ley_ui *ui, size_t index, bool down)
{
    const ley_desk_binding *binding = &ui->bindings.items[index];
    const ley_desk_action *action = binding->action;
    if (!(action ? action->anywhere : binding->window->anywhere) && !is_in_world(&ui->desk))
        return;
    if (!action && down)
        ley_ui_show(ui, binding->info.name, !ley_ui_is_shown(ui, binding->info.name));
    else if (action && (down ? action->down : action->up))
        (down ? action->down : action->up)(&ui->desk, action->argument);
}

void ley_desk_send(ley_desk *desk, ley_command command)
{
    desk->ui->desc.send(desk->ui->desc.context, &command);
}

static const char *copy_of(ley_arena *arena, const char *text)
{
    return text ? ley_arena_copy(arena, text, strlen(text) + 1) : NULL;
}

void ley_desk_confirm(ley_desk *desk, const char *question, const char *yes, ley_command command)
{
    ley_arena *arena = &desk->ui->confirming.arena;
    ley_arena_reset(arena);
    command.text = copy_of(arena, command.text);
    command.name = copy_of(arena, command.name);
    if (command.lot_count)
        command.lots =
            ley_arena_copy(arena, command.lots, command.lot_count * sizeof *command.lots);
    desk->ui->confirming.question = copy_of(arena, question);
    desk->ui->confirming.yes = copy_of(arena, yes);
    desk->ui->confirming.command = command;
}

void ley_desk_option(ley_desk *desk, ley_option option, const char *brief)
{
    const char *label = ley_option_info_of(option)->label;
    bool on = ley_sheet_option(desk->game, option);
    if (ley_gui_checkbox(desk->gui, &on, brief ? brief : label, .tip = brief ? label : NULL))
        ley_desk_send(desk, (ley_command){LEY_COMMAND_SET_OPTION, .id = option, .on = on});
}

const char *ley_desk_with_key(ley_desk *desk, const char *words, const char *action)
{
    const ley_bindings *bindings = desk->front ? desk->front->bindings : NULL;
    ley_chord chord = bindings ? ley_bindings_find(bindings, action) : (ley_chord){0};
    if (!chord.key[0])
        return words;
    return ley_gui_format(desk->gui, "%s (%s)", words,
                          ley_chord_text(chord, ley_gui_arena(desk->gui)));
}

void *ley_desk_state(ley_desk *desk, const ley_desk_window *window)
{
    return entry_named(desk->ui, window->gui.name)->state;
}

uint32_t *ley_desk_kept(ley_desk *desk, const char *name)
{
    ley_ui *ui = desk->ui;
    LEY_EACH (number, &ui->kept)
        if (strcmp((*number)->name, name) == 0)
            return &(*number)->value;
    ley_desk_number *number = LEY_ARENA_NEW(&ui->arena, ley_desk_number, 1);
    number->name = copy_of(&ui->arena, name);
    LEY_PUSH(&ui->kept, number);
    return &number->value;
}

bool ley_ui_next_kept(const ley_ui *ui, size_t *cursor, const char **name, uint32_t *value)
{
    if (*cursor >= ui->kept.count)
        return false;
    const ley_desk_number *number = ui->kept.items[(*cursor)++];
    *name = number->name;
    *value = number->value;
    return true;
}

void ley_ui_restore_kept(ley_ui *ui, const char *name, uint32_t value)
{
    *ley_desk_kept(&ui->desk, name) = value;
}
