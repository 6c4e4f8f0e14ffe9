add_subdirectory(game)
add_subdirectory(session)
add_subdirectory(view)
add_subdirectory(ui)
