/* Carrying, wielding, using, buying and reading things. ACE answers a request to move an item with
 * ITEM_CONTAINED, ITEM_WIELDED, ITEM_DROPPED, ITEM_REMOVED or STACK_SIZE, or with ITEM_REFUSED. */
#pragma once

#include <leyline/message_object.h>
#include <leyline/message_player.h>

/* clang-format off */
#define LEY_ITEM_MESSAGES(X) \
    X(PUT_ITEM,           SERVER, LEY_ACTION(0x0019), ACTION, "PutItemInContainer",           item) \
    X(WIELD_ITEM,         SERVER, LEY_ACTION(0x001A), ACTION, "GetAndWieldItem",              item) \
    X(DROP_ITEM,          SERVER, LEY_ACTION(0x001B), ACTION, "DropItem",                     guid) \
    X(GIVE_ITEM,          SERVER, LEY_ACTION(0x00CD), ACTION, "GiveObjectRequest",            item) \
    X(MERGE_STACKS,       SERVER, LEY_ACTION(0x0054), ACTION, "StackableMerge",               item) \
    X(SPLIT_TO_CONTAINER, SERVER, LEY_ACTION(0x0055), ACTION, "StackableSplitToContainer",    item) \
    X(SPLIT_TO_GROUND,    SERVER, LEY_ACTION(0x0056), ACTION, "StackableSplitTo3D",           item) \
    X(SPLIT_TO_WIELD,     SERVER, LEY_ACTION(0x019B), ACTION, "StackableSplitToWield",        item) \
    X(USE_WITH_TARGET,    SERVER, LEY_ACTION(0x0035), ACTION, "UseWithTarget",                item) \
    X(ITEM_CONTAINED,     CLIENT, LEY_EVENT(0x0022),  UI,     "InventoryPutObjInContainer",   item) \
    X(ITEM_WIELDED,       CLIENT, LEY_EVENT(0x0023),  UI,     "WieldObject",                  item) \
    X(ITEM_DROPPED,       CLIENT, LEY_EVENT(0x019A),  UI,     "InventoryPutObjectIn3D",       guid) \
    X(ITEM_REMOVED,       CLIENT, 0x0024,             UI,     "InventoryRemoveObject",        guid) \
    X(ITEM_REFUSED,       CLIENT, LEY_EVENT(0x00A0),  UI,     "InventoryServerSaveFailed",    refusal) \
    X(STACK_SIZE,         CLIENT, 0x0197,             UI,     "SetStackSize",                 stack_size) \
    X(QUERY_ITEM_MANA,    SERVER, LEY_ACTION(0x0263), ACTION, "QueryItemMana",                guid) \
    X(ITEM_MANA,          CLIENT, LEY_EVENT(0x0264),  UI,     "QueryItemManaResponse",        item_mana) \
    \
    X(CONTENTS,           CLIENT, LEY_EVENT(0x0196),  UI,     "ViewContents",                 contents) \
    X(CLOSE_CONTAINER,    SERVER, LEY_ACTION(0x0195), ACTION, "NoLongerViewingContents",      guid) \
    X(CONTAINER_CLOSED,   CLIENT, LEY_EVENT(0x0052),  UI,     "CloseGroundContainer",         guid) \
    \
    X(VENDOR,             CLIENT, LEY_EVENT(0x0062),  UI,     "ApproachVendor",               vendor) \
    X(BUY,                SERVER, LEY_ACTION(0x005F), ACTION, "Buy",                          deal) \
    X(SELL,               SERVER, LEY_ACTION(0x0060), ACTION, "Sell",                         deal) \
    \
    X(BOOK_READ,          SERVER, LEY_ACTION(0x00AA), ACTION, "BookData",                     guid) \
    X(BOOK_READ_PAGE,     SERVER, LEY_ACTION(0x00AE), ACTION, "BookPageData",                 page) \
    X(BOOK_WRITE_PAGE,    SERVER, LEY_ACTION(0x00AB), ACTION, "BookModifyPage",               page) \
    X(BOOK_ADD_PAGE,      SERVER, LEY_ACTION(0x00AC), ACTION, "BookAddPage",                  guid) \
    X(BOOK_DELETE_PAGE,   SERVER, LEY_ACTION(0x00AD), ACTION, "BookDeletePage",               page) \
    X(BOOK,               CLIENT, LEY_EVENT(0x00B4),  UI,     "BookDataResponse",             book) \
    X(BOOK_PAGE,          CLIENT, LEY_EVENT(0x00B8),  UI,     "BookPageDataResponse",         page) \
    X(BOOK_PAGE_WRITTEN,  CLIENT, LEY_EVENT(0x00B5),  UI,     "BookModifyPageResponse",       page) \
    X(BOOK_PAGE_ADDED,    CLIENT, LEY_EVENT(0x00B6),  UI,     "BookAddPageResponse",          page) \
    X(BOOK_PAGE_DELETED,  CLIENT, LEY_EVENT(0x00B7),  UI,     "BookDeletePageResponse",       page) \
    X(INSCRIBE,           SERVER, LEY_ACTION(0x00BF), ACTION, "SetInscription",               inscription) \
    X(INSCRIPTION,        CLIENT, LEY_EVENT(0x00C3),  UI,     "GetInscriptionResponse",       inscription) \
    \
    X(SALVAGE,            SERVER, LEY_ACTION(0x027D), ACTION, "CreateTinkeringTool",          offering) \
    X(SALVAGED,           CLIENT, LEY_EVENT(0x02B4),  UI,     "SalvageOperationsResult",      salvaged) \
    X(CONFIRM_REQUEST,    CLIENT, LEY_EVENT(0x0274),  UI,     "CharacterConfirmationRequest", confirmation) \
    X(CONFIRM,            SERVER, LEY_ACTION(0x0275), ACTION, "ConfirmationResponse",         confirmation) \
    X(CONFIRM_DONE,       CLIENT, LEY_EVENT(0x0276),  UI,     "CharacterConfirmationDone",    confirmation)
/* clang-format on */

typedef struct {
    uint32_t count;
    uint32_t *guids;
} ley_guid_list;

/* An item, and where it goes. Each kind carries the members that make sense for it. */
typedef struct {
    uint32_t guid;
    uint32_t target; /* the container, the receiver, the stack merged into, or the thing used on */
    uint32_t place;  /* in a container, from 0; packs and items are counted apart */
    uint32_t location; /* where it is wielded: a mask like a weenie's `valid_locations` */
    uint32_t amount;   /* given, merged or split off */
    uint32_t kind;     /* ITEM_CONTAINED: as in a ley_carried_item */
} ley_msg_item;

typedef struct {
    uint32_t guid; /* the item */
    uint32_t code; /* a weenie error, often 0 */
} ley_msg_refusal;

typedef struct {
    uint8_t stamp;
    uint32_t guid, size;
    uint32_t value; /* of the whole stack, in pyreals */
} ley_msg_stack_size;

typedef struct {
    uint32_t guid;
    float fraction;
    uint32_t success;
} ley_msg_item_mana;

/* What a container holds, in order of place. The items themselves come by OBJECT_CREATE. */
typedef struct {
    uint32_t guid;
    uint32_t count;
    ley_carried_item *items;
} ley_msg_contents;

#define LEY_SUPPLY_UNLIMITED (-1)

/* No OBJECT_CREATE is sent for a vendor's stock. */
typedef struct {
    int32_t supply; /* how many are left, in 24 bits, or LEY_SUPPLY_UNLIMITED */
    uint32_t guid;
    ley_wire_weenie weenie;
} ley_vendor_item;

/* Sent on using a vendor, and again after each deal. */
typedef struct {
    uint32_t guid;
    uint32_t item_types, min_value, max_value, buys_magic; /* what it will buy */
    float buy_rate, sell_rate; /* times an item's value: what it pays, and what it charges */
    uint32_t currency;         /* the weenie class that it charges in, or 0 for pyreals */
    uint32_t currency_held;    /* by the player; after a purchase, ACE counts what was just spent */
    ley_text currency_name;    /* plural */
    uint32_t count;
    ley_vendor_item *items;
} ley_msg_vendor;

typedef struct {
    uint32_t amount, guid;
} ley_deal_item;

typedef struct {
    uint32_t vendor;
    uint32_t count;
    ley_deal_item *items;
    uint32_t currency; /* BUY: the vendor's; ACE does not read it */
} ley_msg_deal;

typedef struct {
    uint32_t author;
    ley_text author_name, author_account;
    uint32_t version;      /* 0xFFFF0002 */
    uint32_t has_text;     /* if not, ask with BOOK_READ_PAGE */
    uint32_t anyone_edits; /* not only the author */
    ley_text text;
} ley_wire_page;

typedef struct {
    uint32_t guid;
    uint32_t max_pages, page_count; /* ACE sends the limit as both: go by `count` */
    uint32_t max_characters;        /* on a page */
    uint32_t count;
    ley_wire_page *pages;
    ley_text inscription;
    uint32_t scribe;
    ley_text scribe_name;
} ley_msg_book;

typedef struct {
    uint32_t guid;         /* the book */
    int32_t number;        /* from 0 */
    ley_wire_page content; /* BOOK_PAGE; of BOOK_WRITE_PAGE, only `text` */
    uint32_t success;      /* BOOK_PAGE_WRITTEN, _ADDED, _DELETED */
} ley_msg_page;

typedef struct {
    uint32_t guid;
    ley_text text;   /* empty rubs it out */
    uint32_t scribe; /* this and the rest: INSCRIPTION */
    ley_text scribe_name, scribe_account;
} ley_msg_inscription;

/* Items given up to a salvaging tool, or paid to a house's covenant crystal. */
typedef struct {
    uint32_t target;
    ley_guid_list items;
} ley_msg_offering;

typedef struct {
    uint32_t material;
    double workmanship;
    uint32_t units;
} ley_salvage_yield;

typedef struct {
    uint32_t skill;
    ley_guid_list unsuitable; /* ACE leaves it empty */
    uint32_t count;
    ley_salvage_yield *yields;
    int32_t bonus; /* per cent, from augmentations */
} ley_msg_salvaged;

typedef enum {
    LEY_CONFIRMATION_ALLEGIANCE = 1,
    LEY_CONFIRMATION_SKILL,
    LEY_CONFIRMATION_ATTRIBUTE,
    LEY_CONFIRMATION_FELLOWSHIP,
    LEY_CONFIRMATION_CRAFT,
    LEY_CONFIRMATION_AUGMENTATION,
    LEY_CONFIRMATION_YES_NO,
} ley_confirmation_type;

/* A question from the server, its answer, or its withdrawal. */
typedef struct {
    uint32_t type;     /* a ley_confirmation_type */
    uint32_t context;  /* the answer repeats it */
    ley_text text;     /* CONFIRM_REQUEST; for an allegiance or a fellowship, only who asks */
    uint32_t accepted; /* CONFIRM */
} ley_msg_confirmation;
