ley_test(failures USES ley_test_table ley_test_program)
ley_test(explore USES ley_test_table ley_test_program INSIDE client/app)
ley_test(pak USES ley_test_table ley_test_program)
ley_add_test(no_opengl ${CMAKE_CURRENT_SOURCE_DIR}/no_opengl.sh $<TARGET_FILE:leyline>)
ley_add_test(window xvfb-run --auto-servernum
  ${CMAKE_CURRENT_SOURCE_DIR}/window.sh $<TARGET_FILE:leyline>)
ley_add_test(replay_keys xvfb-run --auto-servernum
  ${CMAKE_CURRENT_SOURCE_DIR}/replay_keys.sh $<TARGET_FILE:leyline>)
