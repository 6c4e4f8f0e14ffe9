/* Places in the world. Metres, right-handed: x east, y north, z up. Models face +y. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include <cglm/struct/quat.h>
#include <cglm/struct/vec3.h>

#define LEY_BLOCK_SIZE 192.0f /* a landblock's side */
#define LEY_CELL_SIZE 24.0f   /* an outdoor cell's side */
#define LEY_BLOCK_CELLS 8     /* outdoor cells along a landblock's side */
#define LEY_WORLD_BLOCKS 255  /* landblocks along the world's side */

#define LEY_VEC3(x, y, z) ((vec3s){{x, y, z}})

typedef struct {
    vec3s origin;
    versors rotation;
} ley_frame;

#define LEY_FRAME_IDENTITY ((ley_frame){.rotation = {{0, 0, 0, 1}}})

/* A cell id is 0xXXYYnnnn: the landblock's column and row, then 1..0x40 for an outdoor cell or
 * 0x100 and up for an indoor one. 0 is no cell. */
typedef struct {
    uint32_t cell;
    ley_frame frame; /* from the landblock's south-west corner, indoors too */
} ley_position;

/* `inner`, given in `outer`'s space, in the space that `outer` is given in. */
ley_frame ley_frame_compose(ley_frame outer, ley_frame inner);
ley_frame ley_frame_inverse(ley_frame frame);
/* A point from the frame's own space into its parent's, and back. */
vec3s ley_frame_to_parent(ley_frame frame, vec3s point);
vec3s ley_frame_to_local(ley_frame frame, vec3s point);
/* The frame `t` of the way from `a` to `b`, turning the short way. */
ley_frame ley_frame_blend(ley_frame a, ley_frame b, float t);

/* Headings are degrees clockwise from north, in [0, 360). */
float ley_heading_of(versors rotation);
float ley_heading_toward(vec3s direction);
versors ley_heading_rotation(float heading);

/* A landblock is named by a cell id whose low word is ignored; ley_block_of makes it 0. */
static inline uint32_t ley_block_of(uint32_t cell)
{
    return cell & 0xFFFF0000u;
}

static inline int ley_block_x(uint32_t cell)
{
    return (int)(cell >> 24);
}

static inline int ley_block_y(uint32_t cell)
{
    return (int)(cell >> 16 & 0xFF);
}

static inline bool ley_cell_is_indoors(uint32_t cell)
{
    return (cell & 0xFFFF) >= 0x100;
}

/* The landblock `dx` east and `dy` north of `cell`'s. False past the world's edge. */
bool ley_block_beside(uint32_t cell, int dx, int dy, uint32_t *block);
/* How many landblocks apart two cells are, along the axis where they differ more. */
int ley_blocks_apart(uint32_t a, uint32_t b);

/* The corner of `to`'s landblock, measured from the corner of `from`'s. */
static inline vec3s ley_block_offset(uint32_t from, uint32_t to)
{
    return LEY_VEC3((float)(ley_block_x(to) - ley_block_x(from)) * LEY_BLOCK_SIZE,
                    (float)(ley_block_y(to) - ley_block_y(from)) * LEY_BLOCK_SIZE, 0);
}

/* The way from one position to another, across landblocks. */
static inline vec3s ley_position_offset(ley_position from, ley_position to)
{
    return glms_vec3_add(ley_block_offset(from.cell, to.cell),
                         glms_vec3_sub(to.frame.origin, from.frame.origin));
}

static inline float ley_position_distance(ley_position a, ley_position b)
{
    return glms_vec3_norm(ley_position_offset(a, b));
}

/* False for a non-finite number, a rotation far from unit length or an impossible cell id. */
bool ley_position_is_valid(ley_position position);
/* Renames a position to the outdoor cell under it, in whichever landblock that is. False, changing
 * nothing, past the world's edge. */
bool ley_position_settle_outdoors(ley_position *position);
