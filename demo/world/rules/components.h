/* Spell components. ACE knows the scarabs and the tapers by these numbers. */
#pragma once

/* clang-format off */
enum {
    LEAD_SCARAB = 1, IRON_SCARAB, COPPER_SCARAB,
    SEA_THRIFT = 7, YARROW, NETTLE,
    CHALK = 25, OCHRE, MALACHITE,
    BRINE = 37, LAMP_OIL, DEW,
    ROWAN = 49, HOLLY, BIRCH, BLACKTHORN, HAZEL, DRIFTWOOD,
    FIRST_TAPER = 63,
    PRISMATIC_TAPER = 188,
};
/* clang-format on */
