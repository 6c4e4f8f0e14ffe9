/* A crowd for measuring clients by: residents in retail's variety of clothes, who keep moving and
 * are reported more often than players are. */
#include "state.h"

#define FIRST_GUID 0x50E00001u
#define HALF_WIDTH 16.0f /* metres from the middle of the ground that they keep to */
#define SHORTEST_LEG 5.0f
#define ELBOW_ROOM 0.7f
#define KNEE_HEIGHT 0.4f

enum {
    STOPS = 3,
    TRIES = 200,
    TICKS_BETWEEN_REPORTS = 6,
    RUNNERS = 3,       /* one in so many runs, */
    SHIELDED = 10,     /* and one in so many has a shield */
    MOST_ARMED = 2500, /* since a client holds only so many objects */
};

static float between(ley_server *server, float low, float high)
{
    return ley_random_between(&server->random, low, high);
}

static bool is_clear(ley_server *server, ley_position from, ley_position to)
{
    vec3s way = ley_position_offset(from, to);
    if (glms_vec3_norm(way) < SHORTEST_LEG)
        return false;
    vec3s ahead = glms_vec3_scale_as(way, ELBOW_ROOM);
    way = glms_vec3_add(way, ahead);
    from.frame.origin.z += KNEE_HEIGHT;
    for (int side = -1; side <= 1; side++) {
        vec3s aside = LEY_VEC3(ahead.y * (float)side, -ahead.x * (float)side, 0);
        ley_position start = ley_physics_probe(server->physics, from, aside);
        ley_position end = ley_physics_probe(server->physics, start, way);
        if (ley_cell_is_indoors(end.cell) ||
            glms_vec3_distance(ley_position_offset(from, end), glms_vec3_add(aside, way)) > 0.01f)
            return false;
    }
    return true;
}

static ley_position somewhere(ley_server *server, ley_position middle)
{
    middle.frame.origin.x += between(server, -HALF_WIDTH, HALF_WIDTH);
    middle.frame.origin.y += between(server, -HALF_WIDTH, HALF_WIDTH);
    middle.frame.rotation = ley_heading_rotation(between(server, 0, 360));
    ley_position_settle_outdoors(&middle);
    return middle;
}

/* A triangle whose last corner is `known`, which is known to be in the open. */
static const ley_demo_stop *plan_route(ley_server *server, ley_position middle, ley_position known,
                                       bool run)
{
    ley_demo_stop *route = LEY_ARENA_NEW(&server->arena, ley_demo_stop, STOPS);
    ley_position corners[STOPS] = {known, known, known};
    for (int i = 0; i < TRIES; i++) {
        ley_position a = somewhere(server, middle), b = somewhere(server, middle);
        if (is_clear(server, known, a) && is_clear(server, a, b) && is_clear(server, b, known)) {
            corners[0] = a;
            corners[1] = b;
            break;
        }
    }
    for (int i = 0; i < STOPS; i++)
        route[i] = (ley_demo_stop){corners[i], run, LEY_DEMO_PASS};
    return route;
}

static uint32_t any_style(ley_server *server, uint32_t styles)
{
    return ley_random_u32(&server->random) % styles;
}

static void dress(ley_server *server, srv_object *self, uint32_t number, uint32_t styles)
{
    ley_demo_look colours = ley_demo_look_of(number);
    ley_appearance look = ley_appearance_blank(colours.palette, &server->scratch);
    ley_appearance_tint(&look, LEY_FEATURE_SKIN, colours.dyes[0].palette);
    ley_appearance_tint(&look, LEY_FEATURE_HAIR, colours.dyes[1].palette);
    ley_appearance_tint(&look, LEY_FEATURE_EYES, colours.dyes[2].palette);
    for (int garment = 0; garment < LEY_DEMO_GARMENTS; garment++) {
        ley_worn worn = {.table = ley_demo_garment(any_style(server, styles), garment)};
        worn.shade = between(server, 0, 1);
        ley_appearance_wear(&look, server->desc.assets, LEY_DEMO_FIGURE, worn);
    }
    self->appearance = ley_srv_wire_appearance(server, look);
}

static const ley_demo_class *remodelled(ley_server *server, const ley_demo_class *class,
                                        uint32_t setup)
{
    ley_demo_class *copy = ley_arena_copy(&server->arena, class, sizeof *class);
    copy->setup = setup;
    return copy;
}

static void arm(ley_server *server, srv_object *self, uint32_t number, uint32_t styles)
{
    const ley_demo_class *sword = ley_demo_class_named(server->plan, "sword");
    ley_srv_wield(server, self,
                  remodelled(server, sword, ley_demo_weapon(any_style(server, styles))));
    if (number % SHIELDED == 0)
        ley_srv_wield(server, self, ley_demo_class_named(server->plan, "shield"));
}

static void mill(ley_server *server, srv_object *self)
{
    ley_srv_follow_body(server, self);
    if ((server->ticks + self->guid) % TICKS_BETWEEN_REPORTS == 0)
        ley_srv_send_position(server, self);
    ley_srv_follow_route(server, self);
}

bool ley_server_add_crowd(ley_server *server, ley_position middle, uint32_t count, ley_error *error)
{
    uint32_t styles = 0;
    while (ley_assets_has(server->desc.assets, LEY_DAT_PORTAL, ley_demo_weapon(styles)))
        styles++;
    if (!styles)
        return ley_fail(error, "this world has no clothes for a crowd; write one that has with "
                               "leyline demo-world DIR --stress");
    const ley_demo_class *figure =
        remodelled(server, ley_demo_class_by_id(server->plan, LEY_DEMO_HUMAN), LEY_DEMO_FIGURE);
    ley_srv_load_land(server, middle.cell);
    ley_position known = middle;
    for (uint32_t i = 0; i < count; i++) {
        if (ley_srv_find(server, FIRST_GUID + i))
            continue;
        ley_demo_resident *plan = LEY_ARENA_NEW(&server->arena, ley_demo_resident, 1);
        *plan = (ley_demo_resident){ley_format(&server->arena, "Reveller %u", i + 1),
                                    .route = plan_route(server, middle, known, i % RUNNERS == 0),
                                    .stop_count = STOPS};
        known = plan->route[1].position;
        srv_object *self = ley_srv_new_resident(server, FIRST_GUID + i, figure, plan);
        self->think = mill;
        dress(server, self, i, styles);
        if (i < MOST_ARMED)
            arm(server, self, i, styles);
        ley_srv_add_object(server, self);
        ley_arena_reset(&server->scratch);
    }
    return true;
}
