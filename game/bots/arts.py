"""The careful bot's use of powers and of things to throw."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.engine.commands import Command
from game.run.seeing.sights import Figure
from game.run.seeing.view import View

WORTH_A_TURN = 0.3
MOST_FRIENDS = 2
MARKS = 2  # foes that it weighs each one against


def arts(view: View, foes: list[Figure], plain: float, pressed: bool) -> Iterator[Command]:
    """Those better than a plain attack. What will not come back is kept until `pressed`."""
    commands = list(_casts(view, pressed))
    if pressed:
        commands += [Command("throw", item=it.id) for it in view.pack if it.kind.thrown_only]
    aimed = (
        replace(it, cell=cell)
        for it in commands
        for cell in ([foe.cell for foe in foes[:MARKS]] if view.aimed(it) else [None])
    )
    worths = {it: view.forecast(it).worth for it in aimed if not view.refusal(it)}
    for command in sorted(worths, key=lambda it: -worths[it]):
        if worths[command] > max(plain, WORTH_A_TURN):
            yield command


def _casts(view: View, pressed: bool) -> Iterator[Command]:
    """It pays with a battery or a charge, and never out of its own body."""
    batteries = [it for it in view.pack if it.kind.battery and (it.charges or not it.kind.charges)]
    paid = any(pressed or it.kind.refills for it in batteries)
    held = {it.id: it.kind for it in view.pack if it.kind.power}
    friends = sum(it.side == "friend" for it in view.company)
    for command in view.options("cast") if paid or held else ():
        power, kind = view.power(command), held.get(command.item or 0)
        affordable = (
            (pressed or kind.refills or not kind.charges) if kind else paid and not command.item
        )
        crowded = "charm" in power.effects and friends >= MOST_FRIENDS
        if affordable and not (power.concentration or crowded or len(power.effects) > 1):
            yield command
