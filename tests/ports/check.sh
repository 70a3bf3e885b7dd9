#!/bin/sh
# Builds for other systems, and runs what can be run here. Run it as ./dev check-ports [PORT...].
# Their libraries come from Debian's archive into build-ports, and nothing is installed.
set -eu
checkout=$(cd "$(dirname "$0")/../.." && pwd)
work=$checkout/build-ports
jobs=$(getconf _NPROCESSORS_ONLN)
library_tests='^(support|core|game|json|words|match|coach|api|engine)\.|^scenario\.scenario'
mkdir -p "$work"
cd "$work"

# shellcheck source=tools/debian.sh
. "$checkout/tools/debian.sh"

# unpack_libraries ARCHITECTURE
unpack_libraries() {
    [ ! -d "root-$1" ] || return 0
    private_apt "$1" update
    private_apt "$1" install --download-only --no-install-recommends libutf8proc-dev libjansson-dev \
        libsqlite3-dev libedit-dev libevent-dev libsodium-dev libqrencode-dev libarchive-dev \
        libseccomp-dev libcmocka-dev libc6-dev
    for package in "apt-$1"/archives/*.deb; do dpkg-deb --extract "$package" "root-$1"; done
    find "$work/root-$1" -lname '/*' -exec sh -c 'ln -sfn "$0$(readlink "$1")" "$1"' "$work/root-$1" {} \;
}

# build FOLDER [CMAKE OPTION...]
build() {
    folder=$1
    shift
    cmake -S "$checkout" -B "$folder" -DUNDERBOSS_WERROR=ON -DUNDERBOSS_PAGE=OFF -DUNDERBOSS_PYTHON=OFF "$@" >/dev/null
    cmake --build "$folder" --parallel "$jobs" >/dev/null
}

# same_examples FOLDER SUFFIX [RUNNER...]
same_examples() {
    folder=$1 suffix=$2
    shift 2
    for expected in "$checkout"/tests/cli/expected/*.txt; do
        "$@" "$folder/examples/$(basename "$expected" .txt)$suffix" </dev/null | tr -d '\r' |
            cmp - "$expected"
    done
}

# cross_linux ARCHITECTURE PROCESSOR MULTIARCH QEMU: the whole program, and the library's tests.
cross_linux() {
    unpack_libraries "$1"
    root=$work/root-$1
    libraries=$root/usr/lib/$3
    PKG_CONFIG_SYSROOT_DIR=$root PKG_CONFIG_LIBDIR=$libraries/pkgconfig:$root/usr/share/pkgconfig \
        build "$1" -DUNDERBOSS_TESTS=ON -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR="$2" \
        -DCMAKE_C_COMPILER="$2-linux-gnu-gcc" -DCMAKE_SYSROOT="$root" \
        -DCMAKE_LIBRARY_ARCHITECTURE="$3" -DCMAKE_CROSSCOMPILING_EMULATOR="$4;-L;$root"
    ctest --test-dir "$1" --parallel "$jobs" --output-on-failure --no-tests=error \
        -R "$library_tests"
    same_examples "$1" "" "$4" -L "$root"
}

arm64() {
    cross_linux arm64 aarch64 aarch64-linux-gnu qemu-aarch64
}

i386() {
    cross_linux i386 i686 i386-linux-gnu qemu-i386
}

# Debian has utf8proc for Windows only as source, which is one file.
windows() {
    prefix=$work/root-windows
    if [ ! -d "$prefix" ]; then
        private_apt amd64 update
        private_apt amd64 source utf8proc >/dev/null 2>&1
        x86_64-w64-mingw32-gcc -O2 -DUTF8PROC_STATIC -c utf8proc-*/utf8proc.c
        mkdir -p "$prefix"
        x86_64-w64-mingw32-ar rcs "$prefix/libutf8proc.a" utf8proc.o
        cp utf8proc-*/utf8proc.h "$prefix"
        printf '%s\n' "Name: libutf8proc" "Description: for Windows" "Version: 2" \
            "Cflags: -I$prefix -DUTF8PROC_STATIC" "Libs: -L$prefix -lutf8proc" >"$prefix/libutf8proc.pc"
    fi
    PKG_CONFIG_LIBDIR=$prefix build windows -DUNDERBOSS_PROGRAM=OFF -DCMAKE_SYSTEM_NAME=Windows \
        -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc
    export WINEPREFIX="$work/wine" WINEDEBUG=-all WINEPATH="$work/windows"
    wineboot --init >/dev/null 2>&1
    same_examples windows .exe wine
}

# Our code is compiled against musl's headers alone, and runs on its threads. Debian's archives of
# the other libraries were made for glibc, whose extra names glibc_names.c supplies.
musl() {
    mkdir -p root-musl
    for header in utf8proc.h jansson.h jansson_config.h sqlite3.h histedit.h editline event2 sodium \
        sodium.h qrencode.h archive.h archive_entry.h seccomp.h seccomp-syscalls.h linux asm-generic \
        x86_64-linux-gnu/asm; do
        ln -sfn "/usr/include/$header" root-musl/
    done
    musl-gcc -O2 -c "$checkout/tests/ports/glibc_names.c"
    cmake -S "$checkout" -B musl -DUNDERBOSS_WERROR=ON -DUNDERBOSS_PAGE=OFF -DUNDERBOSS_PYTHON=OFF \
        -DUNDERBOSS_STATIC=ON -DCMAKE_C_COMPILER=musl-gcc -DCMAKE_C_FLAGS="-isystem $work/root-musl" \
        -DCMAKE_EXE_LINKER_FLAGS="$work/glibc_names.o -L/usr/lib/x86_64-linux-musl" >/dev/null
    cmake --build musl --parallel "$jobs" --target underboss_program >/dev/null
    cd "$checkout/tests"
    UNDERBOSS_BUILD=$work/musl python3 -B -m unittest arena/test_tournaments.py ugi/test_engine.py \
        server/test_matches.py cli/test_review.py
    cd "$work"
}

[ $# -gt 0 ] || set -- arm64 i386 musl windows
for port; do
    case $port in
    arm64 | i386 | musl | windows) "$port" ;;
    *) echo "no port '$port': choose from arm64, i386, musl and windows" >&2 && exit 2 ;;
    esac
    echo "ok: $port"
done
