/* Where things are solid, and moving a body among them.
 *
 * A space is the loaded grounds plus the shadows that bodies cast in their cells. It knows nothing
 * of time: it is told where a body wants to go and answers where that body ends up. Only creating
 * a space or a collider, adding ground and a collider's first shadow of physics trees allocate. */
#pragma once

#include <leyline/entity.h>

#define LEY_EPSILON 0.0002f     /* metres: lengths under this are nothing */
#define LEY_FLOOR_Z 0.66417414f /* a normal with this much z or more is walkable: 48.4 degrees */

enum {
    LEY_MAX_CELLS = 24,   /* that one shadow falls in */
    LEY_MAX_TOUCHES = 16, /* that one move reports */
};

typedef struct ley_space ley_space;
typedef struct ley_collider ley_collider;

/* Cell ids, in the order that they were found. */
typedef struct {
    uint32_t ids[LEY_MAX_CELLS];
    size_t count;
} ley_cell_list;

/* A body's shape. It must stay at one address while it has a shadow. */
struct ley_collider {
    /* The owner keeps these current, and every move reads them afresh. But a shadow keeps the scale
     * that it was cast with, and whether it is made of physics trees; and once there is one, traits
     * are changed by ley_collider_set_traits. */
    uint32_t guid;
    uint32_t state, traits; /* LEY_STATE_ and LEY_TRAIT_ bits */
    float scale;
    /* Borrowed: each part's pose in the body's own space, before scaling. Only a body with
     * LEY_STATE_HAS_PHYSICS_BSP needs them. */
    const ley_frame *parts;
    size_t part_count;

    /* The owner only reads these. */
    const ley_setup *setup; /* never NULL */
    ley_position shadow;    /* cell 0: it has none */
    size_t shadow_cells;    /* how many cells list it */
    struct ley_occupant *occupant;
};

/* What one sweep hands on to the next. All zero is a body in the air. */
typedef struct {
    bool contact;     /* it rests on `plane`, however steep */
    bool on_walkable; /* and that is no steeper than LEY_FLOOR_Z */
    bool in_water;    /* or, as in retail, on top of a sphere or a cylinder */
    vec4s plane;      /* normal and offset, in the space of `plane_cell`'s landblock */
    uint32_t plane_cell;
    bool sliding; /* it is pressed against something that faces `sliding_normal` */
    vec3s sliding_normal;
    int stationary_falls; /* sweeps running, up to 3, in which gravity could not move it */
} ley_footing;

typedef struct {
    ley_position from, to; /* `to` may be measured from any landblock; its cell need not hold it */
    ley_footing footing;
    vec3s velocity; /* only tells whether the body is leaving its plane */
    /* As in ley_physics_desc. Without it there are no barriers. */
    bool (*admits)(void *context, uint32_t house, uint32_t player);
    void *context;
} ley_move;

/* How a sweep or a placement ended. Its lists are filled only as far as their counts. */
typedef struct {
    ley_position position;
    ley_footing footing;
    ley_cell_list cells; /* for ley_shadow_set */
    bool stopped;        /* the velocity must be zeroed, ahead of any bounce */
    bool hit_environment;
    bool has_normal; /* something was hit, and faces `normal` */
    vec3s normal;
    uint32_t touched[LEY_MAX_TOUCHES]; /* guids of bodies met, ethereal ones included */
    size_t touch_count;
    uint32_t barrier; /* the house whose barrier it met, or 0 */
    size_t effort;    /* the work that it took, where looking at one other body is 1 */
} ley_outcome;

/* Its landblock, with a low word of 0. */
uint32_t ley_ground_block(const ley_ground *ground);

ley_space *ley_space_create(void);
/* Any shadows leave its cells. */
void ley_space_destroy(ley_space *space);
/* The ground is borrowed until it is removed. */
void ley_space_add_ground(ley_space *space, const ley_ground *ground);
/* Shadows leave the cells that go; clear those of the bodies that stood in them. */
void ley_space_remove_ground(ley_space *space, uint32_t block);
bool ley_space_has_cell(const ley_space *space, uint32_t cell);

/* Gives a zeroed collider its Setup's shape. A missing Setup blocks nothing and moves as a small
 * sphere. */
void ley_collider_init(ley_collider *collider, ley_assets *assets, uint32_t setup);
/* Clears its shadow too. One that is still zeroed is allowed. */
void ley_collider_free(ley_collider *collider);
void ley_collider_set_traits(ley_collider *collider, uint32_t traits);
/* False if its Setup has no spheres: a step then turns it but never sweeps it. */
bool ley_collider_has_spheres(const ley_collider *collider);
/* Whether it has a shadow that would stop a creature. */
bool ley_collider_is_solid(const ley_collider *collider);

/* Makes the collider solid at `position`, and nowhere else. `cells` is the list from the outcome
 * that gave the position, or NULL to search for them. */
void ley_shadow_set(ley_space *space, ley_collider *collider, ley_position position,
                    const ley_cell_list *cells);
void ley_shadow_clear(ley_collider *collider);
/* Whether any other body stands within its shadow, which keeps it from turning solid. */
bool ley_shadow_is_occupied(const ley_space *space, const ley_collider *collider);

/* Moves as far toward `move->to` as the world allows, sliding and stepping on the way. False if
 * it cannot start: the body then keeps its origin and footing. A move that leaves the loaded cells
 * ends in one for which ley_space_has_cell is false. */
bool ley_space_sweep(const ley_space *space, const ley_collider *mover, const ley_move *move,
                     ley_outcome *outcome);

typedef enum {
    LEY_PLACE_EXACTLY, /* within 5 cm, in the same cell */
    LEY_PLACE_SLIDING, /* up to 4 m away: entering the world, teleports and snaps */
} ley_place_mode;

typedef enum {
    LEY_PLACED,
    LEY_PLACE_UNLOADED, /* `outcome->position` is where to wait, and to try again from */
    LEY_PLACE_REFUSED,
} ley_place_result;

/* Finds room for a body at or near `position` and stands it on any ground within a step below. */
ley_place_result ley_space_place(const ley_space *space, const ley_collider *mover,
                                 ley_position position, ley_place_mode mode, ley_outcome *outcome);

/* As ley_physics_probe, ley_physics_clearance and ley_physics_outline. */
ley_position ley_space_probe(const ley_space *space, ley_position from, vec3s offset);
bool ley_space_clearance(const ley_space *space, ley_position position, float reach, float *height);
void ley_space_outline(const ley_space *space, ley_position around, float range,
                       ley_outline_fn *line, void *context);
