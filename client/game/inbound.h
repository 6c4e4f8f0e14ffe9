/* The door from the wire into physics. Every message that creates, moves or removes a body passes
 * through here, and through nothing else. */
#pragma once

#include <leyline/message.h>
#include <leyline/physics.h>

/* A message that is not about a body is LEY_UPDATE_TAKEN, and changes nothing. */
ley_update_result ley_inbound_apply(ley_physics *physics, const ley_message *message);
