ley_test(canvas USES ley_render)
ley_test(daylight USES ley_render INSIDE render)

ley_test(picture SOURCES studio.c set.c USES ley_render dep::glad dep::sdl)
ley_test(streaming SOURCES studio.c set.c USES ley_render dep::glad dep::sdl)
# Only our own calls are wrapped, not those inside the graphics driver.
target_link_options(streaming_test PRIVATE LINKER:--wrap=calloc,--wrap=realloc)
