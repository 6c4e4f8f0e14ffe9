ley_test(canvas USES ley_render)
ley_test(daylight USES ley_render INSIDE render)

add_library(ley_test_studio STATIC studio.c set.c set_places.c set_sky.c)
target_link_libraries(ley_test_studio PUBLIC ley_test_pictures ley_render dep::glad dep::sdl)
ley_strict(ley_test_studio)

ley_test(picture USES ley_test_studio)
ley_test(models USES ley_test_studio)
ley_test(outdoors USES ley_test_studio)
ley_test(indoors USES ley_test_studio)
ley_test(streaming USES ley_test_studio ley_test_allocations)
ley_test(culling USES ley_test_studio ley_demo_world)

ley_test(screen USES ley_test_studio ley_app ley_session ley_view ley_ui INSIDE client/app)
target_link_options(screen_test PRIVATE
  LINKER:--wrap=SDL_GL_GetDrawableSize,--wrap=SDL_GetWindowFlags,--wrap=SDL_GL_SwapWindow)
