/* What the records' layouts share: codec.h's fields as DAT files use them. A field that is worked
 * out from others (a count, a flag word) is passed through a local, so that writing never changes
 * the struct. */
#pragma once

#include <leyline/codec.h>
#include <leyline/records.h>

/* What each record's source file defines, and what the table in records.c lists. */
typedef struct {
    const char *name;
    size_t size;
    void (*layout)(ley_codec *c, void *record); /* of what follows the id */
} ley_record_type;

extern const ley_record_type ley_iteration_type, ley_gfxobj_type, ley_setup_type,
    ley_animation_type, ley_palette_type, ley_surface_texture_type, ley_render_surface_type,
    ley_surface_type, ley_motion_table_type, ley_environment_type, ley_chargen_type,
    ley_vital_table_type, ley_skill_table_type, ley_spell_table_type, ley_xp_table_type,
    ley_palette_set_type, ley_clothing_table_type, ley_degrade_table_type, ley_scene_record_type,
    ley_region_type, ley_combat_table_type, ley_landblock_type, ley_landblock_info_type,
    ley_env_cell_type, ley_wave_type, ley_sound_table_type, ley_particle_emitter_type,
    ley_physics_script_type, ley_script_table_type, ley_id_map_type, ley_font_type,
    ley_pose_table_type, ley_component_table_type, ley_contract_table_type, ley_enum_names_type,
    ley_string_table_type;

/* NULL if we do not read records of this id. */
const ley_record_type *ley_record_type_of(ley_dat_kind file, uint32_t id);

typedef LEY_ARRAY(uint32_t) ley_ids;

/* Every layout's codec is the start of one of these. */
typedef struct {
    ley_codec codec;
    ley_ids *references; /* unless NULL, gathers the portal file's records that are named */
} ley_record_codec;

/* ley_record_decode, through a reader that the caller has set up. */
void *ley_record_read(ley_record_codec *reader, ley_dat_kind file, uint32_t id, ley_error *error);

/* The commonest fields are inline, and these are their long ways. */
void ley_dat_gather(ley_codec *c, uint32_t id);
void ley_dat_keep_finite(const ley_codec *c, float *values, size_t count);
void ley_dat_narrow(ley_codec *c, const char *name, uint32_t *value, size_t size);

/* The id of a record that ought to be in the portal file, or 0. */
static inline void ley_dat_refer(ley_codec *c, uint32_t id)
{
    if (!LEY_SHORT_WAY(!((ley_record_codec *)c)->references))
        ley_dat_gather(c, id);
}

static inline void ley_dat_reference(ley_codec *c, const char *name, uint32_t *id)
{
    ley_hex32(c, name, id);
    ley_dat_refer(c, *id);
}

void ley_dat_packed_reference(ley_codec *c, const char *name, uint32_t *id, uint32_t type);

/* Numbers that read as 0 unless they are finite. If a sum is finite, so are its terms. */
static inline void ley_dat_float(ley_codec *c, const char *name, float *value)
{
    ley_f32(c, name, value);
    if (!LEY_SHORT_WAY(isfinite(*value)))
        ley_dat_keep_finite(c, value, 1);
}

static inline void ley_dat_vec3(ley_codec *c, const char *name, vec3s *value)
{
    ley_vec3(c, name, value);
    if (!LEY_SHORT_WAY(isfinite(value->x + value->y + value->z)))
        ley_dat_keep_finite(c, value->raw, 3);
}

static inline void ley_dat_frame(ley_codec *c, ley_frame *frame)
{
    ley_frame_layout(c, frame);
    float *at = frame->origin.raw, *turn = frame->rotation.raw;
    if (LEY_SHORT_WAY(
            isfinite((at[0] + at[1] + at[2]) + (turn[0] + turn[1]) + (turn[2] + turn[3]))))
        return;
    ley_dat_keep_finite(c, at, 3);
    ley_dat_keep_finite(c, turn, 4);
}

void ley_dat_double(ley_codec *c, const char *name, double *value);
void ley_dat_position(ley_codec *c, ley_position *position);
void ley_dat_sphere(ley_codec *c, ley_sphere *sphere);
void ley_dat_bool(ley_codec *c, const char *name, bool *value); /* 4 bytes */

/* Reading: sets `value` to whether `flags` has `bit`. */
static inline void ley_dat_flag(ley_codec *c, bool *value, uint32_t flags, uint32_t bit)
{
    if (ley_reading(c))
        *value = flags & bit;
}

/* A number that is 32 bits wide in memory and narrower in the file. */
#define DAT_NARROW_FIELD(function, type)                                                           \
    static inline void function(ley_codec *c, const char *name, uint32_t *value)                   \
    {                                                                                              \
        type stored;                                                                               \
        if (ley_codec_copy(c, &stored, sizeof stored))                                             \
            *value = stored;                                                                       \
        else                                                                                       \
            ley_dat_narrow(c, name, value, sizeof stored);                                         \
    }
DAT_NARROW_FIELD(ley_dat_u8, uint8_t)
DAT_NARROW_FIELD(ley_dat_u16, uint16_t)

/* The length of a list: in 32 bits, or packed. */
void ley_dat_count(ley_codec *c, const char *name, uint32_t *count);
void ley_dat_packed_count(ley_codec *c, const char *name, uint32_t *count);
/* The length of a hash table, with a number of buckets that means nothing to us: 16 bits of each,
 * or a byte that chooses the buckets and then a packed length. */
void ley_dat_table_count(ley_codec *c, const char *name, uint32_t *count);
void ley_dat_packed_table_count(ley_codec *c, const char *name, uint32_t *count);

/* A list right after its length, which `count_field` passes. */
#define DAT_LIST(c, count_field, name, items, count, layout)                                       \
    do {                                                                                           \
        count_field(c, NULL, &(count));                                                            \
        LEY_LIST(c, name, items, count, layout);                                                   \
    } while (0)
#define DAT_VALUES(c, count_field, name, items, count, field)                                      \
    do {                                                                                           \
        count_field(c, NULL, &(count));                                                            \
        LEY_VALUES(c, name, items, count, field);                                                  \
    } while (0)

/* As LEY_LIST_DO for items that lie in memory as they do in the file, so that one copy reads them.
 */
#define DAT_FLAT_DO(c, name, items, count, statement)                                              \
    do {                                                                                           \
        if (ley_reading(c))                                                                        \
            (items) = ley_codec_items(c, name, count, sizeof *(items));                            \
        if (!ley_codec_copy(c, items, (count) * sizeof *(items)))                                  \
            LEY_ITEMS_DO(c, name, count, statement);                                               \
    } while (0)

/* Bytes and text, which reading copies to the arena. A string is as ley_string, a scrambled one has
 * each byte's nibbles swapped, and a packed one has a packed length and no padding. */
void ley_dat_blob(ley_codec *c, const char *name, ley_bytes *bytes, size_t size);
void ley_dat_scrambled_string(ley_codec *c, const char *name, ley_text *text);
void ley_dat_string(ley_codec *c, const char *name, ley_text *text);
void ley_dat_packed_string(ley_codec *c, const char *name, ley_text *text);

/* Pieces of more than one record. */
void ley_dat_static_object(ley_codec *c, ley_static_object *object);
void ley_dat_mapped_name(ley_codec *c, ley_mapped_name *item);
void ley_dat_formula(ley_codec *c, ley_formula *formula);
void ley_dat_hook(ley_codec *c, ley_hook *hook);
void ley_dat_animation_frame(ley_codec *c, ley_animation_frame *frame, uint32_t part_count);
void ley_dat_appearance(ley_codec *c, ley_appearance *appearance);

/* The first of `count` structs whose first member, a uint32_t, is `key`; or NULL. */
const void *ley_dat_find_key(const void *items, uint32_t count, size_t item_size, uint32_t key);
#define DAT_FIND(items, count, key) ley_dat_find_key(items, count, sizeof *(items), key)
