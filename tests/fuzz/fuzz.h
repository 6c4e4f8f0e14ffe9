/* What the fuzz targets share. docs/robustness.md says how to run them.
 *
 * An input is a list of steps, each a letter, a 24-bit size and that many bytes. A target acts out
 * the steps that it knows and skips the rest, so any bytes at all are an input. */
#pragma once

#include "support.h"

#include <leyline/game.h>
#include <leyline/random.h>

/* Findings store these letters. */
typedef enum {
    STEP_START = 'S',    /* a game or a link: how far along, and where */
    STEP_HEAR = 'H',     /* a message from the server */
    STEP_PATCH = 'P',    /* the same, invented only as one about the DATs */
    STEP_OVERHEAR = 'O', /* a message from the client that is being watched */
    STEP_COMMAND = 'C',
    STEP_WAIT = 'W',
    STEP_TOUCH = 'T',    /* the interface, by mouse or key */
    STEP_LOOK = 'L',     /* through Lua, the view and every window */
    STEP_RECORD = 'R',   /* a file's kind in a byte, an id, and what replaces that record */
    STEP_FILE = 'F',     /* a whole file */
    STEP_BYTES = 'B',    /* part of one */
    STEP_ENTRY = 'E',    /* the same, after its own size */
    STEP_DATAGRAM = 'D', /* a byte that says where it goes, and then the datagram */
    STEP_MESSAGE = 'M',  /* for one end of a link to send */
} fuzz_step_kind;

enum { RECORD_STEP_HEADER = 5 };

typedef struct {
    uint8_t kind;
    ley_bytes bytes;
} fuzz_step;

typedef LEY_ARRAY(ley_buffer) fuzz_inputs;

typedef struct {
    const char *name;
    int (*run)(const uint8_t *data, size_t size); /* as LLVMFuzzerTestOneInput */
    void (*sow)(fuzz_inputs *seeds);
    const char *invented; /* the steps that mutation adds, each as often as its letter is here */
    uint8_t favourite;    /* the step that it mostly edits */
} fuzz_target;

extern const fuzz_target ley_fuzz_link, ley_fuzz_game, ley_fuzz_dat, ley_fuzz_records, ley_fuzz_pak,
    ley_fuzz_patches, ley_fuzz_recording;

/* targets.c */
extern const fuzz_target *const ley_fuzz_targets[]; /* ending with NULL */
/* Aborts if the input takes seconds of CPU. */
void ley_fuzz_run(const fuzz_target *target, ley_bytes input);

/* steps.c */
/* Takes the first step off `input`. */
bool ley_fuzz_next(ley_bytes *input, fuzz_step *step);
void ley_fuzz_add(ley_buffer *input, uint8_t kind, ley_bytes bytes);
#define ADD_STEP(input, kind, ...)                                                                 \
    ley_fuzz_add(input, kind,                                                                      \
                 (ley_bytes){(const uint8_t[]){__VA_ARGS__}, sizeof((uint8_t[]){__VA_ARGS__})})
void ley_fuzz_add_message(ley_buffer *input, ley_message message);
void ley_fuzz_add_command(ley_buffer *input, ley_command command);
/* Reading sets `kind` to LEY_COMMAND_COUNT for an unknown name. */
void ley_fuzz_command_layout(ley_codec *c, ley_command *command);
/* An empty input at the end of the list, which lasts until the next is begun. */
ley_buffer *ley_fuzz_begin(fuzz_inputs *inputs);
void ley_fuzz_free(fuzz_inputs *inputs);

/* 0 past the end. */
static inline uint8_t byte_at(ley_bytes bytes, size_t at)
{
    return at < bytes.size ? bytes.data[at] : 0;
}

static inline ley_bytes bytes_from(ley_bytes bytes, size_t at)
{
    return at < bytes.size ? (ley_bytes){bytes.data + at, bytes.size - at} : (ley_bytes){0};
}

/* 0 if the limit is. */
static inline uint32_t below(ley_random *random, size_t limit)
{
    return limit ? (uint32_t)(ley_random_u32(random) % limit) : 0;
}

static inline bool one_in(ley_random *random, size_t odds)
{
    return below(random, odds) == 0;
}

#define PICK(random, array) ((array)[below(random, LEY_COUNT(array))])

/* mutate.c */
void ley_fuzz_invent(ley_buffer *input, uint8_t kind, ley_random *random);
/* Each appends a changed copy of `input` to `out`. */
void ley_fuzz_mutate(const fuzz_target *target, ley_bytes input, ley_random *random,
                     ley_buffer *out);
void ley_fuzz_splice(ley_bytes input, ley_bytes donor, ley_random *random, ley_buffer *out);

/* fields.c: changes that follow the layout of a message, a command or a record, so that it still
 * decodes. A change is false for any other step. */
bool ley_fuzz_change_field(uint8_t kind, ley_buffer *bytes, ley_random *random);
/* Each appends a step with something in every field. */
void ley_fuzz_invent_message(ley_buffer *input, ley_message_kind kind, ley_random *random);
void ley_fuzz_invent_command(ley_buffer *input, ley_command_kind kind, ley_random *random);
uint32_t ley_fuzz_odd_number(ley_random *random);
double ley_fuzz_odd_real(ley_random *random);

/* The objects that seeds create, and that invented steps mostly name. */
enum { PLAYER = 0x50000001, FRIEND, STRANGER };
enum { MONSTER = 0x70000001, VENDOR, CHEST, PACK, SWORD, WAND, BOW, COINS, BOOK, LOOT, NOBODY };

/* bypass.c: mapping a file whose path ends with `name` gives these bytes. NULL ends that. */
void ley_fuzz_lend(const char *name, ley_bytes bytes);

/* world.c: the demo world, kept loaded from one input to the next unless that patched it. */
void ley_fuzz_write_world(void);
ley_assets *ley_fuzz_assets(void);
ley_position ley_fuzz_place(size_t number);
uint8_t ley_fuzz_place_called(const char *name);
/* Once nothing uses the assets. */
void ley_fuzz_tidy_world(bool reopen);

/* play.c */
typedef enum { AT_START, AT_LIST, AT_WATCH, AT_CONNECT, STAGES } fuzz_stage;
/* `patches` is the folder to keep them in, or NULL. */
void ley_fuzz_play(ley_bytes input, const char *patches);

/* game.c: the steps of a game in which the player stands at a place, among a few objects. */
void ley_fuzz_add_company(ley_buffer *input, fuzz_stage stage, const char *place);
/* The first is a visit to the vendor. */
void ley_fuzz_add_errand(ley_buffer *input, size_t number, ley_random *random);

/* stories.c */
void ley_fuzz_sow_stories(fuzz_inputs *seeds);

/* onlooker.c: all that reads a game. */
typedef struct fuzz_onlooker fuzz_onlooker;

/* Its commands go to `game`, unless that is NULL. */
fuzz_onlooker *ley_fuzz_onlooker_create(const ley_game *seen, ley_game *game);
void ley_fuzz_onlooker_destroy(fuzz_onlooker *onlooker);
void ley_fuzz_compose(fuzz_onlooker *onlooker);
void ley_fuzz_look(fuzz_onlooker *onlooker, ley_bytes how);
void ley_fuzz_touch(fuzz_onlooker *onlooker, ley_bytes how);

/* link.c */
void ley_fuzz_invent_datagram(ley_buffer *input, ley_random *random);
