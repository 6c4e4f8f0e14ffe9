/* Names over heads, and the mark of the target. */
#include "view_state.h"

#include <leyline/preferences.h>
#include <leyline/radar.h>
#include <leyline/target.h>

#include <string.h>

#define NAME_RANGE 45.0f /* metres from the camera */
#define FADE_RANGE 10.0f /* the last of them, over which a name fades */
#define SELECTED 0x7DFF8A00u
#define GRAZING 0.5f /* metres: a probe that stops this near the land was stopped by it */

/* A round lasts for the shorter of these, since a replay's time can stand still. */
#define ROUND_SECONDS 0.1
#define ROUND_FRAMES 8.0

enum { MOST_NAMES = 256 }; /* in a frame */

static ley_position head_of(const ley_entity *entity)
{
    return ley_raised(entity->position, entity->height * 0.8f);
}

static bool passes_building_of(const ley_block *block, ley_position from, vec3s way)
{
    float length2 = fmaxf(glms_vec3_norm2(way), 1);
    for (uint32_t i = 0; block && i < block->building_count; i++) {
        const ley_block_building *building = &block->buildings[i];
        ley_sphere bounds = building->setup->sorting_sphere;
        ley_position middle = {block->id, building->record->frame};
        middle.frame.origin = ley_frame_to_parent(middle.frame, bounds.center);
        vec3s to = ley_position_offset(from, middle);
        float along = glm_clamp(glms_vec3_dot(to, way) / length2, 0, 1);
        if (glms_vec3_distance(to, glms_vec3_scale(way, along)) < bounds.radius)
            return true;
    }
    return false;
}

static bool is_on_land(const ley_game *game, ley_position place)
{
    const ley_block *block = ley_game_block(game, place.cell);
    vec3s at = place.frame.origin;
    return block && !ley_cell_is_indoors(place.cell) &&
           at.z - ley_terrain_height(&block->terrain, at.x, at.y) < GRAZING;
}

/* Only walls hide a name: one that shows over a hilltop is a help. Away from buildings nothing is
 * probed, so that a crowd costs little. */
static bool behind_wall(const ley_view *view, ley_position head)
{
    ley_position camera = view->scene.camera.position;
    vec3s way = ley_position_offset(camera, head);
    bool indoors = ley_cell_is_indoors(camera.cell) || ley_cell_is_indoors(head.cell);
    if (indoors ? camera.cell == head.cell
                : !passes_building_of(ley_game_block(view->game, camera.cell), camera, way) &&
                      !passes_building_of(ley_game_block(view->game, head.cell), camera, way))
        return false;
    ley_position reached = ley_physics_probe(ley_game_physics(view->game), camera, way);
    return ley_position_distance(reached, head) > 1 &&
           (indoors || !is_on_land(view->game, reached));
}

/* Looking for walls is slow, so each name does it once in a round, and not all in one frame. */
static bool is_hidden(ley_view *view, const ley_entity *entity)
{
    enum { PHASES = 16 };
    double round = floor(view->rounds + (double)(entity->guid % PHASES) / PHASES);
    ley_glimpse *last = &view->glimpses[entity->guid % LEY_COUNT(view->glimpses)];
    if (last->guid != entity->guid || last->round != round)
        *last = (ley_glimpse){entity->guid, behind_wall(view, head_of(entity)), round};
    return last->hidden;
}

static ley_colour colour_of(const ley_game *game, const ley_object *object, bool selected)
{
    if (selected)
        return SELECTED;
    if (object->is_player)
        return ley_game_blip_colour(game, object) & 0xFFFFFF00;
    return object->is_portal ? 0xDDB4FF00 : 0xFFD27A00;
}

/* Four arrowheads that point in at the target, and show through walls. */
static void bracket(const ley_view *view, const ley_entity *entity, ley_canvas *canvas)
{
    ley_point feet, head;
    if (!ley_scene_project(&view->scene, entity->position, &feet.x, &feet.y) ||
        !ley_scene_project(&view->scene, ley_raised(entity->position, entity->height), &head.x,
                           &head.y))
        return;
    float size = (float)view->scene.height / 70,
          tall = fmaxf(fabsf(feet.y - head.y) / 2, size * 1.5f);
    for (int corner = 0; corner < 4; corner++) {
        float right = corner & 1 ? 1 : -1, down = corner & 2 ? 1 : -1;
        ley_point tip = {(feet.x + head.x) / 2 + right * tall * 0.6f,
                         (feet.y + head.y) / 2 + down * tall * 0.7f};
        ley_canvas_triangle(canvas, tip, (ley_point){tip.x + right * size, tip.y + down * size / 3},
                            (ley_point){tip.x + right * size / 3, tip.y + down * size},
                            SELECTED | 0xD0);
    }
}

typedef struct {
    const ley_entity *entity;
    const ley_object *object;
    bool selected;
    float distance;
    ley_point foot; /* the middle of its lower edge, on the screen */
} name_tag;

/* The names that may be written, in order of precedence, and the places of those that have been. */
typedef struct {
    name_tag tags[MOST_NAMES];
    ley_rect taken[MOST_NAMES];
    size_t tag_count, taken_count;
} name_list;

/* The target, and then the nearest. */
static bool precedes(const name_tag *a, const name_tag *b)
{
    if (a->selected != b->selected)
        return a->selected;
    return a->distance != b->distance ? a->distance < b->distance
                                      : a->entity->guid < b->entity->guid;
}

/* A full list loses its last. */
static void enlist(name_list *list, name_tag tag)
{
    if (list->tag_count == MOST_NAMES && !precedes(&tag, &list->tags[MOST_NAMES - 1]))
        return;
    list->tag_count += list->tag_count < MOST_NAMES;
    size_t at = list->tag_count - 1;
    for (; at > 0 && precedes(&tag, &list->tags[at - 1]); at--)
        list->tags[at] = list->tags[at - 1];
    list->tags[at] = tag;
}

static bool is_taken(const name_list *list, ley_rect rect)
{
    for (size_t i = 0; i < list->taken_count; i++)
        if (ley_rects_overlap(rect, list->taken[i]))
            return true;
    return false;
}

/* It is left out if it would run into another, since neither could be read. */
static void write_name(ley_view *view, name_list *list, const name_tag *tag, ley_canvas *canvas)
{
    float size = roundf(fmaxf((float)view->scene.height / 42, 10));
    ley_rect spine = {tag->foot.x - 0.5f, tag->foot.y - size, 1, size};
    if (is_taken(list, spine)) /* as most in a crowd are, which then need no measuring */
        return;
    const char *name = tag->object->name;
    float width = ley_canvas_text_width(canvas, size, name, strlen(name));
    ley_rect rect = {tag->foot.x - width / 2, spine.y, width, size};
    ley_rect screen = {0, 0, (float)view->scene.width, (float)view->scene.height};
    if (!ley_rects_overlap(rect, screen) || is_taken(list, rect) || is_hidden(view, tag->entity))
        return;
    list->taken[list->taken_count++] = rect;
    ley_colour alpha = (ley_colour)(255 * fminf((NAME_RANGE - tag->distance) / FADE_RANGE, 1));
    ley_text_style style = {
        .size = size,
        .colour = colour_of(view->game, tag->object, tag->selected) | alpha,
        .outline = alpha * 3 / 4,
    };
    ley_canvas_text(canvas, rect.x, rect.y, style, name, strlen(name));
}

/* Those who show and stand free, or are the target. Their objects are sent for meanwhile. */
static size_t find_candidates(const ley_view *view, const ley_entity *entities, size_t count,
                              name_tag *tags)
{
    uint32_t player = ley_game_status_of(view->game).player, target = view->options.selected;
    target = target ? target : ley_game_target(view->game).guid;
    size_t found = 0;
    for (const ley_entity *entity = entities; entity < entities + count; entity++) {
        bool selected = entity->guid == target;
        if ((entity->holder && !selected) || !ley_entity_shows(entity) || entity->guid == player)
            continue;
        const ley_object *object = ley_game_object(view->game, entity->guid);
        if (!object)
            continue;
        __builtin_prefetch(&object->is_creature);
        tags[found++] = (name_tag){entity, object, .selected = selected};
    }
    return found;
}

void ley_view_names(ley_view *view, const ley_entity *entities, size_t count, ley_canvas *canvas)
{
    name_tag *tags = LEY_ARENA_NEW(&view->frame, name_tag, count);
    size_t tag_count = find_candidates(view, entities, count, tags);
    view->rounds +=
        fmax(fabs(view->composed_at - view->named_at) / ROUND_SECONDS, 1 / ROUND_FRAMES);
    view->named_at = view->composed_at;
    ley_lens lens = ley_scene_lens(&view->scene);
    name_list list;
    list.tag_count = list.taken_count = 0;
    for (name_tag *tag = tags; tag < tags + tag_count; tag++) {
        const ley_entity *entity = tag->entity;
        if (!(tag->selected || tag->object->is_creature || tag->object->is_portal))
            continue;
        if (tag->selected && ley_sheet_option(view->game, LEY_OPTION_VIVID_TARGET))
            bracket(view, entity, canvas);
        tag->distance = ley_position_distance(view->scene.camera.position, head_of(entity));
        ley_position above = ley_raised(entity->position, entity->height + 0.15f);
        if (tag->distance < NAME_RANGE && ley_lens_project(&lens, above, &tag->foot))
            enlist(&list, *tag);
    }
    for (size_t i = 0; i < list.tag_count; i++)
        write_name(view, &list, &list.tags[i], canvas);
}
