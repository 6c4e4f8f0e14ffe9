/* Reading what physics has resolved. One function inside it publishes a body, moving its entity,
 * its draw bucket and its collision shadow together; nothing here can write them. */
#pragma once

#include <leyline/physics.h>
#include <leyline/pose.h>

/* A body as it is drawn at one moment: a blend of its last two published poses, never across a
 * snap. Display therefore runs up to one tick behind the body. */
typedef struct {
    uint32_t guid;
    uint32_t setup;
    uint32_t state;
    float scale;
    float height;          /* metres, scaled */
    ley_position position; /* a held item's is worked out from its holder */
    ley_pose pose;         /* good for as long as the assets */
    uint32_t holder;       /* a guid, or 0 */
    int32_t holder_part;   /* that it is held by, or -1 */
} ley_entity;

/* False if the body is in no draw bucket. */
bool ley_entity_get(const ley_physics *physics, uint32_t guid, double now, ley_entity *entity);
/* Every entity, found by walking the draw buckets; hidden ones too. Allocated from `arena`. */
ley_entity *ley_entity_list(const ley_physics *physics, double now, ley_arena *arena,
                            size_t *count);

/* Where a body is, as of its last tick or update. Cheap enough to ask of every body each frame. */
typedef struct {
    ley_position position; /* cell 0: held, or in a pack */
    uint32_t server_cell;  /* where the server last had it, or 0 */
    uint32_t parent;       /* that holds it, or 0 */
    uint32_t state;
} ley_whereabouts;

/* False if there is no such body, as for ley_body_inspect. */
bool ley_body_locate(const ley_physics *physics, uint32_t guid, ley_whereabouts *whereabouts);

/* Everything that can be seen of one body: for the game's reports, tests, gates and the overlay. */
typedef struct {
    ley_body_stamps stamps;
    uint32_t state, traits, parent;
    float radius, height; /* metres, scaled */

    ley_position body; /* cell 0: not in the world */
    bool waiting;      /* for its cell to load */
    bool contact, on_walkable;
    vec4s contact_plane;     /* normal and offset, in the landblock's space */
    vec3s velocity;          /* m/s; zero for a walker, whom its animation moves */
    vec3s measured_velocity; /* over the last tick */
    uint32_t snaps;          /* times it was put somewhere rather than moved there */
    double snapped;          /* how far those took it, in all; metres */
    uint32_t landings;

    ley_position published;
    uint32_t bucket;     /* the cell whose draw bucket lists it, or 0 */
    ley_position shadow; /* where other bodies meet it; cell 0: nowhere */
    size_t shadow_cells; /* how many cells list that shadow */
    bool solid;          /* it has a shadow that would stop a creature */

    uint32_t server_cell;
    ley_position server; /* the last position from the server; cell 0: none yet */
    double server_time;
    uint32_t server_updates;
    bool has_pace;
    vec3s pace;                /* m/s, as the server's positions imply */
    const ley_position *queue; /* its waypoints, borrowed until the next step or update */
    size_t queue_depth;
    bool leashed;
    uint32_t leash_armings;
    float leash_used; /* metres */

    ley_gait gait;      /* what it has been told to do */
    ley_motion playing; /* the cycle that its motion table is in, or is linking to */
    uint32_t animation; /* the record now showing */
    bool busy;          /* an action, or a link between cycles, has yet to finish */
    float run_rate;
    bool moving_to, server_controlled, standing_long_jump;
    uint32_t stuck_to;
} ley_body_report;

bool ley_body_inspect(const ley_physics *physics, uint32_t guid, ley_body_report *report);

typedef enum { LEY_OUTLINE_SHADOW, LEY_OUTLINE_STATIC, LEY_OUTLINE_CELL } ley_outline_kind;

/* Ends are measured from the corner of the landblock of the `around` that was asked about. */
typedef void ley_outline_fn(void *context, ley_outline_kind kind, vec3s from, vec3s to);

/* Draws, as lines, the collision shapes and cells within `range` metres. */
void ley_physics_outline(const ley_physics *physics, ley_position around, float range,
                         ley_outline_fn *line, void *context);
