#!/usr/bin/env bash
# Builds a Linux wheel in dist/, as cibuildwheel does but with no container. Then installs it where
# no compiler is on the PATH, and tests it there.
set -euo pipefail
cd "$(dirname "$0")/.."

work="$PWD/build/wheel"
rm -rf "$work"
mkdir -p "$work/alone"
python -m build --outdir "$work/built"
auditwheel show "$work"/built/*.whl
auditwheel repair --strip --wheel-dir "$work/repaired" "$work"/built/*.whl
mkdir -p dist
cp "$work"/repaired/*.whl dist

python -m venv "$work/venv"
cp -r pyproject.toml tests "$work/alone"
cd "$work/alone"
export PATH="$work/venv/bin"
pip install --quiet --disable-pip-version-check --only-binary :all: "$work"/repaired/*.whl \
    pytest hypothesis
hansa bench --signature
pytest tests/test_first_move.py tests/search/native tests/promises
