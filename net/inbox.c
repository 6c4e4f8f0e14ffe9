#include "inbox.h"

#include <string.h>

/* A message's pieces form a tree in which each bit of an index chooses the next branch, so that no
 * order of arrival makes a search take over 16 steps. */
typedef struct ley_piece {
    struct ley_piece *branches[2];
    struct ley_piece *next_spare;
    uint16_t index, count, size;
    uint16_t gathered; /* in the root: how many pieces the tree has */
    uint8_t data[LEY_FRAGMENT_DATA_MAX];
} piece;

static piece *new_piece(ley_inbox *inbox, const ley_fragment *fragment)
{
    piece *fresh = inbox->spare ? inbox->spare : LEY_ARENA_NEW(&inbox->arena, piece, 1);
    inbox->spare = fresh->next_spare;
    inbox->held++;
    *fresh = (piece){
        .index = fragment->index, .count = fragment->count, .size = (uint16_t)fragment->data.size};
    if (fresh->size)
        memcpy(fresh->data, fragment->data.data, fresh->size);
    return fresh;
}

/* Where that piece is, or belongs. */
static piece **place_of(piece **place, unsigned index)
{
    for (unsigned bits = index; *place && (*place)->index != index; bits >>= 1)
        place = &(*place)->branches[bits & 1];
    return place;
}

bool ley_inbox_add(ley_inbox *inbox, const ley_fragment *fragment)
{
    if (inbox->held == LEY_INBOX_FRAGMENTS_MAX)
        return false;
    piece *root = ley_map_get(&inbox->messages, fragment->message);
    piece **place = place_of(&root, fragment->index);
    if (*place || (root && root->count != fragment->count))
        return true;
    *place = new_piece(inbox, fragment);
    root = root ? root : *place;
    root->gathered++;
    ley_map_put(&inbox->messages, fragment->message, root);
    return true;
}

bool ley_inbox_is_whole(const ley_inbox *inbox, uint32_t number)
{
    const piece *root = ley_map_get(&inbox->messages, number);
    return root && root->gathered == root->count;
}

bool ley_inbox_take(ley_inbox *inbox, uint32_t number, ley_bytes *message)
{
    if (!ley_inbox_is_whole(inbox, number))
        return false;
    piece *root = ley_map_remove(&inbox->messages, number);
    inbox->taken.count = 0;
    LEY_RESERVE(&inbox->taken, (size_t)root->count * LEY_FRAGMENT_DATA_MAX);
    for (piece *used = *place_of(&root, 0); used; used = *place_of(&root, used->index + 1u)) {
        ley_buffer_append(&inbox->taken, used->data, used->size);
        used->next_spare = inbox->spare;
        inbox->spare = used;
        inbox->held--;
    }
    *message = ley_buffer_bytes(&inbox->taken);
    return true;
}

void ley_inbox_free(ley_inbox *inbox)
{
    ley_map_free(&inbox->messages);
    ley_arena_free(&inbox->arena);
    free(inbox->taken.items);
    *inbox = (ley_inbox){0};
}
