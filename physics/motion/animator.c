#include "motion/animator.h"

#define DEFAULT_FRAME_RATE 30.0f
#define SLOWEST_CYCLE 0.1f /* m/s: one that covers less does not move the body */

static void preload_each(ley_assets *assets, const ley_motion_data *motions, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        for (uint32_t k = 0; k < motions[i].clip_count; k++)
            ley_assets_animation(assets, motions[i].clips[k].animation);
}

void ley_motion_preload(ley_assets *assets, const ley_motion_table *table)
{
    preload_each(assets, table->cycles, table->cycle_count);
    for (uint32_t i = 0; i < table->link_count; i++)
        preload_each(assets, table->links[i].targets, table->links[i].target_count);
}

/* ---- Looking things up in the current style ---- */

/* The motion that a style comes to rest in. */
static ley_motion rest_of(const ley_animator *animator, uint32_t style)
{
    return (ley_motion){ley_motion_table_default(animator->table, style), 1};
}

static const ley_motion_data *find_cycle(const ley_animator *animator, uint32_t command)
{
    const ley_motion_table *table = animator->table;
    if (!table || !command)
        return NULL;
    const ley_motion_data *own =
        ley_motion_table_cycle(table, ley_motion_key(animator->style, command));
    return own ? own : ley_motion_table_cycle(table, ley_motion_key(table->default_style, command));
}

static const ley_motion_data *find_modifier(const ley_animator *animator, uint32_t command)
{
    const ley_motion_data *own =
        ley_motion_table_modifier(animator->table, ley_motion_key(animator->style, command));
    return own ? own : ley_motion_table_modifier(animator->table, ley_motion_key(0, command));
}

static const ley_motion_data *find_link(const ley_animator *animator, uint32_t from, uint32_t to)
{
    const ley_motion_data *exact =
        ley_motion_table_link(animator->table, ley_motion_key(animator->style, from), to);
    return exact ? exact
                 : ley_motion_table_link(animator->table, ley_motion_key(animator->style, 0), to);
}

/* ---- Queueing ---- */

/* With `loop`, the last of the clips repeats. */
static void queue_clips(ley_animator *animator, const ley_motion_data *data, float speed,
                        uint32_t from, ley_motion to, bool loop)
{
    for (uint32_t i = 0; data && i < data->clip_count; i++) {
        const ley_animation *animation =
            ley_assets_animation(animator->assets, data->clips[i].animation);
        if (!animation)
            continue;
        bool last = i + 1 == data->clip_count;
        ley_clip clip = ley_clip_of(animation, data->clips[i], speed);
        clip.from = from;
        clip.to = to;
        clip.loops = last && loop;
        clip.ends_link = last && !loop;
        ley_sequence_append(&animator->sequence, clip);
    }
}

static void queue_cycle(ley_animator *animator, ley_motion cycle)
{
    queue_clips(animator, find_cycle(animator, cycle.command), cycle.speed, cycle.command, cycle,
                true);
    animator->cycle = cycle;
}

/* False if the table has no such link. Into or out of a motion that plays backwards, the link is
 * the opposite one, played backwards too. */
static bool queue_link(ley_animator *animator, ley_motion from, ley_motion to)
{
    bool backwards = from.speed < 0 || to.speed < 0;
    const ley_motion_data *link = backwards ? find_link(animator, to.command, from.command)
                                            : find_link(animator, from.command, to.command);
    queue_clips(animator, link, backwards ? -fabsf(to.speed) : to.speed, from.command, to, false);
    return link != NULL;
}

/* Links two motions directly where that can be done, and otherwise by way of rest. */
static void queue_route(ley_animator *animator, ley_motion from, ley_motion to)
{
    if ((from.speed < 0) == (to.speed < 0) && queue_link(animator, from, to))
        return;
    ley_motion rest = rest_of(animator, animator->style);
    if (from.command != rest.command)
        queue_link(animator, from, rest);
    if (to.command != rest.command)
        queue_link(animator, rest, to);
}

static void drop_loop(ley_animator *animator)
{
    ley_sequence_cut(&animator->sequence, ley_sequence_links(&animator->sequence));
}

static bool same_way(ley_motion a, ley_motion b)
{
    return a.command == b.command && (a.speed < 0) == (b.speed < 0);
}

/* If the queued links already pass through `wanted`, drops the ones after that, so that tapping a
 * key builds no backlog. Links to a command of the classes in `keep` are never dropped. */
static bool cut_back_to(ley_animator *animator, ley_motion wanted, uint32_t keep)
{
    for (size_t count = ley_sequence_links(&animator->sequence); count > 0; count--) {
        const ley_clip *clip = &animator->sequence.clips[count - 1];
        if (clip->ends_link && same_way(clip->to, wanted)) {
            ley_sequence_cut(&animator->sequence, count);
            return true;
        }
        if (clip->to.command & keep)
            break;
    }
    return false;
}

/* ---- Changing ---- */

static void link_styles(ley_animator *animator, ley_motion style)
{
    ley_motion rest = rest_of(animator, animator->style);
    if (animator->cycle.command != rest.command)
        queue_link(animator, animator->cycle, rest);
    if (queue_link(animator, rest, style))
        return;
    uint32_t usual = animator->table->default_style;
    if (animator->style == usual || style.command == usual)
        return;
    queue_link(animator, rest, (ley_motion){usual, 1});
    animator->style = usual;
    queue_link(animator, rest_of(animator, usual), style);
}

static void change_style(ley_animator *animator, uint32_t style)
{
    ley_motion rest = rest_of(animator, style), wanted = {style, 1};
    if (style == animator->style ||
        !ley_motion_table_cycle(animator->table, ley_motion_key(style, rest.command)))
        return;
    drop_loop(animator);
    if (!cut_back_to(animator, wanted, LEY_CLASS_ACTION))
        link_styles(animator, wanted);
    animator->style = style;
    animator->forward = rest;
    queue_cycle(animator, rest);
}

static void change_cycle(ley_animator *animator, ley_motion cycle, const ley_motion_data *data)
{
    if (same_way(cycle, animator->cycle)) {
        ley_sequence *sequence = &animator->sequence;
        if (ley_sequence_links(sequence) < sequence->count && data->clip_count > 0)
            sequence->clips[sequence->count - 1].rate =
                data->clips[data->clip_count - 1].frame_rate * cycle.speed;
        animator->cycle = cycle;
        return;
    }
    if (cycle.command == LEY_MOTION_DEAD)
        ley_sequence_skip_links(&animator->sequence);
    drop_loop(animator);
    if (!cut_back_to(animator, cycle, LEY_CLASS_ACTION | LEY_CLASS_STYLE))
        queue_route(animator, animator->cycle, cycle);
    queue_cycle(animator, cycle);
}

static void add_movement(ley_sequence *sequence, const ley_motion_data *data, float speed)
{
    sequence->velocity = glms_vec3_muladds(data->velocity, speed, sequence->velocity);
    sequence->spin = glms_vec3_muladds(data->omega, speed, sequence->spin);
}

/* A modifier moves the body without being seen. */
static void add_modifier(ley_animator *animator, ley_motion motion)
{
    if (!motion.command || motion.command == animator->cycle.command)
        return;
    const ley_motion_data *data = find_modifier(animator, motion.command);
    if (data)
        add_movement(&animator->sequence, data, motion.speed);
}

static bool is_at_rest(const ley_animator *animator)
{
    return animator->forward.command == rest_of(animator, animator->style).command;
}

/* A table can reserve a cycle for a body at rest. Any other carries on as it was. */
static bool may_enter(const ley_animator *animator, uint32_t command)
{
    const ley_motion_data *data = find_cycle(animator, command);
    return data && (!(data->flags & LEY_MOTION_NEEDS_DEFAULT_STATE) || is_at_rest(animator) ||
                    command == animator->forward.command);
}

static ley_motion choose_cycle(const ley_animator *animator, const ley_gait *gait)
{
    if (is_at_rest(animator)) {
        if (find_cycle(animator, gait->sidestep.command))
            return gait->sidestep;
        if (find_cycle(animator, gait->turn.command))
            return gait->turn;
    }
    return animator->forward;
}

static void play_without_table(ley_animator *animator, const ley_gait *gait)
{
    float turning = gait->turn.command == LEY_MOTION_TURN_RIGHT ? gait->turn.speed : 0;
    animator->style = gait->style;
    animator->forward = animator->cycle = gait->forward;
    animator->sequence.velocity = ley_nominal_velocity(gait->forward, gait->sidestep);
    animator->sequence.spin = LEY_VEC3(0, 0, -LEY_TURN_SPEED * turning);
}

void ley_animator_play(ley_animator *animator, const ley_gait *gait)
{
    if (!animator->table) {
        play_without_table(animator, gait);
        return;
    }
    change_style(animator, gait->style);
    if (may_enter(animator, gait->forward.command))
        animator->forward = gait->forward;
    ley_motion cycle = choose_cycle(animator, gait);
    const ley_motion_data *data = find_cycle(animator, cycle.command);
    if (!data)
        return;
    change_cycle(animator, cycle, data);

    animator->sequence.velocity = animator->sequence.spin = GLMS_VEC3_ZERO;
    add_movement(&animator->sequence, data, cycle.speed);
    if (!(data->flags & LEY_MOTION_CLEARS_MODIFIERS)) {
        add_modifier(animator, gait->sidestep);
        add_modifier(animator, gait->turn);
    }
}

void ley_animator_init(ley_animator *animator, ley_assets *assets, const ley_motion_table *table,
                       const ley_animation *animation)
{
    *animator = (ley_animator){.assets = assets, .table = table};
    if (table) {
        animator->style = table->default_style;
        animator->forward = rest_of(animator, animator->style);
        queue_cycle(animator, animator->forward);
    } else if (animation) {
        ley_motion_clip all = {.high_frame = -1, .frame_rate = DEFAULT_FRAME_RATE};
        ley_clip clip = ley_clip_of(animation, all, 1);
        clip.loops = true;
        ley_sequence_append(&animator->sequence, clip);
    }
}

static size_t count_actions(const ley_animator *animator)
{
    size_t count = 0;
    for (size_t i = 0; i < animator->sequence.count; i++) {
        const ley_clip *clip = &animator->sequence.clips[i];
        count += clip->ends_link && (clip->to.command & LEY_CLASS_ACTION);
    }
    return count;
}

void ley_animator_act(ley_animator *animator, ley_motion action)
{
    if (!animator->table || count_actions(animator) >= LEY_MAX_ACTIONS)
        return;
    ley_motion cycle = animator->cycle, rest = rest_of(animator, animator->style);
    bool direct = cycle.speed >= 0 && find_link(animator, cycle.command, action.command);
    ley_motion start = direct ? cycle : rest;
    const ley_motion_data *data = find_link(animator, start.command, action.command);
    if (!data)
        return;
    drop_loop(animator);
    if (!direct)
        queue_link(animator, cycle, rest);
    queue_clips(animator, data, action.speed, start.command, action, false);
    if (!direct)
        queue_link(animator, rest, cycle);
    queue_cycle(animator, cycle);
}

/* ---- Questions ---- */

bool ley_animator_is_busy(const ley_animator *animator)
{
    return ley_sequence_links(&animator->sequence) > 0;
}

bool ley_animator_is_acting(const ley_animator *animator)
{
    return count_actions(animator) > 0;
}

bool ley_animator_bars_jumping(const ley_animator *animator)
{
    const ley_clip *clip = &animator->sequence.clips[0];
    return ley_animator_is_busy(animator) &&
           (ley_motion_bars_jumping(clip->from) || ley_motion_bars_jumping(clip->to.command));
}

/* Metres a second ahead that a clip's root motion covers on average. */
static float root_speed(ley_assets *assets, ley_motion_clip frames)
{
    const ley_animation *animation = ley_assets_animation(assets, frames.animation);
    if (!animation || !animation->root_motion)
        return 0;
    ley_clip clip = ley_clip_of(animation, frames, 1);
    float distance = 0;
    for (uint32_t i = 0; i < clip.length; i++)
        distance += animation->root_motion[clip.low + i].origin.y;
    return distance * clip.rate / (float)clip.length;
}

float ley_animator_cycle_speed(const ley_animator *animator, uint32_t command)
{
    const ley_motion_data *data = find_cycle(animator, command);
    float speed = data ? data->velocity.y : 0;
    if (data && data->clip_count > 0)
        speed += root_speed(animator->assets, data->clips[data->clip_count - 1]);
    return speed > SLOWEST_CYCLE ? speed
                                 : ley_nominal_velocity((ley_motion){command, 1}, LEY_STANDING).y;
}
