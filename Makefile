# uv lives in the checkout, so nothing is installed system-wide.
UV := .uv/bin/uv
BIN := .venv/bin
PYTEST := $(BIN)/pytest --numprocesses=auto --maxprocesses=4 --dist=worksteal

.PHONY: setup run test test-all lint format docs bench install-check tools

setup: $(UV)
	@$(UV) sync --quiet --frozen --inexact --no-dev
	@exec $(BIN)/civbot setup

run: $(UV)
	@$(UV) sync --quiet --frozen --inexact --no-dev
	@exec $(BIN)/civbot auto

test: tools
	TEST_POSTGRES_URL= $(PYTEST) -m "not slow and not postgres" $(ARGS)

test-all: tools
	$(BIN)/python -m tests.postgres $(PYTEST) $(ARGS)

lint: tools
	$(UV) lock --check
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: tools
	$(BIN)/ruff check --fix .
	$(BIN)/ruff format .

docs: tools
	$(BIN)/python -m tests.kit.reference
	$(BIN)/python -m tests.docs.references

bench: tools
	@for script in bench/[a-z]*.py; do $(BIN)/python -m bench.$$(basename $$script .py) || exit; echo; done

install-check: tools
	$(BIN)/python .ci/install_check.py $(UV)

tools: $(UV)
	@$(UV) sync --quiet --frozen --inexact --all-extras

# Any Python can install uv; outside the checkout pyenv does not insist on .python-version.
$(UV):
	cd / && python3 -m venv "$(CURDIR)/.uv"
	.uv/bin/python -m pip install --quiet --disable-pip-version-check uv
