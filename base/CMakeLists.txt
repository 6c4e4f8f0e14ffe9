find_package(Threads REQUIRED)

ley_room(base
  SOURCES codec.c embedded.c error.c map.c memory.c os_posix.c position.c text.c workers.c
  USES dep::cglm m
  HIDES Threads::Threads)
