ley_room(script
  SOURCES camera.c character.c native.c object.c script.c
  USES ley_session ley_view ley_render dep::lua)
ley_embed(ley_script ley_script_files prelude.lua)
