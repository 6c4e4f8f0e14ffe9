ley_room(view
  SOURCES camera.c names.c overlay.c view.c
          effects/ambience.c effects/emitter.c effects/environs.c effects/hooks.c
          effects/performer.c effects/portal_space.c effects/show.c effects/troupe.c
  USES ley_game ley_render ley_sound)
