ley_room(game
  SOURCES command.c cues.c decrees.c game.c grounds.c inbound.c objects.c player.c surroundings.c
    watch.c words.c
  USES ley_base ley_assets ley_net ley_physics)

foreach(family lobby sheet things combat talk society pastimes patches)
  add_subdirectory(${family})
endforeach()
