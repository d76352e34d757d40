PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin

.PHONY: demo test bench pace kills

demo: $(VENV)/.demo
	$(BIN)/riposte demo $(ARGS)

test: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -q -n auto --dist worksteal

bench: $(VENV)/.dev
	$(BIN)/python -m benchmarks.speed $(ARGS)

pace kills: $(VENV)/.dev
	$(BIN)/python -m benchmarks.$@ $(ARGS)

$(VENV)/.%: pyproject.toml
	test -d $(VENV) || $(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[$*]"
	touch $@
