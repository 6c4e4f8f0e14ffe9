#include "layouts.h"

enum { SUPPLY_MASK = 0xFFFFFF, SUPPLY_SIGN = 0x800000 };

void ley_guid_list_layout(ley_codec *c, const char *name, ley_guid_list *list)
{
    ley_u32(c, NULL, &list->count);
    LEY_VALUES(c, name, list->guids, list->count, ley_hex32);
}

enum { TARGET = 0x01, PLACE = 0x02, LOCATION = 0x04, AMOUNT = 0x08, KIND = 0x10 };

void ley_item_body(ley_codec *c, ley_message *message)
{
    static const uint8_t members[LEY_MSG_KINDS] = {
        [LEY_MSG_PUT_ITEM] = TARGET | PLACE,
        [LEY_MSG_WIELD_ITEM] = LOCATION,
        [LEY_MSG_GIVE_ITEM] = AMOUNT, /* and its target, which alone comes first */
        [LEY_MSG_MERGE_STACKS] = TARGET | AMOUNT,
        [LEY_MSG_SPLIT_TO_CONTAINER] = TARGET | PLACE | AMOUNT,
        [LEY_MSG_SPLIT_TO_GROUND] = AMOUNT,
        [LEY_MSG_SPLIT_TO_WIELD] = LOCATION | AMOUNT,
        [LEY_MSG_USE_WITH_TARGET] = TARGET,
        [LEY_MSG_ITEM_CONTAINED] = TARGET | PLACE | KIND,
        [LEY_MSG_ITEM_WIELDED] = LOCATION,
    };
    ley_msg_item *m = &message->item;
    uint8_t has = members[message->kind];
    if (message->kind == LEY_MSG_GIVE_ITEM)
        ley_hex32(c, "target", &m->target);
    ley_hex32(c, "guid", &m->guid);
    if (has & TARGET)
        ley_hex32(c, "target", &m->target);
    if (has & PLACE)
        ley_u32(c, "place", &m->place);
    if (has & LOCATION)
        ley_hex32(c, "location", &m->location);
    if (has & AMOUNT)
        ley_u32(c, "amount", &m->amount);
    if (has & KIND)
        ley_u32(c, "kind", &m->kind);
}

void ley_refusal_body(ley_codec *c, ley_message *message)
{
    ley_hex32(c, "guid", &message->refusal.guid);
    ley_hex32(c, "code", &message->refusal.code);
}

void ley_stack_size_body(ley_codec *c, ley_message *message)
{
    ley_msg_stack_size *m = &message->stack_size;
    ley_u8(c, "stamp", &m->stamp);
    ley_hex32(c, "guid", &m->guid);
    ley_u32(c, "size", &m->size);
    ley_u32(c, "value", &m->value);
}

void ley_item_mana_body(ley_codec *c, ley_message *message)
{
    ley_msg_item_mana *m = &message->item_mana;
    ley_hex32(c, "guid", &m->guid);
    ley_f32(c, "fraction", &m->fraction);
    ley_u32(c, "success", &m->success);
}

void ley_contents_body(ley_codec *c, ley_message *message)
{
    ley_msg_contents *m = &message->contents;
    ley_hex32(c, "guid", &m->guid);
    ley_u32(c, NULL, &m->count);
    LEY_LIST(c, "items", m->items, m->count, ley_carried_item_layout);
}

/* The byte above the supply is all ones, to say which form of weenie follows. */
static void vendor_item_layout(ley_codec *c, ley_vendor_item *item)
{
    int32_t word = item->supply | ~SUPPLY_MASK;
    ley_i32(c, NULL, &word);
    if ((word | SUPPLY_MASK) != -1)
        ley_codec_fail(c, "supply", "the item is described in an unknown form");
    if (ley_reading(c))
        item->supply = word & SUPPLY_SIGN ? word : word & SUPPLY_MASK;
    LEY_SHOW(c, LEY_FIELD_SIGNED, "supply", .integer = item->supply);
    ley_hex32(c, "guid", &item->guid);
    ley_wire_weenie_layout(c, &item->weenie);
}

void ley_vendor_body(ley_codec *c, ley_message *message)
{
    ley_msg_vendor *m = &message->vendor;
    ley_hex32(c, "guid", &m->guid);
    ley_hex32(c, "item_types", &m->item_types);
    ley_u32(c, "min_value", &m->min_value);
    ley_u32(c, "max_value", &m->max_value);
    ley_u32(c, "buys_magic", &m->buys_magic);
    ley_f32(c, "buy_rate", &m->buy_rate);
    ley_f32(c, "sell_rate", &m->sell_rate);
    ley_u32(c, "currency", &m->currency);
    ley_u32(c, "currency_held", &m->currency_held);
    ley_string(c, "currency_name", &m->currency_name);
    ley_u32(c, NULL, &m->count);
    LEY_LIST(c, "items", m->items, m->count, vendor_item_layout);
}

static void deal_item_layout(ley_codec *c, ley_deal_item *item)
{
    ley_u32(c, "amount", &item->amount);
    ley_hex32(c, "guid", &item->guid);
}

void ley_deal_body(ley_codec *c, ley_message *message)
{
    ley_msg_deal *m = &message->deal;
    ley_hex32(c, "vendor", &m->vendor);
    ley_u32(c, NULL, &m->count);
    LEY_LIST(c, "items", m->items, m->count, deal_item_layout);
    if (message->kind == LEY_MSG_BUY)
        ley_u32(c, "currency", &m->currency);
}

static void page_layout(ley_codec *c, ley_wire_page *page)
{
    ley_hex32(c, "author", &page->author);
    ley_string(c, "author_name", &page->author_name);
    ley_string(c, "author_account", &page->author_account);
    ley_hex32(c, "version", &page->version);
    ley_u32(c, "has_text", &page->has_text);
    ley_u32(c, "anyone_edits", &page->anyone_edits);
    if (page->has_text)
        ley_string(c, "text", &page->text);
}

void ley_book_body(ley_codec *c, ley_message *message)
{
    ley_msg_book *m = &message->book;
    ley_hex32(c, "guid", &m->guid);
    ley_u32(c, "max_pages", &m->max_pages);
    ley_u32(c, "page_count", &m->page_count);
    ley_u32(c, "max_characters", &m->max_characters);
    ley_u32(c, NULL, &m->count);
    LEY_LIST(c, "pages", m->pages, m->count, page_layout);
    ley_string(c, "inscription", &m->inscription);
    ley_hex32(c, "scribe", &m->scribe);
    ley_string(c, "scribe_name", &m->scribe_name);
}

void ley_page_body(ley_codec *c, ley_message *message)
{
    ley_msg_page *m = &message->page;
    ley_hex32(c, "guid", &m->guid);
    ley_i32(c, "number", &m->number);
    if (message->kind == LEY_MSG_BOOK_PAGE)
        page_layout(c, &m->content);
    else if (message->kind == LEY_MSG_BOOK_WRITE_PAGE)
        ley_client_string(c, "text", &m->content.text);
    else if (!ley_is_from_client(message))
        ley_u32(c, "success", &m->success);
}

void ley_inscription_body(ley_codec *c, ley_message *message)
{
    ley_msg_inscription *m = &message->inscription;
    ley_hex32(c, "guid", &m->guid);
    if (message->kind == LEY_MSG_INSCRIBE) {
        ley_client_string(c, "text", &m->text);
        return;
    }
    ley_string(c, "text", &m->text);
    ley_hex32(c, "scribe", &m->scribe);
    ley_string(c, "scribe_name", &m->scribe_name);
    ley_string(c, "scribe_account", &m->scribe_account);
}

void ley_offering_body(ley_codec *c, ley_message *message)
{
    ley_hex32(c, "target", &message->offering.target);
    ley_guid_list_layout(c, "items", &message->offering.items);
}

static void yield_layout(ley_codec *c, ley_salvage_yield *yield)
{
    ley_u32(c, "material", &yield->material);
    ley_f64(c, "workmanship", &yield->workmanship);
    ley_u32(c, "units", &yield->units);
}

void ley_salvaged_body(ley_codec *c, ley_message *message)
{
    ley_msg_salvaged *m = &message->salvaged;
    ley_u32(c, "skill", &m->skill);
    ley_guid_list_layout(c, "unsuitable", &m->unsuitable);
    ley_u32(c, NULL, &m->count);
    LEY_LIST(c, "yields", m->yields, m->count, yield_layout);
    ley_i32(c, "bonus", &m->bonus);
}

void ley_confirmation_body(ley_codec *c, ley_message *message)
{
    ley_msg_confirmation *m = &message->confirmation;
    ley_u32(c, "type", &m->type);
    ley_u32(c, "context", &m->context);
    if (message->kind == LEY_MSG_CONFIRM_REQUEST)
        ley_string(c, "text", &m->text);
    if (message->kind == LEY_MSG_CONFIRM)
        ley_u32(c, "accepted", &m->accepted);
}
