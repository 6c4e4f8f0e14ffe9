ley_test(sweep SOURCES yard.c USES ley_assets_fixtures ley_physics INSIDE physics)
ley_test(random_moves SOURCES island.c judge.c wander.c USES ley_physics ley_demo_world
  INSIDE physics)
ley_test(ace_vectors SOURCES island.c vectors.c USES ley_physics dep::zlib INSIDE physics)
target_compile_definitions(ace_vectors_test PRIVATE
  LEY_VECTOR_FILE="${CMAKE_CURRENT_SOURCE_DIR}/ace_vectors.bin.gz")
