"""All that is known of whatever is in a cell, in the rows under the map."""

from game.content.kinds import CreatureKind, ItemKind, Terrain
from game.dice.odds import percent
from game.engine.words import counted
from game.run.run import Run
from game.run.seeing.menaces import Menace, menace
from game.run.seeing.sights import Figure, Thing
from game.run.seeing.view import View
from game.ui.ink import Row, bar, ink, wrap
from game.ui.palette import BAD, BRIGHT, DIM, GOLD, STORY, TEXT
from game.ui.play import oddsbar
from game.ui.play.sidebar import health
from game.world.grid import Cell, distance

ROOMY = 7  # lines; past this, a creature's facts run together to save room


def figure_at(view: View, cell: Cell) -> Figure | None:
    """One that is standing comes before the fallen."""
    there = (it for it in (view.hero, *view.company) if it.cell == cell)
    return min(there, key=lambda it: it.down, default=None)


def card(run: Run, view: View, cell: Cell, width: int) -> list[Row]:
    """What matters most comes first, since a small screen cuts it short."""
    one = figure_at(view, cell)
    rows = _figure(run, view, one) if one else []
    for thing in (it for it in view.things_at(cell) if not (one and it.id == one.id)):
        rows += _thing(view, thing)
    if hazard := view.hazard_at(cell):
        rows.append([ink(f" Stepping here: {hazard[0]}, down {percent(hazard[1])}", BAD)])
    rows += _ground(view, cell, briefly=bool(rows))
    return [line for row in rows for line in wrap(row, width, 3)]


def _title(glyph: str, colour: str, name: str, *notes: str) -> Row:
    told = "".join(f" · {it}" for it in notes if it)
    return [ink(f" {glyph} ", colour, bold=True), ink(name, BRIGHT, bold=True), ink(told, DIM)]


def _away(view: View, cell: Cell) -> str:
    tiles = distance(view.here, cell)
    return f"{counted(tiles, 'tile')} away" if tiles else ""


def _about(text: str) -> list[Row]:
    return [[ink(f" {text}", STORY)]] if text else []


def _line(label: str, text: str) -> list[Row]:
    return [[ink(f" {label} ", DIM), ink(text)]] if text else []


def _figure(run: Run, view: View, one: Figure) -> list[Row]:
    gauge, fights = one.portrait.gauge, one.side == "foe" and not one.down
    state = "you" if one is view.hero else one.state or "hunting" * fights
    title = _title(one.kind.glyph, one.kind.colour, one.name, state, _away(view, one.cell))
    title += [ink(f" · {gauge.label} ", DIM), *bar(gauge.filled, 6, health(gauge))]
    title.append(ink(f" {gauge.text}"))
    title += [ink(f" · {it.text}", BAD if it.bad else DIM) for it in one.portrait.tags]
    rows = [title, *_about(one.kind.about)]
    reach = []
    if fights:
        threat, matchup = menace(run, one.id), view.matchup(one)
        rows += oddsbar.duel(view, one)
        if matchup.notices is not None:
            rows.append([ink(" Its attack, once roused "), *oddsbar.chances(matchup.theirs, BAD)])
        rows += _powers(threat)
        reach = _line("Reach", _reach(threat))
    nature = view.nature(one)
    gear = [it for it in one.gear if not any(told.startswith(f"{it}:") for told in nature)]
    facts = [*reach, *_line("Nature", "; ".join(nature)), *_line("Has", ", ".join(gear))]
    if len(rows) + len(facts) > ROOMY:
        facts = [[segment for row in facts for segment in (*row, ink(" "))]]
    return rows + facts


def _powers(threat: Menace) -> list[Row]:
    return [
        [ink(f" Its {it.name} ", GOLD)]
        + (oddsbar.chances(it.odds, BAD) if it.odds.odds else [ink(f" {it.about}", DIM)])
        for it in threat.powers
    ]


def _reach(threat: Menace) -> str:
    parts = [f"moves {counted(threat.pace, 'tile')} and strikes" if threat.pace else "beside it"]
    parts += [f"shoots {counted(threat.shoots, 'tile')}"] * bool(threat.shoots)
    parts += [f"{it.name} {counted(it.tiles, 'tile')}" for it in threat.powers if it.tiles]
    return "; ".join(parts)


def _thing(view: View, thing: Thing) -> list[Row]:
    kind, notes = thing.kind, [_away(view, thing.cell)]
    if isinstance(kind, ItemKind):
        # The figures give the worth of any treasure but a single coin.
        worth = (
            "" if kind.treasure > 1 else "worth a penny each" if kind.treasure else "no sale value"
        )
        notes += [f"{thing.weight:.3g} {view.load.unit}", worth, "you need this" * thing.needed]
    elif isinstance(kind, CreatureKind) and not view.sight.at(thing.cell):
        notes.append("remembered")
    figures = [[ink(f" {thing.figures}", TEXT)]] if thing.figures else []
    return [_title(kind.glyph, kind.colour, thing.name, *notes), *figures, *_about(kind.about)]


def _ground(view: View, cell: Cell, briefly: bool) -> list[Row]:
    kind = view.terrain(cell)
    does = _does(kind) if view.memory[cell[1], cell[0]] else ""
    if briefly:
        return _line("On", f"{kind.name}: {does}") if does else []
    unseen = "remembered" if kind.glyph != " " and not view.sight.at(cell) else ""
    title = _title(kind.glyph, kind.colour, kind.name, _away(view, cell), unseen)
    return [title, *_about(kind.about), *([[ink(f" {does}")]] if does else [])]


def _does(kind: Terrain) -> str:
    parts = (
        kind.cost > 1 and f"takes {kind.cost} tiles of move",
        not (kind.cost or kind.opens_to) and "bars the way" + ", except to fliers" * kind.air,
        not kind.clear and "blocks sight",
        kind.cover and "gives cover",
        kind.high and "high ground",
        kind.burns_to and "burns",
        kind.wet and "wet",
        kind.ley and "helps powers to recover",
    )
    return "; ".join(str(it) for it in parts if it)
