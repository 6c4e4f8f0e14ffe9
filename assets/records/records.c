/* Which struct an id means, and the one way in and out for all of them. */
#include "layout.h"

typedef struct {
    uint32_t first, last;
    const ley_record_type *type;
} id_range;

enum { LAST_FONT = 0x40000FFF }; /* those above are of another format */

#define ALL_OF(type) type, (type) | 0xFFFFFF
#define ONLY(id) id, id

static const id_range portal_types[] = {
    {ALL_OF(LEY_ID_GFXOBJ), &ley_gfxobj_type},
    {ALL_OF(LEY_ID_SETUP), &ley_setup_type},
    {ALL_OF(LEY_ID_ANIMATION), &ley_animation_type},
    {ALL_OF(LEY_ID_PALETTE), &ley_palette_type},
    {ALL_OF(LEY_ID_SURFACE_TEXTURE), &ley_surface_texture_type},
    {ALL_OF(LEY_ID_RENDER_SURFACE), &ley_render_surface_type},
    {ALL_OF(LEY_ID_SURFACE), &ley_surface_type},
    {ALL_OF(LEY_ID_MOTION_TABLE), &ley_motion_table_type},
    {ALL_OF(LEY_ID_WAVE), &ley_wave_type},
    {ALL_OF(LEY_ID_ENVIRONMENT), &ley_environment_type},
    {ONLY(LEY_ID_CHARGEN), &ley_chargen_type},
    {ONLY(LEY_ID_VITAL_TABLE), &ley_vital_table_type},
    {ONLY(LEY_ID_SKILL_TABLE), &ley_skill_table_type},
    {ONLY(LEY_ID_POSE_TABLE), &ley_pose_table_type},
    {ONLY(LEY_ID_SPELL_TABLE), &ley_spell_table_type},
    {ONLY(LEY_ID_COMPONENT_TABLE), &ley_component_table_type},
    {ONLY(LEY_ID_XP_TABLE), &ley_xp_table_type},
    {ONLY(LEY_ID_CONTRACT_TABLE), &ley_contract_table_type},
    {ALL_OF(LEY_ID_PALETTE_SET), &ley_palette_set_type},
    {ALL_OF(LEY_ID_CLOTHING_TABLE), &ley_clothing_table_type},
    {ALL_OF(LEY_ID_DEGRADE_TABLE), &ley_degrade_table_type},
    {ALL_OF(LEY_ID_SCENE), &ley_scene_record_type},
    {ONLY(LEY_ID_REGION), &ley_region_type},
    {ALL_OF(LEY_ID_SOUND_TABLE), &ley_sound_table_type},
    {ONLY(LEY_ID_TITLE_NAMES), &ley_enum_names_type},
    {ONLY(LEY_ID_MENU_STRINGS), &ley_string_table_type},
    {ONLY(LEY_ID_TITLE_STRINGS), &ley_string_table_type},
    {ALL_OF(LEY_ID_ID_MAP), &ley_id_map_type},
    {ONLY(LEY_ID_MATERIALS), &ley_id_map_type},
    {ONLY(LEY_ID_COMPONENT_CLASSES), &ley_id_map_type},
    {ALL_OF(LEY_ID_COMBAT_TABLE), &ley_combat_table_type},
    {ALL_OF(LEY_ID_PARTICLE_EMITTER), &ley_particle_emitter_type},
    {ALL_OF(LEY_ID_PHYSICS_SCRIPT), &ley_physics_script_type},
    {ALL_OF(LEY_ID_SCRIPT_TABLE), &ley_script_table_type},
    {LEY_ID_FONT, LAST_FONT, &ley_font_type},
    {0},
};

/* By an id's low word. */
static const id_range cell_types[] = {
    {LEY_ID_FIRST_ENV_CELL, LEY_ID_LAST_ENV_CELL, &ley_env_cell_type},
    {ONLY(LEY_ID_LANDBLOCK_INFO), &ley_landblock_info_type},
    {ONLY(LEY_ID_LANDBLOCK), &ley_landblock_type},
    {0},
};

const ley_record_type *ley_record_type_of(ley_dat_kind file, uint32_t id)
{
    if (id == LEY_ID_ITERATION)
        return &ley_iteration_type;
    uint32_t key = file == LEY_DAT_CELL ? id & 0xFFFF : id;
    for (const id_range *row = file == LEY_DAT_CELL ? cell_types : portal_types; row->type; row++)
        if (key >= row->first && key <= row->last)
            return row->type;
    return NULL;
}

static const ley_record_type *type_of(ley_dat_kind file, uint32_t id, ley_error *error)
{
    const ley_record_type *type = ley_record_type_of(file, id);
    if (!type)
        ley_fail(error, "record %08X is of no known type", id);
    return type;
}

static bool pass_record(ley_codec *c, const ley_record_type *type, void *record, ley_error *error)
{
    /* The directory's id is the one that counts, so the record's copy of it is not kept. */
    uint32_t id = *(uint32_t *)record;
    if (type != &ley_surface_type && type != &ley_iteration_type)
        ley_hex32(c, "id", &(uint32_t){id});
    type->layout(c, record);
    ley_error why;
    return ley_codec_finish(c, &why) || ley_fail(error, "%s %08X: %s", type->name, id, why.message);
}

void *ley_record_read(ley_record_codec *reader, ley_dat_kind file, uint32_t id, ley_error *error)
{
    const ley_record_type *type = type_of(file, id, error);
    if (!type)
        return NULL;
    void *record = ley_arena_alloc(reader->codec.arena, 1, type->size);
    *(uint32_t *)record = id;
    return pass_record(&reader->codec, type, record, error) ? record : NULL;
}

void *ley_record_decode(ley_dat_kind file, uint32_t id, ley_bytes content, ley_arena *arena,
                        ley_error *error)
{
    return ley_record_read(&(ley_record_codec){.codec = ley_reader(content, arena)}, file, id,
                           error);
}

bool ley_record_encode(ley_dat_kind file, const void *record, ley_buffer *out, ley_error *error)
{
    const ley_record_type *type = type_of(file, *(const uint32_t *)record, error);
    ley_record_codec writer = {.codec = ley_writer(out)};
    return type && pass_record(&writer.codec, type, (void *)record, error);
}
