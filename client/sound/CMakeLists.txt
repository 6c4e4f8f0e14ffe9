ley_room(sound
  SOURCES speaker.c voices.c
  USES ley_assets
  HIDES dep::sdl dep::sdl_mixer)
