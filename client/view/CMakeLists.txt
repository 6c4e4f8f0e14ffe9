ley_room(view
  SOURCES camera.c names.c overlay.c view.c
  USES ley_game ley_render)
