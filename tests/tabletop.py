"""A game on a small drawn map, driven through commands."""

import json

from msgspec.structs import replace

from game.dice.rollers import given
from game.engine.commands import ANSWER, Command
from game.run.rulebooks import RULEBOOKS
from game.run.run import Run
from game.run.setup import set_up

RULESETS = tuple(RULEBOOKS)
WAYS = dict(
    zip(
        "hlkjyubn",
        [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1)],
        strict=True,
    )
)


def write_scenario(path, maps, legend=None, head="", level=""):
    entries = "".join(f"{json.dumps(glyph)} = {{ {it} }}\n" for glyph, it in (legend or {}).items())
    levels = (
        f"[[levels]]\n{level}\nmap = '''\n{it}\n'''\n[levels.legend]\n{entries}" for it in maps
    )
    path.write_text(f"{head}\n{''.join(levels)}", encoding="utf-8")
    return str(path)


class Game:
    def __init__(self, run):
        self.run = run

    @classmethod
    def on(
        cls, path, maps, rules="aptitude", hero="arthur", seed=0, until=None, kit=None, **scenario
    ):
        """With `until`, on the first seed whose opening passes that test."""
        setup = set_up(write_scenario(path, maps, **scenario), rules, hero, seed)
        if kit is not None:
            heroes = {hero: replace(setup.catalogue.heroes[hero], gear=kit)}
            setup = replace(setup, catalogue=replace(setup.catalogue, heroes=heroes))
        for number in range(seed, seed + 500):
            game = cls(Run(replace(setup, seed=number)))
            if until is None or until(game):
                return game
            game.run.close()
        raise AssertionError("no seed gives that opening")

    @property
    def view(self):
        return self.run.view

    @property
    def foe(self):
        return self.view.foes[0]

    @property
    def news(self):
        return "\n".join(map(told, self.run.news))

    @property
    def log(self):
        return "\n".join(map(told, self.run.log))

    @property
    def tags(self):
        return [tag.text for tag in self.view.hero.portrait.tags]

    def item(self, sort):
        view = self.view
        return next(
            it.id for it in (*view.pack, *view.things_at(view.hero.cell)) if it.sort == sort
        )

    def rig(self, *faces, then=None):
        """The next dice show these faces. After them: `then(sides)`, or the seed's own."""
        fixed, left = given(faces), [len(faces)]
        rest = then or self.run.table.state.dice.roll

        def roll(sides):
            left[0] -= 1
            return fixed(sides) if left[0] >= 0 else rest(sides)

        self.run.table.dice.faces = roll
        return self

    def attempt(self, verb, item=None, **params):
        return self.run.submit(Command(verb, item and self.item(item), **params))

    def do(self, verb, item=None, **params):
        refusal = self.attempt(verb, item, **params)
        assert not refusal, f"{refusal}\n{self.log}"
        return self

    def walk(self, keys):
        for key in keys:
            self.do("step", direction=WAYS[key])
        return self

    def answer(self, number):
        return self.do(ANSWER, choice=str(number))

    def wait_until(self, wanted, most=200):
        for _ in range(most):
            if wanted(self):
                return self
            self.do("wait")
        raise AssertionError(f"it never came about:\n{self.log}")


def likeness(figure):
    return vars(figure) | {"portrait": figure.portrait, "gear": figure.gear, "_table": None}


def told(line):
    return " | ".join([line.text, *map(str, line.rolls)])


def in_a_round(game):
    return game.view.round == 1 and game.view.hero.portrait.gauge.filled == 1


def unnoticed(game):
    return all(foe.alertness != "hunting" for foe in game.view.foes)


def lowest(sides):
    return 1


def highest(sides):
    return sides
