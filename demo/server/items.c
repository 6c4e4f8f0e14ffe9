/* What players carry and wield, and what lies in corpses and chests. There are no side packs, and
 * nothing goes back onto the ground. */
#include "state.h"

enum { PACK_SIZE = 102 };
enum { ERROR_TOO_MUCH = 0x002A, ERROR_CALLED_OFF = 0x0036, ERROR_WRONG_PLACE = 0x03F0 };

static uint32_t number(const srv_object *item, ley_demo_key key)
{
    return (uint32_t)ley_demo_number(item->class, key);
}

static void insert(srv_object *holder, srv_object *item, uint32_t place)
{
    srv_object **link = &holder->contents;
    for (; *link && place; link = &(*link)->next)
        place -= !(*link)->location;
    item->holder = holder;
    item->next = *link;
    *link = item;
}

static void detach(srv_object *item)
{
    srv_object **link = &item->holder->contents;
    while (*link != item)
        link = &(*link)->next;
    *link = item->next;
    item->next = NULL;
}

srv_object *ley_srv_give(ley_server *server, srv_object *holder, const ley_demo_class *class,
                         uint32_t count)
{
    srv_object *item = ley_srv_new_object(server, 0, class, holder->position);
    item->stack = count ? count : 1;
    insert(holder, item, UINT32_MAX);
    return item;
}

void ley_srv_wield(ley_server *server, srv_object *holder, const ley_demo_class *class)
{
    srv_object *item = ley_srv_give(server, holder, class, 1);
    item->location = number(item, LEY_DEMO_HAS_LOCATIONS);
}

void ley_srv_stock(ley_server *server, srv_object *container, const ley_demo_class *class)
{
    for (const ley_demo_stock *stock = class->stock; stock && stock->class_id; stock++)
        if (stock->purpose == LEY_DEMO_CONTAINS)
            ley_srv_give(server, container, ley_demo_class_by_id(server->plan, stock->class_id),
                         stock->count);
}

const srv_object *ley_srv_wielded(const srv_object *holder, uint32_t locations)
{
    const srv_object *item = holder->contents;
    while (item && !(item->location & locations))
        item = item->next;
    return item;
}

ley_msg_contents ley_srv_list_contents(ley_server *server, const srv_object *container)
{
    ley_msg_contents list = {container->guid,
                             .items = LEY_ARENA_NEW(&server->scratch, ley_carried_item, PACK_SIZE)};
    for (const srv_object *item = container->contents; item && list.count < PACK_SIZE;
         item = item->next)
        if (!item->location)
            list.items[list.count++].guid = item->guid;
    return list;
}

/* As on ACE, the list comes before the things that it names. */
void ley_srv_open(ley_server *server, srv_session *session, const srv_object *container)
{
    session->opened = container->guid;
    ley_srv_send(session, (ley_message){LEY_MSG_CONTENTS,
                                        .contents = ley_srv_list_contents(server, container)});
    for (const srv_object *item = container->contents; item; item = item->next)
        ley_srv_send(session, ley_srv_create_message(server, item));
}

srv_object *ley_srv_find_item(const ley_server *server, const srv_session *session, uint32_t guid)
{
    const srv_object *holders[] = {session->player,
                                   ley_srv_find_near(server, session, session->opened)};
    for (size_t i = 0; i < LEY_COUNT(holders) && holders[i]; i++)
        for (srv_object *item = holders[i]->contents; item; item = item->next)
            if (item->guid == guid)
                return item;
    return NULL;
}

/* Others know of an item only while it is in a hand. */
static void show_in_hand(ley_server *server, srv_object *item, bool shown)
{
    const srv_object *player = item->holder;
    srv_grip grip = ley_srv_grip(item);
    if (!grip.location)
        return;
    item->stamps.position++;
    ley_message own = {LEY_MSG_PICKUP,
                       .pickup = {item->guid, item->stamps.instance, item->stamps.position}};
    if (shown)
        own = (ley_message){LEY_MSG_PARENT,
                            .parent = {player->guid, item->guid, grip.location, grip.placement,
                                       player->stamps.instance, item->stamps.position}};
    ley_message others =
        shown ? ley_srv_create_message(server, item) : ley_srv_delete_message(item);
    LEY_EACH (watcher, &player->watchers)
        ley_srv_send(watcher->session, watcher->session == player->session ? own : others);
}

static void move(ley_server *server, srv_session *session, srv_object *item, uint32_t place,
                 uint32_t location)
{
    ley_msg_item news = {item->guid, session->player->guid, place, .location = location};
    bool changes_arms = item->location || location;
    show_in_hand(server, item, false);
    detach(item);
    item->location = location;
    insert(session->player, item, place);
    ley_srv_send(session, (ley_message){location ? LEY_MSG_ITEM_WIELDED : LEY_MSG_ITEM_CONTAINED,
                                        .item = news});
    show_in_hand(server, item, true);
    if (changes_arms && session->player->order.style != LEY_STYLE_NON_COMBAT)
        ley_srv_take_stance(server, session, true);
}

static void set_stack(srv_session *session, srv_object *item, uint32_t stack)
{
    ley_msg_stack_size news = {item->stack_stamp++, item->guid, stack,
                               stack * number(item, LEY_DEMO_HAS_VALUE)};
    item->stack = stack;
    if (stack) {
        ley_srv_send(session, (ley_message){LEY_MSG_STACK_SIZE, .stack_size = news});
        return;
    }
    ley_srv_send(session, (ley_message){LEY_MSG_ITEM_REMOVED, .guid = item->guid});
    detach(item);
    ley_srv_free_object(item);
}

/* Each returns why not, or 0. */

static uint32_t put(ley_server *server, srv_session *session, srv_object *item,
                    const ley_msg_item *request)
{
    if (request->target != session->player->guid)
        return ERROR_WRONG_PLACE;
    bool adds = item->holder != session->player || item->location;
    if (adds && ley_srv_list_contents(server, session->player).count == PACK_SIZE)
        return ERROR_TOO_MUCH;
    move(server, session, item, request->place, 0);
    return 0;
}

static uint32_t wield(ley_server *server, srv_session *session, srv_object *item, uint32_t location)
{
    if (!location || location & ~number(item, LEY_DEMO_HAS_LOCATIONS) ||
        ley_srv_wielded(session->player, location))
        return ERROR_WRONG_PLACE;
    move(server, session, item, UINT32_MAX, location);
    return 0;
}

static uint32_t merge(ley_server *server, srv_session *session, srv_object *item,
                      const ley_msg_item *request)
{
    srv_object *onto = ley_srv_find_item(server, session, request->target);
    if (!onto || onto == item || onto->class != item->class || request->amount > item->stack ||
        onto->stack + request->amount > number(onto, LEY_DEMO_HAS_MAX_STACK))
        return ERROR_WRONG_PLACE;
    set_stack(session, item, item->stack - request->amount);
    set_stack(session, onto, onto->stack + request->amount);
    return 0;
}

void ley_srv_item_message(ley_server *server, srv_session *session, const ley_message *message)
{
    const ley_msg_item *request = &message->item;
    srv_object *item = ley_srv_find_item(server, session, request->guid);
    uint32_t error = ERROR_CALLED_OFF;
    if (item && message->kind == LEY_MSG_PUT_ITEM)
        error = put(server, session, item, request);
    else if (item && message->kind == LEY_MSG_WIELD_ITEM)
        error = wield(server, session, item, request->location);
    else if (item && message->kind == LEY_MSG_MERGE_STACKS)
        error = merge(server, session, item, request);
    else
        ley_srv_decline(server, session);
    if (error)
        ley_srv_send(session,
                     (ley_message){LEY_MSG_ITEM_REFUSED, .refusal = {request->guid, error}});
}
