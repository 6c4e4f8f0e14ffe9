add_library(ley_test_booth STATIC booth.c)
target_include_directories(ley_test_booth PUBLIC .)
target_link_libraries(ley_test_booth PUBLIC ley_test_table ley_test_ui ley_view)
ley_strict(ley_test_booth)

ley_test(nights SOURCES pitfalls.c threads.c USES ley_test_booth ley_test_program dep::glad
  INSIDE client/game)
ley_wrap(nights ley_party_step SDL_PumpEvents ley_body_step ley_body_inspect ley_body_locate)
