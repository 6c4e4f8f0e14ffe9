add_library(ley_fuzz OBJECT
  bypass.c fields.c mutate.c onlooker.c play.c steps.c targets.c world.c
  files.c game.c link.c records.c recording.c stories.c)
target_link_libraries(ley_fuzz PUBLIC
  ley_test_table ley_assets_fixtures ley_script ley_ui dep::zlib)
target_include_directories(ley_fuzz PUBLIC ../assets)
foreach(room assets client/game client/script client/session net)
  target_include_directories(ley_fuzz PRIVATE ${PROJECT_SOURCE_DIR}/${room})
endforeach()
target_compile_definitions(ley_fuzz PUBLIC
  LEY_TESTS="${PROJECT_SOURCE_DIR}/tests" LEY_FUZZ_WORLD="${CMAKE_CURRENT_BINARY_DIR}/world")
ley_strict(ley_fuzz)

set(wrapped
  crc32_z fsync ley_packet_read ley_keys_check ley_game_hash ley_recording_dats
  ley_pak_header_for ley_file_map ley_file_unmap ley_grounds_create ley_grounds_destroy
  ley_assets_animation ley_assets_environment ley_assets_gfxobj ley_assets_motion_table
  ley_assets_setup ley_assets_solid
  ley_arena_extend ley_arena_copy ley_arena_reset ley_arena_free
  ley_party_count ley_party_member ley_session_game ley_session_failure)
list(TRANSFORM wrapped PREPEND LINKER:--wrap=)
target_link_options(ley_fuzz INTERFACE ${wrapped})

ley_test(fuzz USES ley_fuzz)

if(LEY_LIBFUZZER)
  target_compile_options(ley_fuzz PRIVATE -fno-sanitize=fuzzer-no-link) # only the product guides
  add_executable(fuzzer fuzzer.c)
  target_link_libraries(fuzzer PRIVATE ley_fuzz)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
