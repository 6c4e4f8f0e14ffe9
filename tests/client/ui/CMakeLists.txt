add_library(ley_test_ui STATIC rig.c)
target_include_directories(ley_test_ui PUBLIC .)
target_link_libraries(ley_test_ui PUBLIC ley_test_pictures ley_ui dep::sdl)
ley_strict(ley_test_ui)

ley_test(widgets USES ley_test_ui ley_test_table ley_test_allocations)
ley_test(desk USES ley_test_ui ley_test_table ley_test_allocations INSIDE client/ui)
