ley_room(server
  SOURCES appearance.c character.c chat.c commands.c creature.c crowd.c describe.c fight.c items.c
    lobby.c missile.c movement.c object.c player.c resident.c server.c sight.c use.c
  USES ley_assets
  HIDES ley_demo_world ley_net ley_physics)
