PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint requirements.lock
BIOME := 2.3.8
TYPESCRIPT := 5.9.3
RECIPES := examples/recipes
FUZZ_SECONDS ?= 300
RESOLUTION ?= highest
PYTEST := -m pytest --quiet --numprocesses auto --dist worksteal

.PHONY: site test test-versions recipes lint coverage generated bench fuzz firefox lock lock-recipes

site: .venv/core
	$(BIN)/python tools/build.py

test: .venv/all
	$(BIN)/python $(MEASURE) $(PYTEST)

# Without the lock file. RESOLUTION=lowest-direct takes the oldest versions that we allow.
# As below, a Python that has no onnxruntime yet does without semantic search.
UNLOCKED = .cache/versions/bin/uv pip install --quiet --python .cache/versions/bin/python \
	--resolution $(RESOLUTION) --editable
test-versions:
	$(PYTHON) -m venv --clear .cache/versions
	.cache/versions/bin/python -m pip install --quiet uv
	$(UNLOCKED) ".[semantic,mcp,diagrams,lsp,dev]" || $(UNLOCKED) ".[mcp,diagrams,lsp,dev]"
	.cache/versions/bin/python $(PYTEST)

recipes: .cache/recipes/ready
	.cache/recipes/bin/python -m pytest $(RECIPES)

coverage: .venv/all
	$(BIN)/coverage erase
	$(MAKE) test MEASURE="-m coverage run"
	$(BIN)/coverage combine --quiet
	$(BIN)/coverage report

lint: .venv/all
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx --yes @biomejs/biome@$(BIOME) check --error-on-warnings
	npx --yes --package typescript@$(TYPESCRIPT) tsc

generated: .venv/core
	$(BIN)/python tools/generate.py

bench: .venv/all
	$(BIN)/python -m compileall -q tools
	$(BIN)/python benchmarks/race.py
	$(BIN)/python benchmarks/growth.py
	$(BIN)/python benchmarks/memory.py

fuzz: .venv/all
	$(INSTALL) atheris
	$(BIN)/python tests/fuzz_loader.py -max_total_time=$(FUZZ_SECONDS)
	for reader in $$($(BIN)/python tests/fuzz_readers.py); do \
		$(BIN)/python tests/fuzz_readers.py $$reader -max_total_time=$(FUZZ_SECONDS) || exit; done

firefox: .venv/all
	$(INSTALL) selenium
	$(BIN)/python -m unittest discover -s tests -p "firefox_*.py"

# Needs uv, which resolves for every platform at once.
RESOLVE := uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate
lock:
	(head -n 1 requirements.lock && $(RESOLVE) --all-extras pyproject.toml) > requirements.new
	mv requirements.new requirements.lock

lock-recipes:
	(head -n 1 $(RECIPES)/requirements.lock && $(RESOLVE) $(RECIPES)/requirements.in) > requirements.new
	mv requirements.new $(RECIPES)/requirements.lock

# An editable install leaves our own modules uncompiled, so compile them here.
.venv/core: pyproject.toml requirements.lock
	$(PYTHON) -m venv .venv
	$(INSTALL) --editable .
	$(BIN)/python -m compileall -q tools
	touch $@

# onnxruntime comes late to each new Python. Without it, the tests of semantic search skip.
.venv/all: .venv/core
	$(INSTALL) --editable ".[semantic,mcp,diagrams,lsp,dev]" || $(INSTALL) --editable ".[mcp,diagrams,lsp,dev]"
	touch $@

# The frameworks that the recipes run on are no dependencies of adm.
.cache/recipes/ready: $(RECIPES)/requirements.lock
	$(PYTHON) -m venv --clear $(@D)
	$(@D)/bin/python -m pip install --quiet --requirement $<
	touch $@
