"""A game in which everything that can be previewed is, before every command."""

from msgspec.json import encode
from msgspec.structs import replace

from game.run.run import Run
from game.run.seeing import aiming, charting, comparing, menaces
from game.ui.plain import looking, reports
from game.ui.plain.naming import Names
from game.ui.play.overlays import OVERLAYS, move
from tests.proofs.brawls import play
from tests.proofs.ledger import entities


def everything(run):
    """Read afresh from the components, so that a write which went unnoted would show."""
    table, level = run.table, run.table.world.level
    table.world.switch_to()
    things = {it: table.world.encode(it) for it in entities(table)}
    waiting = table.queued, table.lines, table.dice.record, table.dice.cited, run._stack
    return things, encode((table.state, waiting, len(run.log))), level.memory.tobytes()


def pore_over(run):
    view = run.view
    aims = [it.cell for it in view.company[:2]]
    for offer in view.offers():
        for command in offer.commands[:4]:
            for aimed in (
                [replace(command, cell=it) for it in aims] if view.aimed(command) else [command]
            ):
                if not view.refusal(aimed):
                    (
                        view.forecast(aimed),
                        view.seconds(aimed),
                        aimed.cell and aiming.flight(run, aimed),
                    )
    for one in (view.hero, *view.company):
        view.sheet(one), view.nature(one), one.portrait, one.gear, view.hazard_at(one.cell)
    for foe in view.foes:
        view.matchup(foe), view.notice_range(foe), menaces.menace(run, foe.id)
    target = next(iter(view.foes), None)
    for overlay in OVERLAYS:
        overlay.layers(run, view, target)
    for item in view.pack[:3]:
        comparing.compare(run, item.id, target and target.id)
    run.table.world.switch_to()
    move(view), view.peril, view.order, view.advice, charting.spots(run)
    names = Names(str)
    return [*looking.around(view, names), *reports.danger(view, names), *reports.status(view)]


def course(setup, commands, look):
    run, states = Run(setup), []
    for _ in play(run, commands, 0.2):
        states.append(everything(run))
        look(run)
        assert everything(run) == states[-1]
    return states


def unmoved_by_previews(setup, commands):
    """Each state is as the previews found it, and as it is in a game with none. Gives how many."""
    states = course(setup, commands, pore_over)
    assert states == course(setup, commands, lambda run: None)
    return len(states)
