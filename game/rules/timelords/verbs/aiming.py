"""Loading, steadying, and holding fire."""

from collections.abc import Iterable
from math import ceil

from game.engine import gear, tactics
from game.engine.commands import Command, Forecast
from game.engine.table import Table
from game.engine.verb import Verb
from game.engine.verbs.fighting import loose, shot
from game.rules.timelords import hands
from game.rules.timelords.armoury import strength_to_span
from game.rules.timelords.body import Aim, Body, Spent, Tempo, prone
from game.rules.timelords.facing import face_nearest_foe
from game.rules.timelords.missiles import shots_left
from game.world.components import Id
from game.world.grid import around

# To a creature that is weighing them: each is taken in place of any shot that is worth less.
STEADYING, TOPPING_UP = 0.4, 0.01


def loaded(table: Table, who: Id, gun: Id | None) -> int:
    """Its rounds, as far as there is ammunition for them."""
    ammo = gear.ammunition(table, who, gun) if gun else None
    return min(shots_left(table, gun), gear.count(table, ammo)) if gun and ammo else 0


class Reload(Verb):
    id, label, purpose = "reload", "Reload", "ready"
    lacking = "You have nothing in hand to load."

    def options(self, table: Table, who: Id) -> Iterable[Command]:
        return (Command(self.id),) if self._gun(table, who) else ()

    def refusal(self, table: Table, who: Id, command: Command) -> str:
        needed = strength_to_span(hands.figures(table, self._gun(table, who)))
        return (
            f"Spanning it takes Strength {ceil(needed)}."
            if needed > table.world.get(who, Body).strength
            else ""
        )

    def seconds(self, table: Table, who: Id, command: Command) -> int:
        gun = self._gun(table, who)
        assert gun
        figures = hands.figures(table, gun)
        return figures.reload + figures.each * min(figures.shots, table.world.get(gun, Spent).shots)

    def forecast(self, table: Table, who: Id, command: Command) -> Forecast:
        return Forecast(gain=TOPPING_UP if loaded(table, who, gear.held(table, who)) else 1)

    def perform(self, table: Table, who: Id, command: Command) -> None:
        gun = self._gun(table, who)
        assert gun
        table.world.remove(gun, Spent)
        table.dice.cited.append("T49")
        table.say(f"{table.noun(who).does('ready')} the {table.item(gun).name}.", about=who)

    def _gun(self, table: Table, who: Id) -> Id | None:
        guns = filter(None, (gear.held(table, who), hands.off_hand(table, who)))
        return next(
            (it for it in guns if table.world.find(it, Spent) and gear.ammunition(table, who, it)),
            None,
        )


class Hold(Verb):
    id, label, purpose = "hold", "Aim and hold fire", "tactic"

    def refusal(self, table: Table, who: Id, command: Command) -> str:
        return (
            ""
            if loaded(table, who, gear.held(table, who))
            else "You need a loaded bow or gun in hand."
        )

    def forecast(self, table: Table, who: Id, command: Command) -> Forecast:
        note = "+5 until you move or turn; shoot as a foe moves"
        return Forecast(note=note, gain=STEADYING * self._unsettled(table, who))

    def perform(self, table: Table, who: Id, command: Command) -> None:
        face_nearest_foe(table, who)
        tempo = table.world.edit(who, Tempo)
        tempo.aim, tempo.holding, tempo.mark = self._aim(tempo), True, None
        table.dice.cited.append("T12")
        table.say(f"{table.noun(who).does('take')} aim, {tempo.aim}.")

    def _aim(self, tempo: Tempo) -> Aim:
        return "braced" if tempo.aim == "braced" else "steady"

    def _unsettled(self, table: Table, who: Id) -> bool:
        afar = tactics.foes_in_sight(table, who) and not tactics.beside(table, who)
        return bool(afar) and table.world.get(who, Tempo).aim not in ("steady", "braced")


class Brace(Hold):
    id, label = "brace", "Brace and hold fire"

    def refusal(self, table: Table, who: Id, command: Command) -> str:
        ground = map(table.world.level.terrain, around(table.world.cell(who)))
        rest = prone(table, who) or any(it.cover and not it.burns_to for it in ground)
        return super().refusal(table, who, command) or (
            "" if rest else "Lie down, or get beside solid cover."
        )

    def forecast(self, table: Table, who: Id, command: Command) -> Forecast:
        note = "+10 until you move or turn, and a mount eases recoil; shoot as a foe moves"
        return Forecast(note=note, gain=2 * STEADYING * self._unsettled(table, who))

    def _aim(self, tempo: Tempo) -> Aim:
        return "braced"


class Release(Verb):
    """A held shot, loosed in a foe's turn."""

    id, cost = "release", "free"

    def perform(self, table: Table, who: Id, command: Command) -> None:
        if command.target is None or command.target not in table.world:
            return  # an earlier held shot has settled it
        table.world.edit(who, Tempo).holding = False
        table.dice.cited.append("T06")
        loose(table, shot(table, who, command.target))
