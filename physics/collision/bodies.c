/* How other bodies answer a mover: which of them it meets, and who passes through whom. */
#include "mover.h"

#define LEEWAY 0.1f /* metres that a mover may stray before the near bodies are gathered again */

/* In one move. Past it the mover is stuck in the crowd. */
enum { MOST_MEETINGS = 100000 };

typedef enum { IGNORED, FELT, SOLID } presence;

static bool players_pass(uint32_t a, uint32_t b)
{
    return a & b & LEY_TRAIT_PLAYER && !((a | b) & LEY_TRAIT_IMPENETRABLE) &&
           !(a & b & (LEY_TRAIT_PK | LEY_TRAIT_PK_LITE));
}

/* The exemption table: what `other` is to this mover. */
static presence presence_of(const ley_mover *m, const ley_collider *other)
{
    const ley_collider *body = m->body;
    bool ethereal = other->state & LEY_STATE_ETHEREAL;
    bool creature = other->traits & LEY_TRAIT_CREATURE;
    if (other == body || other->state & LEY_STATE_MISSILE ||
        (ethereal && other->state & LEY_STATE_IGNORE_COLLISIONS))
        return IGNORED;
    if (!body)
        return ethereal || creature ? IGNORED : SOLID;
    if (players_pass(body->traits, other->traits))
        return IGNORED;
    if (m->missile && ethereal)
        return IGNORED;
    if (ethereal || (body->state & LEY_STATE_ETHEREAL && !(other->state & LEY_STATE_STATIC)))
        return FELT;
    return SOLID;
}

static void touch(ley_mover *m, uint32_t guid)
{
    for (size_t i = 0; i < m->found.touch_count; i++)
        if (m->touched[i] == guid)
            return;
    if (m->found.touch_count < LEY_MAX_TOUCHES)
        m->touched[m->found.touch_count++] = guid;
}

static ley_verdict meet_shadow(ley_mover *m, const ley_occupant *other)
{
    const ley_obstacle *obstacle = &other->obstacle;
    vec3s offset =
        other->block == m->block ? GLMS_VEC3_ZERO : ley_block_offset(m->block, other->block);
    /* Hulls may have swung since their bounds were taken. */
    if (obstacle->form != LEY_FORM_HULLS && !ley_mover_reaches(m, obstacle->bounds, offset))
        return LEY_CLEAR;
    return ley_meet_obstacle(m, obstacle, offset, other->collider->traits & LEY_TRAIT_CREATURE);
}

static bool overlaps(ley_mover *m, const ley_occupant *other)
{
    ley_question outer = m->question;
    m->question = LEY_ASK_FIT;
    ley_verdict verdict = meet_shadow(m, other);
    m->question = outer;
    return verdict != LEY_CLEAR;
}

static ley_verdict meet_body(ley_mover *m, const ley_occupant *other)
{
    const ley_collider *collider = other->collider;
    bool stepping = m->question == LEY_ASK_STEP_DOWN;
    presence is = presence_of(m, collider);
    if (is == FELT && !stepping && overlaps(m, other)) {
        m->found.hit.valid = false;
        touch(m, collider->guid);
    }
    if (is != SOLID)
        return LEY_CLEAR;

    ley_verdict verdict = meet_shadow(m, other);
    if (verdict == LEY_CLEAR || stepping)
        return verdict;
    if (collider->state & LEY_STATE_STATIC)
        return ley_as_environment(m, verdict);
    touch(m, collider->guid);
    return verdict;
}

/* East plus north: never less than the distance between two points, seen from above. */
static float flat_gap(vec3s a, vec3s b)
{
    return fabsf(a.x - b.x) + fabsf(a.y - b.y);
}

/* Keeps `m->near` true of the trial place. Stepping up and down does not disturb it. */
static void gather_near(ley_mover *m)
{
    ley_sphere low = ley_mover_sphere(m, LEY_LOW), high = ley_mover_sphere(m, LEY_HIGH);
    if (m->leeway.radius >= 0 && flat_gap(low.center, m->leeway.center) <= m->leeway.radius &&
        flat_gap(high.center, m->leeway.center) <= m->leeway.radius)
        return;
    m->leeway.center = low.center;
    m->leeway.radius = flat_gap(low.center, high.center) + LEEWAY;
    /* To round things, both spheres are as wide as the low one. */
    ley_sphere circle = {low.center, m->leeway.radius + fabsf(low.radius)};
    bool meets_meek = m->body && !players_pass(m->body->traits, LEY_TRAIT_PLAYER);
    m->bodies_met += ley_shadows_near(m->space, m->block, circle, meets_meek, &m->near);
}

/* How far a mover has got through the shadows of one cell. */
typedef struct {
    const ley_cell *cell;
    uint64_t cast;                                  /* of the last that it met */
    const ley_shadow_link *links[LEY_SHADOW_KINDS]; /* all before these are behind it */
} tour;

static const ley_occupant *next_listed(tour *t, ley_shadow_kind kind)
{
    while (t->links[kind] && t->links[kind]->occupant->cast >= t->cast)
        t->links[kind] = t->links[kind]->next;
    return t->links[kind] ? t->links[kind]->occupant : NULL;
}

/* A meeting can move the mover, so who is near is checked each time. */
static const ley_occupant *next_slim(ley_mover *m, tour *t)
{
    if (!t->links[LEY_SLIM])
        return NULL;
    gather_near(m);
    if (m->near.too_many)
        return next_listed(t, LEY_SLIM);
    for (size_t i = 0; i < m->near.count; i++) {
        const ley_occupant *other = m->near.occupants[i];
        if (other->cast < t->cast && other->collider != m->body && ley_cell_lists(t->cell, other))
            return other;
    }
    return NULL;
}

/* The newest first, passing over those that are too far off to matter. */
ley_verdict ley_meet_bodies(ley_mover *m, const ley_cell *cell)
{
    tour t = {cell, UINT64_MAX, {cell->shadows[LEY_SLIM], cell->shadows[LEY_BULKY]}};
    ley_verdict verdict = LEY_CLEAR;
    while (verdict == LEY_CLEAR) {
        const ley_occupant *slim = next_slim(m, &t), *bulky = next_listed(&t, LEY_BULKY);
        const ley_occupant *other = !bulky || (slim && slim->cast > bulky->cast) ? slim : bulky;
        if (!other)
            break;
        t.cast = other->cast;
        verdict = ++m->bodies_met > MOST_MEETINGS ? LEY_BLOCKED : meet_body(m, other);
    }
    return verdict;
}

static bool stands_within(const ley_space *space, const ley_collider *body,
                          const ley_collider *collider)
{
    ley_spot spot = {ley_space_cell(space, body->shadow.cell), body->shadow.frame};
    if (body == collider || !spot.cell || body->state & LEY_STATE_STATIC)
        return false;
    ley_mover m;
    ley_mover_init(&m, space, body, spot);
    /* The question is whether it would be in the way once solid. */
    ley_collider solid = {.state = collider->state & ~(uint32_t)LEY_STATE_ETHEREAL,
                          .traits = collider->traits};
    return presence_of(&m, &solid) == SOLID && overlaps(&m, collider->occupant);
}

bool ley_shadow_is_occupied(const ley_space *space, const ley_collider *collider)
{
    const ley_occupant *own = collider->occupant;
    for (size_t i = 0; i < own->link_count; i++)
        for (int kind = 0; own->links[i].cell && kind < LEY_SHADOW_KINDS; kind++)
            for (const ley_shadow_link *link = own->links[i].cell->shadows[kind]; link;
                 link = link->next)
                if (stands_within(space, link->occupant->collider, collider))
                    return true;
    return false;
}
