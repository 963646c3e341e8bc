"""After each deed, only what is new."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from game.authoring.transcript import bearing
from game.engine.steps import Ask
from game.engine.words import Line
from game.run.run import Run
from game.run.seeing.view import View
from game.ui.plain import looking, reports
from game.ui.plain.naming import Names
from game.ui.plain.speech import MOST_LISTED, headed, sentence
from game.world.grid import Cell

RECALLED = 6  # lines of the log, when a run is taken up
COUNTDOWN = re.compile(r"\d+ (?:s|min|h|d|seconds?|minutes?|hours?|days?)\b")


class Moment(NamedTuple):
    """What the player was last told."""

    depth: int
    here: Cell
    round: int
    health: str
    tags: dict[str, str]
    folk: dict[int, tuple[str, Cell, str]]  # name, cell and state
    foes: set[int]
    slain: int
    points: bool


class Narrator:
    def __init__(self, run: Run, names: Names) -> None:
        self._run, self._names = run, names
        self._logged = min(0, run.logged - RECALLED)
        self._last: Moment | None = None
        self._known: set[tuple[int, str, Cell]] = set()
        self.lines: list[Line] = []  # the latest that were news

    def tell(self, reason: str = "") -> list[str]:
        """`reason` is why a deed was refused, or why it stopped."""
        run, view, before = self._run, self._run.view, self._last
        fresh = list(islice(reversed(run.log), max(0, run.logged - self._logged)))[::-1]
        self._logged, self.lines = run.logged, fresh or self.lines
        self._names.meet(view)
        now = self._last = self._moment(view)
        asking = view.question.question if view.question else None
        said = [it.text for it in fresh if it.tone != "quiet" and it.text != asking]
        if view.ending:
            return said
        marks = [it for it in looking.landmarks(view) if (view.depth, *it) not in self._known]
        self._known.update((view.depth, *it) for it in marks)
        if before is None or before.depth != now.depth:
            said += [*looking.around(view, self._names), sentence(now.health)]
        else:
            if now.here != before.here:
                said.insert(0, f"You go {bearing(before.here, now.here)}.")
            seen = list(self._sightings(view, before, now, marks))
            said += [*seen, *self._changes(view, before, now)]
            if seen and reason.startswith("You see"):
                reason = ""
        said += [reason] * bool(reason)
        if view.question:
            return [*said, *asked(view.question)]
        if view.round and (not reason or now != before):
            said.append(self._turn(view, before))
        return said

    def _moment(self, view: View) -> Moment:
        tags = [it.text for it in view.hero.portrait.tags if not it.routine]
        tags += ["in the dark"] * view.in_the_dark
        folk = (it for it in view.company if it.side != "fixture")
        return Moment(
            view.depth,
            view.here,
            view.round,
            reports.health(view.hero),
            {COUNTDOWN.sub("", it): it for it in tags},  # the mere passing of time is no news
            {it.id: (self._names.of(it), it.cell, it.state) for it in folk},
            {it.id for it in view.foes},
            sum(view.slain.values()),
            view.points_to_spend,
        )

    def _sightings(
        self, view: View, before: Moment, now: Moment, marks: list[tuple[str, Cell]]
    ) -> Iterator[str]:
        names = self._names
        folk = [it for it in view.company if it.id in now.folk and it.side != "friend"]
        new = [it for it in folk if it.id not in before.folk and not it.down]
        for heading, foe in (("Foe in sight", True), ("You notice", False)):
            found = (looking.placed(view, names, it) for it in new if (it.side == "foe") == foe)
            yield from headed(heading, found, MOST_LISTED)
        # The log does not say which of two goblins fell, so those that are left are named.
        shaken = (before.here, before.slain) != (now.here, now.slain)
        stirred = (
            looking.placed(view, names, it)
            for it in view.foes
            if it.id in before.folk and (before.folk[it.id] != now.folk[it.id] or shaken)
        )
        yield from headed("Now", stirred, MOST_LISTED)
        if now.slain == before.slain:
            gone = (before.folk[it][0] for it in sorted(before.foes) if it not in now.folk)
            yield from headed("Out of sight", gone, MOST_LISTED)
        away = [it for it in marks if it[1] != view.here]
        yield from headed("You see", looking.located(view, away), MOST_LISTED)

    def _changes(self, view: View, before: Moment, now: Moment) -> Iterator[str]:
        if now.here != before.here:
            kind = view.terrain(now.here)
            changed = kind.stairs or (
                kind.name != view.terrain(before.here).name
                and (kind.cost > 1 or kind.wet or kind.climate)
            )
            yield from headed("Underfoot", [kind.name] * bool(changed))
        gained = [text for key, text in now.tags.items() if key not in before.tags]
        if gained or now.health != before.health:
            yield sentence(now.health * (now.health != before.health), *gained)
        kept = set(map(_uncounted, now.tags))
        lost = (it for key, it in before.tags.items() if _uncounted(key) not in kept)
        yield from headed("No longer", lost)
        if before.round and not now.round:
            yield "The fight is over."
        if now.points and not before.points:
            yield "You have points to spend. Type spend, or spend for me."

    def _turn(self, view: View, before: Moment | None) -> str:
        parts = [reports.turn(view)]
        if before is None or before.round != view.round:
            parts.insert(0, f"{view.round_name.capitalize()} {view.round}.")
        if not view.foes:
            parts.append("Something that you cannot see is after you.")
        elif view.peril:
            parts.append(reports.peril(view))
        return " ".join(parts)


def asked(question: Ask) -> Iterator[str]:
    if question.title:
        yield sentence(question.title)
    yield question.question
    for number, option in enumerate(question.options, 1):
        detail = sentence("not yet" * option.barred, option.detail) if option.detail else ""
        yield f"{number}. {sentence(option.label)} {detail}"


def _uncounted(tag: str) -> str:
    return re.sub(r"[-+\d]+|s\b", "", tag)
