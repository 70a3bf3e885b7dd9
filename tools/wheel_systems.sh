# shellcheck shell=sh
# The systems that get a wheel. Sourced by tools/wheels.sh and tests/wheels/check.sh, which set $work.

# A row gives conda-forge's name for the system, zig's, and the wheel's platform tag.
systems() {
    cat <<'TABLE'
linux-64      x86_64-linux-gnu.2.17  manylinux_2_17_x86_64
linux-aarch64 aarch64-linux-gnu.2.17 manylinux_2_17_aarch64
win-64        x86_64-windows-gnu     win_amd64
osx-arm64     aarch64-macos.11.0     macosx_11_0_arm64
osx-64        x86_64-macos.10.15     macosx_10_15_x86_64
TABLE
}

# for_each_system FUNCTION [SYSTEM...] calls the function with each row's three words, by default for
# every system.
# shellcheck disable=SC2046,SC2086 # The words are split on purpose.
for_each_system() {
    action=$1
    shift
    names=$(systems | cut -d ' ' -f 1 | xargs)
    [ $# -gt 0 ] || set -- $names
    for name; do
        row=$(systems | awk -v name="$name" '$1 == name')
        [ -n "$row" ] || { echo "dev: no system '$name': choose from $names" >&2 && exit 2; }
        "$action" $row
    done
}

# conda_install FOLDER ARGUMENT... installs packages into a folder, unless it holds just those already.
conda_install() {
    destination=${work:?}/$1
    shift
    [ "$(cat "$destination/complete" 2>/dev/null)" != "$*" ] || return 0
    command -v micromamba >/dev/null ||
        { echo "dev: the wheels need micromamba, to install zig and Python from conda-forge" >&2 && exit 1; }
    echo "dev: installing into $destination: $*" >&2
    rm -rf "$destination"
    micromamba create --quiet --yes --prefix "$destination" --channel conda-forge "$@" >&2
    echo "$*" >"$destination/complete"
}
