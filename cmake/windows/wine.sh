#!/bin/sh
# Runs a Windows program under Wine, in a prefix of the build's own unless WINEPREFIX names one.
set -eu
export WINEPREFIX="${WINEPREFIX:-$(cd "$(dirname "$0")/../.." && pwd)/build/wine}"
export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=" # no downloads, and no menu entries
export WINEDEBUG="${WINEDEBUG:--all}" LC_ALL=C.UTF-8

# Wine's services start apart from any test, or CTest would wait for them to close its output.
mkdir -p "$WINEPREFIX"
flock --close "$WINEPREFIX" sh -c '! wineserver -p10 || wineboot' >/dev/null 2>&1
exec wine "$@"
