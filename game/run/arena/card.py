"""A card: who is to fight whom, made ready once for any number of bouts."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.content.adventure import Adventure, Faction
from game.content.kinds import CreatureKind
from game.content.plans import Layout
from game.run.arena.contenders import APART, Contender, Team
from game.run.arena.ring import Ring, ring, terrains
from game.run.arena.roster import Fighter, Roster, call_up
from game.run.rulebooks import RULEBOOKS
from game.run.setup import Setup

SIDES = {"gold": "#f0c674", "blue": "#78b4f0"}  # each is a faction
ONLOOKER = CreatureKind("onlooker", " ", sturdiness="massive")


class Staging(Setup, frozen=True):
    def lay_out(self, depth: int) -> Layout:
        """The ring calls for no rolls."""
        plan = self.adventure.levels[depth]
        return Layout(plan.map, dict(plan.legend), {}, ())


class Entrant(NamedTuple):
    creature: str  # on the card's own shelf
    hero: bool


class Card(NamedTuple):
    setup: Staging
    ring: Ring
    teams: Sequence[Team]
    kinds: list[list[CreatureKind]]  # one for each contender
    sides: list[list[Entrant]]
    billing: list[str]  # each side in words


def draw_up(
    roster: Roster, rules: str, teams: Sequence[Team], apart: int = APART, liveried: bool = True
) -> Card:
    """In livery, a name that is on both sides is told apart by its colour."""
    shelves = roster.shelves(rules, *(it for team in teams for it in team))
    called = [[call_up(shelves, rules, it) for it in team] for team in teams]
    names = [{it.kind.name for it in fighters} for fighters in called]
    creatures, sides = dict(shelves.creatures), []
    for (side, colour), team, fighters in zip(SIDES.items(), teams, called, strict=False):
        entrants = []
        for number, (wanted, (kind, hero)) in enumerate(zip(team, fighters, strict=True)):
            twinned = liveried and sum(kind.name in it for it in names) > 1
            name = f"{side} {kind.name}" if twinned else kind.name
            creatures[key := f"{side} side {number}"] = replace(kind, name=name, colour=colour)
            entrants += [Entrant(key, hero)] * wanted.number
        sides.append(entrants)
    ground = ring(max(map(len, sides)), apart)
    factions = {side: Faction(foes=tuple(SIDES.keys() - {side})) for side in SIDES}
    adventure = Adventure((ground.plan,), RULEBOOKS[rules].title, factions=factions)
    shelves = replace(shelves, creatures=creatures, heroes={"": ONLOOKER}, terrain=terrains())
    billing = [", ".join(map(_billed, *it)) for it in zip(teams, called, strict=True)]
    kinds = [[it.kind for it in fighters] for fighters in called]
    return Card(Staging(adventure, shelves, rules, "", 0), ground, teams, kinds, sides, billing)


def _billed(wanted: Contender, fighter: Fighter) -> str:
    """`goblin x3 (Rank 2, +mail)`."""
    changes = (f"Rank {wanted.rank}" * bool(wanted.rank), wanted.gear)
    notes = f" ({', '.join(filter(None, changes))})"
    return fighter.kind.name + f" x{wanted.number}" * (wanted.number > 1) + notes * any(changes)
