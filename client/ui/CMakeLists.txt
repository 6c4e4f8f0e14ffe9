ley_room(ui
  SOURCES chat_box.c hud.c
  USES ley_game ley_render)
