#!/bin/sh
# The tests that start threads, under ThreadSanitizer, which needs a build of its own.
set -eu
cd "$(dirname "$0")/../.."
cmake --preset debug -B build/threads -DCMAKE_C_FLAGS="-O1 -fsanitize=thread" >/dev/null
cmake --build build/threads --target nights_test base_test store_test speaker_test
# The software rasteriser is not built for the sanitizer, so it is kept to the caller's thread.
export LP_NUM_THREADS=0 MESA_SHADER_CACHE_DISABLE=true
ctest --test-dir build/threads --output-on-failure -R '^(base|store|speaker)$'
exec build/threads/tests/nights/nights_test threads
