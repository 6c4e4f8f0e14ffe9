/* The kinds of object that a server can make. */
#include "classes/classes.h"

void ley_demo_list_copy(catalogue *all, ley_demo_class class, ley_arena *arena)
{
    size_t count = 1;
    while (class.properties[count - 1].key)
        count++;
    class.properties = ley_arena_copy(arena, class.properties, count * sizeof *class.properties);
    LEY_PUSH(all, class);
}

void ley_demo_plan_classes(ley_demo_plan *plan, ley_arena *arena)
{
    catalogue all = {0};
    ley_demo_list_folk(&all, arena);
    ley_demo_list_arms(&all);
    ley_demo_list_goods(&all);
    ley_demo_list_fixtures(&all);
    ley_demo_list_components(&all, arena);
    ley_demo_list_spell_classes(&all, arena);
    LEY_EACH (c, &all) {
        if (c->scale == 0)
            c->scale = 1;
        if (c->leads_to)
            c->destination = ley_demo_place_named(plan, c->leads_to)->position;
    }
    plan->classes = ley_arena_copy(arena, all.items, all.count * sizeof *all.items);
    plan->class_count = all.count;
    free(all.items);
}

double ley_demo_number(const ley_demo_class *class, ley_demo_key key)
{
    for (const ley_demo_property *p = class->properties; p && p->key; p++)
        if (p->key == key)
            return p->number;
    return 0;
}

void ley_demo_draw_classes(workshop *shop, const ley_demo_plan *plan)
{
    for (const ley_demo_class *c = plan->classes; c < plan->classes + plan->class_count; c++) {
        ley_demo_icon(shop, c->icon);
        for (const ley_demo_property *p = c->properties; p && p->key; p++)
            if (p->key == LEY_DEMO_HAS_OVERLAY || p->key == LEY_DEMO_HAS_UNDERLAY)
                ley_demo_icon(shop, (uint32_t)p->number);
    }
}
