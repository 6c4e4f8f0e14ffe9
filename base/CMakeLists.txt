find_package(Threads REQUIRED)

ley_room(base
  SOURCES codec.c embedded.c error.c map.c memory.c os.c position.c text.c workers.c
  USES dep::cglm m
  HIDES Threads::Threads)

if(WIN32)
  target_sources(ley_base PRIVATE os_windows.c terminal_windows.c text_windows.c)
  # Linked into every program: the manifest makes every path and argument UTF-8, and CRT_noglob.o
  # leaves a password with a * in it alone.
  target_link_libraries(ley_base INTERFACE $<TARGET_OBJECTS:ley_resources> -l:CRT_noglob.o)
  target_link_libraries(ley_base PUBLIC dep::maths)
  target_compile_definitions(ley_base PUBLIC _FILE_OFFSET_BITS=64 _POSIX_THREAD_SAFE_FUNCTIONS)
else()
  target_sources(ley_base PRIVATE os_posix.c text_posix.c)
endif()
