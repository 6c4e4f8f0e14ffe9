#include "watch.h"

#include <leyline/hash.h>

/* Each limit is what a player would notice, or what no honest movement can pass. Metres, seconds
 * and m/s. */
#define SAME_PLACE 0.001f
#define ROUNDING 0.02f /* allowed on top of any distance worked out from a speed */
/* At run rate 1: twice running speed, the fastest that a body is led. */
#define CATCH_UP_SPEED 8.0f
#define STICKING_SPEED 20.0f /* the same for an attacker, during its blow */
#define DEEPEST 0.1f         /* ankle deep */
#define HIGHEST 0.25f    /* on the steepest walkable slope, a person's sphere holds it this high */
#define LEAST_REACH 0.5f /* an arrow is far longer than its body */
#define HEIGHT_REACH 50.0f
#define WALKING_PACE 1.0f
#define STANDSTILL 0.2f
#define GAIT_GRACE 0.5 /* for an animation to follow a start or a stop */
/* What a slower frame counts as: it shows a moment, not all that it took. */
#define LONGEST_FRAME 0.1
#define SMALLEST_SEEN 6.0f /* pixels of height; below it a thin model can miss every one */

typedef struct {
    const ley_game *game;
    const ley_physics *physics;
    const ley_scene *scene;
    ley_renderer *renderer;
    const uint32_t *ids;
    double elapsed; /* since the frame before */
} frame;

const ley_scene_object *ley_find_in_scene(const ley_scene *scene, uint32_t guid)
{
    for (size_t i = 0; i < scene->object_count; i++)
        if (scene->objects[i].id == guid)
            return &scene->objects[i];
    return NULL;
}

/* NULL unless the renderer drew it, or left it out only for being out of view. */
static const ley_scene_object *find_drawn(const frame *shown, uint32_t guid)
{
    ley_object_fate fate = ley_renderer_fate(shown->renderer, guid);
    return fate == LEY_FATE_DRAWN || fate == LEY_FATE_CULLED ? ley_find_in_scene(shown->scene, guid)
                                                             : NULL;
}

static bool blame(const frame *shown, uint32_t guid, ley_error *fault)
{
    const ley_object *object = ley_game_object(shown->game, guid);
    return ley_fail(fault, "%s (0x%08X) %s", object ? object->name : "an object that has gone",
                    guid, fault->message);
}

/* ---- Every object: the body, its shadow and what is drawn are one thing ---- */

static bool check_copy(const char *what, ley_position copy, ley_position body, ley_error *fault)
{
    float apart = ley_position_distance(copy, body);
    if (!(apart <= SAME_PLACE))
        return ley_fail(fault, "has its %s %.3f m from its body", what, apart);
    if (copy.cell != body.cell)
        return ley_fail(fault, "has its %s in cell %08X but its body in %08X", what, copy.cell,
                        body.cell);
    return true;
}

static bool check_agreement(const frame *shown, uint32_t guid, ley_error *fault)
{
    ley_body_report body;
    if (!ley_body_inspect(shown->physics, guid, &body) || !body.body.cell || body.parent ||
        body.waiting)
        return true;
    if (body.shadow.cell && !check_copy("shadow", body.shadow, body.body, fault))
        return false;
    if (!check_copy("entity", body.published, body.body, fault))
        return false;
    if (body.bucket != body.body.cell)
        return ley_fail(fault, "is listed for drawing in cell %08X but is in %08X", body.bucket,
                        body.body.cell);

    const ley_scene_object *drawn = find_drawn(shown, guid);
    /* The server hides a player in portal space, and retail leaves its shadow standing. */
    bool hidden = body.state & (LEY_STATE_HIDDEN | LEY_STATE_NO_DRAW);
    if (!drawn)
        return !body.solid || hidden || ley_fail(fault, "is solid but was not drawn");
    /* Display runs up to one tick behind. */
    float lag = glms_vec3_norm(body.measured_velocity) * (float)LEY_TICK + ROUNDING;
    float apart = ley_position_distance(drawn->position, body.body);
    return apart <= lag || ley_fail(fault, "is drawn %.2f m from its body", apart);
}

static bool check_every_object(const frame *shown, ley_error *fault)
{
    size_t cursor = 0;
    for (const ley_object *object; (object = ley_game_next_object(shown->game, &cursor));)
        if (!check_agreement(shown, object->guid, fault))
            return blame(shown, object->guid, fault);
    return true;
}

/* ---- Subjects: how they move ---- */

static bool check_step(const frame *shown, ley_subject *subject, const ley_body_report *body,
                       ley_position before, ley_error *fault)
{
    /* A frame that ends a fall was travelled at the speed of the one before. */
    float led = body->stuck_to ? STICKING_SPEED : CATCH_UP_SPEED;
    float speed_limit = led * fmaxf(body->run_rate, 1) + glms_vec3_norm(body->velocity);
    float fastest = fmaxf(speed_limit, subject->speed_limit);
    uint32_t snaps = body->snaps - subject->snaps;
    float snap = snaps ? (float)(body->snapped - subject->snapped) / (float)snaps : 0;
    bool corrected = body->stamps.teleport != subject->teleport_stamp ||
                     (body->server_updates && !subject->server_updates);
    subject->speed_limit = speed_limit;
    subject->snaps = body->snaps;
    subject->snapped = body->snapped;
    subject->teleport_stamp = body->stamps.teleport;
    subject->server_updates = body->server_updates;
    if (!before.cell)
        return true;

    vec3s way = ley_position_offset(before, subject->seen.drawn);
    /* A snap takes no time, so it is held to one tick's travel however long the frame was. */
    float snap_limit = fastest * (float)LEY_TICK + ROUNDING;
    float step = glms_vec3_norm(way);
    float limit = fmaxf(fastest * (float)shown->elapsed + ROUNDING, snaps ? snap_limit : 0);
    if (!(step <= limit) || snap > snap_limit)
        return (subject->may & LEY_MAY_POP) ||
               (corrected && (subject->may & LEY_MAY_BE_CORRECTED)) ||
               ley_fail(fault, "popped %.2f m between two frames, where %.2f m is its fastest",
                        step > limit ? step : snap, step > limit ? limit : snap_limit);
    subject->seen.continues = true;
    subject->seen.step = step;
    subject->seen.speed = hypotf(way.x, way.y) / (float)shown->elapsed;
    return true;
}

static bool check_height(const frame *shown, ley_subject *subject, ley_error *fault)
{
    ley_sighting *seen = &subject->seen;
    seen->has_height =
        ley_physics_clearance(shown->physics, seen->drawn, HEIGHT_REACH, &seen->height);
    if (seen->has_height && seen->height < -DEEPEST)
        return ley_fail(fault, "is sunk %.2f m into the ground", -seen->height);
    if (subject->may & LEY_MAY_FLY)
        return true;
    if (!seen->has_height)
        return ley_fail(fault, "has no ground beneath it");
    return seen->height <= HIGHEST ||
           ley_fail(fault, "hovers %.2f m above the ground", seen->height);
}

/* Keeps `timer` at how long a condition has held. True once that is too long. */
static bool lasts(double *timer, bool holds, const frame *shown)
{
    *timer = holds ? *timer + fmin(shown->elapsed, LONGEST_FRAME) : 0;
    return *timer > GAIT_GRACE;
}

static uint64_t digest_of(const ley_pose *pose)
{
    uint64_t digest = LEY_HASH_START;
    for (uint32_t i = 0; pose && i < pose->part_count; i++) {
        ley_frame part = ley_pose_part(pose, i);
        digest = ley_hash(digest, &part.origin, sizeof part.origin);
        digest = ley_hash(digest, &part.rotation, sizeof part.rotation);
    }
    return digest;
}

static bool check_gait(const frame *shown, ley_subject *subject, const ley_body_report *body,
                       const ley_scene_object *drawn, ley_error *fault)
{
    uint32_t motion = body->playing.command;
    bool striding = motion == LEY_MOTION_WALK_FORWARD || motion == LEY_MOTION_RUN_FORWARD;
    bool judged = subject->seen.continues && body->contact;
    float speed = subject->seen.speed;
    bool slides = judged && motion == LEY_MOTION_READY && speed > WALKING_PACE;
    bool strains = judged && striding && speed < STANDSTILL;
    uint64_t pose = digest_of(drawn->pose);
    bool same_pose = pose == subject->pose;
    subject->pose = pose;

    if (lasts(&subject->sliding, slides && !(subject->may & LEY_MAY_SLIDE), shown))
        return ley_fail(fault, "slides at %.1f m/s with no walking animation", speed);
    if (lasts(&subject->straining, strains && !(subject->may & LEY_MAY_STRAIN), shown))
        return ley_fail(fault, "runs on the spot");
    if (lasts(&subject->frozen, striding && same_pose && !(subject->may & LEY_MAY_FREEZE), shown))
        return ley_fail(fault, "is frozen in mid-stride");
    return true;
}

/* ---- Subjects: the picture ---- */

typedef struct {
    float left, top, right, bottom;
} box;

/* Where the space that a body can reach with its limbs appears. False if any is behind the camera.
 */
static bool project_body(const ley_scene *scene, const ley_body_report *body, ley_position drawn,
                         box *bounds)
{
    enum { CORNERS = 8 };
    float reach = fmaxf(fmaxf(body->radius, body->height / 2), LEAST_REACH);
    *bounds = (box){INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (int corner = 0; corner < CORNERS; corner++) {
        ley_position place = drawn;
        place.frame.origin.x += corner & 1 ? reach : -reach;
        place.frame.origin.y += corner & 2 ? reach : -reach;
        place.frame.origin.z += corner & 4 ? body->height : 0;
        float x, y;
        if (!ley_scene_project(scene, place, &x, &y))
            return false;
        *bounds = (box){fminf(bounds->left, x), fminf(bounds->top, y), fmaxf(bounds->right, x),
                        fmaxf(bounds->bottom, y)};
    }
    return true;
}

static bool contains(box bounds, float x, float y)
{
    return x >= bounds.left && x <= bounds.right && y >= bounds.top && y <= bounds.bottom;
}

/* Whether nothing excuses a body from showing: its middle is in the picture, with no other object
 * and no wall in front, and it is not tiny. */
static bool should_show(const frame *shown, const ley_body_report *body, box bounds)
{
    const ley_scene *scene = shown->scene;
    ley_position middle = body->body;
    middle.frame.origin.z += body->height / 2;
    float x, y;
    if (!ley_scene_project(scene, middle, &x, &y) ||
        !contains((box){0, 0, (float)scene->width - 1, (float)scene->height - 1}, x, y) ||
        bounds.bottom - bounds.top < SMALLEST_SEEN || shown->ids[(int)y * scene->width + (int)x])
        return false;
    ley_position eye = scene->camera.position;
    ley_position reached = ley_physics_probe(shown->physics, eye, ley_position_offset(eye, middle));
    return ley_position_distance(reached, middle) <= body->radius;
}

static bool check_pixels(const frame *shown, ley_subject *subject, const ley_body_report *body,
                         ley_error *fault)
{
    box bounds;
    bool projects = project_body(shown->scene, body, subject->seen.drawn, &bounds);
    uint32_t pixels = 0, inside = 0;
    for (int y = 0; y < shown->scene->height; y++)
        for (int x = 0; x < shown->scene->width; x++)
            if (shown->ids[y * shown->scene->width + x] == subject->guid) {
                pixels++;
                inside += contains(bounds, (float)x + 0.5f, (float)y + 0.5f);
            }
    subject->seen.pixels = pixels;
    if (!projects)
        return true;
    if (pixels == 0 && should_show(shown, body, bounds))
        return ley_fail(fault, "is in plain view but has no pixels in the picture");
    /* Half, since a raised weapon or a tail reaches beyond the body. */
    if (inside < pixels - inside)
        return ley_fail(fault, "has only %u of its %u pixels where its body is", inside, pixels);
    return true;
}

static bool check_subject(const frame *shown, ley_subject *subject, ley_error *fault)
{
    ley_position before = subject->seen.drawn;
    subject->seen = (ley_sighting){0};
    const ley_scene_object *drawn = find_drawn(shown, subject->guid);
    ley_body_report body;
    if (!drawn || !ley_body_inspect(shown->physics, subject->guid, &body))
        return (subject->may & LEY_MAY_VANISH) || ley_fail(fault, "was not drawn");
    subject->seen.drawn = drawn->position;
    if ((body.traits & LEY_TRAIT_CREATURE) && !body.shadow.cell)
        return ley_fail(fault, "has no shadow, so nothing can bump into it");
    return check_step(shown, subject, &body, before, fault) &&
           check_height(shown, subject, fault) && check_gait(shown, subject, &body, drawn, fault) &&
           check_pixels(shown, subject, &body, fault);
}

bool ley_watch_frame(ley_watch *watch, const ley_view *view, ley_renderer *renderer,
                     ley_error *fault)
{
    const ley_game *game = ley_view_game(view);
    double now = ley_game_status_of(game).now;
    frame shown = {
        .game = game,
        .physics = ley_game_physics(game),
        .scene = ley_view_scene(view),
        .renderer = renderer,
        .elapsed = now - watch->now,
    };
    watch->now = now;
    bool shows_world = shown.scene->camera.position.cell && !shown.scene->in_portal_space;
    if (shows_world && !check_every_object(&shown, fault))
        return false;
    shown.ids = ley_renderer_ids(renderer);
    LEY_EACH (subject, &watch->subjects)
        if (!check_subject(&shown, subject, fault))
            return blame(&shown, subject->guid, fault);
    return true;
}

void ley_watch_subject(ley_watch *watch, uint32_t guid, uint32_t may)
{
    LEY_EACH (subject, &watch->subjects)
        if (subject->guid == guid) {
            subject->may = may;
            return;
        }
    LEY_PUSH(&watch->subjects, (ley_subject){.guid = guid, .may = may});
}

void ley_watch_free(ley_watch *watch)
{
    free(watch->subjects.items);
    *watch = (ley_watch){0};
}
