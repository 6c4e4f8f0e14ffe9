ley_room(widgets
  SOURCES gui.c
  USES ley_render
  HIDES dep::stb)
