/* Sequence stamps: which of two messages about an object is the later. */
#include "remote/remote.h"

/* Stamps wrap after `mask`. Exactly half a turn apart the smaller number is the newer, which a
 * signed subtraction would get wrong. */
static bool is_newer(int stamp, int than, int mask)
{
    return abs(stamp - than) <= mask / 2 ? stamp > than : stamp < than;
}

static bool advance(uint16_t *kept, uint16_t stamp, uint16_t mask)
{
    if (!is_newer(stamp & mask, *kept, mask))
        return false;
    *kept = stamp & mask;
    return true;
}

bool ley_stamp_advance(uint16_t *kept, uint16_t stamp)
{
    return advance(kept, stamp, 0xFFFF);
}

bool ley_action_stamp_advance(uint16_t *kept, uint16_t stamp)
{
    return advance(kept, stamp, 0x7FFF);
}

bool ley_stamp_is_older(uint16_t stamp, uint16_t than)
{
    return is_newer(than, stamp, 0xFFFF);
}

ley_update_result ley_admit(const ley_body *body, ley_body_stamps stamps)
{
    if (!body)
        return LEY_UPDATE_EARLY;
    if (stamps.instance == body->stamps.instance)
        return LEY_UPDATE_TAKEN;
    return ley_stamp_is_older(stamps.instance, body->stamps.instance) ? LEY_UPDATE_STALE
                                                                      : LEY_UPDATE_EARLY;
}

ley_position_kind ley_accept_position(ley_body_stamps *kept, ley_body_stamps stamps,
                                      bool local_player)
{
    bool forced = local_player && ley_stamp_advance(&kept->force_position, stamps.force_position);
    if (ley_stamp_is_older(stamps.teleport, kept->teleport))
        return LEY_POSITION_STALE;
    if (forced) {
        kept->position = stamps.position;
        return LEY_POSITION_FORCED;
    }
    if (!ley_stamp_advance(&kept->position, stamps.position))
        return LEY_POSITION_STALE;
    return ley_stamp_advance(&kept->teleport, stamps.teleport) ? LEY_POSITION_TELEPORT
                                                               : LEY_POSITION_ORDINARY;
}
