PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check
# Each core has its own tests to run, so threads of NumPy's would only fight over them.
PYTEST := OPENBLAS_NUM_THREADS=1 $(BIN)/python -m pytest --numprocesses logical --dist worksteal
BIOME := npx --yes @biomejs/biome@2.6.11

# The tests start many processes, and without cached bytecode each compiles the source again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-all bench format lint messages

run: .venv/can-run
	$(BIN)/blackjack serve

test: .venv/can-test
	$(PYTEST) -m "not slow"

test-all: .venv/can-test
	$(PYTEST)

bench: .venv/can-run
	$(BIN)/python -m benchmarks

format: .venv/can-lint
	$(BIN)/ruff check --fix-only --quiet
	$(BIN)/ruff format
	$(BIN)/djlint templates --reformat --quiet --warn
	$(BIOME) check --write --linter-enabled=false

lint: .venv/can-lint
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/djlint templates --check --lint
	$(BIOME) check --error-on-warnings
	$(BIN)/mypy
	$(BIN)/lint-imports

# Brings the catalogues in step with the source, and compiles them. docs/languages.md explains.
messages: .venv/can-run
	$(BIN)/pybabel -q extract -F pyproject.toml -k NP_:1c,2 --add-location file --project Baize \
		--msgid-bugs-address " " -o .venv/messages.pot .
	$(BIN)/pybabel -q update -i .venv/messages.pot -d blackjack/locale --ignore-obsolete \
		--no-fuzzy-matching --ignore-pot-creation-date
	$(BIN)/pybabel -q compile -d blackjack/locale

# Each of these empty files records an install, so that a target installs only what it needs, once.

.venv/can-run: pyproject.toml
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(INSTALL) --editable .
	touch $@

.venv/can-test: .venv/can-run requirements.txt
	$(INSTALL) --requirement requirements.txt
	touch $@

.venv/can-lint: .venv/can-run .ci/requirements.txt
	$(INSTALL) --requirement .ci/requirements.txt
	touch $@
