# Each target makes .venv and installs what it needs. Another Python: make run PYTHON=python3.12
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --editable

.PHONY: run test lint test-browser test-examples bench notebooks reports

run: .venv/installed
	$(BIN)/sim report scenarios --out build/report

test: .venv/installed-test
	$(BIN)/pytest -q -n auto

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# Needs Chromium or Chrome on the PATH.
test-browser: .venv/installed-dev
	$(BIN)/pytest -q -m browser tests/browser

test-examples: .venv/installed-dev
	$(BIN)/pytest -q -n auto --dist worksteal -m examples tests/examples

# Needs a C compiler.
bench: .venv/installed
	$(BIN)/python bench/compare.py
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
