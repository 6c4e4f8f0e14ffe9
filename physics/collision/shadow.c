/* Colliders and their shadows. The cells' lists say whom a mover may meet, and in what order. But a
 * land cell can hold hundreds, so slim shadows are also filed in a grid of small squares, which
 * tells the few that are near. */
#include "shadow.h"

#define DEFAULT_STEP 0.01f /* metres, up and down, for a body with no Setup */

#define SQUARE 2.0f       /* metres: the side of one of the grid's */
#define SLIM_GIRTH 1.0f   /* metres */
#define WIDEST_SEARCH 8   /* metres of radius */
#define MAP_SIZE 0x1p17f  /* metres each way, within which a float is good to 1 cm */
#define MAP_ROUNDING 0.1f /* metres: ample for that */

void ley_collider_init(ley_collider *collider, ley_assets *assets, uint32_t setup)
{
    static const ley_setup missing = {.step_up_height = DEFAULT_STEP,
                                      .step_down_height = DEFAULT_STEP};
    const ley_setup *found = setup ? ley_assets_setup(assets, setup) : NULL;
    collider->setup = found ? found : &missing;
    collider->occupant = LEY_NEW(ley_occupant);
    collider->occupant->assets = assets;
}

void ley_collider_free(ley_collider *collider)
{
    if (!collider->occupant)
        return;
    ley_shadow_clear(collider);
    free(collider->occupant->trees);
    free(collider->occupant);
    collider->occupant = NULL;
}

bool ley_collider_has_spheres(const ley_collider *collider)
{
    return collider->setup->sphere_count > 0;
}

bool ley_collider_is_solid(const ley_collider *collider)
{
    return collider->shadow_cells &&
           !(collider->state & (LEY_STATE_ETHEREAL | LEY_STATE_MISSILE)) &&
           collider->occupant->obstacle.form != LEY_FORM_NONE;
}

/* ---- Lists ---- */

static void push(ley_shadow_link **list, ley_shadow_link *link, ley_occupant *occupant,
                 const ley_cell *cell)
{
    *link = (ley_shadow_link){*list, list, occupant, cell};
    if (link->next)
        link->next->from = &link->next;
    *list = link;
}

static void withdraw(ley_shadow_link *link)
{
    if (!link->from)
        return;
    *link->from = link->next;
    if (link->next)
        link->next->from = link->from;
    link->from = NULL;
    link->cell = NULL;
}

static void list_in(ley_cell *cell, ley_shadow_kind kind, ley_occupant *occupant)
{
    if (!cell)
        return;
    push(&cell->shadows[kind], &occupant->links[occupant->link_count++], occupant, cell);
    occupant->collider->shadow_cells++;
}

void ley_shadows_evict(ley_cell *cell)
{
    for (int kind = 0; kind < LEY_SHADOW_KINDS; kind++) {
        for (ley_shadow_link *link; (link = cell->shadows[kind]);) {
            ley_occupant *occupant = link->occupant;
            withdraw(link);
            if (--occupant->collider->shadow_cells == 0)
                withdraw(&occupant->in_grid);
        }
    }
}

/* ---- The grid ---- */

static vec3s on_map(uint32_t block, vec3s point)
{
    return LEY_VEC3(point.x + (float)ley_block_x(block) * LEY_BLOCK_SIZE,
                    point.y + (float)ley_block_y(block) * LEY_BLOCK_SIZE, 0);
}

/* False for NaN too. */
static bool is_on_map(vec3s point)
{
    return fabsf(point.x) < MAP_SIZE && fabsf(point.y) < MAP_SIZE;
}

/* Counted from far enough west or south to be above 0. */
static uint32_t row_of(float metres)
{
    return (uint32_t)((metres + 2 * MAP_SIZE) / SQUARE);
}

static ley_shadow_link **square_at(const ley_space *space, ley_layer layer, uint32_t column,
                                   uint32_t row)
{
    size_t line = layer * LEY_GRID_SIDE + column % LEY_GRID_SIDE;
    return &space->grid[line * LEY_GRID_SIDE + row % LEY_GRID_SIDE];
}

static void file_in_grid(ley_occupant *occupant)
{
    const uint32_t meek = LEY_TRAIT_CREATURE | LEY_TRAIT_PLAYER;
    ley_layer layer = occupant->collider->traits == meek ? LEY_LAYER_MEEK : LEY_LAYER_COMMON;
    push(square_at(occupant->space, layer, row_of(occupant->x), row_of(occupant->y)),
         &occupant->in_grid, occupant, NULL);
}

void ley_collider_set_traits(ley_collider *collider, uint32_t traits)
{
    collider->traits = traits;
    if (collider->occupant->in_grid.from) {
        withdraw(&collider->occupant->in_grid);
        file_in_grid(collider->occupant);
    }
}

/* False if there is no room. */
static bool add_near(ley_near *near, const ley_occupant *occupant)
{
    if (near->count == LEY_MAX_NEAR)
        return false;
    size_t at = near->count++;
    for (; at > 0 && near->occupants[at - 1]->cast < occupant->cast; at--)
        near->occupants[at] = near->occupants[at - 1];
    near->occupants[at] = occupant;
    return true;
}

/* Adds those of one square that reach into a circle on the map. Returns how many it looked at. */
static size_t search_square(const ley_shadow_link *link, ley_sphere circle, ley_near *near)
{
    size_t looks = 0;
    for (; link && !near->too_many; link = link->next, looks++) {
        const ley_occupant *other = link->occupant;
        float dx = other->x - circle.center.x, dy = other->y - circle.center.y;
        float reach = circle.radius + other->girth;
        if (dx * dx + dy * dy < reach * reach)
            near->too_many = !add_near(near, other);
    }
    return looks;
}

size_t ley_shadows_near(const ley_space *space, uint32_t block, ley_sphere circle, bool with_meek,
                        ley_near *near)
{
    circle = (ley_sphere){on_map(block, circle.center), circle.radius + MAP_ROUNDING};
    near->count = 0;
    near->too_many = !(circle.radius < WIDEST_SEARCH && is_on_map(circle.center));
    if (near->too_many)
        return 0;

    float x = circle.center.x, y = circle.center.y, span = circle.radius + SLIM_GIRTH;
    uint32_t west = row_of(x - span), east = row_of(x + span);
    uint32_t south = row_of(y - span), north = row_of(y + span);
    size_t looks = 0;
    for (ley_layer layer = 0; layer <= (with_meek ? LEY_LAYER_MEEK : LEY_LAYER_COMMON); layer++)
        for (uint32_t column = west; column <= east; column++)
            for (uint32_t row = south; row <= north; row++)
                looks += search_square(*square_at(space, layer, column, row), circle, near);
    return looks;
}

/* ---- Casting ---- */

/* Hulls are worked out afresh at each meeting, since a door's parts swing. */
static void build_obstacle(ley_occupant *occupant, const ley_collider *collider)
{
    const ley_setup *setup = collider->setup;
    ley_obstacle *obstacle = &occupant->obstacle;
    bool jointed = collider->state & LEY_STATE_HAS_PHYSICS_BSP;
    if (jointed) {
        bool posed = collider->parts && collider->part_count >= setup->part_count;
        obstacle->pose = posed ? collider->parts : ley_setup_rest_pose(setup);
        if (!occupant->trees)
            occupant->trees = ley_trees_find(occupant->assets, setup);
    }
    obstacle->setup = setup;
    obstacle->trees = jointed ? occupant->trees : NULL;
    obstacle->frame = collider->shadow.frame;
    obstacle->scale = collider->scale;
    ley_obstacle_build(obstacle, jointed ? NULL : occupant->pieces);
}

/* Never too little. Infinite for hulls, and for anything with no size that can be told. */
static float girth_of(const ley_obstacle *obstacle)
{
    if (obstacle->form == LEY_FORM_HULLS)
        return INFINITY;
    float girth = 0;
    for (uint32_t i = 0; i < obstacle->piece_count; i++) {
        ley_piece spare;
        const ley_piece *piece = ley_obstacle_piece(obstacle, i, &spare);
        ley_sphere disc = obstacle->form == LEY_FORM_SPHERES
                              ? piece->sphere
                              : (ley_sphere){piece->cylinder.base, piece->cylinder.radius};
        vec3s out = glms_vec3_sub(disc.center, obstacle->frame.origin);
        float reach = fabsf(out.x) + fabsf(out.y) + fabsf(disc.radius);
        girth = isnan(reach) ? INFINITY : glm_max(girth, reach);
    }
    return girth;
}

static void seek_cells(const ley_space *space, uint32_t cell, ley_sphere bounds,
                       ley_cell_list *list)
{
    const ley_cell *start = ley_space_cell(space, cell);
    ley_cell_search found = {0};
    if (start)
        ley_cells_search(space, start, ley_block_of(cell), &bounds, 1, &found);
    ley_cells_list(&found, list);
}

void ley_shadow_set(ley_space *space, ley_collider *collider, ley_position position,
                    const ley_cell_list *cells)
{
    ley_shadow_clear(collider);
    collider->shadow = position;
    ley_occupant *occupant = collider->occupant;
    const ley_obstacle *obstacle = &occupant->obstacle;
    build_obstacle(occupant, collider);
    vec3s at = on_map(position.cell, position.frame.origin);
    occupant->x = at.x;
    occupant->y = at.y;
    occupant->girth = girth_of(obstacle);
    occupant->block = ley_block_of(position.cell);
    occupant->cast = ++space->casts;
    occupant->collider = collider;
    occupant->space = space;
    ley_shadow_kind kind = occupant->girth <= SLIM_GIRTH && is_on_map(at) ? LEY_SLIM : LEY_BULKY;

    /* A move's cells are those of the body's spheres, which say nothing of where its parts are. */
    ley_cell_list sought;
    if (!cells || !cells->count || obstacle->form == LEY_FORM_HULLS) {
        seek_cells(space, position.cell, obstacle->bounds, &sought);
        cells = &sought;
    }
    for (size_t i = 0; i < cells->count; i++)
        list_in(ley_space_cell(space, cells->ids[i]), kind, occupant);
    if (kind == LEY_SLIM && collider->shadow_cells)
        file_in_grid(occupant);
}

void ley_shadow_clear(ley_collider *collider)
{
    ley_occupant *occupant = collider->occupant;
    for (size_t i = 0; i < occupant->link_count; i++)
        withdraw(&occupant->links[i]);
    withdraw(&occupant->in_grid);
    occupant->link_count = collider->shadow_cells = 0;
    collider->shadow = (ley_position){0};
}
