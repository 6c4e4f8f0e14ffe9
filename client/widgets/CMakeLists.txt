ley_room(widgets
  SOURCES controls.c editor.c field.c gui.c items.c labels.c layout.c paint.c places.c popups.c touch.c
          windows.c
  USES ley_render
  HIDES dep::stb)
