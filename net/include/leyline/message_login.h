/* From an open link to standing in the world:
 *
 *     server: CHARACTER_LIST, SERVER_NAME and DATA_QUERY, in any order
 *     client: DATA_VERSIONS            server: DATA_END, or DATA_BEGIN if it has patches
 *     client: CHARACTER_CREATE         server: CHARACTER_CREATED, but no new list
 *     client: CHARACTER_RESTORE        server: CHARACTER_CREATED too
 *     client: ENTER_WORLD_REQUEST      server: ENTER_WORLD_READY
 *     client: ENTER_WORLD              server: PLAYER_DESCRIPTION, PLAYER_CREATE, OBJECT_CREATE
 *     client: LOGIN_COMPLETE, and again after every teleport
 *     client: LOG_OFF                  server: LOGGED_OFF, CHARACTER_LIST */
#pragma once

#include <leyline/codec.h>

/* clang-format off */
#define LEY_LOGIN_MESSAGES(X) \
    X(CHARACTER_LIST,      CLIENT, 0xF658,             UI,     "CharacterList",                  character_list) \
    X(SERVER_NAME,         CLIENT, 0xF7E1,             UI,     "ServerName",                     server_name) \
    X(CHARACTER_CREATE,    SERVER, 0xF656,             LOGIN,  "CharacterCreate",                character_create) \
    X(CHARACTER_CREATED,   CLIENT, 0xF643,             UI,     "CharacterCreateResponse",        character_created) \
    X(CHARACTER_DELETE,    SERVER, 0xF655,             LOGIN,  "CharacterDelete",                character_delete) \
    X(CHARACTER_DELETED,   CLIENT, 0xF655,             UI,     "CharacterDelete",                none) \
    X(CHARACTER_RESTORE,   SERVER, 0xF7D9,             LOGIN,  "CharacterRestore",               character_restore) \
    X(CHARACTER_ERROR,     CLIENT, 0xF659,             UI,     "CharacterError",                 code) \
    X(BOOT,                CLIENT, 0xF7DC,             UI,     "AccountBoot",                    boot) \
    X(BANNED,              CLIENT, 0xF7C1,             UI,     "AccountBanned",                  banned) \
    X(ENTER_WORLD_REQUEST, SERVER, 0xF7C8,             LOGIN,  "CharacterEnterWorldRequest",     none) \
    X(ENTER_WORLD_READY,   CLIENT, 0xF7DF,             UI,     "CharacterEnterWorldServerReady", none) \
    X(ENTER_WORLD,         SERVER, 0xF657,             LOGIN,  "CharacterEnterWorld",            enter_world) \
    X(LOGIN_COMPLETE,      SERVER, LEY_ACTION(0x00A1), ACTION, "LoginComplete",                  none) \
    X(LOG_OFF,             SERVER, 0xF653,             LOGIN,  "CharacterLogOff",                log_off) \
    X(LOGGED_OFF,          CLIENT, 0xF653,             UI,     "CharacterLogOff",                none) \
    X(DATA_QUERY,          CLIENT, 0xF7E5,             DATA,   "DDD_Interrogation",              data_query) \
    X(DATA_VERSIONS,       SERVER, 0xF7E6,             DATA,   "DDD_InterrogationResponse",      data_versions) \
    X(DATA_BEGIN,          CLIENT, 0xF7E7,             DATA,   "DDD_BeginDDD",                   data_begin) \
    X(DATA_REQUEST,        SERVER, 0xF7E3,             DATA,   "DDD_RequestDataMessage",         data_request) \
    X(DATA_RECORD,         CLIENT, 0xF7E2,             DATA,   "DDD_DataMessage",                data_record) \
    X(DATA_ERROR,          CLIENT, 0xF7E4,             DATA,   "DDD_ErrorMessage",               data_request) \
    X(DATA_END,            CLIENT, 0xF7EA,             DATA,   "DDD_EndDDD",                     none) \
    X(DATA_END_REPLY,      SERVER, 0xF7EA,             DATA,   "DDD_EndDDD",                     none)
/* clang-format on */

typedef struct {
    uint32_t guid;
    ley_text name;
    uint32_t seconds_deleted; /* 0 unless it is waiting to be deleted */
} ley_listed_character;

typedef struct {
    uint32_t status;
    uint32_t count, deleted_count;
    ley_listed_character *characters, *deleted;
    uint32_t slots;
    ley_text account; /* as the server spells it, which is how later messages must */
    uint32_t uses_turbine_chat, has_expansion;
} ley_msg_character_list;

typedef struct {
    int32_t players, max_players; /* -1 is no limit */
    ley_text name;
} ley_msg_server_name;

/* Indices into the lists of the CharGen record. Hues are 0 to 1. */
typedef struct {
    uint32_t eyes, nose, mouth, hair_colour, eye_colour, hair_style;
    uint32_t headgear_style /* UINT32_MAX for none */, headgear_colour;
    uint32_t shirt_style, shirt_colour, trousers_style, trousers_colour;
    uint32_t footwear_style, footwear_colour;
    double skin_hue, hair_hue, headgear_hue, shirt_hue, trousers_hue, footwear_hue;
} ley_character_looks;

/* ACE boots a client that lists any other number. */
#define LEY_CREATION_SKILLS 55

typedef struct {
    ley_text account;
    uint32_t version; /* 1 */
    uint32_t heritage, gender;
    ley_character_looks looks;
    int32_t template_index;
    uint32_t strength, endurance, coordination, quickness, focus, self;
    uint32_t slot, class_id;
    uint32_t skill_count;
    uint32_t *skills; /* a ley_skill_training for each skill id */
    ley_text name;
    uint32_t start_area, is_admin, is_envoy;
    uint32_t checksum; /* ACE does not read it */
} ley_msg_character_create;

typedef enum {
    LEY_CREATION_OK = 1,
    LEY_CREATION_PENDING,
    LEY_CREATION_NAME_IN_USE,
    LEY_CREATION_NAME_BANNED,
    LEY_CREATION_CORRUPT,
    LEY_CREATION_DATABASE_DOWN,
    LEY_CREATION_ADMIN_DENIED,
} ley_creation_result;

typedef struct {
    uint32_t result;                /* a ley_creation_result */
    ley_listed_character character; /* only with LEY_CREATION_OK */
} ley_msg_character_created;

typedef struct {
    ley_text account;
    uint32_t slot; /* an index into the latest list */
} ley_msg_character_delete;

typedef struct {
    uint32_t guid;
    ley_text name, account; /* retail's staff could give new ones; ACE reads neither */
} ley_msg_character_restore;

typedef enum {
    LEY_CHARACTER_ACCOUNT_IN_USE = 0x01,
    LEY_CHARACTER_SERVER_DOWN = 0x04,
    LEY_CHARACTER_CANNOT_DELETE = 0x06,
    LEY_CHARACTER_ACCOUNT_INVALID = 0x09,
    LEY_CHARACTER_NO_SUCH_ACCOUNT = 0x0A,
    LEY_CHARACTER_CANNOT_ENTER = 0x0B,
    LEY_CHARACTER_STILL_IN_WORLD = 0x0D,
    LEY_CHARACTER_NOT_OWNED = 0x0F,
    LEY_CHARACTER_IN_WORLD_ELSEWHERE = 0x10,
    LEY_CHARACTER_CANNOT_PLACE = 0x14,
    LEY_CHARACTER_SERVER_FULL = 0x15,
    LEY_CHARACTER_LOCKED = 0x17,
} ley_character_error;

/* What a ley_character_error means to a player, with the remedy, as one line. */
const char *ley_character_error_text(uint32_t code);

/* The link ends itself on these, and ley_link_explain repeats the reason. */
typedef struct {
    uint32_t seconds; /* of a ban */
    bool has_reason;
    ley_text reason;
} ley_msg_dismissal;

typedef struct {
    uint32_t guid;
    ley_text account;
} ley_msg_enter_world;

typedef struct {
    uint32_t guid; /* 0 leaves it out; ACE does not read it */
} ley_msg_log_off;

#define LEY_LANGUAGE_ENGLISH 1

typedef struct {
    uint32_t region, name_language, product;
    uint32_t language_count;
    uint32_t *languages;
} ley_msg_data_query;

/* How the wire names a DAT file: its type in the low word, and its id in the high one. */
#define LEY_WIRE_DAT_PORTAL UINT64_C(0x0000000100000000)
#define LEY_WIRE_DAT_CELL UINT64_C(0x0000000200000001)
#define LEY_WIRE_DAT_LANGUAGE UINT64_C(0x0000000300000001)
#define LEY_WIRE_DAT_HIGHRES UINT64_C(0x0000000169466948)

typedef struct {
    uint64_t file;       /* LEY_WIRE_DAT_... */
    uint32_t iterations; /* how many the file holds: its version */
    /* Which ones: each a number, or minus the length of a run and then its first number. With none
     * given, encoding says 1 to `iterations`. */
    uint32_t run_count;
    int32_t *runs;
} ley_dat_version;

typedef struct {
    uint32_t language;
    uint32_t count, keyless_count;
    ley_dat_version *files, *keyless_files;
    uint32_t flags;
} ley_msg_data_versions;

typedef struct {
    uint64_t file; /* LEY_WIRE_DAT_... */
    uint32_t iteration;
    uint32_t download_count, purge_count;
    uint32_t *downloads, *purges; /* record ids */
} ley_dat_revision;

typedef struct {
    uint32_t size; /* bytes to come */
    uint32_t count;
    ley_dat_revision *revisions;
} ley_msg_data_begin;

/* The types of cell record, which are all that ACE sends on request. */
enum { LEY_WIRE_RECORD_LANDBLOCK = 1, LEY_WIRE_RECORD_LANDBLOCK_INFO, LEY_WIRE_RECORD_CELL };

typedef struct {
    uint32_t type; /* LEY_WIRE_RECORD_... */
    uint32_t id;
    uint32_t error; /* DATA_ERROR */
} ley_msg_data_request;

/* With no `file` the message is empty: ACE sends that for a record that it could not read. */
typedef struct {
    uint64_t file; /* LEY_WIRE_DAT_... */
    uint32_t type, id, iteration;
    uint8_t is_compressed;
    uint32_t version;
    ley_bytes bytes; /* if compressed: the record's 32-bit size, and then a zlib stream */
} ley_msg_data_record;
