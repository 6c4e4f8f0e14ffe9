/* Every record that the client picks for itself, rather than being told of by the server or by
 * another record. The ids are retail's, and the demo world uses the same. Any may be absent. */
#pragma once

#include <leyline/assets.h>

/* ROW(name, id, what it is, what happens without it) */
#define LEY_KNOWN_IDS(ROW)                                                                         \
    ROW(LEY_ID_PORTAL_TUNNEL, 0x02000306, "the portal tunnel", "portal space is a drawn vortex")   \
    ROW(LEY_ID_PORTAL_SPIN, 0x030005AC, "the portal tunnel's spin", "the tunnel stands still")     \
    ROW(LEY_ID_PLAYER_ICON, 0x0600127E, "the player's icon", "players have no icon")               \
    ROW(LEY_ID_WORLD_MAP, 0x0600127D, "the world map", "the map is blank")                         \
    ROW(LEY_ID_INTERFACE_SOUNDS, 0x2000004B, "the interface's sounds", "the interface is silent")  \
    ROW(LEY_ID_ATTRIBUTE_ICONS, 0x25000006, "the attributes' icons", "attributes have no icons")   \
    ROW(LEY_ID_VITAL_ICONS, 0x25000007, "the vitals' icons", "vitals have no icons")               \
    ROW(LEY_ID_ICON_BACKGROUNDS, 0x25000008, "the icons' backgrounds", "icons have no background") \
    ROW(LEY_ID_ICON_EFFECTS, 0x25000009, "the icons' effect tiles", "icons keep white outlines")

#define LEY_KNOWN_ID_CONSTANT(name, id, what, fallback) name = (id),
enum { LEY_KNOWN_IDS(LEY_KNOWN_ID_CONSTANT) };

/* Sound types in LEY_ID_INTERFACE_SOUNDS. */
enum {
    LEY_SOUND_ENTER_PORTAL = 0x6A,
    LEY_SOUND_EXIT_PORTAL = 0x6B,
};

/* LEY_ID_ATTRIBUTE_ICONS is keyed by an attribute's number, and LEY_ID_VITAL_ICONS by 1, 3 and 5.
 * LEY_ID_ICON_BACKGROUNDS is keyed by an item's type and LEY_ID_ICON_EFFECTS by its effects: the
 * number of the lowest bit set, counted from 1. This key is for no bit, or one that has no tile. */
enum { LEY_ICON_TILE_DEFAULT = 0x21 };
