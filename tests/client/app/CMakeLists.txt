ley_test(failures USES ley_test_table ley_test_program)
ley_test(explore USES ley_test_pictures ley_test_table ley_test_program INSIDE client/app)
ley_test(pak USES ley_test_table ley_test_program)
ley_test(front USES ley_test_table ley_test_program ley_test_ui ley_view ley_sound INSIDE client/app)

if(WIN32) # the rest are shell scripts, or work an X server through xdotool
  return()
endif()
ley_test(sitting SOURCES hands.c USES ley_test_table ley_test_program ley_ui dep::sdl
  UNDER xvfb-run --auto-servernum)
ley_wrap(sitting ley_address_resolve ley_renderer_create
  ley_party_step ley_ui_create ley_ui_draw SDL_GetWindowSize SDL_PumpEvents)
ley_test(newcomer SOURCES hands.c USES ley_test_program ley_ui dep::sdl
  UNDER xvfb-run --auto-servernum)
ley_wrap(newcomer ley_clock_now ley_canvas_clear ley_ui_create ley_ui_draw SDL_GetWindowSize)
ley_add_test(no_opengl ${CMAKE_CURRENT_SOURCE_DIR}/no_opengl.sh $<TARGET_FILE:leyline>)
ley_add_test(window xvfb-run --auto-servernum
  ${CMAKE_CURRENT_SOURCE_DIR}/window.sh $<TARGET_FILE:leyline>)
ley_add_test(replay_keys xvfb-run --auto-servernum
  ${CMAKE_CURRENT_SOURCE_DIR}/replay_keys.sh $<TARGET_FILE:leyline>)
# Given a display and no session bus, libdbus tries to launch one for SDL, and leaks when it cannot.
set_property(TEST newcomer sitting window replay_keys APPEND PROPERTY
  ENVIRONMENT DBUS_SESSION_BUS_ADDRESS=disabled:)
