# shellcheck shell=sh
# A Python of our own in build-python, with what Debian 12 lacks or has too old. Sourced by ./dev.

# It is the oldest Python that the package supports, where that can be chosen.
python_tools() {
    tools=${root:?}/build-python
    [ ! -e "$tools/complete" ] || return 0
    echo "dev: installing Python's linters, NumPy and Gymnasium into $tools" >&2
    set -- ruff mypy pytest numpy gymnasium
    if command -v micromamba >/dev/null; then
        micromamba create --quiet --yes --prefix "$tools" --channel conda-forge python=3.10 pip "$@"
    else
        need venv
        python3 -m venv "$tools" && "$tools/bin/pip" install --quiet "$@"
    fi >&2
    touch "$tools/complete"
}

# The newest Python, in build-newest-python. A wheel that it builds must run under the oldest.
newest_python() {
    newest=${root:?}/build-newest-python
    [ ! -e "$newest/complete" ] || return 0
    echo "dev: installing the newest Python into $newest" >&2
    if command -v micromamba >/dev/null; then
        micromamba create --quiet --yes --prefix "$newest" --channel conda-forge python pip
    else
        echo "dev: without micromamba, the system's Python stands for the oldest and the newest"
        need venv
        python3 -m venv "$newest"
    fi >&2
    touch "$newest/complete"
}
