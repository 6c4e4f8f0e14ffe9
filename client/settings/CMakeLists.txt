ley_room(settings
  SOURCES document.c logins.c server_list.c servers.c settings.c
  USES ley_base
  HIDES dep::expat)
