/* Fragments, kept until their messages are whole and taken. All zero is an empty inbox. */
#pragma once

#include "packet.h"

#include <leyline/map.h>

enum { LEY_INBOX_FRAGMENTS_MAX = 32768 }; /* 14 MB of messages */

typedef struct {
    ley_map messages; /* by number: the tree of the pieces so far */
    size_t held;      /* pieces in all */
    struct ley_piece *spare;
    ley_arena arena;
    ley_buffer taken;
} ley_inbox;

/* A repeat, or a fragment at odds with its fellows, is dropped. False if the inbox is full. */
bool ley_inbox_add(ley_inbox *inbox, const ley_fragment *fragment);
bool ley_inbox_is_whole(const ley_inbox *inbox, uint32_t number);
/* False unless the message is whole. The bytes last until the next one is taken. */
bool ley_inbox_take(ley_inbox *inbox, uint32_t number, ley_bytes *message);
/* Leaves it empty. */
void ley_inbox_free(ley_inbox *inbox);
