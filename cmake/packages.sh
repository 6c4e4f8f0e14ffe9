# shellcheck shell=sh disable=SC2034
# The Debian 12 packages that Leyline needs, and installing them. Sourced by run and .ci/run.

BUILD_PACKAGES="gcc libc6-dev cmake ninja-build pkgconf python3-glad fonts-dejavu-core \
libsdl2-dev libcglm-dev libstb-dev zlib1g-dev libpcap-dev libcjson-dev liblua5.4-dev \
libexpat1-dev libsdl2-mixer-dev libcmocka-dev libgl1 libegl1 libgl1-mesa-dri"
PACKAGING_PACKAGES="dpkg-dev file"
WINDOWS_PACKAGES="cmake ninja-build python3-glad fonts-dejavu-core libcglm-dev libstb-dev dpkg-dev \
gcc-mingw-w64-x86-64-win32 libz-mingw-w64-dev"
TEST_PACKAGES="g++ xvfb xauth xdotool"
LINT_PACKAGES="git clang-format clang-tidy lua-check shellcheck mingw-w64-common"

# Installs whichever of a list of packages is missing. Without apt it can only name them.
need_packages() {
    if ! command -v apt-get >/dev/null; then
        [ -x "${root:?}/build/release/leyline" ] ||
            echo "This system has no apt. Install your own packages for these Debian ones: $1" >&2
        return 0
    fi
    missing=""
    for package in $1; do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
            missing="$missing $package"
    done
    [ -n "$missing" ] || return 0

    echo "Installing:$missing" >&2
    as_root=""
    [ "$(id -u)" -eq 0 ] || as_root=sudo
    # shellcheck disable=SC2086 # the lists are meant to split into words
    if ! { $as_root apt-get update -qq &&
        $as_root env DEBIAN_FRONTEND=noninteractive \
            apt-get install -y -qq --no-install-recommends $missing; } >&2; then
        echo "Could not install them. As root, run: apt-get install$missing" >&2
        return 1
    fi
}
