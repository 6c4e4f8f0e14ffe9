ley_room(demo_world
  SOURCES
    kit/biped.c kit/bsp.c kit/card.c kit/face.c kit/model.c kit/motions.c kit/paint.c kit/rooms.c
    kit/shapes.c kit/sound.c kit/workshop.c
    stress/art.c stress/mainland.c stress/maze.c stress/outfits.c
    classes/arms.c classes/classes.c classes/fixtures.c classes/folk.c classes/goods.c classes/sql.c
    icons/glyphs.c icons/icons.c
    motions/fighting.c motions/gaits.c motions/gestures.c motions/studio.c
    rules/chargen.c rules/components.c rules/names.c rules/skills.c rules/spells.c
    creatures.c designs.c door.c dungeon.c effects.c faces.c furniture.c garments.c ground.c houses.c
    human.c interface.c island.c landmarks.c looks.c materials.c patch.c plan.c region.c sky.c
    sounds.c things.c town.c village.c wares.c woods.c world.c
  USES ley_base
  HIDES ley_assets ley_physics)

# An optimising compiler works out sinf() of a constant more exactly than the C library does, and
# the world must have the same bytes in every build type.
target_compile_options(ley_demo_world PRIVATE -frounding-math)
