#!/bin/sh
# Unpacks Debian's source of each library that the Windows build compiles, into
# build/windows-sources/NAME, once. It asks the mirrors that apt already uses, through a list and
# an index of its own, so it needs no root and leaves the system's configuration alone.
set -eu

store=$(cd "$(dirname "$0")/../.." && pwd)/build/windows-sources
work=$store/apt

own() {
    tool=$1
    shift
    "$tool" -o Dir::Etc::SourceList="$work/sources.list" -o Dir::Etc::SourceParts="$work/none" \
        -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work" \
        -o APT::Sandbox::User="$(id -un)" "$@"
}

read_index() {
    mkdir -p "$work/lists/partial" "$work/none"
    # shellcheck disable=SC2016 # these are apt's variables
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' \
        'Origin: Debian' 'Identifier: Packages' 'Component: main' | sort -u >"$work/sources.list"
    if [ ! -s "$work/sources.list" ]; then
        echo "apt knows of no Debian mirror. As root, run: apt-get update" >&2
        exit 1
    fi
    own apt-get -qq update
}

# The newest version that the mirror has: its index can be ahead of its files.
unpack() {
    for version in $(own apt-cache showsrc --only-source "$1" | sed -n 's/^Version: //p' | sort -Vru); do
        echo "Fetching the source of $1 $version" >&2
        if (cd "$work" && own apt-get -qq source --only-source "$1=$version" >/dev/null); then
            mv "$work/$1"-*/ "$store/$1"
            return
        fi
    done
    echo "Your Debian mirror has no source for $1." >&2
    exit 1
}

rm -rf "$work"
for name in cjson cmocka expat libpcap libsdl2 libsdl2-mixer lua5.4 newlib; do
    [ ! -d "$store/$name" ] || continue
    [ -d "$work" ] || read_index
    unpack "$name"
done
rm -rf "$work"
