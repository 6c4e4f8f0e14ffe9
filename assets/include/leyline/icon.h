/* An item's icon, put together from its layers as retail does. */
#pragma once

#include <leyline/assets.h>

#define LEY_ICON_SIDE 32

/* As the server describes an item. A layer that is 0, missing or not in plain colours is left out.
 */
typedef struct {
    uint32_t icon, overlay, underlay; /* RenderSurfaces */
    uint32_t item_type;               /* bits; chooses the background */
    uint32_t effects;                 /* bits; chooses what the icon's white outline becomes */
} ley_icon_layers;

typedef struct {
    uint8_t rgba[LEY_ICON_SIDE][LEY_ICON_SIDE][4]; /* by row from the top, then column */
} ley_icon;

ley_icon ley_icon_compose(ley_assets *assets, ley_icon_layers layers);
