# The windowless rooms as one installed library, libleyline.a. See docs/library.md.
include(CMakePackageConfigHelpers)

# What is listed here is promised to every later release, so a header is added only when a user
# needs it. The rest of each room's include/ is for the other rooms.
set(headers_of_base codec error memory position random text)
set(headers_of_assets
  assets block dat looks pose records terrain
  records/animation records/character records/effect records/geometry records/image
  records/interface records/land records/model records/region records/rules records/sound)
set(headers_of_net
  capture faults link socket tap
  message message_character message_chat message_combat message_examine message_group message_item
  message_login message_movement message_object message_pastime message_player message_retail
  message_social)
set(headers_of_physics entity ground motion physics)
set(headers_of_game
  appraisal book chess command contracts enchantments fight game grounds house input inventory
  lobby object preferences radar sheet society spells talk target vendor
  commands/combat commands/lobby commands/pastimes commands/sheet commands/society commands/talk
  commands/things)
set(headers_of_session party replay)

# What it links, by their pkg-config names.
set(LEY_LIBRARY_NEEDS "cglm libpcap stb zlib")

add_library(ley_library STATIC)
set_target_properties(ley_library PROPERTIES OUTPUT_NAME leyline LINKER_LANGUAGE C)
install(TARGETS ley_library)

set(LEY_INCLUDES "")
foreach(room base assets net physics game session)
  target_sources(ley_library PRIVATE $<TARGET_OBJECTS:ley_${room}>)
  get_target_property(folder ley_${room} SOURCE_DIR)
  foreach(header IN LISTS headers_of_${room})
    cmake_path(GET header PARENT_PATH subfolder)
    install(FILES ${folder}/include/leyline/${header}.h
      DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/leyline/${subfolder})
    string(APPEND LEY_INCLUDES "#include <leyline/${header}.h>\n")
  endforeach()
endforeach()

# Both packages find the rest from where they lie, so an installed tree can be moved.
set(generated ${PROJECT_BINARY_DIR}/library)
set(templates ${PROJECT_SOURCE_DIR}/packaging/library)
file(RELATIVE_PATH LEY_LIB_TO_INCLUDE ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
foreach(file leyline.h leyline.pc leyline-config.cmake)
  configure_file(${templates}/${file}.in ${generated}/${file} @ONLY)
endforeach()
write_basic_package_version_file(${generated}/leyline-config-version.cmake
  COMPATIBILITY AnyNewerVersion)

install(FILES ${generated}/leyline.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/leyline)
install(FILES ${generated}/leyline.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
install(FILES ${generated}/leyline-config.cmake ${generated}/leyline-config-version.cmake
  DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/leyline)
install(FILES examples/CMakeLists.txt examples/nearby.c
  DESTINATION ${CMAKE_INSTALL_DATADIR}/leyline/examples)

# Built here too, so that it is held to the same warnings and linter as the rest.
add_executable(nearby examples/nearby.c)
target_link_libraries(nearby PRIVATE ley_session)
ley_strict(nearby)
