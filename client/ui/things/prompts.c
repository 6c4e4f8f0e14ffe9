/* The two questions that a command may need answered first: how many, and on what. */
#include "things.h"

typedef struct {
    const char *verb; /* NULL when nothing is being asked */
    ley_command command;
    int amount;
} amount_state;

/* A split has to leave something behind. */
static int greatest_amount(const ley_object *item, ley_command_kind kind)
{
    enum { LARGEST = 1000000 };
    return (item->stack < LARGEST ? (int)item->stack : LARGEST) - (kind == LEY_COMMAND_SPLIT);
}

void ley_things_ask(ley_desk *desk, const char *verb, ley_command command)
{
    const ley_object *item = ley_game_object(desk->game, command.guid);
    int most = item ? greatest_amount(item, command.kind) : 0;
    bool parts = command.kind == LEY_COMMAND_DROP || command.kind == LEY_COMMAND_GIVE;
    amount_state *asking = ley_desk_state(desk, &ley_amount_window);
    if (most)
        *asking = (amount_state){verb, command, parts ? most : (most + 1) / 2};
}

static bool is_asking(ley_desk *desk, void *state)
{
    amount_state *asking = state;
    if (!ley_game_object(desk->game, asking->command.guid))
        asking->verb = NULL;
    return asking->verb;
}

static const char *verb_of(ley_desk *desk, void *state)
{
    (void)desk;
    return ((amount_state *)state)->verb;
}

static void stop_asking(ley_desk *desk, void *state)
{
    (void)desk;
    ((amount_state *)state)->verb = NULL;
}

static void draw_amount(ley_desk *desk, void *state)
{
    amount_state *asking = state;
    ley_gui *gui = desk->gui;
    ley_command command = asking->command;
    int most = greatest_amount(ley_game_object(desk->game, command.guid), command.kind);
    const char *where =
        command.kind == LEY_COMMAND_DROP ? "On the ground, for anyone to take" : NULL;
    if (command.kind == LEY_COMMAND_GIVE)
        where = ley_gui_format(gui, "To %s", ley_thing_title(desk, command.target));
    ley_thing_row(desk, command.guid, (ley_widget){.hint = where});
    if (most > 1) {
        float slid = (float)asking->amount;
        ley_gui_columns(gui, 0, 130);
        if (ley_gui_slider(gui, &slid, 1, (float)most, "Share"))
            asking->amount = (int)roundf(slid);
        ley_gui_stepper(gui, &asking->amount, 1, most, "How many");
    }
    ley_gui_columns(gui, 0, 100, 100);
    ley_gui_next(gui, LEY_ROW);
    command.amount = (uint32_t)asking->amount;
    bool agreed = ley_gui_button(gui, asking->verb, .primary = true);
    if (agreed)
        ley_desk_send(desk, command);
    if (ley_gui_button(gui, "Cancel") || agreed)
        asking->verb = NULL;
}

const ley_desk_window ley_amount_window = {
    .gui = {"amount", "How many", LEY_WINDOW_MODAL, LEY_PLACE_DIALOG},
    .state_size = sizeof(amount_state),
    .wanted = is_asking,
    .draw = draw_amount,
    .title = verb_of,
    .closed = stop_asking,
};

typedef struct {
    uint32_t tool;
    bool just_used; /* so that the rest of a double click on the target does nothing more */
} aim_state;

void ley_things_begin_aiming(ley_desk *desk, uint32_t tool)
{
    *(aim_state *)ley_desk_state(desk, &ley_aim_window) = (aim_state){.tool = tool};
}

bool ley_things_aim(ley_desk *desk, uint32_t guid, const ley_touch *touch)
{
    aim_state *aim = ley_desk_state(desk, &ley_aim_window);
    bool taken = aim->tool || (aim->just_used && touch->double_clicked);
    if (aim->tool && guid && guid != aim->tool)
        ley_desk_send(desk, (ley_command){LEY_COMMAND_USE_ON, .guid = aim->tool, .target = guid});
    *aim = (aim_state){.just_used = aim->tool};
    return taken;
}

static bool is_aiming(ley_desk *desk, void *state)
{
    aim_state *aim = state;
    if (!ley_game_owns(desk->game, aim->tool))
        aim->tool = 0;
    return aim->tool;
}

static void stop_aiming(ley_desk *desk, void *state)
{
    (void)desk;
    ((aim_state *)state)->tool = 0;
}

static void ring_the_pointer(ley_gui *gui)
{
    const float radius = 12, far = 1e5f;
    ley_canvas *canvas = ley_gui_canvas(gui);
    ley_brush *brush = ley_canvas_brush(canvas), before = *brush;
    ley_point at = ley_gui_outside(gui).mouse;
    ley_rect ring = {at.x - radius, at.y - radius, 2 * radius, 2 * radius};
    brush->clip = (ley_rect){0, 0, far, far};
    brush->layer = UINT8_MAX;
    ley_canvas_border(canvas, ley_rect_inset(ring, -1), radius + 1, 4, LEY_SHADE);
    ley_canvas_border(canvas, ring, radius, 2, LEY_INK_GOLD);
    *brush = before;
}

static void draw_aim(ley_desk *desk, void *state)
{
    aim_state *aim = state;
    ley_thing_row(desk, aim->tool, (ley_widget){.hint = "Click what to use it on"});
    ring_the_pointer(desk->gui);
    ley_gui_columns(desk->gui, 0, 0);
    if (ley_gui_button(desk->gui, "Myself"))
        ley_things_aim(desk, desk->status.player, &(ley_touch){0});
    if (ley_gui_button(desk->gui, "Cancel"))
        aim->tool = 0;
}

const ley_desk_window ley_aim_window = {
    .gui = {"aim", "Use on what?", LEY_WINDOW_FRAMED, {LEY_TOP_CENTRE, 0, 90, 280, 116}, 260, 116},
    .state_size = sizeof(aim_state),
    .wanted = is_aiming,
    .draw = draw_aim,
    .closed = stop_aiming,
};
