#include <leyline/position.h>

#include <stdlib.h>

ley_frame ley_frame_compose(ley_frame outer, ley_frame inner)
{
    return (ley_frame){ley_frame_to_parent(outer, inner.origin),
                       glms_quat_normalize(glms_quat_mul(outer.rotation, inner.rotation))};
}

ley_frame ley_frame_inverse(ley_frame frame)
{
    return (ley_frame){ley_frame_to_local(frame, GLMS_VEC3_ZERO),
                       glms_quat_conjugate(frame.rotation)};
}

vec3s ley_frame_to_parent(ley_frame frame, vec3s point)
{
    return glms_vec3_add(frame.origin, glms_quat_rotatev(frame.rotation, point));
}

vec3s ley_frame_to_local(ley_frame frame, vec3s point)
{
    return glms_quat_rotatev(glms_quat_conjugate(frame.rotation),
                             glms_vec3_sub(point, frame.origin));
}

ley_frame ley_frame_blend(ley_frame a, ley_frame b, float t)
{
    return (ley_frame){glms_vec3_lerp(a.origin, b.origin, t),
                       glms_quat_nlerp(a.rotation, b.rotation, t)};
}

float ley_heading_of(versors rotation)
{
    return ley_heading_toward(glms_quat_rotatev(rotation, LEY_VEC3(0, 1, 0)));
}

float ley_heading_toward(vec3s direction)
{
    return fmodf(glm_deg(atan2f(direction.x, direction.y)) + 360, 360);
}

versors ley_heading_rotation(float heading)
{
    float half = glm_rad(-heading) / 2;
    return (versors){{0, 0, sinf(half), cosf(half)}};
}

bool ley_block_beside(uint32_t cell, int dx, int dy, uint32_t *block)
{
    int x = ley_block_x(cell) + dx, y = ley_block_y(cell) + dy;
    if (x < 0 || y < 0 || x >= LEY_WORLD_BLOCKS || y >= LEY_WORLD_BLOCKS)
        return false;
    *block = (uint32_t)x << 24 | (uint32_t)y << 16;
    return true;
}

int ley_blocks_apart(uint32_t a, uint32_t b)
{
    int dx = abs(ley_block_x(a) - ley_block_x(b)), dy = abs(ley_block_y(a) - ley_block_y(b));
    return dx > dy ? dx : dy;
}

/* Also false for NaN. No place is further from its landblock than the world is wide. */
static bool within_world(vec3s point)
{
    return glms_vec3_norm(point) < 2 * LEY_WORLD_BLOCKS * LEY_BLOCK_SIZE;
}

bool ley_position_is_valid(ley_position position)
{
    uint32_t index = position.cell & 0xFFFF;
    bool outdoor = index >= 1 && index <= LEY_BLOCK_CELLS * LEY_BLOCK_CELLS;
    bool indoor = index >= 0x100 && index < 0xFFFE;
    return (outdoor || indoor) && ley_block_x(position.cell) < LEY_WORLD_BLOCKS &&
           ley_block_y(position.cell) < LEY_WORLD_BLOCKS && within_world(position.frame.origin) &&
           fabsf(glms_quat_norm(position.frame.rotation) - 1) < 0.01f;
}

/* Moves a coordinate into [0, 192) and returns how many landblocks that crossed. */
static int wrap_into_block(float *coordinate)
{
    float crossed = floorf(*coordinate / LEY_BLOCK_SIZE);
    /* A hair below 0 would round up to 192 itself. */
    *coordinate = fminf(*coordinate - crossed * LEY_BLOCK_SIZE, nextafterf(LEY_BLOCK_SIZE, 0));
    return (int)crossed;
}

bool ley_position_settle_outdoors(ley_position *position)
{
    vec3s origin = position->frame.origin;
    if (!within_world(origin))
        return false;
    int dx = wrap_into_block(&origin.x), dy = wrap_into_block(&origin.y);
    uint32_t block;
    if (!ley_block_beside(position->cell, dx, dy, &block))
        return false;
    int column = (int)(origin.x / LEY_CELL_SIZE), row = (int)(origin.y / LEY_CELL_SIZE);
    position->cell = block | (uint32_t)(column * LEY_BLOCK_CELLS + row + 1);
    position->frame.origin = origin;
    return true;
}
