ley_room(settings
  SOURCES document.c logins.c settings.c
  USES ley_base
  HIDES dep::inih)
