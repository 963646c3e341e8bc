"""A near miss at a skill check, and what success can then be had for."""

from typing import Any

from game.dice.odds import percent
from game.dice.trial import Trial
from game.engine import gear
from game.engine.asks import Task
from game.engine.commands import Command, Option
from game.engine.state import HERO
from game.engine.steps import Ask, Noise, Perform
from game.engine.table import Table
from game.engine.verb import Verb
from game.rules.warlocks import conditions
from game.rules.warlocks.tasks import attempt
from game.world.components import Id

COMMOTION = 12  # tiles


def bargain(table: Table, trial: Trial, outcome: Any, success: Command, failure: Command) -> bool:
    if not trial.also["near miss"](outcome):
        return False
    weapon = gear.held(table, HERO)
    mishap = "a great noise" + (f", and you drop the {table.item(weapon).name}" if weapon else "")
    prices = {
        "Snatch at a second chance": ("chance", f"Agility {percent(_scramble(table).chance())}"),
        "Succeed, with a hindrance": ("hindrance", "Hurting, -1 until you rest"),
        "Succeed, with a complication": ("complication", mishap),
    }
    options = [
        Option(label, Command(Haggle.id, choice=price, then=success, otherwise=failure), detail)
        for label, (price, detail) in prices.items()
    ]
    table.then(
        Ask(
            HERO,
            "So nearly. What is it worth to you?",
            (*options, Option("Let it go", failure)),
            "A near miss",
        )
    )
    return True


class Haggle(Verb):
    id, cost = "haggle", "free"

    def perform(self, table: Table, who: Id, command: Command) -> None:
        assert command.then and command.otherwise
        table.dice.cited.append("W21" if command.choice == "chance" else "W22")
        if command.choice == "hindrance":
            conditions.add(table, who, "Hurting")
            table.say("You force it, and are Hurting.")
        elif command.choice == "complication":
            self._fumble(table, who)
        elif _scramble(table).roll(table.dice):
            table.say("You save it at the last.", "good")
        else:
            table.say("It slips away.", "bad")
            table.then(Perform(who, command.otherwise))
            return
        table.then(Perform(who, command.then))

    def _fumble(self, table: Table, who: Id) -> None:
        weapon = gear.held(table, who)
        dropped = f", and you drop the {table.item(weapon).name}" if weapon else ""
        table.say(f"It is done, with a din that anyone could hear{dropped}.")
        if weapon:
            gear.put_down(table, gear.take(table, who, weapon), table.world.cell(who))
        table.then(Noise(who, COMMOTION))


def _scramble(table: Table) -> Trial:
    return attempt(table, HERO, Task("second chance", "agility", "hard"))
