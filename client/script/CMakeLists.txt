set(families lobby sheet things combat talk society pastimes)
list(TRANSFORM families APPEND .c OUTPUT_VARIABLE natives)
list(TRANSFORM families APPEND .lua OUTPUT_VARIABLE methods)

ley_room(script
  SOURCES camera.c character.c command.c native.c object.c script.c ${natives}
  USES ley_session ley_view ley_render dep::lua)
ley_embed(ley_script ley_script_files prelude.lua character.lua moving.lua ${methods})
