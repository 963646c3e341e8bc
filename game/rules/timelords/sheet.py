"""How a creature looks on the sidebar and on its sheet."""

from msgspec.structs import asdict

from game.engine import gear
from game.engine.portrait import Gauge, Portrait, Section, Tag
from game.engine.table import Table
from game.engine.words import duration
from game.rules.timelords.body import BOXES, Bearing, Body, Wounds
from game.rules.timelords.facing import ARROWS
from game.rules.timelords.melee import guard_in_force
from game.rules.timelords.missiles import shots_left
from game.rules.timelords.procedures.injuries import PARTS
from game.rules.timelords.rolls import title
from game.world.components import Id

SKILLS = ("melee", "missile", "stealth", "first_aid")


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
        ARROWS[bearing.facing],
        dying=wounds.dies_at is not None,
    )


def sheet(table: Table, who: Id) -> list[Section]:
    figures, wounds = asdict(table.world.get(who, Body)), table.world.get(who, Wounds)
    rows = {name: (title(name), str(score)) for name, score in figures.items()}
    rows["bp"] = ("Body points", str(figures["bp"]))
    boxes = (
        (title(part), f"{wounds.lethal.get(part, 0)} lethal, {wounds.bruise.get(part, 0)} bruise")
        for part in PARTS
    )
    return [
        Section("Attributes", tuple(row for name, row in rows.items() if name not in SKILLS)),
        Section("Skills", tuple(rows[name] for name in SKILLS)),
        Section(f"Boxes marked ({BOXES} fell)", tuple(boxes)),
    ]
