#!/bin/sh
# tests/fuzz/run.sh [SECONDS [TARGET...]]
# Builds the fuzzers, gives each target that much CPU (600 s), and prints the lines that it covered.
# Each run carries on from the last. Logs and findings are left in build/fuzz/work.
set -eu

root=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=cmake/packages.sh
. "$root/cmake/packages.sh"
need_packages "$BUILD_PACKAGES clang libclang-rt-dev lld llvm"

seconds=${1-600}
[ $# -gt 1 ] || set -- "$seconds" link game dat records pak patches recording
shift

# The code that a target is aimed at, as a pattern for its paths.
aim_of() {
    case $1 in
    link) echo 'net/(link|packet|keys|inbox|tap)' ;;
    game) echo 'net/message|client/game/|physics/' ;;
    dat) echo 'assets/dat[.]c' ;;
    records) echo 'assets/(records/|block|mesh|pixels|recipe|scenery|terrain)|physics/collision/' ;;
    pak) echo 'assets/pak/(read|format)' ;;
    patches) echo 'assets/patches|client/game/patches/' ;;
    recording) echo 'client/session/(recording|replay)|net/capture' ;;
    esac
}

cd "$root"
cmake --preset fuzz >/dev/null
cmake --build build/fuzz --target fuzzer -- --quiet
fuzzer=$root/build/fuzz/tests/fuzz/fuzzer
work=$root/build/fuzz/work
mkdir -p "$work"
LLVM_PROFILE_FILE=$work/seeds.profraw "$fuzzer" --sow="$work"

status=0
for target; do
    # Leaks are looked for once, at the end. With this much code, the entropic schedule costs ten
    # times what the inputs do.
    if ! (cd "$work" && LLVM_PROFILE_FILE=$target.profraw "$fuzzer" --target="$target" \
        --seconds="$seconds" -max_len=100000 -detect_leaks=0 -malloc_limit_mb=300 \
        -entropic=0 -use_counters=0 -print_funcs=0 \
        -artifact_prefix="$target-" "$target" 2>"$target.log") ||
        grep -q 'runtime error' "$work/$target.log"; then
        echo "$target: FAILED; see $work/$target.log"
        status=1
        continue
    fi
    llvm-profdata merge -o "$work/$target.profdata" "$work/$target.profraw"
    llvm-cov report "$fuzzer" -instr-profile="$work/$target.profdata" >"$work/$target.coverage"
    awk -v aim="$(aim_of "$target")" '$1 ~ aim { lines += $8; missed += $9 }
        END { printf "  %.1f%% of %d lines\n", 100 - 100 * missed / lines, lines }' "$work/$target.coverage"
done
exit $status
