"""A fourth rulebook, as small as one can be: a coin decides everything."""

import sys
from fractions import Fraction

from game.dice.record import add
from game.dice.trial import Trial
from game.engine import telling
from game.engine.asks import Budget, Purchase, Station
from game.engine.commands import Forecast
from game.engine.portrait import Gauge, Portrait, Section
from game.engine.ruleset import Ruleset
from game.engine.state import Slot
from game.engine.steps import Fall, Harm
from game.world.components import Component, Load


class Grit(Component, tag="coin"):
    left: int
    most: int


class Mark(Harm, frozen=True, tag="coin-mark"):
    pass


def flip(_, dice):
    face = dice.roll(2)
    dice.note("C01", "coin", add({"d2": face}), add({"": 2}))
    return face == 2


TOSS = Trial(flip, None)


def embody(kind, hero):
    grit = 12 + kind.figures.get("coin", {}).get("grit", 0) if hero else kind.rank
    return (Grit(grit, grit),)


def improve(table, who, figure):
    table.world.edit(who, Grit).most += 1


def suffer(table, mark):
    grit = table.world.edit(mark.who, Grit)
    grit.left -= 1
    if grit.left <= 0:
        table.then(Fall(mark.who, mark.cause, mark.by, "senseless"))


def toss_for(table, victim, cause, by):
    heads = TOSS.roll(table.dice)
    table.say(f"{cause} {'marks' if heads else 'spares'} {table.noun(victim)}.", about=victim)
    table.then(*[Mark(victim, cause, by)] * heads)
    return bool(heads)


def odds_against(table, victim):
    last = table.world.get(victim, Grit).left == 1
    return Forecast({"hit": TOSS.chance(), "harm": TOSS.chance(), "down": Fraction(last, 2)})


def restore(table, who, points=99):
    grit = table.world.edit(who, Grit)
    grit.left = min(grit.most, max(0, grit.left) + points)
    return "whole again"


def portrait(table, who):
    grit = table.world.get(who, Grit)
    return Portrait(Gauge("Grit", max(0, grit.left) / grit.most, f"{grit.left}/{grit.most}"))


def always(value):
    return lambda *_: value


BUDGET = Budget({"points": 2}, (Purchase("grit", "Grit", "Body", "points", 0, 2),))
globals().update(
    figure_names=always(("grit",)), budget=always(BUDGET), fault=always(""),
    heft=always(0), weigh=always(Load(0, 1, "sacks")), pace=always(4), seconds=always(3),
    forbids=always(""), order=lambda table, fighters: list(map(Slot, fighters)),
    reach=always(8), foresee_strike=lambda table, it: odds_against(table, it.target),
    strike=lambda table, it: toss_for(table, it.target, telling.culprit(table, it.who), it.who),
    attempt=always(TOSS), resist=always(TOSS), repair=always(TOSS), skilled=always(True),
    station=always(Station(1, "good", "commoner")),
    expose=lambda table, who, peril: toss_for(table, who, peril.name, peril.by),
    foresee_peril=lambda table, who, peril: odds_against(table, who),
    come_round=lambda table, who: len(restore(table, who)), heal=restore, renew=restore,
    recover=lambda table, who, care: restore(table, who), rests_needed=always(1),
    wreck=lambda table, who: setattr(table.world.edit(who, Grit), "left", 0),
    potency=always(1), price=always("free"), pay=always(None), study=always(3),
    keep_focus=always(None), describe=always(""),
    sheet=lambda table, who: [Section("Grit", (("Left", portrait(table, who).gauge.text),))],
)  # fmt: skip
FACETS = ("growth", "turn", "attacks", "tasks", "perils", "healing", "magic", "sheets")
RULESET = Ruleset(
    "beat",
    3,
    600,
    (2, "yd"),
    (Grit,),
    (),
    Mark,
    suffer,
    **dict.fromkeys(FACETS, sys.modules[__name__]),
)
