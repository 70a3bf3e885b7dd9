# shellcheck shell=sh
# What each job needs from the system, and installing it. Sourced by ./dev.

# A row gives the job, how to tell that the thing is there, and its apt, dnf and Homebrew packages.
# The job `tools` is the programs that the slow tests run, and `slow` their other browsers and proxy.
# The job `font` also has the course's editor. A dash means that there is none, and that we do without.
packages() {
    cat <<'TABLE'
core  program:cc           gcc,libc6-dev    gcc                gcc
core  program:pkg-config   pkg-config       pkgconf-pkg-config pkgconf
core  library:libutf8proc  libutf8proc-dev  utf8proc-devel     utf8proc
build program:cc           gcc,libc6-dev    gcc                gcc
build program:make         make             make               make
build program:cmake        cmake            cmake              cmake
build program:pkg-config   pkg-config       pkgconf-pkg-config pkgconf
build library:libutf8proc  libutf8proc-dev  utf8proc-devel     utf8proc
build library:sqlite3      libsqlite3-dev   sqlite-devel       sqlite
build library:jansson      libjansson-dev   jansson-devel      jansson
build library:libedit      libedit-dev      libedit-devel      libedit
build library:libevent     libevent-dev     libevent-devel     libevent
build library:libsodium    libsodium-dev    libsodium-devel    libsodium
build library:libqrencode  libqrencode-dev  qrencode-devel     qrencode
build library:libarchive   libarchive-dev   libarchive-devel   libarchive
build library:libseccomp   libseccomp-dev   libseccomp-devel   -
arena program:bwrap        bubblewrap       bubblewrap         -
font  file:/usr/share/javascript/codemirror libjs-codemirror -     -
font  file:/usr/share/fonts/opentype/league-spartan fonts-league-spartan -              -
page  program:clang        clang            clang              -
page  program:wasm-ld      lld              lld                -
page  program:esbuild      esbuild          golang-github-evanw-esbuild -
page  file:/usr/lib/wasm32-wasi/libc.a wasi-libc -             -
page  runtime:builtins-wasm32 libclang-rt-dev-wasm32 -         -
python program:python3     python3          python3            python
python python:headers      python3-dev      python3-devel      python
venv  python:ensurepip     python3-venv     python3-pip        python
test  library:cmocka       libcmocka-dev    libcmocka-devel    cmocka
test  program:python3      python3          python3            python
tools program:javac        default-jdk-headless java-devel     openjdk
tools program:rustc        rustc            rust               rust
tools program:tmux         tmux             tmux               tmux
tools program:parallel     parallel         parallel           parallel
tools program:c++          g++              gcc-c++            gcc
tools program:zsh          zsh              zsh                zsh
tools program:fish         fish             fish               fish
tools program:groff        groff-base       groff-base         groff
web   program:node         nodejs           nodejs             node
web   program:npm          npm              npm                node
web   program:chromium     chromium         chromium           chromium
slow  program:firefox      firefox-esr      firefox            firefox
slow  program:WebKitWebDriver webkit2gtk-driver webkitgtk6.0   -
slow  program:Xvfb         xvfb             xorg-x11-server-Xvfb -
slow  program:nginx        nginx-light      nginx              nginx
slow  program:openssl      openssl          openssl            openssl
lint  program:git          git              git                git
lint  program:clang-format clang-format     clang-tools-extra  clang-format
lint  program:clang-tidy   clang-tidy       clang-tools-extra  llvm
lint  program:shellcheck   shellcheck       ShellCheck         shellcheck
lint  program:rustfmt      rustfmt          rustfmt            rust
lint  program:clippy-driver rust-clippy     clippy             rust
bench program:valgrind     valgrind         valgrind           valgrind
clang program:clang        clang            clang              llvm
clang runtime:tsan         libclang-rt-dev  compiler-rt        llvm
pack  program:git          git              git                git
pack  program:dpkg-shlibdeps dpkg-dev       dpkg-dev           dpkg
pack  library:libzstd      libzstd-dev      libzstd-devel      zstd
pack  library:liblz4       liblz4-dev       lz4-devel          lz4
pack  library:libacl       libacl1-dev      libacl-devel       -
pack  program:file         file             file               file
bench program:node         nodejs           nodejs             node
ports program:aarch64-linux-gnu-gcc gcc-aarch64-linux-gnu,libc6-dev-arm64-cross - -
ports program:i686-linux-gnu-gcc gcc-i686-linux-gnu,libc6-dev-i386-cross - -
ports program:musl-gcc     musl-tools       -                  -
ports program:x86_64-w64-mingw32-gcc gcc-mingw-w64-x86-64-win32 - -
emulate program:qemu-aarch64 qemu-user      -                  -
emulate program:wine       wine,wine64      -                  -
wheels program:dpkg-source dpkg-dev         -                  -
wheels program:llvm-ar     llvm             -                  -
cover program:gcovr        gcovr            gcovr              gcovr
TABLE
}

has() {
    case $1 in
    program:chromium) command -v chromium >/dev/null || command -v chromium-browser >/dev/null ;;
    program:firefox) command -v firefox >/dev/null || command -v firefox-esr >/dev/null ;;
    program:nginx) command -v nginx >/dev/null || [ -x /usr/sbin/nginx ] ;;
    program:*) command -v "${1#*:}" >/dev/null ;;
    library:*) pkg-config --exists "${1#*:}" ;;
    python:headers) [ -e "$(python3 -c 'import sysconfig; print(sysconfig.get_path("include"))')/Python.h" ] ;;
    python:*) python3 -c "import ${1#*:}" ;;
    file:*) [ -e "${1#*:}" ] ;;
    runtime:*) find -L "$(clang -print-resource-dir)" -name "*.${1#*:}*" | grep -q . ;;
    esac 2>/dev/null
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

package_manager() {
    for manager in apt-get dnf brew; do
        has "program:$manager" && echo "$manager" && return
    done
    echo none
}

# missing MANAGER JOB...: the packages to install, on one line.
missing() {
    packages | while read -r job check apt dnf brew; do
        case " $* " in *" $job "*) has "$check" && continue ;; *) continue ;; esac
        case $1 in dnf) echo "$dnf" ;; brew) echo "$brew" ;; *) echo "$apt" ;; esac
    done | grep -vx -- - | sort -u | tr ',\n' '  '
}

# need JOB...
# shellcheck disable=SC2086 # The list of packages is split on purpose.
need() {
    manager=$(package_manager)
    wanted=$(missing "$manager" "$@")
    [ -n "$wanted" ] || return 0
    if [ "$manager" = none ]; then
        echo "dev: found no apt, dnf or Homebrew. Please install: $wanted" >&2
        exit 1
    fi
    echo "dev: installing with $manager: $wanted" >&2
    case $manager in
    apt-get)
        as_root apt-get update -qq || echo "dev: going on with the package lists at hand"
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $wanted
        ;;
    dnf) as_root dnf install -y $wanted ;;
    brew) brew install $wanted ;;
    esac </dev/null >&2
}
