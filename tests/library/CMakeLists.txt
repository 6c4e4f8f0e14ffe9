# Only a release build is ever installed.
if(TARGET installable AND CMAKE_BUILD_TYPE STREQUAL Release)
  ley_add_test(installed ${CMAKE_CURRENT_SOURCE_DIR}/installed.sh ${PROJECT_BINARY_DIR})
endif()
