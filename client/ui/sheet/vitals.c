/* The meters that always show: the vitals, and beside them level, burden and the link. */
#include "windows.h"

#include <leyline/sheet.h>

#include <math.h>

#define CALM_COLOUR 0x4F7F45FFu
#define WARY_COLOUR 0xB9802AFFu
#define ALARM_COLOUR LEY_HEALTH_COLOUR

const struct ley_vital_look ley_vital_looks[LEY_VITALS] = {
    {"Health", LEY_HEALTH_COLOUR},
    {"Stamina", LEY_STAMINA_COLOUR},
    {"Mana", LEY_MANA_COLOUR},
};

/* Of each of three meters that fill a window between them. */
static float third_of_the_height(const ley_gui *gui)
{
    return (ley_gui_room(gui).height + LEY_GAP) / 3 - LEY_GAP;
}

static bool is_described(ley_desk *desk, void *state)
{
    (void)state;
    return ley_sheet_stat(desk->game, LEY_STAT_VITAL, LEY_VITAL_HEALTH).name;
}

static bool wants_abreast(ley_desk *desk, void *state)
{
    return is_described(desk, state) &&
           ley_sheet_option(desk->game, LEY_OPTION_VITALS_SIDE_BY_SIDE);
}

static bool wants_stacked(ley_desk *desk, void *state)
{
    return is_described(desk, state) && !wants_abreast(desk, state);
}

static void draw_vitals(ley_desk *desk, void *state)
{
    ley_gui *gui = desk->gui;
    bool abreast = wants_abreast(desk, state);
    float height = abreast ? ley_gui_room(gui).height : third_of_the_height(gui);
    if (abreast)
        ley_gui_columns(gui, 0, 0, 0);
    for (uint32_t id = 0; id < LEY_VITALS; id++) {
        ley_stat vital = ley_sheet_stat(desk->game, LEY_STAT_VITAL, id);
        const char *figures = ley_gui_format(gui, "%u / %u", vital.left, vital.current);
        ley_gui_meter(gui, vital.current ? (float)vital.left / (float)vital.current : 0,
                      abreast ? figures : vital.name, .value = abreast ? NULL : figures,
                      .tip = abreast ? vital.name : NULL, .colour = ley_vital_looks[id].colour,
                      .height = height);
    }
}

const ley_desk_window ley_vitals_window = {
    .gui = {"vitals", "Vitals", LEY_WINDOW_HUD, LEY_PLACE_VITALS, 200, 70},
    .wanted = wants_stacked,
    .draw = draw_vitals,
};

const ley_desk_window ley_vitals_abreast_window = {
    .gui = {"vitals_abreast", "Vitals", LEY_WINDOW_HUD, {LEY_TOP_LEFT, 8, 8, 280, 30}, 210, 26},
    .wanted = wants_abreast,
    .draw = draw_vitals,
};

static void draw_burden(ley_desk *desk, float height)
{
    ley_gui *gui = desk->gui;
    ley_burden burden = ley_sheet_burden(desk->game);
    float load = burden.capacity ? (float)burden.carried / (float)burden.capacity : 0;
    const char *effect =
        burden.penalty > 0
            ? ley_gui_format(gui, "It takes %.0f%% from your running, jumping and defences.",
                             ceil(100 * (double)burden.penalty))
            : "It does not slow you.";
    ley_colour colour = burden.penalty >= 1 ? ALARM_COLOUR : WARY_COLOUR;
    ley_gui_meter(gui, load, "Burden", .height = height,
                  .value = ley_gui_format(gui, "%.0f%%", floor(100 * (double)load)),
                  .colour = burden.penalty > 0 ? colour : CALM_COLOUR,
                  .tip = ley_gui_format(gui, "You carry %s of the %s that you bear with ease. %s",
                                        ley_gui_number(gui, burden.carried),
                                        ley_gui_number(gui, burden.capacity), effect));
}

/* Seconds. A server with nothing to say still acknowledges packets every 2. */
#define SILENCE 5.0
#define SLOW_TRIP 0.3
#define LOSS_PERIOD 10.0
#define HIGH_LOSS 0.02

/* The link's totals when the present period began, and the loss in the one before. */
typedef struct {
    double began, loss;
    uint64_t datagrams, resends;
} loss_gauge;

static void measure_loss(loss_gauge *gauge, const ley_game_status *status)
{
    uint64_t datagrams = status->link.sent.datagrams + status->link.received.datagrams;
    uint64_t resends = status->link.sent.resends + status->link.received.resends;
    if (status->now - gauge->began < LOSS_PERIOD || datagrams <= gauge->datagrams)
        return;
    double loss = (double)(resends - gauge->resends) / (double)(datagrams - gauge->datagrams);
    *gauge = (loss_gauge){status->now, loss, datagrams, resends};
}

static void draw_link(ley_desk *desk, loss_gauge *gauge, float height)
{
    ley_gui *gui = desk->gui;
    const ley_link_status *link = &desk->status.link;
    if (link->state != LEY_LINK_OPEN) {
        ley_gui_meter(gui, 0, "Link", .height = height, .value = "none");
        return;
    }
    measure_loss(gauge, &desk->status);
    double quiet = desk->status.now - link->last_heard;
    if (quiet > SILENCE) {
        ley_gui_meter(gui, 1, "Silent", .height = height,
                      .value = ley_gui_format(gui, "%.0f s", quiet), .colour = ALARM_COLOUR,
                      .tip = "The server has sent nothing for that long.");
        return;
    }
    bool lossy = gauge->loss > HIGH_LOSS;
    const char *trip = ley_gui_format(gui, "%.0f ms", 1000 * link->round_trip);
    const char *loss = ley_gui_format(gui, "%.0f%% lost", 100 * gauge->loss);
    ley_gui_meter(gui, 1 - (float)gauge->loss, "Link", .height = height,
                  .value = lossy ? loss : trip,
                  .colour = lossy || link->round_trip > SLOW_TRIP ? WARY_COLOUR : CALM_COLOUR,
                  .tip = ley_gui_format(gui, "Round trip: %s. Packets lately: %s.", trip, loss));
}

static void draw_indicators(ley_desk *desk, void *state)
{
    float height = third_of_the_height(desk->gui);
    if (ley_character_level_meter(desk, height).clicked)
        ley_character_toggle_page(desk, LEY_PAGE_ATTRIBUTES);
    draw_burden(desk, height);
    draw_link(desk, state, height);
}

const ley_desk_window ley_indicators_window = {
    .gui = {"indicators", "Indicators", LEY_WINDOW_HUD, {LEY_TOP_LEFT, 294, 8, 150, 76}, 130, 70},
    .state_size = sizeof(loss_gauge),
    .wanted = is_described,
    .draw = draw_indicators,
};
