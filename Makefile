PYTHON ?= python3
BIN := .venv/bin
LOWEST := .venv/lowest
INSTALL := pip install --quiet --disable-pip-version-check
# Between them, these use every library.
LIBRARY_TESTS := tests/released tests/render tests/store/test_whole_decks.py tests/catalogue/test_loading.py \
	tests/decklists/test_decoding.py tests/decklists/formats/test_xml_lists.py \
	$(addprefix tests/api/test_,bad_input.py caching.py decklists.py guards.py mixed_requests.py questions.py) \
	$(addprefix tests/live/test_,database_outage.py http.py monitoring.py rate_limits.py)

.PHONY: run test test-lowest lint bench openapi lock

run: .venv/run.installed .venv/deckodds.built  ## Serve on http://127.0.0.1:8000; ARGS="--port 9000" passes flags
	$(BIN)/deckodds serve $(ARGS)

test: .venv/test.installed .venv/deckodds.built  ## ARGS go to pytest
	$(BIN)/pytest --numprocesses=auto --maxprocesses=4 --dist=loadfile $(ARGS)

# The oldest libraries that pyproject.toml allows. Servers run from a wheel, built as if there were no C compiler.
test-lowest: $(LOWEST)/installed  ## ARGS go to pytest
	CC=false $(LOWEST)/bin/$(INSTALL) --no-deps --force-reinstall .
	$(LOWEST)/bin/pytest -p no:cacheprovider $(or $(ARGS),$(LIBRARY_TESTS))

lint: .venv/ci.installed .venv/deckodds.built
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/test.installed .venv/deckodds.built  ## ARGS name the parts to run; see docs/performance.md
	$(BIN)/python -m benchmarks $(ARGS)

openapi: .venv/run.installed .venv/deckodds.built
	$(BIN)/deckodds openapi > openapi.yaml

# Needs uv. Each smaller file is constrained by ci.txt, so that all of them agree.
COMPILE := uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --no-header --no-annotate
lock:
	$(COMPILE) --all-extras --group ci -o requirements/ci.txt
	$(COMPILE) -c requirements/ci.txt --group test -o requirements/test.txt
	$(COMPILE) -c requirements/ci.txt --all-extras -o requirements/image.txt
	$(COMPILE) -c requirements/ci.txt -o requirements/run.txt
	$(COMPILE) --all-extras --resolution lowest-direct --upgrade -o requirements/lowest.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "deckodds needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/%.installed: requirements/%.txt | $(BIN)/pip
	$(BIN)/$(INSTALL) --requirement $<
	@touch $@

TYPES := $(shell find service -name '*.pxd')
# This compiles the searches, whose compiled modules would otherwise hide an edit to their source.
.venv/deckodds.built: pyproject.toml hatch_build.py $(TYPES) $(TYPES:.pxd=.py) | $(BIN)/pip
	$(BIN)/$(INSTALL) --no-deps --editable .
	@touch $@

$(LOWEST)/installed: requirements/lowest.txt requirements/ci.txt | $(BIN)/pip
	$(PYTHON) -m venv --clear $(LOWEST)
	$(LOWEST)/bin/$(INSTALL) --constraint requirements/ci.txt hypothesis jsonschema pytest
	$(LOWEST)/bin/$(INSTALL) --requirement $<
	@touch $@
