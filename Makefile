# Each target makes .venv and installs what it needs. Another Python: make run PYTHON=python3.12
PYTHON ?= python3
BIN := .venv/bin
# Python compiles what it imports, which is a small part of what is installed, and must keep it.
unexport PYTHONDONTWRITEBYTECODE
PIP_INSTALL := pip install --quiet --disable-pip-version-check --no-compile
# Each worker takes whole stretches of tests, so that a file's fixtures are made once.
SIDE_BY_SIDE := OPENBLAS_NUM_THREADS=1 $(BIN)/pytest -q -n auto --dist worksteal
INSTALL := $(BIN)/python -m $(PIP_INSTALL) --editable
LOWEST := build/lowest
SHORT_SUITE := $(patsubst %,tests/commands/test_%.py,commands fronts help released) \
	tests/commands/test_cluster.py::test_a_cluster_gives_the_same_results tests/inputs/test_outputs.py \
	tests/web/test_workbench.py tests/browser/test_guards.py

.PHONY: run web test lint test-lowest test-browser test-examples bench bench-tables bench-tune bench-playtests notebooks reports

run: .venv/installed
	$(BIN)/sim report scenarios --out build/report

web: .venv/installed-web
	$(BIN)/sim web

test: .venv/installed-test
	$(SIDE_BY_SIDE)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# A short suite on the lowest versions that pyproject.toml allows. They have wheels for Python 3.11.
test-lowest:
	$(PYTHON) -m venv $(LOWEST)
	$(PYTHON) .ci/lowest.py > $(LOWEST)/pins.txt
	$(LOWEST)/bin/python -m $(PIP_INSTALL) -r $(LOWEST)/pins.txt pytest pytest-timeout psutil
	$(LOWEST)/bin/python -m pytest -q -m 'not examples' $(SHORT_SUITE)

# Needs Chromium or Chrome, and Firefox, on the PATH.
test-browser: .venv/installed-dev
	$(BIN)/pytest -q -m browser tests/browser

test-examples: .venv/installed-dev
	$(SIDE_BY_SIDE) -m examples

# How often threat points and conversions get the grade right. About ten minutes.
bench-tables: .venv/installed
	$(BIN)/python bench/tables.py

# Whether sim tune mends twenty books that were spoilt.
bench-tune: .venv/installed
	$(BIN)/python bench/tune.py

# How often sim playtests raises a false alarm, and whether it finds a true cause.
bench-playtests: .venv/installed
	$(BIN)/python bench/playtests.py --weaker 20

# Needs a C compiler.
bench: .venv/installed
	$(BIN)/python bench/mixes.py
	$(BIN)/python bench/compare.py
	$(BIN)/python bench/abilities.py
	$(BIN)/python bench/shapes.py
	$(BIN)/python bench/scale.py

notebooks: .venv/installed-notebooks
	$(BIN)/jupyter lab notebooks

# The CSV tables are too large to keep in the repository, so the links to them go too.
reports: run
	rm -rf reports/figures
	cp -R build/report/figures reports/figures
	sed '/^Data: /{N;d;}' build/report/report.md > reports/report.md

.venv/created:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: set PYTHON")'
	$(PYTHON) -m venv .venv
	@touch $@

.venv/installed: pyproject.toml .venv/created
	$(INSTALL) .
	@touch $@

.venv/installed-%: pyproject.toml .venv/created
	$(INSTALL) '.[$*]'
	@touch $@
