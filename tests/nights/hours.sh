#!/bin/sh
# Eight simulated hours of hunting, in the release build.
set -eu
cd "$(dirname "$0")/../.."
cmake --preset release >/dev/null
cmake --build --preset release --target nights_test
exec build/release/tests/nights/nights_test hours
