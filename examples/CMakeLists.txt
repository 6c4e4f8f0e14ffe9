# A project of its own, which uses an installed Leyline.
cmake_minimum_required(VERSION 3.21)
project(nearby LANGUAGES C)

find_package(leyline 0.1 REQUIRED)

add_executable(nearby nearby.c)
target_link_libraries(nearby PRIVATE leyline::leyline)
