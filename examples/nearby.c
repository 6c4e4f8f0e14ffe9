/* Logs in, prints who is near, and logs out.
 *
 *     nearby HOST:PORT ACCOUNT PASSWORD DAT_FOLDER */
#include <leyline/party.h>

#include <math.h>
#include <stdio.h>
#include <time.h>

#define NEAR 50.0f      /* metres */
#define SETTLE_TIME 1.0 /* seconds in the world, for the server to describe the neighbours */

/* Waits a frame and plays it. The party reads no clock: we tell it the time. */
static double step(ley_party *party)
{
    nanosleep(&(struct timespec){.tv_nsec = 1000000000 / 60}, NULL);
    struct timespec clock;
    clock_gettime(CLOCK_MONOTONIC, &clock);
    double now = (double)clock.tv_sec + (double)clock.tv_nsec / 1e9;
    ley_party_step(party, now);
    return now;
}

static void print_neighbours(const ley_game *game)
{
    const ley_physics *physics = ley_game_physics(game);
    uint32_t player = ley_game_status_of(game).player;
    ley_body_report self, other;
    if (!ley_body_inspect(physics, player, &self))
        return;
    size_t cursor = 0;
    for (const ley_object *object; (object = ley_game_next_object(game, &cursor));) {
        if (object->guid == player || !object->is_creature ||
            !ley_body_inspect(physics, object->guid, &other) || !other.body.cell)
            continue;
        float distance = ley_position_distance(self.body, other.body);
        if (distance <= NEAR)
            printf("%5.1f m  %s%s\n", distance, object->name, object->is_player ? " (player)" : "");
    }
}

static bool visit(ley_party *party, const ley_login *login, ley_error *error)
{
    step(party); /* so that the login's patience is counted from now */
    ley_session *session = ley_party_join(party, login, NULL, error);
    if (!session)
        return false;
    const ley_game *game = ley_session_game(session);
    double look_at = INFINITY;
    while (!ley_party_is_over(party)) {
        double now = step(party);
        if (ley_game_status_of(game).phase == LEY_PHASE_PLAYING)
            look_at = fmin(look_at, now + SETTLE_TIME);
        if (now >= look_at) {
            print_neighbours(game);
            break;
        }
    }
    ley_party_log_out(party);
    while (!ley_party_is_over(party))
        step(party);
    const char *failure = ley_session_failure(session);
    return !failure || ley_fail(error, "%s", failure);
}

int main(int argc, char **argv)
{
    if (argc != 5) {
        fputs("usage: nearby HOST:PORT ACCOUNT PASSWORD DAT_FOLDER\n", stderr);
        return 2;
    }
    ley_error error;
    ley_assets *assets = ley_assets_open(argv[4], &error);
    ley_party_desc desc = {.assets = assets, .server = argv[1]};
    ley_party *party = assets ? ley_party_create(&desc, &error) : NULL;
    bool done =
        party && visit(party, &(ley_login){.account = argv[2], .password = argv[3]}, &error);
    if (!done)
        fprintf(stderr, "nearby: %s\n", error.message);
    ley_party_destroy(party);
    ley_assets_close(assets);
    return done ? 0 : 1;
}
