PYTHON ?= python3
BIN := .venv/bin

.PHONY: random-play mutation hostile-text installs
.PHONY: play demo test kills bench growth balance odds picture recording rules

play: .venv/.play
	@$(BIN)/dicebound

demo: .venv/.play
	@$(BIN)/dicebound demo

test: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -q -n auto --maxprocesses 4

bench: .venv/.dev
	$(BIN)/python -m tests.benchmarks.speed

growth: .venv/.dev
	$(BIN)/python -m tests.benchmarks.growth

balance: .venv/.dev
	$(BIN)/python -m tests.benchmarks.balance

odds: .venv/.dev
	$(BIN)/python -m tests.benchmarks.previews
	$(BIN)/python -m tests.benchmarks.odds

kills: .venv/.dev
	$(BIN)/python -m tests.benchmarks.kills
	$(BIN)/python -m tests.benchmarks.exits
	$(BIN)/python -m tests.benchmarks.reloads

random-play: .venv/.dev
	$(BIN)/python -m tests.benchmarks.random_play

mutation: .venv/.dev
	$(BIN)/python -m tests.benchmarks.mutation

hostile-text: .venv/.dev
	$(BIN)/python -m tests.benchmarks.hostile_text

installs: .venv/.dev
	$(BIN)/python -m tests.benchmarks.install

picture: .venv/.dev
	$(BIN)/python -m tests.picture docs/fight.png

recording: .venv/.dev
	$(BIN)/python -m tests.recording docs/tour.gif

rules: .venv/.dev
	$(BIN)/python -m tests.rulepages

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.play: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/.dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@ .venv/.play
