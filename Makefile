PYTHON ?= python3
STEPS ?= 100000
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --constraint requirements.lock
PYTEST := $(BIN)/pytest --numprocesses auto --dist worksteal

.PHONY: demo quick test lint bench soak lock

demo: .venv/.installed
	$(BIN)/pickgate demo

quick: lint
	$(PYTEST) -m 'not slow and not soak'

test: lint
	$(PYTEST)

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict bot
	$(BIN)/lint-imports

bench: .venv/.installed-dev
	$(BIN)/python -m benchmarks $(ARGS)

soak: .venv/.installed-dev
	$(PYTEST) -m soak
	$(BIN)/python -m tests.stateful --steps $(STEPS)
	$(BIN)/python -m benchmarks.soak $(ARGS)

# Pins what .venv has now.
lock:
	$(BIN)/python -m pip freeze --exclude-editable > requirements.lock

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml requirements.lock | $(BIN)/python
	$(PIP) --editable .
	touch $@

.venv/.installed-dev: pyproject.toml requirements.lock | $(BIN)/python
	$(PIP) --editable '.[dev]'
	touch $@
