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
