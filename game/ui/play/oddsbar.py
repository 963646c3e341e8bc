"""The two rows under the map: the odds, a question, or what the cursor is on."""

from game.content.kinds import ItemKind
from game.dice.odds import percent
from game.engine.commands import Forecast
from game.engine.steps import Ask
from game.run.seeing.menaces import Menace
from game.run.seeing.sights import Figure
from game.run.seeing.view import View
from game.ui.ink import Row, hints, ink
from game.ui.keymap import key_for
from game.ui.palette import BAD, BRIGHT, DIM, GOLD, GOOD, TEXT
from game.world.grid import distance


def chances(forecast: Forecast, colour: str) -> Row:
    row = []
    for name, share in forecast.odds.items():
        figure = ink(f"{percent(share):<4} ", colour if share else DIM, bold=bool(share))
        row += [ink(f" {name} ", DIM), figure]
    return [*row, ink(f" {forecast.note}", GOLD)]


def duel(view: View, foe: Figure, menace: Menace | None = None) -> list[Row]:
    """The odds both ways. Given its menace, a power that is worse than its blow is shown."""
    matchup, tiles = view.matchup(foe), distance(view.hero.cell, foe.cell)
    ours = (
        f"{matchup.attack.verb.title()} {foe.name}" if matchup.attack else f"A blow at {foe.name}"
    )
    theirs = "It shoots you" if matchup.shoots else "It attacks you" if tiles == 1 else "Its blow"
    threat = matchup.theirs
    if menace and (power := menace.worse_than(threat)):
        theirs, threat = f"Its {power.name}", power.odds
    width = max(len(ours), len(theirs)) + 2
    first = [ink(f" {ours}".ljust(width), BRIGHT if matchup.attack else TEXT)]
    first += chances(matchup.ours, GOOD)
    if matchup.notices is None:
        return [first, [ink(f" {theirs}".ljust(width)), *chances(threat, BAD)]]
    when = f"at each look, within {matchup.notices_within} tiles; you are at {tiles}"
    if not matchup.notices and view.in_the_dark:
        when = "while you keep to the dark"
    wakes = Forecast({"wakes" if foe.alertness == "asleep" else "notices": matchup.notices}, when)
    return [first, [ink(" It"), *chances(wakes, BAD)]]


def question(ask: Ask) -> list[Row]:
    yes, no = ask.options[0].label, ask.options[-1].label
    answers = [ink(" enter ", GOLD), ink(f"{yes}  "), ink(" esc ", GOLD), ink(no)]
    return [[ink(f" {ask.question}", GOLD, bold=True)], answers]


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
