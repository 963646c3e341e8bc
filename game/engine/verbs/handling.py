"""Picking things up, and using what is in the pack."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.content.kinds import ItemKind
from game.engine import boons, deeds, exposure, gear
from game.engine.commands import Command, Forecast, Option
from game.engine.state import HERO
from game.engine.steps import Ask, Kindle, Perform
from game.engine.table import Table
from game.engine.verb import Verb
from game.world.components import Id, Item, Pack
from game.world.grid import DIRECTIONS, shifted

ONE = "one"  # of a stack
USES = ("wield", "wear", "drink")


class Handle(Verb):
    """A verb whose one parameter is an item."""

    params = ("item",)

    def within_reach(self, table: Table, who: Id) -> list[Id]:
        return gear.carried(table, who)

    def suits(self, kind: ItemKind, in_use: bool) -> bool:
        return True

    def use(self, table: Table, who: Id, item: Id) -> None:
        raise NotImplementedError

    def options(self, table: Table, who: Id) -> Iterable[Command]:
        in_use = gear.in_use(table, who)
        for item in self.within_reach(table, who):
            if self.suits(table.item(item), item in in_use):
                yield Command(self.id, item=item)

    def perform(self, table: Table, who: Id, command: Command) -> None:
        assert command.item
        kind = table.world.get(command.item, Item).kind
        self.use(table, who, command.item)
        if who == HERO and self.id in USES:
            table.announce("use", kind)

    def tell(self, table: Table, who: Id, verb: str, what: str) -> None:
        table.say(f"{table.noun(who).does(verb)} {what}.", about=who)


class PickUp(Handle):
    id, label, lacking = "pick-up", "Pick up", "There is nothing here to pick up."

    def within_reach(self, table: Table, who: Id) -> list[Id]:
        return table.world.at(table.world.cell(who), Item)

    def use(self, table: Table, who: Id, item: Id) -> None:
        if who != HERO or not (load := gear.heavier(table, who, item)):
            table.then(Perform(who, Command(Heave.id, item)))
            return
        question = f"That would make {load.carried:g} {load.unit}, and weigh you down. Take it?"
        table.then(
            Ask(who, question, (Option("Take it", Command(Heave.id, item)), Option("Leave it")))
        )


class Heave(Handle):
    id, cost = "heave", "free"

    def use(self, table: Table, who: Id, item: Id) -> None:
        self.tell(table, who, "pick up", table.called(item))
        kind = table.world.get(item, Item).kind
        gear.give(table, who, item)
        if gear.slot_for(table.catalogue.items[kind]) == "weapon" and not gear.held(table, who):
            table.world.edit(who, Pack).weapon = gear.find(
                table, who, kind
            )  # it is in hand as it is


class Drop(Handle):
    id, label, lacking = "drop", "Drop", "You have nothing to drop."

    def suits(self, kind: ItemKind, in_use: bool) -> bool:
        return not (in_use and kind.armour)

    def options(self, table: Table, who: Id) -> Iterable[Command]:
        for command in super().options(table, who):
            yield command
            if (
                command.item
                and gear.count(table, command.item) > 1 == table.item(command.item).bundle
            ):
                yield replace(command, choice=ONE)

    def perform(self, table: Table, who: Id, command: Command) -> None:
        assert command.item
        dropped = (gear.take_one if command.choice else gear.take)(table, who, command.item)
        self.tell(table, who, "drop", table.called(dropped))
        gear.put_down(table, dropped, table.world.cell(who))


class Wield(Handle):
    id, label, lacking = "wield", "Wield", "You have no other weapon."

    def suits(self, kind: ItemKind, in_use: bool) -> bool:
        return gear.slot_for(kind) == "weapon" and not in_use

    def use(self, table: Table, who: Id, item: Id) -> None:
        table.world.edit(who, Pack).weapon = item
        self.tell(table, who, "wield", table.item(item).called(1))


class Wear(Handle):
    id, label, lacking = "wear", "Wear", "You have nothing else to wear."

    def suits(self, kind: ItemKind, in_use: bool) -> bool:
        return kind.wearable and not in_use

    def use(self, table: Table, who: Id, item: Id) -> None:
        pack = table.world.edit(who, Pack)
        if table.item(item).shield:
            pack.shield = item
        else:
            pack.armour = item
        self.tell(table, who, "put on", table.item(item).called(1))


class TakeOff(Handle):
    id, label, lacking = "take-off", "Take off, or put away", "You have nothing to take off."

    def suits(self, kind: ItemKind, in_use: bool) -> bool:
        return in_use and not kind.natural

    def use(self, table: Table, who: Id, item: Id) -> None:
        gear.put_away(table, who, item)
        verb = "put away" if table.item(item).weapon else "take off"
        self.tell(table, who, verb, f"the {table.item(item).name}")


class Drink(Handle):
    id, label, lacking = "drink", "Drink", "You have no potion."

    def suits(self, kind: ItemKind, in_use: bool) -> bool:
        return kind.potion is not None

    def refusal(self, table: Table, who: Id, command: Command) -> str:
        assert command.item
        last = deeds.needed(table, command.item) and gear.count(table, command.item) == 1
        return "You need that to finish the adventure." if last else ""

    def forecast(self, table: Table, who: Id, command: Command) -> Forecast:
        assert command.item
        return Forecast(note=table.rules.sheets.describe(table.item(command.item)))

    def use(self, table: Table, who: Id, item: Id) -> None:
        kind = table.item(item)
        gear.use_up(table, who, item)
        effect = _effect(table, who, kind)
        table.say(f"{table.noun(who).does('drink')} {kind.called(1)}{effect}.", "good", who)
        if kind.taint:
            exposure.befall(table, who, kind.taint)


class Douse(Verb):
    id, label, cost = "douse", "Cover or uncover your light", "free"
    lacking = "You carry no light."

    def options(self, table: Table, who: Id) -> Iterable[Command]:
        lights = (table.item(item).light for item in gear.carried(table, who))
        return (Command(self.id),) if any(lights) else ()

    def perform(self, table: Table, who: Id, command: Command) -> None:
        pack = table.world.edit(who, Pack)
        pack.doused = not pack.doused
        table.say("You cover your light." if pack.doused else "You uncover your light.")


class Ignite(Verb):
    id, label, params = "ignite", "Set fire to something", ("direction",)
    lacking = "You need a flame, and something beside you that burns."

    def options(self, table: Table, who: Id) -> Iterable[Command]:
        here, level = table.world.cell(who), table.world.level
        flame = any(table.item(item).light for item in gear.carried(table, who))
        tinder = (way for way in DIRECTIONS if flame and level.terrain(shifted(here, way)).burns_to)
        return (Command(self.id, direction=way) for way in tinder)

    def perform(self, table: Table, who: Id, command: Command) -> None:
        assert command.direction
        cell = shifted(table.world.cell(who), command.direction)
        table.say(f"You set fire to the {table.world.level.terrain(cell).name}.")
        table.then(Kindle(who, cell, "fire"))


def _effect(table: Table, who: Id, kind: ItemKind) -> str:
    if kind.potion == "healing":
        return f": {boons.heal(table, who, kind.doses)}"
    if kind.potion in ("courage", "luck"):
        return f": {boons.grant(table, who, kind.potion)}"
    cured = exposure.cure(table, who) if kind.potion == "cure" else ""
    return cured and f": cured of {cured}"
