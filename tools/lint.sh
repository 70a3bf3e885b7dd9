#!/bin/sh
# Every linter and type checker. Run it as ./dev lint, which installs them.
set -eu
cd "$(dirname "$0")/.."
PATH=$PWD/build-python/bin:$PATH

files() {
    git ls-files --cached --others --exclude-standard -- "$@"
}

echo "clang-format"
files '*.c' '*.h' '*.java' | xargs clang-format --dry-run --Werror

echo "shellcheck"
files dev .ci/run '*.sh' | xargs shellcheck --external-sources

echo "ruff and mypy"
ruff check --quiet
ruff format --quiet --check
files '*.py' '*.pyi' ':!tests' | xargs mypy --strict --no-error-summary

echo "javac, rustfmt and clippy"
mkdir -p build-lint
javac -Xlint:all -Werror -d build-lint examples/bots/Bot.java
rustfmt --check --edition 2021 examples/bots/bot.rs
clippy-driver --edition 2021 -D warnings --emit=metadata --out-dir build-lint examples/bots/bot.rs

echo "prettier, eslint and tsc"
files '*.js' '*.css' '*.html' | xargs node_modules/.bin/prettier --check --log-level warn
node_modules/.bin/eslint --max-warnings 0
node_modules/.bin/tsc
node_modules/.bin/tsc --project examples/bots/jsconfig.json

echo "clang-tidy"
cmake -B build-lint --log-level=WARNING -DUNDERBOSS_TESTS=ON -DUNDERBOSS_BENCHMARKS=ON >/dev/null
files '*.c' | xargs -n 4 -P "$(getconf _NPROCESSORS_ONLN)" \
    clang-tidy -p build-lint --quiet --extra-arg=-fno-caret-diagnostics
