ley_test(canvas USES ley_render)
ley_test(daylight USES ley_render INSIDE render)

ley_test(picture SOURCES studio.c set.c USES ley_render dep::glad dep::sdl)
ley_test(streaming SOURCES studio.c set.c USES ley_render dep::glad dep::sdl)
target_link_libraries(streaming_test PRIVATE ley_test_allocations)
