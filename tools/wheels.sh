#!/bin/sh
# Builds the Python package's wheels for all systems into dist. Run it as ./dev wheels [SYSTEM...].
# The compiler, each system's Python headers, and the libraries' sources go into build-wheels.
set -eu
checkout=$(cd "$(dirname "$0")/.." && pwd)
work=$checkout/build-wheels
jobs=$(getconf _NPROCESSORS_ONLN)
mkdir -p "$work" "$checkout/dist"
cd "$work"

# shellcheck source=tools/debian.sh
. "$checkout/tools/debian.sh"
# shellcheck source=tools/wheel_systems.sh
. "$checkout/tools/wheel_systems.sh"

# quietly COMMAND... shows the command's output only if it fails.
quietly() {
    "$@" >"$work/log" 2>&1 || { cat "$work/log" >&2 && exit 1; }
}

unpack_sources() {
    [ ! -d sources ] || return 0
    rm -rf unpacking && mkdir unpacking
    private_apt amd64 update
    (cd unpacking && quietly private_apt amd64 source utf8proc jansson)
    mv unpacking sources
}

# The page's WebAssembly and scripts are built once, for all the wheels.
build_page() {
    quietly cmake -S "$checkout" -B native -DUNDERBOSS_PYTHON=OFF
    if grep "'underboss page' is left out" "$work/log"; then exit 1; fi
    quietly cmake --build native --parallel "$jobs" --target page_bundle
}

# configure SOURCE FOLDER [CMAKE OPTION...] prepares a build for $target, which finds its libraries
# in $prefix and nowhere else.
configure() {
    source=$1 folder=$2
    shift 2
    quietly env PKG_CONFIG_LIBDIR="$prefix/lib/pkgconfig" PKG_CONFIG_PATH= cmake -S "$source" -B "$folder" \
        -DCMAKE_TOOLCHAIN_FILE="$checkout/cmake/Zig.cmake" -DZIG_TARGET="$target" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR=lib "$@"
}

# build_library NAME [CMAKE OPTION...]
build_library() {
    library=$1
    shift
    [ ! -e "$prefix/lib/lib$library.a" ] || return 0
    configure sources/"$library"-*/ "$system/$library" -DCMAKE_POSITION_INDEPENDENT_CODE=ON "$@"
    quietly cmake --build "$system/$library" --parallel "$jobs" --target install
}

# build_package [CMAKE OPTION...] starts with an empty package, so that no deleted file stays in it.
build_package() {
    rm -rf "$package"
    configure "$checkout" "$system/underboss" -DUNDERBOSS_PROGRAM=OFF -DUNDERBOSS_WERROR=ON \
        -DUNDERBOSS_BUNDLE="$work/native/src/bundle" \
        -DUNDERBOSS_FONT_FOLDER=/usr/share/fonts/opentype/league-spartan \
        -DUTF8PROC_ARCHIVE="$prefix/lib/libutf8proc.a" -DJANSSON_ARCHIVE="$prefix/lib/libjansson.a" "$@"
    quietly cmake --build "$system/underboss" --parallel "$jobs" --target python_package
}

# pack [OPTION...]. Zig links some of its own runtime into each extension.
pack() {
    rm -f "$checkout"/dist/*-"$platform".whl
    python3 -B "$checkout/python/backend/cmake_wheel.py" "$checkout/dist" --pack "$package" "$platform" "$@"
}

# build_wheel SYSTEM ZIG_TARGET PLATFORM
build_wheel() {
    system=$1 target=$2 platform=$3
    prefix=$work/$system/libraries
    python=$work/$system/python
    package=$work/$system/underboss/python/underboss
    echo "dev: building for $system"
    conda_install "$system/python" --platform "$system" --no-deps python=3.10
    build_library utf8proc
    build_library jansson -DJANSSON_BUILD_DOCS=OFF -DJANSSON_EXAMPLES=OFF -DJANSSON_WITHOUT_TESTS=ON
    if [ "$system" = win-64 ]; then
        # python3.lib has the stable ABI, which every later Python provides too.
        build_package -DPython3_INCLUDE_DIR="$python/include" -DPython3_LIBRARY="$python/libs/python3.lib"
        pack --licence mingw-w64 zig/lib/zig/libc/mingw/COPYING
    else
        build_package -DPython3_INCLUDE_DIR="$python/include/python3.10"
        pack
    fi
}

for_each_system : "$@" # Refuses an unknown name before the slow steps.
conda_install zig zig=0.15.2
export PATH="$work/zig/bin:$PATH" ZIG_GLOBAL_CACHE_DIR="$work/zig-cache" ZIG_LOCAL_CACHE_DIR="$work/zig-cache"
unpack_sources
build_page
for_each_system build_wheel "$@"
