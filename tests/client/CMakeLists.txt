add_library(ley_test_program STATIC program.c)
target_include_directories(ley_test_program PUBLIC .)
target_link_libraries(ley_test_program PUBLIC ley_test_support ley_app)
target_compile_definitions(ley_test_program
  PUBLIC LEY_SOURCE="${PROJECT_SOURCE_DIR}"
  PRIVATE LEY_TEST_CACHE="${CMAKE_CURRENT_BINARY_DIR}/cache")
ley_strict(ley_test_program)

# Sends a test's calls of each named function to its LEY_WRAP.
function(ley_wrap test)
  list(TRANSFORM ARGN PREPEND LINKER:--wrap=)
  target_link_options(${test}_test PRIVATE ${ARGN})
endfunction()

add_library(ley_test_table STATIC puppet.c table.c)
target_include_directories(ley_test_table PUBLIC .)
target_link_libraries(ley_test_table PUBLIC ley_test_support ley_session ley_server ley_demo_world)
ley_strict(ley_test_table)

add_subdirectory(game)
add_subdirectory(session)
add_subdirectory(settings)
add_subdirectory(sound)
add_subdirectory(view)
add_subdirectory(ui)
add_subdirectory(app)

add_subdirectory(script)
add_subdirectory(gates)

add_subdirectory(lobby)
add_subdirectory(sheet)
add_subdirectory(things)
add_subdirectory(combat)
add_subdirectory(talk)
add_subdirectory(society)
add_subdirectory(pastimes)
add_subdirectory(patches)
