/* The three kinds of BSP tree. A node's children lie between its plane and the rest of it. */
#include "geometry.h"

static bool has_both(uint32_t tag)
{
    return tag == LEY_BSP_BOTH || tag == LEY_BSP_BOTH_IN || tag == LEY_BSP_PORTAL;
}

static bool has_positive(uint32_t tag)
{
    return has_both(tag) || tag == LEY_BSP_POSITIVE || tag == LEY_BSP_POSITIVE_IN;
}

static bool has_negative(uint32_t tag)
{
    return has_both(tag) || tag == LEY_BSP_NEGATIVE || tag == LEY_BSP_NEGATIVE_IN;
}

static void polygon_list(ley_codec *c, const ley_dat_keys *keys, ley_bsp_node *node)
{
    LEY_LIST_DO(c, "polygons", node->polygons, node->polygon_count,
                ley_dat_index(c, "polygon", keys, &node->polygons[i_]));
}

static void leaf_layout(ley_geometry_codec *g, ley_tree_kind kind, ley_bsp_node *leaf)
{
    ley_codec *c = g->c;
    ley_u32(c, "leaf_index", &leaf->leaf_index);
    if (kind != LEY_TREE_PHYSICS)
        return;
    ley_dat_bool(c, "solid", &leaf->solid);
    ley_dat_sphere(c, &leaf->bounds);
    ley_dat_count(c, NULL, &leaf->polygon_count);
    polygon_list(c, &g->physics_polygons, leaf);
}

static void portal_layout(ley_geometry_codec *g, ley_bsp_portal *portal)
{
    ley_dat_index(g->c, "portal_polygon", &g->polygons, &portal->polygon);
    ley_u16(g->c, "portal", &portal->portal);
}

static void drawn_layout(ley_geometry_codec *g, ley_bsp_node *node)
{
    ley_codec *c = g->c;
    ley_dat_count(c, NULL, &node->polygon_count);
    if (node->tag == LEY_BSP_PORTAL)
        ley_dat_count(c, NULL, &node->portal_count);
    polygon_list(c, &g->polygons, node);
    if (node->tag == LEY_BSP_PORTAL)
        LEY_LIST_DO(c, "portals", node->portals, node->portal_count,
                    portal_layout(g, &node->portals[i_]));
}

static void node_layout(ley_geometry_codec *g, ley_tree_kind kind, ley_bsp_node **link, int depth)
{
    ley_codec *c = g->c;
    if (depth > LEY_BSP_MAX_DEPTH)
        ley_codec_fail(c, NULL, "a BSP tree is too deep");
    if (!ley_codec_ok(c))
        return;
    if (ley_reading(c))
        *link = LEY_ARENA_NEW(c->arena, ley_bsp_node, 1);
    ley_bsp_node *node = *link;
    if (!node) {
        ley_codec_fail(c, NULL, "a BSP tree lacks a node");
        return;
    }

    ley_hex32(c, "tag", &node->tag);
    if (node->tag == LEY_BSP_LEAF) {
        leaf_layout(g, kind, node);
        return;
    }
    ley_dat_vec3(c, "normal", &node->plane.normal);
    ley_dat_float(c, "d", &node->plane.d);
    if (has_positive(node->tag))
        node_layout(g, kind, &node->positive, depth + 1);
    if (has_negative(node->tag))
        node_layout(g, kind, &node->negative, depth + 1);
    if (kind != LEY_TREE_CELL)
        ley_dat_sphere(c, &node->bounds);
    if (kind == LEY_TREE_DRAWING)
        drawn_layout(g, node);
}

void ley_dat_tree(ley_geometry_codec *g, ley_tree_kind kind, ley_bsp_node **root)
{
    node_layout(g, kind, root, 1);
}
