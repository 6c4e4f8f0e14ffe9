#!/bin/sh
# Installs a build, moves the result, and uses it as a stranger would: builds the example with CMake
# and with pkg-config, and has each find the player in the installed program's demo.
# Usage: installed.sh BUILD_FOLDER
set -eu
scratch=$(mktemp -d)
demo=""
trap '[ -z "$demo" ] || kill "$demo"; wait; rm -r "$scratch"' EXIT
export XDG_CACHE_HOME="$scratch" XDG_STATE_HOME="$scratch"
fail() {
    echo "$*" >&2
    exit 1
}

cmake --install "$1" --prefix "$scratch/first" >/dev/null
cd "$scratch"
mv first moved
prefix=$scratch/moved
examples=$prefix/share/leyline/examples
PKG_CONFIG_PATH=$(dirname "$(find "$prefix" -name leyline.pc)")
export PKG_CONFIG_PATH
cflags=$(pkg-config --cflags leyline)
libs=$(pkg-config --libs leyline)

"$prefix/bin/leyline" --demo --headless &
demo=$!

nm --extern-only --defined-only --just-symbols "$PKG_CONFIG_PATH/../libleyline.a" >symbols
grep -qx ley_party_create symbols
! grep -v '^ley_' symbols || fail "those symbols lack the prefix"

mkdir alone
for header in $(cd "$prefix/include" && find leyline -name '*.h'); do
    echo "#include <$header>" >"alone/$(echo "$header" | tr / _).c"
done
# shellcheck disable=SC2086 # the flags are meant to split into words
{
    cc -std=c11 -Wall -Wextra -Werror -fsyntax-only $cflags alone/*.c
    echo '#include <leyline/leyline.h>
          int main() { return ley_command_named("stop") != LEY_COMMAND_STOP; }' |
        c++ -Wall -Wextra -Werror -x c++ - $cflags $libs -o from_cpp
    cc "$examples/nearby.c" $cflags $libs -o by_pkg_config
}
./from_cpp
cmake -S "$examples" -B by_cmake -G Ninja -DCMAKE_PREFIX_PATH="$prefix" >/dev/null
cmake --build by_cmake >/dev/null
! ldd by_pkg_config by_cmake/nearby | grep 'libSDL\|libE\?GL' || fail "the library needs no window"

until server=$(sed -n 's/.*the server is //p' leyline/leyline.log | grep .); do
    kill -0 "$demo"
    sleep 0.1
done
./by_pkg_config "$server" first secret leyline/demo-* >first.txt &
first=$!
by_cmake/nearby "$server" second secret leyline/demo-* >second.txt
wait "$first"
cat first.txt
grep -q 'Wanderer (player)' first.txt
grep -q 'Wanderer (player)' second.txt

gzip -dc "$prefix/share/man/man6/leyline.6.gz" | tr -d \\\\ >manual
for row in '.B --screenshot FILE.png' '.SS demo-world' '.B --stress'; do
    grep -qxF -e "$row" manual || fail "the man page lacks $row"
done
