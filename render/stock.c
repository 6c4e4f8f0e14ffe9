#include "stock.h"

enum { SHELF_LIFE = 3600 }; /* frames */

typedef struct ley_stock_item {
    uint32_t model;
    ley_look *look;
    uint32_t age; /* frames since it was wanted */
} item;

static void discard(item *unwanted)
{
    ley_resource_release(unwanted->look);
    free(unwanted);
}

void ley_stock_age(ley_stock *stock)
{
    size_t kept = 0;
    LEY_EACH (each, &stock->items) {
        if (++(*each)->age < SHELF_LIFE)
            stock->items.items[kept++] = *each;
        else
            discard(ley_map_remove(&stock->by_model, (*each)->model));
    }
    stock->items.count = kept;
}

void ley_stock_want(ley_stock *stock, ley_loader *loader, uint32_t model)
{
    item *wanted = ley_map_get(&stock->by_model, model);
    if (wanted) {
        wanted->age = 0;
    } else if (model) {
        wanted = LEY_NEW(item);
        *wanted = (item){.model = model, .look = ley_look_of_object(loader, model, NULL)};
        ley_map_put(&stock->by_model, model, wanted);
        LEY_PUSH(&stock->items, wanted);
    }
}

const ley_look *ley_stock_look(const ley_stock *stock, uint32_t model)
{
    const item *found = ley_map_get(&stock->by_model, model);
    return found && ley_resource_ready(found->look) && !found->look->is_stand_in ? found->look
                                                                                 : NULL;
}

bool ley_stock_is_whole(const ley_stock *stock)
{
    LEY_EACH (each, &stock->items)
        if (!(*each)->age && !ley_resource_ready((*each)->look))
            return false;
    return true;
}

void ley_stock_free(ley_stock *stock)
{
    LEY_EACH (each, &stock->items)
        discard(*each);
    ley_map_free(&stock->by_model);
    free(stock->items.items);
}
