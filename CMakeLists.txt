cmake_minimum_required(VERSION 3.21)
project(leyline VERSION 0.1.0 LANGUAGES C)

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")

include(CTest)
include(cmake/rooms.cmake)

add_subdirectory(third_party)
add_subdirectory(base)
add_subdirectory(assets)
add_subdirectory(net)
add_subdirectory(physics)
add_subdirectory(render)
add_subdirectory(demo/world)
add_subdirectory(demo/server)
add_subdirectory(client)

if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
