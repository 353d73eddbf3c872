#!/usr/bin/env bash
# Installs the oldest version of everything that pyproject.toml names, and runs the quick tests.
# Arguments go to pytest, in place of those tests.
set -euo pipefail
cd "$(dirname "$0")/.."

work="$PWD/build/floors"
rm -rf "$work"
mkdir -p "$work/source"
git ls-files -z --cached --others --exclude-standard | xargs -0 cp --parents -t "$work/source"
python scripts/requirements.py --floors build base plot cluster train pettingzoo openspiel dev \
    >"$work/floors.txt"

uv venv --quiet --python python "$work/venv"
export VIRTUAL_ENV="$work/venv" PATH="$work/venv/bin:$PATH"
cd "$work/source"
uv pip install --quiet --requirement ../floors.txt
uv pip install --quiet --no-build-isolation --no-deps --editable .
uv pip check

[ $# -gt 0 ] || set -- tests --ignore tests/web --ignore tests/test_packaging.py
pytest "$@"
