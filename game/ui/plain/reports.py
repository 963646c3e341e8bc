"""What the player can ask about the hero, the fight and the log."""

from collections.abc import Iterable, Iterator

from game.dice.odds import percent
from game.engine.asks import Budget, Purchase
from game.engine.commands import Command, Offer
from game.engine.words import Line, counted, duration, odds_text
from game.run.fitting import Fitting
from game.run.run import Run
from game.run.seeing.sights import Figure
from game.run.seeing.view import View
from game.ui.plain.naming import Names
from game.ui.plain.speech import headed, sentence, where
from game.world.grid import DIRECTIONS

FACING = dict(zip("↑→↓←↗↘↙↖", DIRECTIONS.values(), strict=True))


def health(one: Figure) -> str:
    gauge = one.portrait.gauge
    return f"{gauge.label} {gauge.text.replace('/', ' of ')}"


def condition(one: Figure) -> list[str]:
    facing = FACING.get(one.portrait.mark)
    return [health(one), *(it.text for it in one.portrait.tags), f"facing {facing}" * bool(facing)]


def turn(view: View) -> str:
    """What is left of it."""
    spent, to_act, to_run = view.move
    if spent > to_act:
        return f"No action left; {counted(max(0, to_run - spent), 'tile')} to run, or wait."
    left = to_act - spent
    return f"You can move {counted(left, 'tile')} and act." if left else "You can still act."


def peril(view: View) -> str:
    return f"Chance of being down before your next turn: {percent(view.peril)}."


def status(view: View) -> Iterator[str]:
    hero, load = view.hero, view.load
    yield sentence(hero.name, f"Rank {view.rank}", *condition(hero))
    yield from headed("Using", hero.gear)
    yield sentence(
        f"Load {load.carried:g} of {load.limit:g} {load.unit}", "burdened" * load.burdened
    )
    yield sentence(view.place, f"after {duration(view.clock)}", "in the dark" * view.in_the_dark)
    if view.round:
        yield f"{view.round_name.capitalize()} {view.round}. {turn(view)}"
    if view.points_to_spend:
        yield "You have points to spend."
    yield view.goal


def danger(view: View, names: Names) -> Iterator[str]:
    if not view.foes:
        yield "Something that you cannot see is after you." if view.round else "No foe is in sight."
        return
    yield peril(view)
    for foe in view.foes:
        yield sentence(names.of(foe), where(view.here, foe.cell), foe.state)
        yield from odds_both_ways(view, foe)
    yield from headed("Order", (names.of(one) for one, _ in view.order))


def odds_both_ways(view: View, foe: Figure) -> Iterator[str]:
    matchup = view.matchup(foe)
    ours = f"If you {matchup.attack.verb}" if matchup.attack else "Your blow, once beside it"
    yield sentence(f"{ours}: {odds_text(matchup.ours)}")
    yield sentence(f"Its {'shot' if matchup.shoots else 'blow'}: {odds_text(matchup.theirs)}")
    if matchup.notices is not None:
        does = "wakes" if foe.alertness == "asleep" else "notices you"
        within = counted(matchup.notices_within, "tile")
        yield f"Chance that it {does}, at each look within {within}: {percent(matchup.notices)}."


def pack(view: View) -> Iterator[str]:
    load = view.load
    for it in view.pack:
        weight = f"{it.weight:.3g} {load.unit}"
        yield sentence(it.name, "in use" * it.in_use, "needed" * it.needed, it.figures, weight)
    yield f"In all {load.carried:g} {load.unit}; a burden from {load.limit:g}."


def sheet(view: View, of: Figure) -> Iterator[str]:
    for section in view.sheet(of):
        rows = section.rows
        if rows and not rows[0][0]:  # a table, beside a drawing that cannot be read aloud
            heads = rows[0][1].split()
            yield from headed(section.title, (_tabled(heads, row.split()) for _, row in rows[1:]))
        else:
            yield from headed(section.title, (" ".join(row).strip() for row in rows))


def points(run: Run) -> str:
    left = _budget(run).left(run.view.career[1])
    return sentence("To spend: " + ", ".join(f"{it} {pool}" for pool, it in left.items() if it))


def purchases(run: Run, offer: Offer) -> Iterator[tuple[Purchase, str, Command]]:
    budget, figures = _budget(run), run.view.career[1]
    for command in offer.commands:
        it = budget.purchase(command.choice or "")
        now = f"now {figures.get(it.id, it.least)}" * (it.id not in run.setup.catalogue.powers)
        yield it, f"{sentence(it.label, now, f'costs {it.cost}')} {it.about}".strip(), command


def workings(lines: Iterable[Line]) -> Iterator[str]:
    for line in lines:
        yield line.text
        for roll in line.rolls:
            rule = f"rule {roll.rule}" * (roll.rule != "house")
            yield sentence(str(roll).replace(" vs ", " against "), rule)


def _budget(run: Run) -> Budget:
    return Fitting(run.setup.rules, run.setup.catalogue, run.view.rank).budget


def _tabled(heads: list[str], cells: list[str]) -> str:
    figures = cells[1:]
    named = map(" ".join, zip(heads[len(heads) - len(figures) :], figures, strict=False))
    return ", ".join([*cells[:1], *named])
