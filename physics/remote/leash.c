/* The leash: how far a body may travel on its own before the server is heard from again. It is a
 * budget of path length, so it never pulls a body back. */
#include "remote/remote.h"

#define JUMPING_SHARE 0.9f /* of the limit, past which jumping is refused */

void ley_leash_arm(ley_body *body, ley_position anchor)
{
    bool indoors = ley_cell_is_indoors(body->position.cell);
    body->leash = (ley_leash){.armed = true,
                              .slack = indoors ? 5 : 10,
                              .limit = indoors ? 20 : 50,
                              .used = ley_position_distance(anchor, body->position),
                              .armings = body->leash.armings + 1};
}

void ley_leash_amend(ley_body *body, ley_stride *stride)
{
    ley_leash *leash = &body->leash;
    if (!leash->armed)
        return;
    if (body->footing.contact) {
        float share = (leash->limit - leash->used) / (leash->limit - leash->slack);
        stride->offset = glms_vec3_scale(stride->offset, glm_clamp_zo(share));
    }
    leash->used += glms_vec3_norm(stride->offset);
}

bool ley_leash_bars_jumping(const ley_leash *leash)
{
    return leash->armed && leash->used > JUMPING_SHARE * leash->limit;
}
