PYTHON ?= python3
PORT ?= 3000
BIN := .venv/bin

export DAGSTER_DISABLE_TELEMETRY := 1

.PHONY: run test ui lint bench install-all pins
.PRECIOUS: .venv/.has-%

run: .venv/.has-core ## Build data/published/ from data/raw/, or from the sample while that is empty
	@mkdir -p data/raw
	@$(BIN)/paperclaims run

test: .venv/.has-test ## Run the tests
	$(BIN)/pytest -n auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder $(ARGS)

ui: .venv/.has-ui .dagster/dagster.yaml ## Start Dagster's web UI and daemon on loopback
	@mkdir -p data/raw
	PATH="$(CURDIR)/$(BIN):$$PATH" DAGSTER_HOME="$(CURDIR)/.dagster" dagster dev -w workspace.yaml -h 127.0.0.1 -p $(PORT)

lint: .venv/.has-lint ## Check style and types
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: .venv/.has-core ## Time CORPUS beside the floor and the peers
	$(BIN)/python -m benchmarks $(CORPUS) $(ARGS)

install-all: | $(BIN)/python ## Install every extra, so that no test is skipped for want of one
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt uv
	$(BIN)/uv pip install --quiet --compile-bytecode --python $(BIN)/python -c constraints.txt -r pyproject.toml --all-extras -e .
	@$(BIN)/python -m compileall -q assets pipeline
	@touch $(addprefix .venv/.has-,core lint test ui)

pins: .venv/.has-lint ## Move constraints.txt to the newest versions
	$(BIN)/uv pip compile --quiet pyproject.toml --all-extras --universal --python-version 3.11 --upgrade \
		--no-header --no-annotate -o constraints.txt

.dagster/dagster.yaml:
	mkdir -p .dagster
	cp assets/dagster.yaml $@

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("paperclaims needs Python 3.11 or later: pass PYTHON=...")'
	$(PYTHON) -m venv .venv

# The stem names the extra to install; `core` is none.
.venv/.has-%: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing into .venv ($*)..."
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e ".$(if $(filter core,$*),,[$*])"
	@$(BIN)/python -m compileall -q assets pipeline
	@touch $@
