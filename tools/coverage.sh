#!/bin/sh
# Runs the tests of the C code and reports how much of it they reach. Run it as ./dev coverage.
set -eu
cd "$(dirname "$0")/.."
jobs=$(getconf _NPROCESSORS_ONLN)

# Forced inlining is undone, or each copy of a function would count its branches apart.
cmake -B build-coverage --log-level=WARNING -DCMAKE_BUILD_TYPE=Debug -DUNDERBOSS_TESTS=ON \
    -DCMAKE_C_FLAGS="--coverage -fprofile-update=prefer-atomic -Dalways_inline=unused" >&2
cmake --build build-coverage --parallel "$jobs" >&2
find build-coverage -name '*.gcda' -delete
# Tests that limit file sizes or change user would stop the counters from being written.
ctest --test-dir build-coverage --parallel "$jobs" --exclude-regex 'web\.|project\.|store\.disk' >&2

report() {
    echo "$1"
    shift
    gcovr --root . --print-summary --output /dev/null -j "$jobs" "$@" build-coverage
}

report "The core and the game" --filter 'src/(core|game)/' --fail-under-line 100 --fail-under-branch 95
report "The rest" --filter src/ --exclude 'src/(core|game)/' --fail-under-line 85
