#!/bin/sh
# With no display, no OpenGL or too old a one, the program says so in one line.
# Usage: no_opengl.sh LEYLINE
set -u
leyline=$1
# Mesa itself leaks when it gives up half-way.
export ASAN_OPTIONS=detect_leaks=0

# expect PATTERN COMMAND...
expect() {
    pattern=$1
    shift
    said=$("$@" 2>&1)
    status=$?
    echo "$said"
    [ "$status" -eq 1 ] && [ "$(echo "$said" | wc -l)" -eq 1 ] && echo "$said" | grep -q "$pattern" || exit 1
}

expect "no display.*--offscreen" env -u DISPLAY -u WAYLAND_DISPLAY -u SDL_VIDEODRIVER XDG_RUNTIME_DIR=/nonexistent "$leyline" --demo
expect "OpenGL 3.3 is not available.*driver" env SDL_VIDEO_EGL_DRIVER=/nonexistent __EGL_VENDOR_LIBRARY_FILENAMES=/nonexistent "$leyline" --demo --offscreen
expect "OpenGL 3.3.*driver" env MESA_GL_VERSION_OVERRIDE=2.1 "$leyline" --demo --offscreen
