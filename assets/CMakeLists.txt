ley_room(assets
  SOURCES geometry.c
  USES ley_base)
