/* Houses, chess and contracts. */
#pragma once

#include <leyline/message_item.h>

/* clang-format off */
#define LEY_PASTIME_MESSAGES(X) \
    X(HOUSE_QUERY,              SERVER, LEY_ACTION(0x021E), ACTION, "HouseQuery",                        none) \
    X(HOUSE,                    CLIENT, LEY_EVENT(0x0225),  UI,     "HouseData",                         house) \
    X(HOUSE_NONE,               CLIENT, LEY_EVENT(0x0226),  UI,     "HouseStatus",                       code) \
    X(HOUSE_QUERY_PROFILE,      SERVER, LEY_ACTION(0x0258), ACTION, "QueryLord",                         guid) \
    X(HOUSE_PROFILE,            CLIENT, LEY_EVENT(0x021D),  UI,     "HouseProfile",                      house_profile) \
    X(HOUSE_BUY,                SERVER, LEY_ACTION(0x021C), ACTION, "BuyHouse",                          offering) \
    X(HOUSE_PAY_RENT,           SERVER, LEY_ACTION(0x0221), ACTION, "RentHouse",                         offering) \
    X(HOUSE_ABANDON,            SERVER, LEY_ACTION(0x021F), ACTION, "AbandonHouse",                      none) \
    X(HOUSE_TRANSACTION,        CLIENT, LEY_EVENT(0x0259),  UI,     "HouseTransaction",                  code) \
    X(HOUSE_RENT_TIME,          CLIENT, LEY_EVENT(0x0227),  UI,     "UpdateRentTime",                    value) \
    X(HOUSE_RENT_PAID,          CLIENT, LEY_EVENT(0x0228),  UI,     "UpdateRentPayment",                 payments) \
    X(HOUSE_QUERY_VACANT,       SERVER, LEY_ACTION(0x0270), ACTION, "ListAvailableHouses",               value) \
    X(HOUSES_VACANT,            CLIENT, LEY_EVENT(0x0271),  UI,     "AvailableHouses",                   vacancies) \
    X(HOUSE_BARRIER,            CLIENT, LEY_EVENT(0x0248),  UI,     "HouseUpdateRestrictions",           barrier) \
    X(HOUSE_QUERY_GUESTS,       SERVER, LEY_ACTION(0x024D), ACTION, "RequestFullGuestList",              none) \
    X(HOUSE_GUESTS,             CLIENT, LEY_EVENT(0x0257),  UI,     "UpdateHAR",                         guests) \
    X(HOUSE_ADD_GUEST,          SERVER, LEY_ACTION(0x0245), ACTION, "AddPermanentGuest",                 name) \
    X(HOUSE_REMOVE_GUEST,       SERVER, LEY_ACTION(0x0246), ACTION, "RemovePermanentGuest",              name) \
    X(HOUSE_CLEAR_GUESTS,       SERVER, LEY_ACTION(0x025E), ACTION, "RemoveAllPermanentGuests",          none) \
    X(HOUSE_SET_OPEN,           SERVER, LEY_ACTION(0x0247), ACTION, "SetOpenHouseStatus",                on) \
    X(HOUSE_SET_STORAGE,        SERVER, LEY_ACTION(0x0249), ACTION, "ChangeStoragePermission",           named) \
    X(HOUSE_STORAGE_FOR_ALL,    SERVER, LEY_ACTION(0x025C), ACTION, "AddAllStoragePermission",           none) \
    X(HOUSE_CLEAR_STORAGE,      SERVER, LEY_ACTION(0x024C), ACTION, "RemoveAllStoragePermission",        none) \
    X(HOUSE_ALLEGIANCE_GUESTS,  SERVER, LEY_ACTION(0x0267), ACTION, "ModifyAllegianceGuestPermission",   on) \
    X(HOUSE_ALLEGIANCE_STORAGE, SERVER, LEY_ACTION(0x0268), ACTION, "ModifyAllegianceStoragePermission", on) \
    X(HOUSE_BOOT,               SERVER, LEY_ACTION(0x024A), ACTION, "BootSpecificHouseGuest",            name) \
    X(HOUSE_BOOT_ALL,           SERVER, LEY_ACTION(0x025F), ACTION, "BootEveryone",                      none) \
    X(HOUSE_SHOW_HOOKS,         SERVER, LEY_ACTION(0x0266), ACTION, "SetHooksVisibility",                on) \
    \
    X(CHESS_JOIN,               SERVER, LEY_ACTION(0x0269), ACTION, "ChessJoin",                         chess) \
    X(CHESS_MOVE,               SERVER, LEY_ACTION(0x026B), ACTION, "ChessMove",                         chess_move) \
    X(CHESS_PASS,               SERVER, LEY_ACTION(0x026D), ACTION, "ChessMovePass",                     none) \
    X(CHESS_OFFER_DRAW,         SERVER, LEY_ACTION(0x026E), ACTION, "ChessStalemate",                    on) \
    X(CHESS_QUIT,               SERVER, LEY_ACTION(0x026A), ACTION, "ChessQuit",                         none) \
    X(CHESS_JOINED,             CLIENT, LEY_EVENT(0x0281),  UI,     "JoinGameResponse",                  chess) \
    X(CHESS_STARTED,            CLIENT, LEY_EVENT(0x0282),  UI,     "StartGame",                         chess) \
    X(CHESS_MOVED,              CLIENT, LEY_EVENT(0x0283),  UI,     "MoveResponse",                      chess) \
    X(CHESS_OPPONENT_MOVED,     CLIENT, LEY_EVENT(0x0284),  UI,     "OpponentTurn",                      chess) \
    X(CHESS_DRAW_OFFERED,       CLIENT, LEY_EVENT(0x0285),  UI,     "OpponentStalemate",                 chess) \
    X(CHESS_OVER,               CLIENT, LEY_EVENT(0x028C),  UI,     "GameOver",                          chess) \
    \
    X(CONTRACTS,                CLIENT, LEY_EVENT(0x0314),  UI,     "SendClientContractTrackerTable",    contracts) \
    X(CONTRACT,                 CLIENT, LEY_EVENT(0x0315),  UI,     "SendClientContractTracker",         contract) \
    X(ABANDON_CONTRACT,         SERVER, LEY_ACTION(0x0316), ACTION, "AbandonContract",                   value)
/* clang-format on */

/* Also the `value` of HOUSE_QUERY_VACANT. */
enum { LEY_DWELLING_COTTAGE = 1, LEY_DWELLING_VILLA, LEY_DWELLING_MANSION, LEY_DWELLING_APARTMENT };

typedef struct {
    uint32_t needed, paid, class_id;
    ley_text name, plural;
} ley_payment;

typedef struct {
    uint32_t count;
    ley_payment *items;
} ley_payment_list;

/* The player's own house. */
typedef struct {
    uint32_t bought_at, period_start; /* Unix seconds */
    uint32_t type;                    /* LEY_DWELLING_... */
    uint32_t is_rent_free;
    ley_payment_list price, rent;
    ley_position position;
} ley_msg_house;

enum { LEY_DWELLING_FOR_SALE = 0x1, LEY_DWELLING_NEEDS_MONARCH = 0x2 };

/* What using a covenant crystal shows. */
typedef struct {
    uint32_t crystal, house_id, owner;
    uint32_t flags;                                   /* LEY_DWELLING_FOR_SALE, _NEEDS_MONARCH */
    int32_t min_level, max_level, min_rank, max_rank; /* of a buyer; -1 is no limit */
    uint32_t is_rent_free, type;
    ley_text owner_name;
    ley_payment_list price, rent;
} ley_msg_house_profile;

typedef struct {
    uint32_t type;
    uint32_t count;
    uint32_t *cells; /* where they stand; none for apartments */
    int32_t total;
} ley_msg_vacancies;

typedef struct {
    uint8_t stamp;
    uint32_t guid; /* the house object */
    ley_house_restrictions restrictions;
} ley_msg_barrier;

typedef struct {
    uint32_t guid, may_use_storage;
    ley_text name;
} ley_listed_guest;

enum {
    LEY_GUESTS_ANYONE = 0x1,
    LEY_GUESTS_ALLEGIANCE = 0x2,
    LEY_GUESTS_ALLEGIANCE_STORAGE = 0x4,
};

typedef struct {
    uint32_t version;
    uint32_t flags; /* LEY_GUESTS_... */
    uint32_t monarch;
    uint16_t count, buckets;
    ley_listed_guest *items;
    ley_guid_list roommates; /* the account's other characters */
} ley_msg_guests;

/* A game that LEY_TEAM_NONE wins is drawn, and one that -2 wins was called off. */
enum { LEY_TEAM_NONE = -1, LEY_TEAM_WHITE, LEY_TEAM_BLACK };

/* Files and ranks from 0; white starts on ranks 0 and 1. */
typedef struct {
    int32_t from_x, from_y, to_x, to_y;
} ley_msg_chess_move;

typedef enum {
    LEY_TURN_PASS = 1,
    LEY_TURN_RESIGN,
    LEY_TURN_STALEMATE,
    LEY_TURN_TO,
    LEY_TURN_FROM_TO,
    LEY_TURN_PIECE,
} ley_turn_type;

/* Bits of a good move's result. A refused move's is negative. */
enum {
    LEY_MOVED_TO_EMPTY = 0x0001,
    LEY_MOVED_CAPTURING = 0x0002,
    LEY_MOVED_CHECK = 0x0400,
    LEY_MOVED_CHECKMATE = 0x0800,
    LEY_MOVED_PROMOTING = 0x1000,
};

typedef struct {
    uint32_t board;
    /* LEY_TEAM_...: the side wanted, given (none if refused), moving first, acting, or winning */
    int32_t team;
    int32_t result; /* CHESS_MOVED, in place of the team */
    uint32_t on;    /* CHESS_DRAW_OFFERED: 0 withdraws the offer */
    /* CHESS_OPPONENT_MOVED */
    uint32_t turn; /* a ley_turn_type */
    uint32_t player, piece;
    ley_msg_chess_move move;
} ley_msg_chess;

/* A stage past LEY_STAGE_COUNTING counts progress from there. */
enum { LEY_STAGE_AVAILABLE = 1, LEY_STAGE_IN_PROGRESS, LEY_STAGE_DONE, LEY_STAGE_COUNTING };

typedef struct {
    uint32_t version;
    uint32_t id;                /* in the contract table */
    uint32_t stage;             /* LEY_STAGE_... */
    double ends_in, repeats_in; /* seconds */
} ley_wire_contract;

typedef struct {
    uint16_t count, buckets;
    ley_wire_contract *items;
} ley_msg_contracts;

typedef struct {
    ley_wire_contract value;
    uint32_t is_deleted, is_shown;
    ley_bytes spare; /* retail's servers add 12 bytes of no meaning */
} ley_msg_contract;
