ley_test(limits SOURCES files.c floods.c secrets.c
  USES ley_test_booth ley_test_program ley_settings dep::zlib
  INSIDE client/app client/session net)
ley_wrap(limits ley_workers_submit)
