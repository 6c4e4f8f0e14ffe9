#!/bin/sh
# Holds the sources that only Windows compiles to our warnings and linter, with no cross compiler:
# it needs just MinGW's headers (mingw-w64-common). Usage: lint.sh [CLANG_TIDY]
set -eu
cd "$(dirname "$0")/../.."

status=0
for file in base/*_windows.c net/socket.c packaging/windows/*.c tests/support/*_windows.c; do
    "${1:-clang-tidy}" --quiet "$file" -- --target=x86_64-w64-mingw32 -std=gnu17 \
        -Wall -Wextra -Wconversion -Wshadow -Wformat=2 -Wmissing-prototypes -Werror \
        -Ibase/include -Inet/include -DWIN32_LEAN_AND_MEAN \
        -nostdlibinc -idirafter /usr/share/mingw-w64/include -idirafter /usr/include || status=1
done
exit $status
