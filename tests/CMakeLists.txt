add_library(ley_test_support STATIC support/support.c
  support/system_$<IF:$<BOOL:${WIN32}>,windows,posix>.c)
target_include_directories(ley_test_support PUBLIC support)
target_link_libraries(ley_test_support PUBLIC ley_base dep::cmocka)
target_compile_definitions(ley_test_support PRIVATE LEY_SHARED="${PROJECT_SOURCE_DIR}/../shared")
ley_strict(ley_test_support)

add_library(ley_test_allocations STATIC support/allocations.c)
target_link_libraries(ley_test_allocations PUBLIC ley_test_support)
target_link_options(ley_test_allocations INTERFACE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)
ley_strict(ley_test_allocations)

add_library(ley_test_pictures STATIC support/pictures.c)
target_link_libraries(ley_test_pictures PUBLIC ley_test_support PRIVATE dep::sdl dep::stb)
ley_strict(ley_test_pictures)

# Any command as one CTest test, kept out of the user's own folders. cmocka counts a skipped
# case as a pass, so a whole program skips by status 77 (see ley_need_shared).
function(ley_add_test name)
  add_test(NAME ${name} COMMAND ${ARGN})
  set(home ${PROJECT_BINARY_DIR}/home)
  set_tests_properties(${name} PROPERTIES
    SKIP_RETURN_CODE 77
    ENVIRONMENT "XDG_CONFIG_HOME=${home}/config;XDG_DATA_HOME=${home}/data;XDG_CACHE_HOME=${home}/cache;XDG_STATE_HOME=${home}/state")
  # The leak checker guesses the size of a loaded driver's thread-local storage, and crashes when
  # the heap's layout makes it guess wrongly. It finds leaks as well without.
  set_property(TEST ${name} APPEND PROPERTY ENVIRONMENT ASAN_OPTIONS=intercept_tls_get_addr=0)
endfunction()

# One cmocka program, from NAME_test.c and any SOURCES, as one CTest test. INSIDE names rooms whose
# private headers it may include, and UNDER a command that runs it.
function(ley_test name)
  cmake_parse_arguments(ARG "" "" "SOURCES;USES;INSIDE;UNDER" ${ARGN})
  add_executable(${name}_test ${name}_test.c ${ARG_SOURCES})
  target_link_libraries(${name}_test PRIVATE ley_test_support ${ARG_USES})
  list(TRANSFORM ARG_INSIDE PREPEND ${PROJECT_SOURCE_DIR}/)
  target_include_directories(${name}_test PRIVATE ${ARG_INSIDE})
  ley_strict(${name}_test)
  ley_add_test(${name} ${ARG_UNDER} ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:${name}_test>)
endfunction()

add_subdirectory(base)
add_subdirectory(assets)
add_subdirectory(net)
add_subdirectory(physics)
add_subdirectory(render)
add_subdirectory(demo/world)
add_subdirectory(demo/server)
add_subdirectory(client)
add_subdirectory(bench)
add_subdirectory(nights)
if(NOT WIN32)
  add_subdirectory(library) # it is installed on Linux only
  add_subdirectory(fuzz)    # these two are capped by POSIX's timers and resource limits
  add_subdirectory(limits)
endif()
