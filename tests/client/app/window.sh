#!/bin/bash
# Presses real keys and clicks in a real window, while window.lua watches what they do. Each line that the
# script prints is an xdotool command, in which WINDOW is the window. Needs a display, such as
# xvfb-run's.
# Usage: window.sh LEYLINE
set -euo pipefail
export SDL_AUDIODRIVER=dummy

"$1" --demo --size 640x360 --range 1 --samples 0 --script "$(dirname "$0")/window.lua" | {
    read -r
    window=$(xdotool search --sync --name '^Leyline$')
    xdotool windowfocus --sync "$window"
    while read -r -a command; do
        echo "${command[*]}"
        xdotool "${command[@]/WINDOW/$window}"
    done
}
