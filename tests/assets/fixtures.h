/* Records spelled by hand, and folders of DATs made to order. */
#pragma once

#include "../../assets/dat_oddities.h"
#include "support.h"

#include <leyline/assets.h>

/* Lasts as long as the program. */
extern ley_arena test_arena;

/* Bytes spelled out by hand, as words between spaces: 2, 4 or 8 hex digits are a little-endian
 * number of 1, 2 or 4 bytes; a number with a point is a float, or with a `d` after it a double;
 * 'text is the letters themselves; and *N after any of these repeats it. */
ley_bytes spell_bytes(const char *words);

/* A record of each type, spelled out from the format's description rather than by our writer. */
typedef struct {
    ley_dat_kind file;
    uint32_t id;
    const char *words;
} sample;

extern const sample samples[];
extern const size_t sample_count;
/* From ImageMagick: 16 by 8, progressive, (200, 30, 10) at the left and (10, 30, 200) at the right.
 */
extern const char sample_jpeg[];

const void *decode_sample(uint32_t id);
void assert_text(ley_text text, const char *expected);

/* A DAT folder in the making. */
typedef struct {
    ley_dat_writer *portal, *cell, *language;
} test_world;

/* `region` may be NULL, for a world without one. */
test_world world_begin(const ley_region *region);
/* Every sample of the portal and cell files, laid out as retail's are. */
test_world sample_world(void);
/* Saves it under `name` in the scratch folder and returns the path. */
const char *world_save(test_world world, const char *name);
ley_assets *world_open(test_world world, const char *name);

/* An otherwise empty Region whose height table steps by 2 m. */
ley_region plain_region(void);
void save_file(const char *path, ley_bytes content);
/* A copy that the caller may spoil. */
ley_buffer load_file(const char *path);
