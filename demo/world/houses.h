/* Three kinds of house. Each has its door in the middle of its south wall. */
#pragma once

#include "kit/rooms.h"

#define GROUND_FLOOR 0.1f
#define STOREY 3.2f
#define UPPER_FLOOR (GROUND_FLOOR + STOREY)
#define CELLAR_FLOOR (GROUND_FLOOR - STOREY)

typedef enum { TOWN_HOUSE, COTTAGE, INN, HOUSE_KINDS } house_kind;

typedef struct {
    float width, depth; /* outside, from the middle */
    int bays, storeys;  /* the bays are an odd number, and all but the door's have windows */
    float ridge;
    ley_uv chimney;
    const room *rooms;
    size_t room_count;
    const furnishing *furniture;
    size_t furniture_count;
} design;

extern const design ley_demo_designs[HOUSE_KINDS];

/* What a house is faced with. */
typedef enum { CREAM_AND_TILE, OCHRE_AND_SLATE, ROSE_AND_TILE, STONE_AND_THATCH, FACINGS } facing;

/* The rooms alone, with no building around them. */
blueprint ley_demo_make_rooms(workshop *shop, const design *d);
/* The GfxObj that goes around them. */
uint32_t ley_demo_make_shell(workshop *shop, const design *d, facing f);
/* Builds the cells and the shell, and sets the chimney smoking. */
void ley_demo_raise_house(workshop *shop, const design *d, const blueprint *plan, ley_position at);
