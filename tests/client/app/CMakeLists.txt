ley_test(failures USES ley_test_table ley_test_program)
ley_test(explore USES ley_test_table ley_test_program INSIDE client/app)
ley_test(pak USES ley_test_table ley_test_program)
ley_add_test(no_opengl ${CMAKE_CURRENT_SOURCE_DIR}/no_opengl.sh $<TARGET_FILE:leyline>)
ley_add_test(window xvfb-run --auto-servernum
  ${CMAKE_CURRENT_SOURCE_DIR}/window.sh $<TARGET_FILE:leyline>)
ley_add_test(replay_keys xvfb-run --auto-servernum
  ${CMAKE_CURRENT_SOURCE_DIR}/replay_keys.sh $<TARGET_FILE:leyline>)
# Given a display and no session bus, libdbus tries to launch one for SDL, and leaks when it cannot.
set_property(TEST window replay_keys APPEND PROPERTY ENVIRONMENT DBUS_SESSION_BUS_ADDRESS=disabled:)
