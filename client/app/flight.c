#include "flight.h"

ley_flight ley_flight_begin(ley_screen *screen, ley_position start, double hour)
{
    ley_flight flight = {screen,
                         .grounds = ley_grounds_create(screen->assets, screen->is_live ? 1 : 0)};
    flight.game = ley_game_create(
        &(ley_game_desc){.assets = screen->assets, .grounds = flight.grounds, .watching = true});
    screen->bare = true;
    ley_view_follow(screen->view, flight.game);
    ley_rig *rig = &ley_view_options_of(screen->view)->rig;
    rig->mode = LEY_RIG_FREE;
    rig->position = start;
    ley_view_set_hour(screen->view, hour);
    return flight;
}

void ley_flight_step(ley_flight *flight, double now)
{
    ley_position at = ley_view_options_of(flight->screen->view)->rig.position;
    ley_game_feed(flight->game, &(ley_input){LEY_INPUT_FOCUS, .block = at.cell});
    for (ley_input ground; ley_game_ready_ground(flight->game, &ground);)
        ley_game_feed(flight->game, &ground);
    ley_game_feed(flight->game, &(ley_input){LEY_INPUT_FRAME, .now = now});
    ley_grounds_trim(flight->grounds);
}

void ley_flight_end(ley_flight *flight)
{
    if (!flight->game)
        return;
    flight->screen->bare = false;
    ley_view_follow(flight->screen->view, NULL);
    ley_game_destroy(flight->game);
    ley_grounds_destroy(flight->grounds);
    flight->game = NULL;
}
