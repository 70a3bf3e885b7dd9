#!/bin/sh
# Checks the wheels in dist, and runs the package's tests on those that can be run here: Linux, ARM
# Linux under qemu, and Windows under Wine. Run it as ./dev check-wheels [SYSTEM...].
# It leaves build-wheels/SYSTEM/run-python, which starts that system's Python with the wheel installed.
set -eu
checkout=$(cd "$(dirname "$0")/../.." && pwd)
work=$checkout/build-wheels
cd "$work"
export UNDERBOSS_BUILD="$work/native" PYTHONDONTWRITEBYTECODE=1

# shellcheck source=tools/wheel_systems.sh
. "$checkout/tools/wheel_systems.sh"

# Gymnasium is pure Python, but conda-forge has a recent one only for some systems, so we copy it
# from build-python.
# The variables tell micromamba the versions of systems that it is not running on.
# install_python SITE_PACKAGES PACKAGE...
install_python() {
    site_packages=$prefix/$1
    shift
    CONDA_OVERRIDE_WIN=10 CONDA_OVERRIDE_GLIBC=2.34 conda_install "$system/tests" --platform "$system" \
        pip pytest numpy cloudpickle typing_extensions farama-notifications "$@"
    cp -r "$checkout"/build-python/lib/python3.10/site-packages/gymnasium* "$site_packages"
}

# write_script FILE reads the script's commands from standard input.
write_script() {
    { echo '#!/bin/sh' && cat; } >"$1"
    chmod +x "$1"
}

prepare_linux() {
    install_python lib/python3.13/site-packages python=3.13
    echo "exec '$prefix/bin/python' \"\$@\"" | write_script "$python"
}

# Python takes sys.executable from the name that it is given with -0. So the bots that it starts run
# through this script too, and the kernel need not be set up to run ARM programs.
prepare_qemu() {
    install_python lib/python3.13/site-packages python=3.13 sysroot_linux-aarch64
    write_script "$prefix/bin/emulated-python" <<SCRIPT
exec qemu-aarch64 -L '$prefix/aarch64-conda-linux-gnu/sysroot' -0 "\$0" '$prefix/bin/python' "\$@"
SCRIPT
    echo "exec '$prefix/bin/emulated-python' \"\$@\"" | write_script "$python"
}

# Python 3.12 and later call functions that Wine 8 lacks.
# Python's own copy of Microsoft's C library replaces Wine's, which lacks functions that NumPy calls.
# Without winedbg, a crash ends the program instead of waiting in the debugger.
prepare_wine() {
    install_python Lib/site-packages python=3.11
    if [ -d "$prefix/lib" ]; then # micromamba puts the pure Python packages where Linux has them.
        cp -r "$prefix/lib/python3.11/site-packages" "$prefix/Lib"
        rm -r "${prefix:?}/lib"
    fi
    [ -d wine ] || WINEPREFIX="$work/wine" WINEDEBUG=-all wine winecfg -v win10
    write_script "$python" <<SCRIPT
export WINEPREFIX='$work/wine' WINEPATH='$prefix;$prefix/Library/bin' WINEDEBUG=-all LC_ALL=C.UTF-8
export WINEDLLOVERRIDES='ucrtbase=n,b;winedbg.exe=d'
exec wine '$prefix/python.exe' "\$@"
SCRIPT
}

# run_python ARGUMENT... prints through a pipe, since Python under Wine cannot start with its output
# sent to a file.
run_python() {
    rm -f passed
    { "$python" "$@" </dev/null 2>&1 && touch passed; } | cat
    [ -e passed ]
}

# The wheel is installed as the manual says, so pip must pick it from among the five.
run_tests() {
    run_python -m pip install --quiet --root-user-action ignore --no-warn-script-location \
        --force-reinstall --no-index --find-links "$checkout/dist" underboss
    run_python "$checkout/tests/wheels/same_results.py" match.json review.json
    run_python -m pytest -q -rfEs -p no:cacheprovider "$checkout/tests/python"
}

audit() {
    conda_install auditwheel python=3.13 auditwheel=6.6.0
    report=$(auditwheel/bin/auditwheel show "$wheel" | tr -s ' \n' ' ')
    case $report in
    *"is consistent with the following platform tag: \"$platform\""*) ;;
    *) echo "auditwheel: $report" >&2 && exit 1 ;;
    esac
}

# check_wheel SYSTEM ZIG_TARGET PLATFORM
check_wheel() {
    system=$1 platform=$3
    prefix=$work/$system/tests
    python=$work/$system/run-python
    wheel=$(echo "$checkout"/dist/*-"$platform".whl)
    python3 "$checkout/tests/wheels/contents.py" "$wheel" native/src/bundle
    case $system in
    linux-64) prepare_linux ;;
    linux-aarch64) prepare_qemu ;;
    win-64) prepare_wine ;;
    esac
    case $system in linux-*) audit ;; esac
    case $system in
    osx-*) python3 "$checkout/tests/wheels/macos.py" "$wheel" "$system/python/bin/python3.10" ;;
    *) run_tests ;;
    esac
    echo "ok: $system"
}

cmake --build native --parallel "$(getconf _NPROCESSORS_ONLN)" --target underboss_program >/dev/null
rm -f matches.db*
native/underboss --db matches.db play computer:2.5 computer:5 --deal 3 >/dev/null
native/underboss --db matches.db match export 1 >match.json
native/underboss --db matches.db review 1 --json >review.json
for_each_system check_wheel "$@"
