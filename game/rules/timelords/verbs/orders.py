"""Standing orders, and how one stands."""

from collections.abc import Iterable, Mapping
from typing import Any

from game.engine import gear, tactics
from game.engine.commands import Command, Forecast, Purpose
from game.engine.table import Table
from game.engine.verb import Verb
from game.rules.timelords import cover, guarding, hands
from game.rules.timelords.body import Bearing, Body, Posture
from game.rules.timelords.facing import face, unsettle
from game.rules.timelords.harm import boxes_left
from game.world.components import Id
from game.world.grid import DIRECTIONS

STANCES = {"reckless": 1, "even": 0, "wary": -1}
DESPERATE = 8  # boxes left


class Order(Verb):
    """A free choice among a few, which holds until it is changed."""

    params, cost = ("choice",), "free"
    purpose: Purpose = "tactic"
    choices: Mapping[str, str]
    field: str

    def options(self, table: Table, who: Id) -> Iterable[Command]:
        return (Command(self.id, choice=choice) for choice in self.choices)

    def value(self, table: Table, who: Id, choice: str) -> Any:
        return choice

    def wisest(self, table: Table, who: Id, foe: Id) -> str:
        """What a drilled creature would have it be."""
        return ""

    def forecast(self, table: Table, who: Id, command: Command) -> Forecast:
        choice, bearing = command.choice or "", table.world.get(who, Bearing)
        chosen = getattr(bearing, f"next_{self.field}", None) or getattr(bearing, self.field)
        foes = tactics.beside(table, who)
        better = (
            foes
            and chosen != self.value(table, who, choice)
            and choice == self.wisest(table, who, foes[0])
        )
        return Forecast(note=self.choices[choice], gain=float(bool(better)))

    def perform(self, table: Table, who: Id, command: Command) -> None:
        bearing, choice = table.world.edit(who, Bearing), command.choice or ""
        waits = bool(table.state.round) and hasattr(bearing, f"next_{self.field}")
        setattr(bearing, f"{'next_' * waits}{self.field}", self.value(table, who, choice))
        table.dice.cited += ["T25"] * waits
        table.say(
            f"{table.noun(who).own} {self.field} is {choice}{', from the next phase' * waits}."
        )


class SetGuard(Order):
    id, label, field = "guard", "Change guard", "guard"
    choices = {
        "block": "on Melee, shield +2; striking later in that phase takes a Strength roll",
        "parry": "on Melee at -5, and your next blow is at +3; with two blades, no -5 and +6",
        "dodge": "on Dexterity; your next blow is at -3; moving spoils shots twice as much",
    }

    def wisest(self, table: Table, who: Id, foe: Id) -> str:
        if gear.weapon(table, gear.held(table, foe)).flexible:
            return "dodge"
        body = table.world.get(who, Body)
        return (
            "parry" if body.melee >= body.strength and not hands.shielded(table, who) else "block"
        )


class SetBlow(Order):
    id, label, field = "blow", "Change kind of blow", "blow"
    choices = {
        "chop": "full damage",
        "thrust": "damage -2, but it ignores 3 of armour, and initiative +2",
        "flat": "bruises only",
    }

    def wisest(self, table: Table, who: Id, foe: Id) -> str:
        return "thrust" if gear.armour(table, foe) in ("medium", "heavy") else "chop"


class SetStance(Order):
    id, label, field = "stance", "Change stance", "stance"
    choices = {
        "reckless": "half your Dexterity on blows and throws, and off your guard",
        "even": "neither",
        "wary": "half your Dexterity on your guard, and off blows and throws",
    }

    def value(self, table: Table, who: Id, choice: str) -> int:
        return STANCES[choice] * (table.world.get(who, Body).dexterity // 2)

    def wisest(self, table: Table, who: Id, foe: Id) -> str:
        if guarding.in_force(table, foe) == "none":
            return "reckless"
        return "wary" if boxes_left(table, who) <= DESPERATE else "even"


class SetGrip(Order):
    id, label, field, purpose = "grip", "Change grip", "grip", "habit"
    choices = {
        "usual": "as the weapon was made to be held",
        "two hands": "a one-handed blade does +10 damage, with no shield and -4 initiative",
        "one hand": "a two-handed weapon leaves room for a shield, at -6 damage or -15 to shoot",
    }


class Kneel(Verb):
    id, label, purpose = "kneel", "Kneel", "tactic"
    posture: Posture = "kneeling"
    note = "solid cover hides your torso too; you can only shuffle"

    def options(self, table: Table, who: Id) -> Iterable[Command]:
        return (Command(self.id),) if table.world.get(who, Bearing).posture != self.posture else ()

    def forecast(self, table: Table, who: Id, command: Command) -> Forecast:
        wise = self.posture == "kneeling" and _sheltering(table, who)
        return Forecast(note=self.note, gain=3.0 * wise)

    def perform(self, table: Table, who: Id, command: Command) -> None:
        _take_posture(table, who, self.posture)


class LieDown(Kneel):
    id, label, posture = "lie", "Lie down", "prone"
    note = "-5 to shoot you from 3 m, and you can brace; -15 on your blows, +20 on theirs"


class Stand(Verb):
    id, label, purpose = "stand", "Stand up", "ready"
    lacking = "You are on your feet."

    def options(self, table: Table, who: Id) -> Iterable[Command]:
        return (Command(self.id),) if table.world.get(who, Bearing).posture != "standing" else ()

    def forecast(self, table: Table, who: Id, command: Command) -> Forecast:
        return Forecast(gain=3.0 * (not _sheltering(table, who)))

    def perform(self, table: Table, who: Id, command: Command) -> None:
        _take_posture(table, who, "standing")


def _sheltering(table: Table, who: Id) -> bool:
    """Whether it is trading shots from behind something solid."""
    foes = tactics.foes_in_sight(table, who)
    duel = foes and gear.ammunition(table, who) and gear.ammunition(table, foes[0])
    return bool(duel) and not tactics.beside(table, who) and cover.solid(table, foes[0], who)


def _take_posture(table: Table, who: Id, posture: Posture) -> None:
    table.world.edit(who, Bearing).posture = posture
    unsettle(table, who)
    table.dice.cited.append("T50")
    table.say(f"{table.noun(who).does('are')} now {posture}.")


class Face(Verb):
    id, label, params = "face", "Turn to face", ("direction",)

    def options(self, table: Table, who: Id) -> Iterable[Command]:
        return (Command(self.id, direction=direction) for direction in DIRECTIONS)

    def perform(self, table: Table, who: Id, command: Command) -> None:
        assert command.direction
        face(table, who, command.direction)
        table.say(f"You face {DIRECTIONS[command.direction]}.")


class SetOffHand(Verb):
    id, label, params = "off-hand", "Draw or put away with your off hand", ("item",)
    lacking = "You have no second one-handed weapon."

    def options(self, table: Table, who: Id) -> Iterable[Command]:
        spare = (it for it in gear.carried(table, who) if it != gear.held(table, who))
        arms = (it for it in spare if gear.slot_for(table.item(it)) == "weapon")
        return (Command(self.id, it) for it in arms if not gear.weapon(table, it).two_handed)

    def perform(self, table: Table, who: Id, command: Command) -> None:
        assert command.item
        away = hands.off_hand(table, who) == command.item
        table.world.edit(who, Bearing).off_hand = None if away else command.item
        name = table.item(command.item).name
        table.say(f"You put away the {name}." if away else f"You take the {name} in your off hand.")
