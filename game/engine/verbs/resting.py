"""Lying down to rest. The `resting` system sees it through."""

from fractions import Fraction

from game.engine import exposure, repose, sides, tactics, wanderers
from game.engine.commands import Command, Forecast
from game.engine.steps import Retire
from game.engine.table import Table
from game.engine.verb import Verb
from game.engine.words import counted, duration
from game.world.components import Id


class Rest(Verb):
    id, label = "rest", "Rest until well"

    def refusal(self, table: Table, who: Id, command: Command) -> str:
        if table.state.round or tactics.foes_in_sight(table, who) or sides.hunters(table):
            return "You cannot rest with a foe about."
        if tactics.known_hazard(table, table.world.cell(who)) or any(
            map(table.sees, table.state.fires)
        ):
            return "You cannot rest here: it is not safe."
        if table.rules.sheets.portrait(table, who).dying:
            return "You would not wake. Treat your wound first."
        if repose.likely_seconds(table):
            famine = repose.famine(table, table.state.clock + table.rules.rest_seconds)
            return (
                f"You need {famine.relief} first: {famine.name} would set in before you mended."
                if famine
                else ""
            )
        want = exposure.wanting(table, who)
        return (
            f"Rest heals nothing while you suffer {want.name}."
            if want
            else "A rest would add nothing."
        )

    def forecast(self, table: Table, who: Id, command: Command) -> Forecast:
        seconds = repose.likely_seconds(table)
        notes = [f"about {duration(seconds)}", *_wants(table, who, seconds)]
        if chase := wanderers.chased(table):
            lead = duration(max(0, table.state.lead))
            notes.append(f"costs {duration(chase.rest)} of your lead of {lead}")
        risk = Fraction(wanderers.drawn_by(table, seconds), wanderers.REST_DIE)
        return Forecast({"cut short": risk} if risk else {}, " · ".join(notes))

    def perform(self, table: Table, who: Id, command: Command) -> None:
        table.then(Retire(who))


def _wants(table: Table, who: Id, seconds: int) -> list[str]:
    """The supplies that a rest would use, and whatever would break it off."""
    notes, ends = [], table.state.clock + seconds
    for timer in exposure.timers(table, who):
        kind = table.catalogue.hazards[timer.hazard]
        if supply := exposure.supply(table, kind):
            meals, days = (ends - timer.since) // exposure.DAY, exposure.days_of(table, supply)
            notes.append(f"{kind.relief}: {meals} of {counted(days, 'day')}")
        elif timer.due <= ends and kind.relief != "sleep":
            ends_it = "ends it" if kind.nature == "need" else "may wake you"
            notes.append(f"{kind.name} {ends_it} in {duration(timer.due - table.state.clock)}")
    return notes
