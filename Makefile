PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint bench openapi lock

run: .venv/run.installed  ## Serve on http://127.0.0.1:8000; ARGS="--port 9000" passes flags
	$(BIN)/deckodds serve $(ARGS)

test: .venv/test.installed  ## ARGS go to pytest
	$(BIN)/pytest $(ARGS)

lint: .venv/ci.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/test.installed  ## ARGS name the parts to run; see docs/performance.md
	$(BIN)/python -m benchmarks $(ARGS)

openapi: .venv/run.installed
	$(BIN)/deckodds openapi > openapi.yaml

# Needs uv. Each smaller file is constrained by ci.txt, so that all of them agree.
COMPILE := uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --no-header --no-annotate
lock:
	$(COMPILE) --all-extras --group ci -o requirements/ci.txt
	$(COMPILE) -c requirements/ci.txt --group test -o requirements/test.txt
	$(COMPILE) -c requirements/ci.txt --all-extras -o requirements/image.txt
	$(COMPILE) -c requirements/ci.txt -o requirements/run.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "deckodds needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/%.installed: requirements/%.txt pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --requirement $<
	$(BIN)/pip install --quiet --disable-pip-version-check --no-deps --editable .
	@touch $@
