#!/bin/sh
# Builds the last commit from a git URL, outside the checkout. Then it installs that in three ways,
# and uses each as a player and as an embedder would. Run it as ./dev check-install.
set -eu
checkout=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# same WHAT FOUND EXPECTED
same() {
    [ "$2" = "$3" ] || { echo "$1: found '$2', expected '$3'" >&2 && exit 1; }
}

check_files() {
    for file in lib/libunderboss.so.1 lib/libunderboss.a lib/libunderboss-rules.so.1 \
        lib/libunderboss-rules.a share/underboss/scenarios/classic.json \
        share/underboss/underboss.html \
        share/man/man6/underboss.6 share/bash-completion/completions/underboss \
        share/zsh/vendor-completions/_underboss share/fish/vendor_completions.d/underboss.fish; do
        [ -s "$1/$file" ] || { echo "$1 lacks $file" >&2 && exit 1; }
    done
    same "what the library needs" \
        "$(objdump -p "$1/lib/libunderboss.so" | awk '/NEEDED/ && !/lib(c|m|utf8proc|jansson)\.so/')" ""
}

# A program that loads no scenario needs no jansson.
check_static() {
    cc source/tests/install/outside/main.c -o by_hand -I"$1/include" "$1/lib/libunderboss.a" \
        -lutf8proc -lm
    same "static, by hand" "$(./by_hand)" "$move"
}

check_library_alone() {
    mkdir only-utf8proc
    cp "$(pkg-config --variable=pcfiledir libutf8proc)/libutf8proc.pc" only-utf8proc
    PKG_CONFIG_LIBDIR=$work/only-utf8proc cmake -S source -B alone -DUNDERBOSS_PROGRAM=OFF \
        -DUNDERBOSS_WERROR=ON -DCMAKE_INSTALL_LIBDIR=lib >/dev/null
    cmake --build alone --parallel "$(getconf _NPROCESSORS_ONLN)" >/dev/null
    cmake --install alone --prefix "$work/library" >/dev/null
    same "jansson in the library alone" "$(objdump -p library/lib/libunderboss.so | grep jansson)" ""
    check_static "$work/library"
    echo "ok: the library alone"
}

# shellcheck disable=SC2046 # The flags are split on purpose.
check_use() {
    program="$1/bin/underboss"
    rm -rf matches.db* outside
    "$program" --db matches.db play computer:3 computer:4 --best-of 3 --deal 0 | grep -q "is over"
    move=$(echo go | "$program" engine --level 5 | sed -n 's/^bestmove //p')
    [ -n "$move" ]
    cc source/tests/install/outside/main.c -o by_pkg_config \
        $(PKG_CONFIG_PATH="$1/lib/pkgconfig" pkg-config --cflags --libs underboss)
    same pkg-config "$(LD_LIBRARY_PATH="$1/lib" ./by_pkg_config)" "$move"
    cmake -S source/tests/install/outside -B outside -DCMAKE_PREFIX_PATH="$1" >/dev/null
    cmake --build outside >/dev/null
    same "find_package, shared" "$(outside/with_shared)" "$move"
    same "find_package, static" "$(outside/with_static)" "$move"
    check_static "$1"
}

# The sandbox offers the rules to C and Python, and the computer player to neither.
check_contest() {
    rm -rf class cup.arena*
    mkdir class
    cp source/examples/bots/bot.c source/examples/python/alpha_beta.py class
    echo "import underboss.engine" | cat - class/alpha_beta.py >class/peeks.py
    "$1/bin/underboss" arena run cup.arena --submissions class --games 2 --movetime 1 \
        --margin 60000 --csv >grades.csv 2>complaints
    same "bots with no forfeit" "$(grep -Ec '^[12],"(bot|alpha_beta)",.*",[0-2],[0-2],0,' grades.csv)" 2
    grep -q "No module named 'underboss.engine'" complaints
}

# In a root that holds nothing else: no /proc, /dev, /tmp or libraries.
check_static_program() {
    mkdir empty
    page=$(build/underboss page | cksum)
    { cmake -B build -S source -DUNDERBOSS_STATIC=ON &&
        cmake --build build --parallel "$(getconf _NPROCESSORS_ONLN)" --target underboss_program; } \
        >static.log 2>&1 || { cat static.log >&2 && exit 1; }
    cp build/underboss empty/underboss
    set -- unshare --map-root-user --root=empty /underboss
    "$@" play computer:2 computer:3 --db /matches.db | grep -q wins
    "$@" arena run /cup.arena computer:1 computer:2 --games 2 | grep -q computer:2
    same "the page" "$("$@" page | cksum)" "$page"
    for encoding in WINDOWS-1252 UTF-16LE UTF-16BE; do
        echo '{"format": 1, "name": "Œuf à 5 €"}' | iconv -f UTF-8 -t $encoding >empty/s.json
        "$@" scenario new /s.json 2>/dev/null | grep -q "Œuf à 5 €"
    done
    # A zip file from Windows has its names in this encoding.
    echo '{"format": 1, "name": "Zoë à São Tomé"}' | iconv -f UTF-8 -t CP850 >empty/s.json
    "$@" scenario new /s.json --encoding CP850 | grep -q "Zoë à São Tomé"
    echo "ok: the static program"
}

# The newest Python's pip builds the wheel from the git URL. That wheel must work there, and under
# the oldest Python, in a new environment that also sees NumPy, Gymnasium and pytest.
check_python() {
    "$checkout/build-newest-python/bin/python" -m venv newest
    newest/bin/pip wheel --quiet --no-index --wheel-dir wheels "git+file://$checkout"
    "$checkout/build-python/bin/python" -m venv --system-site-packages environment
    for prefix in newest environment; do
        $prefix/bin/pip install --quiet --no-index wheels/*.whl
        $prefix/bin/python source/tests/install/references.py
    done
    UNDERBOSS_BUILD=$work/installed/bin environment/bin/python -m pytest -q -p no:cacheprovider \
        source/tests/python
    same "what the extensions need" "$(find environment -name '*.abi3.so' -path '*underboss*' \
        -exec objdump -p {} + | awk '/NEEDED/ && !/(lib[cm]|ld-linux.*)\.so/')" ""
    environment/bin/python source/tests/install/examples.py "$work/installed/bin/underboss"
    echo "ok: the Python package"
}

git clone --quiet "file://$checkout" source
cmake -S source -B build -DUNDERBOSS_WERROR=ON -DCMAKE_INSTALL_LIBDIR=lib >/dev/null
cmake --build build --parallel "$(getconf _NPROCESSORS_ONLN)" >/dev/null
cmake --install build --prefix "$work/installed" >/dev/null
(cd build && cpack >/dev/null)
dpkg-deb --field build/underboss_*.deb Depends | grep -q libsqlite3
dpkg-deb --extract build/underboss_*.deb from-deb
tar -xzf build/underboss-*.tar.gz --one-top-level=from-tarball --strip-components=1
check_static_program
rm -r build

for prefix in installed from-deb/usr from-tarball; do
    check_files "$work/$prefix"
    check_use "$work/$prefix"
    check_contest "$work/$prefix"
    echo "ok: $prefix"
done
check_library_alone
check_python
