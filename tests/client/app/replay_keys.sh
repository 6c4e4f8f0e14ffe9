#!/bin/bash
# Presses replay's keys in a real window, and reads from its last line where they left it. Needs a
# display, such as xvfb-run's.
# Usage: replay_keys.sh LEYLINE
set -euo pipefail
leyline=$1
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

echo 'ley.wait(40)' >"$scratch/idle.lua"
"$leyline" --demo --headless --fast --script "$scratch/idle.lua" --record "$scratch/idle.ley"

"$leyline" replay "$scratch/idle.ley" --size 160x90 --range 1 --volume 0 >"$scratch/said" &
window=$(xdotool search --sync --onlyvisible --name '^Leyline$')
xdotool windowfocus --sync "$window"
# Paused, it goes to the start, on by 20 s, back by 10 s, and on by three frames of 1/30 s.
xdotool key space Home Right Right sleep 0.5 key Left period period period f sleep 0.5 key Escape
wait $!
cat "$scratch/said"
grep -q '^replayed 30[34] frames, 10.1 s' "$scratch/said"
