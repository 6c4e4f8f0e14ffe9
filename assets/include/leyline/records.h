/* The records inside DAT files, as plain structs. What holds for all of them:
 *
 * - The first member is `uint32_t id`, and the id says which struct it is.
 * - A list is a pointer and a count. Lists of things with a `key` are in no particular order.
 * - A reference to another record is its full id; 0 is none, and any other may name nothing.
 * - A colour is 0xAARRGGBB. Lengths are metres, times seconds and angles degrees.
 * - Flags that only say whether a field is stored are not in the structs: writing works them out.
 *
 * A decoded record also has only finite numbers (any other reads as 0), though they can be huge
 * and rotations are only nearly of unit length. Indices into the record itself are in range unless
 * their comment says otherwise; indices into other records are not checked. */
#pragma once

#include <leyline/dat.h>
#include <leyline/records/animation.h>
#include <leyline/records/character.h>
#include <leyline/records/effect.h>
#include <leyline/records/image.h>
#include <leyline/records/interface.h>
#include <leyline/records/land.h>
#include <leyline/records/model.h>
#include <leyline/records/region.h>
#include <leyline/records/rules.h>
#include <leyline/records/sound.h>

/* Outside the cell file, an id's top byte is its type. */
enum {
    LEY_ID_GFXOBJ = 0x01000000,
    LEY_ID_SETUP = 0x02000000,
    LEY_ID_ANIMATION = 0x03000000,
    LEY_ID_PALETTE = 0x04000000,
    LEY_ID_SURFACE_TEXTURE = 0x05000000,
    LEY_ID_RENDER_SURFACE = 0x06000000,
    LEY_ID_SURFACE = 0x08000000,
    LEY_ID_MOTION_TABLE = 0x09000000,
    LEY_ID_WAVE = 0x0A000000,
    LEY_ID_ENVIRONMENT = 0x0D000000,
    LEY_ID_PALETTE_SET = 0x0F000000,
    LEY_ID_CLOTHING_TABLE = 0x10000000,
    LEY_ID_DEGRADE_TABLE = 0x11000000,
    LEY_ID_SCENE = 0x12000000,
    LEY_ID_SOUND_TABLE = 0x20000000,
    LEY_ID_ID_MAP = 0x25000000,
    LEY_ID_COMBAT_TABLE = 0x30000000,
    LEY_ID_PARTICLE_EMITTER = 0x32000000,
    LEY_ID_PHYSICS_SCRIPT = 0x33000000,
    LEY_ID_SCRIPT_TABLE = 0x34000000,
    LEY_ID_FONT = 0x40000000,
};

static inline uint32_t ley_id_type(uint32_t id)
{
    return id & 0xFF000000u;
}

/* Records of which there is one. */
enum {
    LEY_ID_CHARGEN = 0x0E000002,
    LEY_ID_VITAL_TABLE = 0x0E000003,
    LEY_ID_SKILL_TABLE = 0x0E000004,
    LEY_ID_POSE_TABLE = 0x0E000007,
    LEY_ID_SPELL_TABLE = 0x0E00000E,
    LEY_ID_COMPONENT_TABLE = 0x0E00000F,
    LEY_ID_XP_TABLE = 0x0E000018,
    LEY_ID_CONTRACT_TABLE = 0x0E00001D,
    LEY_ID_REGION = 0x13000000,
    LEY_ID_TITLE_NAMES = 0x22000041,
    LEY_ID_STRING_TABLE = 0x23000000, /* in the language file */
    LEY_ID_MENU_STRINGS = 0x23000002,
    LEY_ID_TITLE_STRINGS = 0x2300000E,
    LEY_ID_MATERIALS = 0x27000000,         /* a ley_id_map, of names and of salvage's classes */
    LEY_ID_COMPONENT_CLASSES = 0x27000002, /* a ley_id_map */
};
#define LEY_ID_ITERATION 0xFFFF0001u /* in every file */

/* In the cell file, an id is a landblock's with one of these low words. */
enum {
    LEY_ID_FIRST_ENV_CELL = 0x0100,
    LEY_ID_LAST_ENV_CELL = 0xFFFD,
    LEY_ID_LANDBLOCK_INFO = 0xFFFE,
    LEY_ID_LANDBLOCK = 0xFFFF,
};

/* Which versions of the data a file holds. The data-version exchange sends it as it is. */
typedef struct {
    uint32_t id;
    uint32_t total;
    int32_t *words; /* a run is its negated length, then its first version: -2072, 1 */
    uint32_t word_count;
} ley_iteration;

/* The struct for record `id` of a file of this kind, wholly in `arena`. NULL if the type is unknown
 * or the bytes are not exactly one such record; `error` then names the record and the fault. */
void *ley_record_decode(ley_dat_kind file, uint32_t id, ley_bytes content, ley_arena *arena,
                        ley_error *error);
/* Appends the bytes of any record struct. */
bool ley_record_encode(ley_dat_kind file, const void *record, ley_buffer *out, ley_error *error);
