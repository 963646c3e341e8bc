"""The price of a casting."""

from collections.abc import Iterable
from fractions import Fraction

from game.dice.odds import percent
from game.dice.trial import Trial
from game.engine import charges
from game.engine.commands import Command, Forecast, Option
from game.engine.state import HERO
from game.engine.steps import Ask, Perform
from game.engine.table import Table
from game.engine.verb import Verb
from game.rules.aptitude.character import Character
from game.rules.aptitude.harm import Hurt, foresee_damage
from game.rules.aptitude.procedures import body, tasks
from game.world.components import Id

CAUSE = "the price of power"
PRICES = ("battery", "blood", "power", "vigour")
VIGOUR = 3  # points
READING_SECONDS = 12  # house


def potency(table: Table, who: Id, read: bool) -> int:
    character = table.world.get(who, Character)
    return max(0, character.score(character.source))


def price(table: Table, who: Id, read: bool) -> str:
    standing = _standing_price(table, who)
    return f"costs {_terms(table, who)[standing]}" if standing else "you then choose its price"


def study(table: Table) -> int:
    return READING_SECONDS


def pay(table: Table, who: Id, read: bool) -> None:
    """Its steps follow the power's own, so the effect uses the aptitude as it was."""
    if standing := _standing_price(table, who):
        table.then(Perform(who, Command(Pay.id, choice=standing)))
        return
    terms = _terms(table, who).items()
    options = (Option(name.title(), Command(Pay.id, choice=name), what) for name, what in terms)
    question = (
        "Every casting has its price. You can make one a standing choice, among your actions."
    )
    table.then(Ask(who, question, tuple(options), "The price"))


def keep_focus(table: Table, hurt: Hurt) -> Trial | None:
    if hurt.cause == CAUSE or not hurt.damage:
        return None
    character = table.world.get(hurt.who, Character)
    aptitude = max(("constitution", "wisdom"), key=character.score)
    inputs = tasks.Task(character.score(aptitude), difficulty=hurt.damage)
    return Trial(
        tasks.task,
        inputs,
        {"task roll": "focus", "aptitude": aptitude.title()},
        lambda it: it.success,
    )


class Pay(Verb):
    id, cost = "pay", "free"

    def perform(self, table: Table, who: Id, command: Command) -> None:
        character, pays = table.world.edit(who, Character), table.noun(who).does("pay")
        table.dice.cited.append("A39")
        if command.choice == "battery" and (battery := charges.battery(table, who)):
            table.dice.cited.append("A41")
            table.say(f"{pays} with {charges.price(table, battery)}.", about=who)
            charges.spend(table, who, battery)
        elif command.choice == "blood":
            damage = table.dice.pool("A39", "price", 1, 6)
            table.say_harm(f"{pays} in blood: {damage} damage.", who)
            table.then(Hurt(who, CAUSE, None, damage, inward=True))
        else:
            given = [character.source] if command.choice == "power" else _vigour(character)
            for name in given:
                character.drain(name)
            now = ", ".join(f"{name.title()} {character.score(name):+}" for name in given)
            table.say(f"{pays}: now {now}.", about=who)
            if character.hp == 0:
                table.then(Hurt(who, CAUSE, None, 0, inward=True))


class SetPrice(Verb):
    id, label, params, cost, purpose = (
        "price",
        "Set the price of powers",
        ("choice",),
        "free",
        "habit",
    )
    lacking = "You have no power to pay for."

    def options(self, table: Table, who: Id) -> Iterable[Command]:
        character = table.world.get(who, Character)
        caster = character.unreduced(character.source) > 0
        return (Command(self.id, choice=name) for name in ("ask", *PRICES) if caster)

    def forecast(self, table: Table, who: Id, command: Command) -> Forecast:
        return Forecast(note=_terms(table, who).get(command.choice or "", "choose at each casting"))

    def perform(self, table: Table, who: Id, command: Command) -> None:
        table.world.edit(who, Character).price = command.choice or "ask"
        table.dice.cited.append("A39")
        table.say(f"The price of your powers is now: {command.choice}.")


def _standing_price(table: Table, who: Id) -> str | None:
    terms, price = _terms(table, who), table.world.get(who, Character).price
    battery = charges.battery(table, who)
    if price == "ask" and battery and table.item(battery).refills:
        price = "battery"  # there is nothing to weigh
    wanted = (price,) if who == HERO else ("battery", "power")
    return next((name for name in wanted if name in terms), None)


def _terms(table: Table, who: Id) -> dict[str, str]:
    """The prices that can be paid now, each with what it comes to."""
    character, battery = table.world.get(who, Character), charges.battery(table, who)
    die = dict.fromkeys(range(1, 7), Fraction(1, 6))
    down = foresee_damage(table, Hurt(who, CAUSE, None, 0, inward=True), die)["down"]
    source, vigour = character.source, _vigour(character)
    terms = {
        "battery": battery and charges.price(table, battery),
        "blood": f"d6 damage, down {percent(down)}",
        "power": f"{source.title()} to {character.score(source) - 1:+}",
        "vigour": len(vigour) == VIGOUR and f"1 each of {', '.join(map(str.title, vigour))}",
    }
    return {name: str(what) for name, what in terms.items() if what}


def _vigour(character: Character) -> list[str]:
    """The three that the player's order names, or else that would be least missed."""
    scores = character.group("mind") | character.group("spirit") | character.group("body")
    chosen: list[str] = []
    while len(chosen) < VIGOUR and max(scores.values()) > body.FLOOR:
        chosen.append(body.next_to_go(scores, character.order))
        del scores[chosen[-1]]
    return chosen
