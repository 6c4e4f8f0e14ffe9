target_sources(ley_ui PRIVATE bindings.c browser.c characters.c front.c login.c menu.c options.c
                              places.c servers.c)
target_include_directories(ley_ui PUBLIC include)
target_link_libraries(ley_ui PUBLIC ley_settings)
