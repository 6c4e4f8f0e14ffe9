ley_room(app
  SOURCES app.c bake_command.c check_command.c dats.c dump.c events.c explore_command.c flight.c
          gate_command.c keeper.c logbook.c look.c lookup.c options.c pace.c place.c play_command.c profile.c
          progress.c replay_command.c screen.c search.c stage.c usher.c window.c
          bench/bench.c bench/card.c bench/characters.c bench/crowd.c bench/data.c bench/drawing.c
          bench/heap.c bench/start.c bench/sweeps.c bench/trial.c
  HIDES ley_session ley_sound ley_view ley_ui ley_script ley_gates ley_demo_world ley_server
        dep::cjson dep::sdl)
target_compile_definitions(ley_app PRIVATE LEY_VERSION="${PROJECT_VERSION}")
# Two minutes of play on a real ACE, in the demo world, for the benchmark to decode.
ley_embed(ley_app ley_bench_files bench/evening.pcap)
# The code that decides the demo world's bytes: its cached copy is good while this is the same.
ley_source_digest(ley_app ley_demo_version base assets demo/world)
# The benchmark counts allocations: see bench/heap.h.
target_link_options(ley_app INTERFACE
  LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free,--undefined=__wrap_malloc)
# Like a test, this part of the benchmark looks inside the room that it measures.
set_source_files_properties(bench/sweeps.c PROPERTIES
  INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR}/physics)

add_executable(leyline main.c)
target_link_libraries(leyline PRIVATE ley_app ley_base)
set_target_properties(leyline PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
ley_strict(leyline)
