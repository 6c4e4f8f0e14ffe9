/* A character teleports from a dungeon, where nothing of the town is loaded, into its crowded
 * square, and stands there watching. */
#include "bench/card.h"
#include "bench/heap.h"
#include "bench/trial.h"

enum { STEADY_FRAMES = 10 * LEY_TRIAL_RATE };
/* A larger crowd grows by so many at a time. A game takes new objects at a steady rate, and the
 * updates that thousands of them would queue meanwhile are more than its link holds. */
enum { MOST_AT_ONCE = 500 };

typedef struct {
    const ley_position *destination; /* NULL: the town */
    uint32_t bodies;
    size_t frames;
    const char *screenshot;
} scene;

typedef struct {
    double arrival_ms, median_ms, mean_ms, p99_ms;
    double allocations; /* a frame */
    double heap_mb;
    double updates;                          /* messages a second */
    uint32_t draw_calls, triangles, in_view; /* the most, the most and the fewest */
} outcome;

/* Counts the crowd's bodies that the game knows of, or only those that were drawn. */
static uint32_t count_bodies(const ley_trial *trial, bool drawn)
{
    uint32_t count = 0;
    size_t cursor = 0;
    for (const ley_object *object; (object = ley_game_next_object(ley_trial_game(trial), &cursor));)
        count += object->setup == LEY_DEMO_FIGURE &&
                 (!drawn ||
                  ley_renderer_fate(trial->stage.screen->renderer, object->guid) == LEY_FATE_DRAWN);
    return count;
}

static bool gather(ley_trial *trial, const scene *s, uint32_t *present, ley_error *error)
{
    *present = SDL_min(*present + MOST_AT_ONCE, s->bodies);
    ley_heap_excuse(true);
    bool gathered =
        ley_server_add_crowd(trial->server, ley_trial_place(trial, "town-square"), *present, error);
    ley_heap_excuse(false);
    return gathered;
}

/* From the command until everything has been on show for a while. */
static bool arrive(ley_trial *trial, const scene *s, outcome *out, ley_error *error)
{
    uint32_t present = 0;
    if (!gather(trial, s, &present, error))
        return false;
    ley_trial_teleport(trial, s->destination ? *s->destination : ley_trial_place(trial, "town"));
    for (size_t settled = 0; settled < LEY_TRIAL_RATE / 2 + s->frames / 4;) {
        if (!ley_trial_frame(trial, error))
            return false;
        out->arrival_ms = fmax(out->arrival_ms, trial->frame_cpu * 1e3);
        uint32_t known = count_bodies(trial, false);
        if (known == present && present < s->bodies && !gather(trial, s, &present, error))
            return false;
        settled += ley_trial_has_arrived(trial, 2) && known == s->bodies;
    }
    return true;
}

static uint64_t messages_heard(const ley_trial *trial)
{
    return ley_game_status_of(ley_trial_game(trial)).messages;
}

static bool watch(ley_bench *bench, ley_trial *trial, const scene *s, outcome *out,
                  ley_error *error)
{
    double *times = LEY_ARENA_NEW(&bench->arena, double, s->frames), frames = (double)s->frames;
    int64_t allocations = ley_heap_used().allocations;
    uint64_t messages = messages_heard(trial);
    out->in_view = s->bodies;
    ley_card_take_count();
    for (size_t i = 0; i < s->frames; i++) {
        if (!ley_trial_frame(trial, error))
            return false;
        times[i] = trial->frame_cpu * 1e3;
        out->mean_ms += times[i] / frames;
        uint32_t draw_calls = ley_card_take_count(), in_view = count_bodies(trial, true);
        out->draw_calls = SDL_max(out->draw_calls, draw_calls);
        out->triangles = SDL_max(out->triangles, trial->stage.screen->figures.triangles);
        out->in_view = SDL_min(out->in_view, in_view);
        ley_bench_progress(bench, (double)i / frames);
    }
    out->allocations = (double)(ley_heap_used().allocations - allocations) / frames;
    out->heap_mb = (double)ley_heap_used().peak / 1e6;
    out->updates = (double)(messages_heard(trial) - messages) * LEY_TRIAL_RATE / frames;
    out->median_ms = ley_bench_quantile(times, s->frames, 0.5);
    out->p99_ms = ley_bench_quantile(times, s->frames, 0.99);
    return true;
}

/* The same moment again, with the real driver. */
static bool photograph(ley_trial *trial, const char *path, ley_error *error)
{
    ley_screen *screen = trial->stage.screen;
    ley_rig rig = ley_view_options_of(screen->view)->rig;
    screen->find_function = SDL_GL_GetProcAddress;
    screen->is_live = false;
    if (!ley_screen_set_assets(screen, screen->assets, error))
        return false;
    ley_view_follow(screen->view, ley_trial_game(trial));
    ley_view_options_of(screen->view)->rig = rig;
    return ley_trial_frame(trial, error) && ley_renderer_save_png(screen->renderer, path, error);
}

static bool play(ley_bench *bench, const scene *s, outcome *out, ley_error *error)
{
    ley_trial trial = {.options = {.display = LEY_DISPLAY_OFFSCREEN,
                                   .is_live = !bench->options->repeatable,
                                   .find_function = ley_card_find_function}};
    *out = (outcome){0};
    bool played = ley_trial_open(&trial, bench, "dungeon", error) &&
                  ley_trial_join(&trial, error) && ley_trial_enter(&trial, error) &&
                  arrive(&trial, s, out, error) && watch(bench, &trial, s, out, error) &&
                  (!s->screenshot || photograph(&trial, s->screenshot, error));
    ley_trial_close(&trial);
    return played;
}

bool ley_bench_crowd(ley_bench *bench, ley_error *error)
{
    const ley_options *options = bench->options;
    scene town = {NULL, (uint32_t)options->bodies, ley_bench_scaled(bench, STEADY_FRAMES),
                  options->screenshot};
    outcome out;
    if (!play(bench, &town, &out, error))
        return false;
    ley_bench_report(bench, "frame_cpu_ms_p99", out.p99_ms, "our work in a frame of the crowd");
    ley_bench_report(bench, "frame_cpu_ms_median", out.median_ms, "");
    ley_bench_report(bench, "frame_cpu_ms_mean", out.mean_ms, "");
    ley_bench_report(bench, "arrival_cpu_ms_max", out.arrival_ms,
                     "the worst frame of teleporting there");
    ley_bench_report(bench, "draw_calls", out.draw_calls, "the most in a frame");
    ley_bench_report(bench, "triangles", out.triangles, "the most in a frame");
    ley_bench_report(bench, "steady_allocations", out.allocations, "a frame, on all threads");
    ley_bench_report(bench, "heap_mb", out.heap_mb, "at its peak");
    ley_bench_report(bench, "bodies", town.bodies, "in the crowd");
    ley_bench_report(bench, "bodies_in_view", out.in_view, "the fewest in a frame");
    ley_bench_report(bench, "updates_per_s", out.updates, "messages from the server");
    return true;
}

static bool scale(ley_bench *bench, scene s, const char *name, const char *what, ley_error *error)
{
    outcome out;
    s.frames = ley_bench_scaled(bench, STEADY_FRAMES / 5);
    if (!play(bench, &s, &out, error))
        return false;
    ley_arena *arena = &bench->arena;
    ley_bench_report(bench, ley_format(arena, "%s_frame_cpu_ms", name), out.mean_ms, what);
    ley_bench_report(bench, ley_format(arena, "%s_arrival_cpu_ms", name), out.arrival_ms, "");
    ley_bench_report(bench, ley_format(arena, "%s_draw_calls", name), out.draw_calls, "");
    ley_bench_report(bench, ley_format(arena, "%s_heap_mb", name), out.heap_mb, "");
    return true;
}

static bool scale_maze(ley_bench *bench, uint32_t id, const char *name, ley_error *error)
{
    ley_assets *assets = ley_assets_open(bench->folder, error);
    if (!assets)
        return false;
    const ley_block *block = ley_block_acquire(assets, id);
    uint32_t cells = block ? block->cell_count : 0;
    ley_position middle = {0};
    if (cells) {
        const ley_block_cell *room = &block->cells[cells / 2];
        middle = (ley_position){room->record->id, room->record->frame};
        middle.frame.origin = ley_frame_to_parent(middle.frame, LEY_VEC3(5, 5, 0.01f));
    }
    ley_block_release(block);
    ley_assets_close(assets);
    if (!cells)
        return ley_fail(error, "%s is not a stress world: it has no dungeon %08X", bench->folder,
                        id);
    return scale(bench, (scene){.destination = &middle}, name,
                 ley_format(&bench->arena, "the mean, among %u cells", cells), error);
}

bool ley_bench_scaling(ley_bench *bench, ley_error *error)
{
    static const uint32_t crowds[] = {0, 50, 500, 5000};
    for (size_t i = 0; i < LEY_COUNT(crowds); i++)
        if (!scale(bench, (scene){.bodies = crowds[i]},
                   ley_format(&bench->arena, "crowd_%u", crowds[i]), "the mean", error))
            return false;
    const uint32_t next_east = LEY_DEMO_LARGEST_DUNGEON + 0x01000000;
    return scale_maze(bench, next_east, "usual_dungeon", error) &&
           scale_maze(bench, LEY_DEMO_LARGEST_DUNGEON, "largest_dungeon", error);
}
