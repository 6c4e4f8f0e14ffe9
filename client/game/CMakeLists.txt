ley_room(game
  SOURCES chat.c cues.c fitness.c game.c grounds.c inbound.c surroundings.c login.c new_character.c objects.c
          player.c refusals.c watch.c
  USES ley_base ley_assets ley_net ley_physics)
