add_library(ley_test_theatre STATIC theatre.c)
target_include_directories(ley_test_theatre PUBLIC ../../assets)
target_link_libraries(ley_test_theatre PUBLIC ley_assets_fixtures ley_view)
ley_strict(ley_test_theatre)

ley_test(cues USES ley_test_theatre ley_test_allocations)
ley_test(hooks USES ley_test_theatre)
ley_test(particles USES ley_test_theatre)
ley_test(environs USES ley_test_theatre)
