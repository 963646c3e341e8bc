"""Reading a task's circumstances off the map."""

from game.content.scenes import Test
from game.content.terms import Skill
from game.dice.record import Terms
from game.dice.trial import Trial
from game.engine import gear, sides, sight, tactics
from game.engine.asks import Task
from game.engine.table import Table
from game.world.components import Id

NEEDS_LIGHT = ("locks", "craft", "medicine", "lore", "perception", "survival", "athletics")
NEEDS_FOOTING = ("agility", "athletics", "might", "locks")
HELPING_TILES = 2
CLATTER = {"heavy": -1}


def attempt(table: Table, who: Id, name: str, test: Test) -> Trial:
    return table.rules.tasks.attempt(table, who, plan(table, who, name, test))


def plan(
    table: Table,
    who: Id,
    name: str,
    test: Test,
    subject: Id | None = None,
    extra: Terms | None = None,
) -> Task:
    """Work that the hero sets about, with whatever help there is."""
    circumstances = surroundings(table, who, test.skill) | (extra or {})
    circumstances["haste"] = -bool(table.state.round or sides.hunters(table))
    circumstances["taking care"] = int(test.careful)
    if test.tool:
        tool = table.catalogue.items[test.tool].name
        circumstances |= {tool: 1} if gear.find(table, who, test.tool) else {f"no {tool}": -1}
    against = (subject, test.against) if subject and test.against else None
    helpers = () if test.alone or against else _helpers(table, who)
    relics = _relics(table, who, test.skill)
    return Task(
        name,
        test.skill,
        test.difficulty,
        circumstances,
        helpers,
        against,
        relics,
        test.expert,
        True,
    )


def reflex(table: Table, who: Id, name: str, test: Test, extra: Terms | None = None) -> Trial:
    """A roll that comes upon a creature, with no time to prepare or be helped."""
    circumstances = surroundings(table, who, test.skill) | (extra or {})
    return table.rules.tasks.attempt(
        table,
        who,
        Task(
            name, test.skill, test.difficulty, circumstances, relics=_relics(table, who, test.skill)
        ),
    )


def sneak(table: Table, who: Id, watcher: Id) -> Trial:
    dark = sight.in_the_dark(table, table.world.cell(who)) and not table.has(watcher, "night-eyed")
    circumstances = surroundings(table, who, "stealth") | {
        "asleep": 2 * (table.alertness(watcher) == "asleep"),
        "distracted": int(table.alertness(watcher) == "feuding"),
        "darkness": 2 * dark,
        "beside it": -2 * (tactics.apart(table, who, watcher) == 1),
        "camouflage": int(table.has(who, "camouflaged")),
        "your light": -2 * bool(table.world.level.plan.dark and sight.glow(table, who)),
        gear.armour_name(table, who): CLATTER.get(gear.armour(table, who) or "", 0),
    }
    task = Task(
        "sneak",
        "stealth",
        circumstances=circumstances,
        against=(watcher, "perception"),
        relics=_relics(table, who, "stealth"),
    )
    return table.rules.tasks.attempt(table, who, task)


def surroundings(table: Table, who: Id, skill: Skill) -> Terms:
    cell = table.world.cell(who)
    blind = sight.in_the_dark(table, cell) and not table.has(who, "night-eyed")
    ground = table.world.level.terrain(cell)
    return {
        "darkness": -int(blind and skill in NEEDS_LIGHT),
        "footing": -int(ground.cost > 1 and skill in NEEDS_FOOTING),
    }


def _relics(table: Table, who: Id, skill: Skill) -> Terms:
    return {kind.name: kind.aids[skill] for kind in gear.kinds(table, who) if skill in kind.aids}


def _helpers(table: Table, who: Id) -> tuple[Id, ...]:
    near = (it for it in sides.companions(table) if tactics.apart(table, who, it) <= HELPING_TILES)
    return tuple(it for it in near if it != who and not table.has(it, "beast"))
