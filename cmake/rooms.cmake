# Compiles a target of ours strictly. Fused multiply-adds are off so that every build type
# computes the same floats, which exact replay depends on.
function(ley_strict target)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wconversion -Wshadow -Wformat=2 -Wmissing-prototypes -Werror -ffp-contract=off)
  if(MINGW) # whose isnan and isfinite set this off for any double
    target_compile_options(${target} PRIVATE -Wno-float-conversion)
  endif()
endfunction()

# Declares the room in this folder as the library ley_NAME. Only its include/ folder is visible to
# others, so a room can reach nothing but what it lists: USES for what its public headers need,
# HIDES for the rest.
function(ley_room name)
  cmake_parse_arguments(ARG "" "" "SOURCES;USES;HIDES" ${ARGN})
  add_library(ley_${name} STATIC ${ARG_SOURCES})
  target_include_directories(ley_${name} PUBLIC include PRIVATE .)
  target_link_libraries(ley_${name} PUBLIC ${ARG_USES} PRIVATE ${ARG_HIDES})
  ley_strict(ley_${name})
endfunction()

# Builds files into a target as `const ley_embedded_file NAME[]` (see leyline/embedded.h).
function(ley_embed target name)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${name}.c)
  set(script ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
  add_custom_command(OUTPUT ${source}
    COMMAND ${CMAKE_COMMAND} -DNAME=${name} "-DFILES=${ARGN}" -DOUTPUT=${source} -P ${script}
    DEPENDS ${ARGN} ${script}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    VERBATIM)
  target_sources(${target} PRIVATE ${source})
endfunction()

# Builds into a target `const char NAME[]`: a digest of the sources under the given folders of the
# project. It is the same for every build of the same code, and changes with any edit to it.
function(ley_source_digest target name)
  list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/)
  list(TRANSFORM ARGN APPEND "/*.[ch]")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${ARGN})
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${name}.c)
  set(script ${PROJECT_SOURCE_DIR}/cmake/digest.cmake)
  add_custom_command(OUTPUT ${source}
    COMMAND ${CMAKE_COMMAND} -DNAME=${name} "-DFILES=${files}" -DOUTPUT=${source} -P ${script}
    DEPENDS ${files} ${script}
    VERBATIM)
  target_sources(${target} PRIVATE ${source})
endfunction()
