"""How a creature looks on the sidebar and on its sheet."""

from game.content.kinds import ItemKind
from game.engine import gear
from game.engine.portrait import Gauge, Portrait, Section, Tag
from game.engine.table import Table
from game.engine.words import duration
from game.rules.timelords import guarding, hands
from game.rules.timelords.armoury import POTION_BOXES, arm, armour
from game.rules.timelords.body import (
    BOXES,
    NERVES,
    Bearing,
    Body,
    Caught,
    Tempo,
    Wounds,
    impairment,
    prone,
)
from game.rules.timelords.facing import ARROWS, facing
from game.rules.timelords.growth import ATTRIBUTES, SKILLS
from game.rules.timelords.missiles import shots_left
from game.rules.timelords.tasks import title
from game.world.components import Down, Id

FIGURE = {"head": "  O  ", "arm": " /|\\ ", "torso": "  |  ", "leg": " / \\ ", NERVES: "     "}


def portrait(table: Table, who: Id) -> Portrait:
    wounds, lying = (
        table.world.get(who, Wounds),
        table.is_fixture(who) or table.world.find(who, Down),
    )
    left = max(0, BOXES - wounds.boxes())
    gauge = Gauge("Body", left / BOXES, f"{left}/{BOXES}")
    if lying:
        return Portrait(gauge)
    tags = [Tag(text, True) for text, applies in _troubles(table, who).items() if applies]
    tags += [Tag(text) for text, applies in _orders(table, who).items() if applies]
    return Portrait(gauge, tuple(tags), ARROWS[facing(table, who)], wounds.dies_at is not None)


def sheet(table: Table, who: Id) -> list[Section]:
    body = table.world.get(who, Body)
    attributes, skills = (
        [(title(it), str(getattr(body, it))) for it in names] for names in (ATTRIBUTES, SKILLS)
    )
    skills += [(title(skill), f"{points:+}") for skill, points in body.training.items()]
    return [
        Section("Attributes", (("Rank", str(table.rank(who))), *attributes)),
        Section("Skills", tuple(skills)),
        _diagram(table, who),
    ]


def _diagram(table: Table, who: Id) -> Section:
    wounds, worn = table.world.get(who, Wounds), "{}/{}".format(*armour(gear.worn(table, who)))
    rows = [("", "       AV  L  B  steps")]
    for part, drawn in FIGURE.items():
        marks = f"{wounds.lethal.get(part, 0):>2} {wounds.bruise.get(part, 0):>2}"
        steps = sum(impairment(table, who, part).values())
        rows.append(
            (drawn.rstrip(), f"{part:<6}{worn if part != NERVES else '':>3} {marks} {steps:>3}")
        )
    return Section("Armour, lethal, bruise", tuple(rows))


def _troubles(table: Table, who: Id) -> dict[str, object]:
    wounds, tempo, caught = (
        table.world.get(who, Wounds),
        table.world.get(who, Tempo),
        table.world.find(who, Caught),
    )
    held = gear.held(table, who)
    return {
        f"dying: {duration((wounds.dies_at or 0) - table.state.clock)}": wounds.dies_at,
        "prone": prone(table, who),
        "stunned": tempo.lost_turns and not tempo.floored,
        **{f"broken {limb}": wounds.broken(limb) for limb in ("arm", "leg")},
        caught.how if caught else "": caught,
        "staggered": tempo.staggered,
        f"winded x{tempo.winded}": tempo.winded,
        "unloaded": held and gear.weapon(table, held).mechanism and not shots_left(table, held),
        "firing wild": tempo.aim == "hip-again",
    }


def _orders(table: Table, who: Id) -> dict[str, object]:
    bearing, tempo, guard = (
        table.world.get(who, Bearing),
        table.world.get(who, Tempo),
        guarding.in_force(table, who),
    )
    held, other = gear.held(table, who), hands.off_hand(table, who)
    rounds = shots_left(table, held) if held and hands.figures(table, held).shots > 1 else 0
    return {
        f"will {guard}": guard != "none",
        "reckless" if bearing.stance > 0 else "wary": bearing.stance,
        bearing.blow: bearing.blow != "chop",
        bearing.grip: bearing.grip != "usual",
        "kneeling": bearing.posture == "kneeling",
        tempo.aim: tempo.aim in ("steady", "braced"),
        "holding fire": tempo.holding,
        "has an opening": tempo.fooled,
        f"{rounds} loaded": rounds,
        f"off hand: {gear.weapon_name(table, other)}": other,
    }


def describe(item: ItemKind) -> str:
    if item.weapon:
        figures = arm(item)
        text = f"DV d{figures.sides}+{figures.dv}, accuracy {figures.accuracy:+}"
        if figures.reload:
            loading = figures.reload + figures.each * figures.shots
            return f"{text}, {figures.draw} s to draw, {loading} s to load"
        return f"{text}, initiative {figures.initiative:+}, {figures.cm} cm"
    if item.armour:
        armor, block = armour(item)
        return f"armour {armor}/{block}: stops {block}, and turns {armor - block} more to bruises"
    if item.shield:
        return "+2 to block, with a one-handed weapon"
    return {
        "healing": "clears {}d{} boxes, and stops you dying".format(*POTION_BOXES),
        "courage": "+4 on every roll",
        "luck": "+4 on every roll, for an hour",
    }.get(item.potion or "", "")
