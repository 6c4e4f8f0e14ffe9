find_package(Threads REQUIRED)

ley_room(assets
  SOURCES
    assets.c block.c dat.c dat_format.c dat_writer.c icon.c looks.c mesh.c patches.c pixels.c
    pose.c recipe.c scenery.c terrain.c
    check/batch.c check/census.c check/check.c check/findings.c check/known_values.c
    pak/bake.c pak/format.c pak/read.c
    records/animation.c records/appearance.c records/bsp.c records/chargen.c
    records/clothing_table.c records/combat_table.c records/component_table.c
    records/contract_table.c records/degrade_table.c records/env_cell.c records/environment.c
    records/font.c records/formula.c records/geometry.c records/gfxobj.c records/hook.c
    records/id_map.c records/iteration.c records/landblock.c records/landblock_info.c
    records/layout.c records/motion_table.c records/palette.c records/palette_set.c
    records/particle_emitter.c records/physics_script.c records/pose_table.c records/records.c
    records/region.c records/render_surface.c records/scene.c records/script_table.c records/setup.c
    records/skill_table.c records/sound_table.c records/spell_table.c
    records/strings.c records/surface.c
    records/surface_texture.c records/vital_table.c records/wave.c records/xp_table.c
  USES ley_base
  HIDES dep::stb dep::zlib Threads::Threads)
# The code that decides what is in a pak, which is good only while this is the same.
ley_source_digest(ley_assets ley_assets_version base assets)
