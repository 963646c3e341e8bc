"""Putting a scene to the player: its words, and each choice with its odds or what bars it."""

from collections.abc import Sequence
from typing import NamedTuple

from game.content.scenes import Choice, Scene
from game.dice.trial import Trial
from game.engine import deeds, gear, prospects, sides, tactics, tasks
from game.engine.commands import Command, Option
from game.engine.prospects import COIN
from game.engine.state import HERO
from game.engine.steps import Ask, Present
from game.engine.table import Table
from game.engine.verb import LONGEST_ACT_IN_A_FIGHT
from game.world.components import Creature, Hazard, Id
from game.world.grid import Cell, offset, shifted

WIDEST_CROSSING = 6  # tiles
PIDGIN, POOR_READING = -2, -1


class Setting(NamedTuple):
    """A scene, and what it was opened on."""

    name: str
    cell: Cell
    subject: Id | None


def scene_at(table: Table, cell: Cell) -> Setting | None:
    world = table.world
    for one in world.at(cell, Creature):
        scene = world.get(one, Creature).scene
        willing = table.is_fixture(one) or world.creature_at(cell) == one
        if scene and willing and not sides.hostile(table, HERO, one):
            return Setting(scene, cell, one)
    for one in world.at(cell, Hazard):
        if table.hazard(one).scene and not world.get(one, Hazard).hidden:
            return Setting(table.hazard(one).scene, cell, one)
    scene = world.level.terrain(cell).scene
    return Setting(scene, cell, None) if scene else None


def present(setting: Setting) -> Present:
    return Present(HERO, *setting)


def question(table: Table, setting: Setting) -> Ask:
    scene = table.catalogue.scenes[setting.name]
    options = []
    for number, choice in enumerate(scene.choices):
        spent = choice.once and once_flag(table, setting, number) in table.state.flags
        if not spent and deeds.flagged(table, choice.when):
            command = Command(
                "choose", None, setting.subject, setting.cell, None, f"{number} {setting.name}"
            )
            if why_not := barrier(table, setting, scene, choice):
                options.append(Option(choice.label, command, why_not, barred=True, place=number))
                continue
            roll = trial(table, setting, scene, choice)
            detail, stakes = prospects.weigh(table, choice, roll, setting.subject)
            options.append(Option(choice.label, command, detail, stakes=stakes, place=number))
    if scene.leave or all(option.barred for option in options):
        options.append(Option(scene.leave or "Leave", place=len(scene.choices)))
    return Ask(HERO, words(table, scene), tuple(options), _title(table, setting, scene))


def topics(scene: Scene, choices: Sequence[Choice]) -> list[str]:
    """What the rulebook has a say in."""
    ranked = any(choice.when.standing for choice in choices)
    return ["language"] * bool(scene.language or scene.written) + ["standing"] * ranked


def words(table: Table, scene: Scene) -> str:
    if fluent(table, scene):
        return scene.text
    if scene.written:
        return scene.pidgin or f"It is in {scene.language.title()}, which you cannot read."
    return scene.pidgin or f"You have no {scene.language.title()}, and must get by with gestures."


def fluent(table: Table, scene: Scene) -> bool:
    if not (scene.language or scene.written):
        return True
    station = table.rules.tasks.station(table, HERO)
    known = table.creature(HERO).languages[: station.languages]
    return scene.language in ("", *known) and not (scene.written and station.reading == "none")


def trial(table: Table, setting: Setting, scene: Scene, choice: Choice) -> Trial | None:
    if choice.test is None:
        return None
    poor = scene.written and table.rules.tasks.station(table, HERO).reading == "poor"
    extra = {
        "unread" if scene.written else "pidgin": 0 if fluent(table, scene) else PIDGIN,
        "poor reading": POOR_READING * poor,
    }
    opponent = (
        setting.subject if setting.subject and table.world.find(setting.subject, Creature) else None
    )
    task = tasks.plan(table, HERO, choice.test.skill, choice.test, opponent, extra)
    return table.rules.tasks.attempt(table, HERO, task)


def far_side(table: Table, cell: Cell) -> Cell | None:
    """Where the hero would land, going straight on across a cell's terrain."""
    world = table.world
    direction, gap = offset(world.cell(HERO), cell), world.level.terrain(cell)
    for _ in range(WIDEST_CROSSING):
        cell = shifted(cell, direction)
        if world.level.terrain(cell) != gap:
            return (
                cell
                if tactics.step_cost(table, HERO, cell) and not world.creature_at(cell)
                else None
            )
    return None


def once_flag(table: Table, setting: Setting, number: int) -> str:
    """In capitals, which an author's flags never are."""
    where = setting.subject or f"{table.state.depth}/{setting.cell[0]},{setting.cell[1]}"
    return f"ONCE {setting.name} {number} {where}"


def barrier(table: Table, setting: Setting, scene: Scene, choice: Choice) -> str:
    if task := deeds.undone(table, choice.when, setting.subject):
        return f"first {task}"
    if choice.fluent and not fluent(table, scene):
        return f"needs {scene.language.title() or 'letters'}"
    for kind, count in {COIN: choice.pay, **choice.success.take}.items():
        if gear.tally(table, HERO, kind) < count:
            return f"needs {table.catalogue.items[kind].called(count)}"
    if choice.success.sells and not prospects.takings(table):
        return "needs treasure"
    if choice.success.cross and far_side(table, setting.cell) is None:
        return "there is no landing straight across from here"
    long = choice.seconds > LONGEST_ACT_IN_A_FIGHT or choice.success.nurse
    return "not while you are hunted" if long and sides.hunters(table) else ""


def _title(table: Table, setting: Setting, scene: Scene) -> str:
    if scene.title or setting.subject is None:
        return scene.title or table.world.level.terrain(setting.cell).name
    hazard = table.world.find(setting.subject, Hazard)
    return (table.hazard if hazard else table.creature)(setting.subject).name
