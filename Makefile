# Each target sets up what it needs. Pass options as in: make flash ARGS="--board picoboy"
PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
# Playing and flashing need no compiler. The emulator's packages may, so they come separately.
PLAYER := .venv/ready-to-play
EMULATOR := .venv/ready-to-emulate
READY := .venv/ready
STUBS := .venv/stubs
WASM := node_modules/.package-lock.json

.PHONY: play flash emulate test test-slow bench soak docs

play flash: $(PLAYER)
	@$(BIN)/quadromino $@ $(ARGS)

emulate bench: $(EMULATOR)
	@$(BIN)/quadromino $@ $(ARGS)

test: $(READY) $(STUBS)/ready $(WASM)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy --config-file firmware/build/mypy-micropython.ini
	PYTHONPATH=$(STUBS)/circuitpython $(BIN)/mypy --config-file firmware/build/mypy-circuitpython.ini
	$(BIN)/pytest -n auto --dist worksteal $(ARGS)

test-slow: $(READY) $(WASM)
	$(BIN)/pytest -n auto --dist worksteal -m slow $(ARGS)

soak: $(READY)
	@$(BIN)/python -m sim.tools.soak $(ARGS)

docs: $(READY)
	@$(BIN)/python -m sim.tools.pictures

$(PLAYER): pyproject.toml
	$(if $(shell $(PYTHON) -c "import sys; sys.version_info < (3, 11) or print(1)" 2>/dev/null),,\
	$(error Quadromino needs Python 3.11 or later, and $(PYTHON) is not that. \
	Install one, then name it as in: make PYTHON=python3.13))
	$(PYTHON) -m venv .venv
	$(PIP) -e .
	@touch $@

$(EMULATOR): $(PLAYER)
	$(PIP) -e ".[emulator]"
	@touch $@

$(READY): $(EMULATOR)
	$(PIP) -e ".[dev]"
	@touch $@

# A folder each, off Python's path: they describe the same modules differently.
$(STUBS)/ready: Makefile | $(READY)
	rm -rf $(STUBS)
	$(PIP) --target $(STUBS)/micropython micropython-rp2-stubs==1.25.0.post3 \
		micropython-stdlib-stubs==1.29.0.post2
	$(PIP) --target $(STUBS)/circuitpython circuitpython-stubs==10.0.3
	@touch $@

# Without Node, the WebAssembly tests skip and say so.
$(WASM): package.json
	@if command -v npm >/dev/null; then npm install --no-audit --no-fund --no-package-lock; fi
