# shellcheck shell=sh
# The Pythons that the tests and linters use, each in a folder of the checkout. Sourced by ./dev.

# install_python FOLDER VERSION [REQUIREMENTS] does nothing unless the folder is missing or older than
# the pinned versions. Only micromamba can choose Python's version; otherwise the system's is used.
install_python() {
    prefix=${root:?}/$1
    [ -e "$prefix/complete" ] && [ -z "$(find "$root"/tools/python_tools.* -newer "$prefix/complete")" ] && return
    echo "dev: installing Python $2 into $prefix" >&2
    if command -v micromamba >/dev/null; then
        if [ -d "$prefix/conda-meta" ]; then verb=install; else verb=create; fi
        # shellcheck disable=SC2046 # Each line is one package.
        micromamba "$verb" --quiet --yes --prefix "$prefix" --channel conda-forge "python=$2" pip \
            $(cat "${3:-/dev/null}")
    else
        echo "dev: without micromamba, the system's Python is used in place of $2"
        need venv
        python3 -m venv "$prefix"
        [ $# -lt 3 ] || "$prefix/bin/pip" install --quiet --requirement "$3"
    fi >&2
    touch "$prefix/complete"
}

# The oldest Python that the package supports, with the linters, pytest, NumPy and Gymnasium.
python_tools() {
    install_python build-python 3.10 "$root/tools/python_tools.txt"
}

# The newest Python. A wheel that it builds must run under the oldest.
newest_python() {
    install_python build-newest-python 3.15
}
