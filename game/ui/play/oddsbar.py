"""The two rows under the map: the odds, a question, or what the cursor is on."""

from game.content.kinds import ItemKind
from game.dice.odds import percent
from game.engine.commands import Forecast
from game.engine.steps import Ask
from game.engine.words import counted
from game.run.sights import Figure
from game.run.view import View
from game.ui.ink import Row, hints, ink
from game.ui.keymap import key_for
from game.ui.palette import BAD, BRIGHT, DIM, GOLD, GOOD, TEXT
from game.world.grid import Cell, distance


def chances(forecast: Forecast, colour: str) -> Row:
    row = []
    for name, share in forecast.odds.items():
        figure = ink(f"{percent(share):<4} ", colour if share else DIM, bold=bool(share))
        row += [ink(f" {name} ", DIM), figure]
    return [*row, ink(f" {forecast.note}", GOLD)]


def duel(view: View, foe: Figure) -> list[Row]:
    matchup, tiles = view.matchup(foe), distance(view.hero.cell, foe.cell)
    ours = (
        f"{matchup.attack.verb.title()} {foe.name}" if matchup.attack else f"A blow at {foe.name}"
    )
    theirs = "It shoots you" if matchup.shoots else "It attacks you" if tiles == 1 else "Its blow"
    width = max(len(ours), len(theirs)) + 2
    first = [ink(f" {ours}".ljust(width), BRIGHT if matchup.attack else TEXT)]
    first += chances(matchup.ours, GOOD)
    if matchup.notices is None:
        return [first, [ink(f" {theirs}".ljust(width)), *chances(matchup.theirs, BAD)]]
    when = f"at each look, within {matchup.notices_within} tiles; you are at {tiles}"
    if not matchup.notices and view.in_the_dark:
        when = "while you keep to the dark"
    wakes = Forecast({"wakes" if foe.alertness == "asleep" else "notices": matchup.notices}, when)
    return [first, [ink(" It"), *chances(wakes, BAD)]]


def question(ask: Ask) -> list[Row]:
    yes, no = ask.options[0].label, ask.options[-1].label
    answers = [ink(" enter ", GOLD), ink(f"{yes}  "), ink(" esc ", GOLD), ink(no)]
    return [[ink(f" {ask.question}", GOLD, bold=True)], answers]


def described(view: View, cell: Cell) -> list[Row]:
    """Whatever stands or lies topmost in a cell."""
    if foe := next((foe for foe in view.foes if foe.cell == cell), None):
        return duel(view, foe)
    if one := next((it for it in view.company if it.cell == cell and cell != view.hero.cell), None):
        state = [ink(f"  {one.state} · {one.portrait.gauge.label} {one.portrait.gauge.text}", DIM)]
        return [[ink(f" {one.name}", BRIGHT), *state], [ink(f" {one.kind.about}", DIM)]]
    if cell == view.hero.cell:
        return [[ink(f" {view.hero.name}", BRIGHT)], [ink(f" {view.hero.kind.about}", DIM)]]
    ground, things = view.terrain(cell), view.things_at(cell)
    names = ", ".join([*(thing.name for thing in things), ground.name])
    away = f"  {counted(distance(view.hero.cell, cell), 'tile')} away"
    heading = [ink(f" {names}", BRIGHT), ink(away, DIM)]
    if not things:
        return [heading, [ink(f" {ground.about}", DIM)]]
    figures = f" {things[0].figures}." if things[0].figures else ""
    return [heading, [ink(figures), ink(f" {things[0].kind.about}", DIM)]]


def underfoot(view: View) -> list[Row]:
    here = view.hero.cell
    items = [it for it in view.things_at(here) if isinstance(it.kind, ItemKind)]
    rows = []
    if view.round:
        unseen = [ink(" Something that you cannot see is after you.", BAD, bold=True)]
        rows.append([*unseen, *hints((key_for("wait"), "let it come"))])
    if items:
        figures = f" ({items[0].figures})" if len(items) == 1 and items[0].figures else ""
        rows.append(
            hints((key_for("pick-up"), f"pick up {', '.join(it.name for it in items)}{figures}"))
        )
    if way := view.terrain(here).stairs:
        rows.append(hints((key_for("onward" if way > 0 else "back"), "take the stairs")))
    if view.usable:
        rows.append(hints((key_for("use"), "talk to, or use, what is beside you")))
    if view.points_to_spend:
        rows.append(hints((key_for("raise"), "spend your points")))
    return rows
