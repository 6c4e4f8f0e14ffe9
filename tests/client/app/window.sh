#!/bin/bash
# Presses real keys in a real window, while window.lua watches what they do. Each line that the
# script prints is an xdotool command. Needs a display, such as xvfb-run's.
# Usage: window.sh LEYLINE
set -euo pipefail

"$1" --demo --size 480x270 --script "$(dirname "$0")/window.lua" | {
    read -r
    xdotool search --sync --name '^Leyline$' windowfocus --sync
    while read -r -a command; do
        echo "${command[*]}"
        xdotool "${command[@]}"
    done
}
