"""All that a table needs to know of one hero or creature, read off a bout that is never fought."""

from contextlib import closing
from typing import NamedTuple

from game.engine import gear, powers, spells, tactics
from game.engine.portrait import Section
from game.engine.table import Table
from game.engine.verbs.fighting import usual_attack
from game.engine.words import duration, odds_text
from game.run.arena.bout import Bout
from game.run.arena.card import draw_up
from game.run.arena.contenders import Contender
from game.run.arena.roster import Roster
from game.run.fitting import SPARRING
from game.run.rulebooks import RULEBOOKS
from game.run.seeing.glosses import describe, nature
from game.run.seeing.sights import in_society
from game.world.components import Id, Item, Load

SPARRING_TILES = 2  # near enough for any weapon, and not so near as to spoil a shot


class Listing(NamedTuple):
    title: str
    headings: tuple[str, ...]
    rows: list[tuple[str, ...]]


class Dossier(NamedTuple):
    name: str
    summary: str
    about: str
    sections: list[Section]
    listings: list[Listing]
    terms: str


def dossier(roster: Roster, rules: str, wanted: Contender) -> Dossier:
    teams = [(wanted._replace(number=1),), (Contender(SPARRING),)]
    with closing(Bout(draw_up(roster, rules, teams, SPARRING_TILES, liveried=False))) as bout:
        table, ((who,), (foe,)) = bout.table, bout.fighters
        kind, hero, book = table.creature(who), table.is_hero(who), RULEBOOKS[rules]
        sort = "hero" if hero else f"{kind.size} {kind.role}"
        sections = [_in_brief(table, who), *table.rules.sheets.sheet(table, who)]
        facts: list[tuple[str, ...]] = [(it,) for it in nature(table, who)]
        listings = [_gear(table, who), _powers(table, who), Listing("Nature", (), facts)]
        return Dossier(
            kind.name,
            f"Rank {kind.rank} {sort}, for {book.title}",
            kind.about,
            sections + [in_society(table, who)] * hero,
            [*listings, _sparring(table, who, foe)],
            book.terms,
        )


def _in_brief(table: Table, who: Id) -> Section:
    load, gauge = table.world.get(who, Load), table.rules.sheets.portrait(table, who).gauge
    rows = {
        gauge.label: gauge.text,
        f"Move in a {table.rules.round_name}": _length(table, tactics.pace(table, who)),
        "Load": f"{load.carried:g} of {load.limit:g} {load.unit}"
        + ", burdened" * bool(load.burden),
    }
    return Section("In brief", tuple(rows.items()))


def _gear(table: Table, who: Id) -> Listing:
    in_use, unit = gear.in_use(table, who), table.world.get(who, Load).unit
    rows: list[tuple[str, ...]] = []
    for item in (it for it in gear.carried(table, who) if not table.item(it).natural):
        kind, count = table.item(item), table.world.get(item, Item).count
        name = (kind.called(count) if count > 1 else kind.name) + " (in use)" * (item in in_use)
        weight = round(table.rules.turn.heft(kind) * count, 2)
        rows.append((name, f"{weight:g} {unit}", describe(table, kind)))
    return Listing("Gear", ("Item", "Weight", "Effect"), rows)


def _powers(table: Table, who: Id) -> Listing:
    rows: dict[str, tuple[str, ...]] = {}
    for command in table.verbs["cast"].options(table, who):
        spell = spells.of(table, who, command)
        power, potency = spell.power, spell.potency
        lasts = duration(powers.lasts(table, power, potency)) if power.seconds_each else ""
        reach = _length(table, powers.reach(table, power, potency))
        rows[spell.name] = power.name, str(potency), reach, lasts, power.about
    return Listing("Powers", ("Power", "Potency", "Reach", "Lasts", "Effect"), list(rows.values()))


def _sparring(table: Table, who: Id, foe: Id) -> Listing:
    """Face to face, with the weapons in hand."""
    rows: list[tuple[str, ...]] = []
    for label, one, other in (("Attacking it", who, foe), ("Attacked by it", foe, who)):
        strike = usual_attack(table, one, other)
        odds = odds_text(table.rules.attacks.foresee_strike(table, strike))
        rows.append((label, gear.weapon_name(table, strike.weapon), odds))
    return Listing(f"Against a {SPARRING}", ("One attack", "With", "Odds"), rows)


def _length(table: Table, tiles: int) -> str:
    length, unit = table.rules.tile
    return f"{tiles * length} {unit}"
