ley_room(session
  SOURCES party.c recording.c replay.c
  USES ley_game
  HIDES dep::zlib)
# The code that decides a game's state: a recording replays exactly only where this is the same.
ley_source_digest(ley_session ley_game_version base assets net physics client/game)
