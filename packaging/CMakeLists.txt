# What `cmake --install` puts on a Linux system beside the library, and the packages made of it all.
set(manual ${CMAKE_CURRENT_BINARY_DIR}/leyline.6.gz)
add_custom_command(OUTPUT ${manual}
  COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:leyline> -DVERSION=${PROJECT_VERSION}
          -P ${CMAKE_CURRENT_SOURCE_DIR}/manual.cmake
  COMMAND gzip -9nf leyline.6
  DEPENDS leyline manual.cmake
  VERBATIM)
# Everything that installing needs, without the tests.
add_custom_target(installable ALL DEPENDS leyline ley_library ${manual})

install(TARGETS leyline)
install(FILES ${manual} DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES leyline.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES leyline.png DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/256x256/apps)
install(FILES leyline.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES NOTICES.txt ../README.md TYPE DOC)
install(DIRECTORY ../docs TYPE DOC)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_VENDOR Leyline)
set(CPACK_PACKAGE_CONTACT Leyline)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "client for Asheron's Call on ACE servers")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_SOURCE_DIR}/build/packages)
set(CPACK_PACKAGE_FILE_NAME leyline-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "A graphical client, with a small demo world of its own, and a C library for\n\
programs that play with no window. No game data is included, and Leyline is\n\
not affiliated with the game's owners.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# SDL loads these while it runs, so no tool sees them: GLX for X11, EGL for Wayland and --offscreen.
# Nor does one see that we read a member that SDL 2.26 added to the wheel's event.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libegl1, libgl1-mesa-dri, libsdl2-2.0-0 (>= 2.26)")
# To build against the library.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "pkgconf, libcglm-dev, libpcap-dev, libstb-dev, zlib1g-dev")
include(CPack)
