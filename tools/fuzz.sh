#!/bin/sh
# fuzz.sh BUILD_FOLDER [SECONDS [TARGET...]]: runs each libFuzzer target in turn. See ./dev fuzz.
# The corpus stays in the build folder, and so does any input that fails. Fix the bug, and copy that file
# into tests/fuzz/cases.
set -eu
sources=$(cd "$(dirname "$0")/../tests/fuzz" && pwd)
cd "$1"
seconds=${2:-300}
shift $(($# < 2 ? $# : 2))
[ $# -gt 0 ] || set -- "$sources"/cases/*
for target; do
    name=${target##*/}
    mkdir -p "corpus/$name"
    "tests/fuzz/fuzz_$name" -max_total_time="$seconds" -timeout=60 -max_len=4096 -verbosity=0 \
        -print_funcs=0 -print_final_stats=1 -dict="$sources/words.dict" -artifact_prefix="$name-" \
        "corpus/$name" "$sources/cases/$name"
done
