#include "inbox.h"

#include <string.h>

typedef struct ley_piece {
    struct ley_piece *next;
    uint16_t index, count, size;
    uint16_t gathered; /* in the head of a message's list: how long the list is */
    uint8_t data[LEY_FRAGMENT_DATA_MAX];
} piece;

static piece *new_piece(ley_inbox *inbox, const ley_fragment *fragment, piece *next)
{
    piece *fresh = inbox->spare ? inbox->spare : LEY_ARENA_NEW(&inbox->arena, piece, 1);
    inbox->spare = fresh->next;
    inbox->held++;
    fresh->next = next;
    fresh->index = fragment->index;
    fresh->count = fragment->count;
    fresh->size = (uint16_t)fragment->data.size;
    if (fresh->size)
        memcpy(fresh->data, fragment->data.data, fresh->size);
    return fresh;
}

bool ley_inbox_add(ley_inbox *inbox, const ley_fragment *fragment)
{
    if (inbox->held == LEY_INBOX_FRAGMENTS_MAX)
        return false;
    piece *head = ley_map_get(&inbox->messages, fragment->message), **place = &head;
    uint16_t gathered = head ? head->gathered : 0;
    while (*place && (*place)->index > fragment->index)
        place = &(*place)->next;
    if ((head && head->count != fragment->count) || (*place && (*place)->index == fragment->index))
        return true;
    *place = new_piece(inbox, fragment, *place);
    head->gathered = (uint16_t)(gathered + 1);
    ley_map_put(&inbox->messages, fragment->message, head);
    return true;
}

bool ley_inbox_is_whole(const ley_inbox *inbox, uint32_t number)
{
    const piece *head = ley_map_get(&inbox->messages, number);
    return head && head->gathered == head->count;
}

bool ley_inbox_take(ley_inbox *inbox, uint32_t number, ley_bytes *message)
{
    if (!ley_inbox_is_whole(inbox, number))
        return false;
    piece *list = ley_map_remove(&inbox->messages, number);
    size_t end = (size_t)list->count * LEY_FRAGMENT_DATA_MAX, start = end;
    LEY_RESERVE(&inbox->taken, end);
    while (list) {
        piece *used = list;
        start -= used->size;
        memcpy(inbox->taken.items + start, used->data, used->size);
        list = used->next;
        used->next = inbox->spare;
        inbox->spare = used;
        inbox->held--;
    }
    *message = (ley_bytes){inbox->taken.items + start, end - start};
    return true;
}

void ley_inbox_free(ley_inbox *inbox)
{
    ley_map_free(&inbox->messages);
    ley_arena_free(&inbox->arena);
    free(inbox->taken.items);
    *inbox = (ley_inbox){0};
}
