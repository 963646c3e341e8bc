"""Seeded random keys, clicks, wheel, hovers and resizes, from the title screen through real games.

`python -m tests.benchmarks.monkey N [SEED]` makes N of them, and prints each different crash once.
"""

import os
import random
import sys
import time
import traceback
from collections import Counter
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from rich.cells import cell_len

from game.authoring.previewing.survey import Survey
from game.authoring.previewing.watch import Watch
from game.run.player.settings import Settings, settings
from game.run.saves.saving import begin
from game.run.setup import set_up
from game.ui.ink import draw_veil
from game.ui.keymap import ACTIONS, MOVES, key_for, rebind
from game.ui.lens import lens
from game.ui.pages import LEAST_HEIGHT, LEAST_WIDTH, Pages
from game.ui.play.screen import Play
from game.ui.preview.screen import Preview
from game.ui.title import Title
from tests.tabletop import RULESETS, write_scenario

SITTING = 400  # events from one title screen, in a home of its own
DRAWN = (
    ["@..g.!.>\n..%..s..\n.L...g..", "<.@.O..>"],
    ["....#...g\n.@..+..g.\n.!..#..g>"],
    ["@>"],
)
LEGEND = {"L": 'terrain = "locked-door"', "!": 'item = "healing-potion"'}
HEROES = ("arthur", "wren", "nimue", "hild")
OTHER_KEYS = [*"abcdefst+-*/0é界[", "space", "delete", "f5", "ctrl+x"]
BYWAYS = ("= up up enter", "= down down down right down right", "n down down left enter", "t", "")
BYWAYS += ("s tab end", "p tab")
BYWAYS += ("w", "r", "r t 2 3 enter", "r a 1 3 enter pagedown right right t")
TYPED_IN = ("History", "Palette", "RulebookPage")
SIZES = ((80, 24), (80, 24), (120, 40), (200, 60), (LEAST_WIDTH, LEAST_HEIGHT))
_cells = lru_cache(maxsize=65536)(cell_len)


class Monkey:
    """One sitting. Its seed decides everything, the games' own seeds included."""

    def __init__(self, seed, folder):
        self.dice, self.folder = random.Random(seed), folder
        self.pages, self.size = Pages(), (80, 24)
        self.done, self.visited = [], Counter()
        self._rows = []

    def sit(self, events):
        rebind(settings())
        try:
            with patch("game.run.setup.secrets.randbelow", self.dice.randrange):
                for _ in range(events):
                    self._keep_playing()
                    self._fiddle()
                    self._check()
        finally:
            self.pages.close_all()
            rebind(Settings())
            draw_veil(str)

    def _keep_playing(self):
        dice, pages = self.dice, self.pages
        if not pages.stack:
            pages.open(Title())
            self._check()
        if len(pages.stack) == 1 and dice.random() < 0.1:
            self._wander()
        elif len(pages.stack) == 1 and dice.random() < 0.15:
            drawn = write_scenario(self.folder / "drawn.toml", dice.choice(DRAWN), LEGEND)
            adventure = dice.choice([drawn] * 5 + ["stair", "stair", "barrow", "envoy"])
            choices = adventure, dice.choice(RULESETS), dice.choice(HEROES), dice.randrange(999)
            self.done.append(("play", *choices))
            pages.open(Play(begin(set_up(*choices))))
            self._check()

    def _wander(self):
        """To a page that chance alone would seldom reach."""
        if keys := self.dice.choice(BYWAYS):
            for key in keys.split():
                self.pages.press(key)
        else:
            path = Path(write_scenario(self.folder / "shown.toml", DRAWN[0], LEGEND))
            self.pages.open(Preview(Survey(path, 0, self.dice.choice(RULESETS)), Watch(path)))
        self._check()

    def _fiddle(self):
        dice, (width, height) = self.dice, self.size
        cramped = width < LEAST_WIDTH or height < LEAST_HEIGHT
        weights = (60, 18, 8, 5, 150 if cramped else 4, 3)
        (kind,) = dice.choices(("press", "click", "hover", "scroll", "resize", "tick"), weights)
        match kind:
            case "press":
                args = (self._key(),)
            case "click":
                args = (*self._place(), dice.choice((1, 1, 1, 1, 2, 3)))
            case "hover":
                args = self._place()
            case "scroll":
                args = (dice.choice((-1, 1)),)
            case "resize":
                odd = dice.randint(1, 140), dice.randint(1, 50)
                args = self.size = dice.choice((*SIZES, odd, odd, odd, (1, 1)))
            case _:
                args = ()
        page = self.pages.stack[-1]
        self.done.append((type(page).__name__, kind, *args))
        self.visited[type(page).__name__] += 1
        if kind == "tick":
            page.tick()
        elif kind != "resize":
            getattr(self.pages, kind)(*args)

    def _key(self):
        onward = [key_for(it) or "enter" for it in ("explore", "fight", "wait", "onward")]
        pools = (list(MOVES), list(ACTIONS), OTHER_KEYS, onward, ["enter"], ["escape"])
        # Or else the pages that take typing would keep the monkey to themselves.
        escapes = 50 if type(self.pages.stack[-1]).__name__ in TYPED_IN else 8
        return self.dice.choice(self.dice.choices(pools, (20, 25, 13, 18, 14, escapes))[0])

    def _place(self):
        """Leaning towards text that has a key, as a person would."""
        for _ in range(self.dice.choice((1, 8))):
            place = self.dice.randrange(self.size[0]), self.dice.randrange(self.size[1])
            if self.pages.key_at(*place):
                break
        return place

    def _check(self):
        if not self.pages.stack:
            return
        (width, height), chosen = self.size, settings()
        rows, seen = self.pages.draw(*self.size), lens(chosen.colours, chosen.ascii)
        assert len(rows) == height, f"{type(self.pages.stack[-1])} has the wrong number of rows"
        for row in rows:
            text = "".join(it.text for it in seen(row))
            assert _cells(text) == width, f"{type(self.pages.stack[-1])} has a bad row: {text!r}"
            assert text.isascii() or not chosen.ascii


def main(events, first_seed=0):
    began, crashes, visited = time.monotonic(), Counter(), Counter()
    seed = first_seed
    while (left := events - visited.total()) > 0:
        with TemporaryDirectory() as home:
            os.environ["DICEBOUND_HOME"] = home
            monkey = Monkey(seed, Path(home))
            try:
                monkey.sit(min(left, SITTING))
            except Exception as error:
                last = traceback.extract_tb(error.__traceback__)[-1]
                crashes[where := f"{last.filename}:{last.lineno}"] += 1
                if crashes[where] == 1:
                    print(f"Seed {seed} at {monkey.size}, after {monkey.done[-5:]}")
                    traceback.print_exception(error, limit=-5, file=sys.stdout)
        visited += monkey.visited or Counter(["nothing"])
        seed += 1
    print(", ".join(f"{name} {count:,}" for name, count in visited.most_common()))
    print(
        f"{visited.total():,} events in {time.monotonic() - began:.0f} s: {crashes.total()} crashes"
    )
    return bool(crashes)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:] or ["10000"])))
