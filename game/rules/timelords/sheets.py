"""How a creature looks on the sidebar and on its sheet."""

from game.content.kinds import ItemKind
from game.engine import gear
from game.engine.portrait import Gauge, Portrait, Section, Tag
from game.engine.table import Table
from game.engine.words import duration
from game.rules.timelords.armoury import ARMOUR, POTION_BOXES, arm
from game.rules.timelords.body import BOXES, NERVES, Bearing, Body, Wounds
from game.rules.timelords.facing import ARROWS
from game.rules.timelords.growth import ATTRIBUTES, SKILLS
from game.rules.timelords.melee import guard_in_force
from game.rules.timelords.missiles import shots_left
from game.rules.timelords.procedures.injuries import PARTS
from game.rules.timelords.tasks import title
from game.world.components import Down, Id


def portrait(table: Table, who: Id) -> Portrait:
    wounds, bearing = table.world.get(who, Wounds), table.world.get(who, Bearing)
    left, guard = max(0, BOXES - wounds.boxes()), guard_in_force(table, who)
    held = gear.held(table, who)
    empty = held and gear.weapon(table, held).mechanism and not shots_left(table, held)
    tags = {
        Tag(f"dying: {duration((wounds.dies_at or 0) - table.state.clock)}", True): wounds.dies_at,
        Tag("prone" if bearing.prone else "stunned", True): bearing.lost_turns,
        **{Tag(f"broken {limb}", True): wounds.broken(limb) for limb in ("arm", "leg")},
        Tag("unloaded", True): empty,
        Tag(f"will {guard}"): guard != "none",
        Tag("reckless" if bearing.stance > 0 else "wary"): bearing.stance,
        Tag("steady"): bearing.steady,
    }
    return Portrait(
        Gauge("Body", left / BOXES, f"{left}/{BOXES}"),
        tuple(tag for tag, applies in tags.items() if applies),
        "" if table.is_fixture(who) or table.world.find(who, Down) else ARROWS[bearing.facing],
        dying=wounds.dies_at is not None,
    )


def sheet(table: Table, who: Id) -> list[Section]:
    body, wounds = table.world.get(who, Body), table.world.get(who, Wounds)
    attributes, skills = (
        [(title(it), str(getattr(body, it))) for it in names] for names in (ATTRIBUTES, SKILLS)
    )
    skills += [(title(skill), f"{points:+}") for skill, points in body.training.items()]
    boxes = (
        (title(part), f"{wounds.lethal.get(part, 0)} lethal, {wounds.bruise.get(part, 0)} bruise")
        for part in (*PARTS, NERVES)
    )
    return [
        Section("Attributes", (("Rank", str(table.rank(who))), *attributes)),
        Section("Skills", tuple(skills)),
        Section(f"Boxes marked ({BOXES} fell)", tuple(boxes)),
    ]


def describe(item: ItemKind) -> str:
    if item.weapon:
        figures = arm(item.weapon)
        text = f"DV d{figures.sides}+{figures.bonus}, accuracy {figures.accuracy:+}"
        if figures.reload:
            return f"{text}, {figures.reload} s to load"
        return f"{text}, initiative {figures.initiative:+}{', long' * item.weapon.long}"
    if item.armour:
        armor, block = ARMOUR[item.armour]
        return f"armour {armor}/{block}: stops {block}, and turns {armor - block} more to bruises"
    if item.shield:
        return "+2 to block, with a one-handed weapon"
    return {
        "healing": "clears {}d{} boxes, and stops you dying".format(*POTION_BOXES),
        "courage": "+4 on every roll",
    }.get(item.potion or "", "")
