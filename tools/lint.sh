#!/bin/sh
# Every linter and type checker. Run it as ./dev lint, which installs them.
set -eu
cd "$(dirname "$0")/.."
tools=$PWD/build-tools
PATH=$PATH:$tools/bin

# Debian 12 has no ruff.
if ! command -v ruff >/dev/null; then
    echo "dev: installing ruff into $tools" >&2
    if command -v micromamba >/dev/null; then
        micromamba create --quiet --yes --prefix "$tools" --channel conda-forge ruff >&2
    else
        python3 -m venv "$tools" && "$tools/bin/pip" install --quiet ruff >&2
    fi
fi

files() {
    git ls-files --cached --others --exclude-standard -- "$@"
}

echo "clang-format"
files '*.c' '*.h' | xargs clang-format --dry-run --Werror

echo "shellcheck"
files dev .ci/run '*.sh' | xargs shellcheck --external-sources

echo "ruff and mypy"
ruff check --quiet
ruff format --quiet --check
files '*.py' ':!tests' | xargs mypy --strict --no-error-summary

echo "prettier, eslint and tsc"
files '*.js' '*.css' '*.html' | xargs node_modules/.bin/prettier --check --log-level warn
node_modules/.bin/eslint --max-warnings 0
node_modules/.bin/tsc
node_modules/.bin/tsc --project examples/bots/jsconfig.json

echo "clang-tidy"
cmake -B build-lint --log-level=WARNING -DUNDERBOSS_TESTS=ON -DUNDERBOSS_BENCHMARKS=ON >/dev/null
files '*.c' | xargs -n 4 -P "$(getconf _NPROCESSORS_ONLN)" \
    clang-tidy -p build-lint --quiet --extra-arg=-fno-caret-diagnostics
