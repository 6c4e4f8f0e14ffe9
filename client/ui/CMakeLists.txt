ley_room(ui
  SOURCES desk.c menu_bar.c notices.c
  USES ley_game ley_widgets)

foreach(family front lobby sheet things combat talk society pastimes)
  add_subdirectory(${family})
endforeach()
