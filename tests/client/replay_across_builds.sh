#!/bin/sh
# Each build records two minutes on a bad link, and the other must replay it exactly.
# Usage: replay_across_builds.sh LEYLINE OTHER_LEYLINE
set -eu
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
export XDG_CACHE_HOME="$scratch" XDG_STATE_HOME="$scratch"

cross() {
    "$1" --demo --headless --fast --loss 20 --script "$(dirname "$0")/wander.lua" --record "$scratch/game.ley"
    own=$("$1" replay "$scratch/game.ley" --headless)
    other=$("$2" replay "$scratch/game.ley" --headless)
    echo "$other"
    [ "$own" = "$other" ] && echo "$other" | grep -q '^replayed'
}

cross "$1" "$2"
cross "$2" "$1"
