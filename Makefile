# Each target sets up what it needs. Pass options as in: make flash ARGS="--board picoboy"
PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
READY := .venv/ready
WASM := node_modules/.package-lock.json

.PHONY: play flash emulate test test-slow bench soak docs

play flash emulate bench: $(READY)
	@$(BIN)/quadromino $@ $(ARGS)

test: $(READY) $(WASM)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/pytest -n auto --dist worksteal $(ARGS)

test-slow: $(READY) $(WASM)
	$(BIN)/pytest -n auto --dist worksteal -m slow $(ARGS)

soak: $(READY)
	@$(BIN)/python -m sim.tools.soak $(ARGS)

docs: $(READY)
	@$(BIN)/python -m sim.tools.pictures

$(READY): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e ".[emulator,dev]"
	@touch $@

# Without Node, the WebAssembly tests skip and say so.
$(WASM): package.json
	@if command -v npm >/dev/null; then npm install --no-audit --no-fund --no-package-lock; fi
