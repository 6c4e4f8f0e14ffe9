/* A folder of DAT files, and the records decoded from it so far. Every function but
 * ley_assets_close may be called from any thread, so one of these serves a whole process. */
#pragma once

#include <leyline/records.h>

typedef struct ley_assets ley_assets;

/* Finds the files by name in any letter case; only the highres one may be absent. */
ley_assets *ley_assets_open(const char *folder, ley_error *error);
/* Every ley_block must have been released. NULL is allowed. */
void ley_assets_close(ley_assets *assets);

/* Never NULL: opening checks it. */
const ley_region *ley_assets_region(const ley_assets *assets);
/* Never NULL: it is empty, with a total of 0, if the file or its record is absent. */
const ley_iteration *ley_assets_iteration(const ley_assets *assets, ley_dat_kind file);
/* Tells one set of DATs from another without reading them through. The highres file, which changes
 * nothing but looks, has no part in it. */
uint64_t ley_assets_fingerprint(const ley_assets *assets);

/* A record is decoded when first asked for, and then lasts unchanged until the assets are closed;
 * asking again allocates nothing. The result is NULL for id 0, and NULL and logged once for an id
 * of another type or a record that is missing or bad. */
const ley_gfxobj *ley_assets_gfxobj(ley_assets *assets, uint32_t id);
/* A GfxObj's physics polygons and tree, which are all that may be read of the result. NULL if it
 * has none. */
const ley_geometry *ley_assets_solid(ley_assets *assets, uint32_t id);
/* Takes any model: a GfxObj's id gives a Setup with that id and that one part. */
const ley_setup *ley_assets_setup(ley_assets *assets, uint32_t id);
const ley_degrade_table *ley_assets_degrade_table(ley_assets *assets, uint32_t id);
const ley_animation *ley_assets_animation(ley_assets *assets, uint32_t id);
const ley_motion_table *ley_assets_motion_table(ley_assets *assets, uint32_t id);
const ley_surface *ley_assets_surface(ley_assets *assets, uint32_t id);
const ley_surface_texture *ley_assets_surface_texture(ley_assets *assets, uint32_t id);
const ley_palette *ley_assets_palette(ley_assets *assets, uint32_t id);
const ley_palette_set *ley_assets_palette_set(ley_assets *assets, uint32_t id);
const ley_clothing_table *ley_assets_clothing_table(ley_assets *assets, uint32_t id);
const ley_environment *ley_assets_environment(ley_assets *assets, uint32_t id);
const ley_scene_record *ley_assets_scene(ley_assets *assets, uint32_t id);
const ley_combat_table *ley_assets_combat_table(ley_assets *assets, uint32_t id);
const ley_wave *ley_assets_wave(ley_assets *assets, uint32_t id);
const ley_sound_table *ley_assets_sound_table(ley_assets *assets, uint32_t id);
const ley_particle_emitter *ley_assets_particle_emitter(ley_assets *assets, uint32_t id);
const ley_physics_script *ley_assets_physics_script(ley_assets *assets, uint32_t id);
const ley_script_table *ley_assets_script_table(ley_assets *assets, uint32_t id);
const ley_id_map *ley_assets_id_map(ley_assets *assets, uint32_t id);
const ley_chargen *ley_assets_chargen(ley_assets *assets);
const ley_vital_table *ley_assets_vital_table(ley_assets *assets);
const ley_skill_table *ley_assets_skill_table(ley_assets *assets);
const ley_spell_table *ley_assets_spell_table(ley_assets *assets);
const ley_xp_table *ley_assets_xp_table(ley_assets *assets);
const ley_pose_table *ley_assets_pose_table(ley_assets *assets);
const ley_component_table *ley_assets_component_table(ley_assets *assets);
/* The weenie class of each component. */
const ley_id_map *ley_assets_component_classes(ley_assets *assets);
const ley_enum_names *ley_assets_title_names(ley_assets *assets);
const ley_string_table *ley_assets_title_strings(ley_assets *assets);
/* The words of retail's first screens, which describe heritages, professions and towns. */
const ley_string_table *ley_assets_menu_strings(ley_assets *assets);
const ley_contract_table *ley_assets_contract_table(ley_assets *assets);

/* Images and the cell file's records are too many to keep: mesh.h and block.h load them with these,
 * into memory that ends sooner. The highres images count as part of the portal file. */

bool ley_assets_has(const ley_assets *assets, ley_dat_kind file, uint32_t id);
/* Decodes a record afresh. NULL if it is absent or empty, and NULL and logged if it is bad. */
void *ley_assets_load(const ley_assets *assets, ley_dat_kind file, uint32_t id, ley_arena *arena);
