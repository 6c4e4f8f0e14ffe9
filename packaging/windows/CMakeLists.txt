# What makes leyline.exe a Windows program, and the zip.

# An icon file is a short header and then, as it is, a PNG of 256 x 256.
set(picture ${PROJECT_SOURCE_DIR}/packaging/leyline.png)
add_custom_command(OUTPUT leyline.ico
  COMMAND ${LEY_PYTHON} -c "import struct, sys; png = open(sys.argv[1], 'rb').read(); \
open('leyline.ico', 'wb').write(struct.pack('<3H4x2H2I', 0, 1, 1, 1, 32, len(png), 22) + png)"
    ${picture}
  DEPENDS ${picture}
  VERBATIM)
configure_file(leyline.rc.in leyline.rc @ONLY)
add_library(ley_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/leyline.rc)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/leyline.rc PROPERTIES OBJECT_DEPENDS
  "${CMAKE_CURRENT_BINARY_DIR}/leyline.ico;${CMAKE_CURRENT_SOURCE_DIR}/leyline.manifest")

set_target_properties(leyline PROPERTIES WIN32_EXECUTABLE ON)

add_executable(waiter waiter.c)
set_target_properties(waiter PROPERTIES
  OUTPUT_NAME leyline SUFFIX .com IMPORT_SUFFIX .com.a RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
ley_strict(waiter)

install(TARGETS leyline waiter DESTINATION .)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION .)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION .)

# Everything is inside the program, so its licences travel with it, as Debian records them.
foreach(source cjson expat libpcap libsdl2 libsdl2-mixer lua5.4 newlib)
  install(FILES ${PROJECT_SOURCE_DIR}/build/windows-sources/${source}/debian/copyright
    DESTINATION licences RENAME ${source}.txt)
endforeach()
install(FILES ../NOTICES.txt DESTINATION licences)
foreach(package gcc-mingw-w64-base libstb-dev libz-mingw-w64-dev mingw-w64-common)
  install(FILES /usr/share/doc/${package}/copyright DESTINATION licences RENAME ${package}.txt)
endforeach()

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_SOURCE_DIR}/build/packages)
set(CPACK_PACKAGE_FILE_NAME leyline-${PROJECT_VERSION}-windows)
set(CPACK_STRIP_FILES ON)
include(CPack)
