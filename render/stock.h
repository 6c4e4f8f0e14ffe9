/* The looks of things that come and go too often to own one: particles, and what is in the sky. */
#pragma once

#include "look.h"

typedef struct {
    ley_map by_model;
    LEY_ARRAY(struct ley_stock_item *) items;
} ley_stock;

/* Starts a frame, and lets go of what has not been wanted for a long while. */
void ley_stock_age(ley_stock *stock);
void ley_stock_want(ley_stock *stock, ley_loader *loader, uint32_t model);
/* NULL unless the model is wanted, ready and in the DATs. */
const ley_look *ley_stock_look(const ley_stock *stock, uint32_t model);
/* Whether all that this frame wants is ready. */
bool ley_stock_is_whole(const ley_stock *stock);
void ley_stock_free(ley_stock *stock);
