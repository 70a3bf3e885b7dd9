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

# report NAME [GCOVR OPTION...] prints a summary, and leaves the details in a file.
# Assertions are left out, because a passing test never takes their failing branch.
report() {
    details=build-coverage/$1.txt
    shift
    echo "$details"
    gcovr --root . --print-summary --txt "$details" -j "$jobs" \
        --exclude-lines-by-pattern '.*ASSERT\(.*' "$@" build-coverage
}

report core-and-game --filter 'src/(core|library/game)/' --fail-under-line 100 --fail-under-branch 95
report the-rest --filter src/ --exclude 'src/(core|library/game)/' --fail-under-line 85
