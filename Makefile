# Needs Python 3.11 or later, make and a C compiler. Everything else goes into .venv.

PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
PIP := "$(BIN)/python" -m pip install --quiet --disable-pip-version-check
export PATH := $(abspath $(BIN)):$(PATH)

COMPILED := engine search coach training
CYTHON := $(shell find $(COMPILED) -name '*.pyx' -o -name '*.pxd')
BUILT_FROM := pyproject.toml setup.py $(CYTHON) $(shell find $(COMPILED) -name '*.h')

.PHONY: serve test lint format generate api-image transcripts install cross floors wheel clean

# Flags go in ARGS: make serve ARGS="--port 6000".
serve: $(VENV)/.installed
	exec "$(BIN)/hansa" serve $(ARGS)

test: lint
	"$(BIN)/pytest" --numprocesses auto --dist loadgroup --no-loadscope-reorder $(ARGS)

lint: $(VENV)/.developing
	"$(BIN)/ruff" check .
	"$(BIN)/ruff" format --check .
	"$(BIN)/cython-lint" $(CYTHON)
	"$(BIN)/buf" lint proto
	"$(BIN)/buf" format --diff --exit-code proto
	"$(BIN)/buf" breaking proto --against proto/released.binpb
	"$(BIN)/python" scripts/generate.py --check
	"$(BIN)/mypy"

format: $(VENV)/.developing
	"$(BIN)/ruff" check --fix-only .
	"$(BIN)/ruff" format .
	"$(BIN)/buf" format --write proto

generate: $(VENV)/.developing
	"$(BIN)/python" scripts/generate.py

# Run after adding to the API. From then on, `make lint` fails if the addition is broken.
api-image: $(VENV)/.developing
	"$(BIN)/buf" breaking proto --against proto/released.binpb
	"$(BIN)/buf" build proto --exclude-source-info --output proto/released.binpb

# Writes the real output under the examples of the README and docs/api.md. Needs grpcurl and curl.
transcripts: $(VENV)/.developing
	"$(BIN)/python" scripts/transcripts.py

install: $(VENV)/.installed

# These three take minutes, and are not part of `make test`. docs/install.md says what they need.
cross: $(VENV)/.releasing
	"$(BIN)/python" scripts/cross.py windows
	"$(BIN)/python" scripts/cross.py arm

floors: $(VENV)/.releasing
	scripts/floors.sh

wheel: $(VENV)/.releasing
	scripts/wheel.sh

clean:
	rm -rf build dist *.egg-info $(VENV)/.installed $(VENV)/.developing
	find $(COMPILED) -name '*.so' -delete

$(VENV)/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "hansa needs Python 3.11 or later: name one, as in make PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV) || { rm -f $@; exit 1; }

# With the build's tools in .venv, a later build compiles only what has changed.
$(VENV)/.tools: pyproject.toml | $(VENV)/pyvenv.cfg
	"$(BIN)/python" scripts/requirements.py build > $@.txt
	$(PIP) --requirement $@.txt
	@touch $@

$(VENV)/.installed: $(BUILT_FROM) | $(VENV)/.tools
	$(PIP) --no-build-isolation --editable .
	@touch $@

$(VENV)/.developing: $(BUILT_FROM) | $(VENV)/.tools
	$(PIP) --no-build-isolation --editable ".[dev]"
	@touch $@ $(VENV)/.installed

$(VENV)/.releasing: pyproject.toml | $(VENV)/.developing
	$(PIP) --no-build-isolation --editable ".[release]"
	@touch $@
