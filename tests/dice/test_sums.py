"""Every procedure, over seeded inputs from the ordinary to the limits."""

import random

import pytest

from game.dice import odds as walking
from game.dice.odds import odds
from game.dice.rollers import Stream, Throw
from game.run.lab.experiment import Experiment
from game.run.lab.inputs import Choice, Number
from game.run.lab.resolving import rules_of
from tests.tabletop import RULESETS

EVERY = [it for rules in RULESETS for it in rules_of(rules).values()]
NAMES = [f"{it.rules} {it.name}" for it in EVERY]
DRAWS = 25
MOST_PATHS = 15_000  # each is a few microseconds


def any_value(kind, dice, extreme):
    if isinstance(kind, Choice):
        return dice.choice(kind.values)
    if isinstance(kind, Number):
        ordinary = dice.randint(-4, 14) if kind.whole else dice.random() * 500
        value = dice.choice((kind.least, kind.most)) if extreme else ordinary
        return value if kind.holds(value) else max(1, kind.least)
    return [
        any_value(kind.each, dice, False)
        for _ in range(kind.most if extreme else dice.randrange(4))
    ]


def anyhow(rule, dice, extremes):
    experiment = Experiment(rule)
    for name, one in experiment.inputs.items():
        if dice.random() < 0.7:
            experiment.change(name, any_value(one.kind, dice, dice.random() < extremes))
    return experiment


@pytest.mark.parametrize("rule", EVERY, ids=NAMES)
def test_its_odds_sum_to_one_and_hold_whatever_is_rolled(rule):
    for seed in range(DRAWS):
        figures = anyhow(rule, random.Random(seed), 0.3 * (seed % 5 == 0)).now
        shares = odds(rule.procedure, figures)
        assert sum(shares.values()) == 1 and min(shares.values()) > 0, figures
        assert rule.procedure(figures, Throw(Stream(str(seed)).roll)) in shares, figures


@pytest.mark.parametrize(
    "asked",
    [
        f"aptitude task helpers={','.join('0123456789' * 2)}",
        "aptitude pool count=10 sides=20",
        "warlocks death taken=100",
        f"timelords volley skill=15 firearm=true later={','.join(str(-it) for it in range(19))}",
        "timelords injure sides=100 willpower=10",
        "timelords called_shot skill=15 score=0 firearm=true",
    ],
)
def test_the_slowest_inputs_allowed_have_few_paths_to_walk(asked, monkeypatch):
    rules, name, *pairs = asked.split()
    experiment = Experiment.asked(rules, name, dict(it.split("=") for it in pairs))
    paths, next_path = [], walking._Walker.next_path
    monkeypatch.setattr(walking._Walker, "next_path", lambda it: paths.append(1) or next_path(it))
    walking._outcomes.cache_clear()
    walking._shares.cache_clear()
    assert sum(experiment.odds(experiment.outputs[0]).values()) == 1
    assert 0 < len(paths) < MOST_PATHS


@pytest.mark.parametrize("rule", EVERY, ids=NAMES)
def test_the_lab_explains_each_input_and_hides_only_those_that_do_nothing(rule):
    experiment, dice = Experiment(rule), random.Random(0)
    notes = experiment.notes
    assert notes.about and set(experiment.inputs) <= set(notes.inputs)
    assert set(notes.outputs) == set(rule.outputs)
    for one in (it for name, it in rule.inputs.items() if name not in experiment.inputs):
        for _ in range(5):
            changed = one.put(experiment.now, any_value(one.kind, dice, False))
            assert odds(rule.procedure, changed) == odds(rule.procedure, experiment.now)
