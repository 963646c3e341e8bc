"""How a creature looks on the sidebar and on its sheet."""

from game.engine.portrait import Gauge, Portrait, Section, Tag
from game.engine.table import Table
from game.engine.words import counted
from game.rules.warlocks.character import STATS, Character, boons, hindrances
from game.rules.warlocks.turn import TURN_SECONDS
from game.world.components import Id


def portrait(table: Table, who: Id) -> Portrait:
    it = table.world.get(who, Character)
    # Hurting counts as half a wound, so that a rest is offered until it has gone.
    filled = max(0.0, 1 - (it.wounds or it.hurting / 2) / it.limit)
    tags = [
        Tag(name.lower() + f" x{count}" * (count > 1), True)
        for name, count in hindrances(table, who).items()
    ]
    if it.dies_at is not None:
        turns = (it.dies_at - table.state.clock) // TURN_SECONDS + 1
        tags.insert(0, Tag(f"dying: {counted(turns, 'turn')}", True))
    if it.wounds >= it.limit:
        tags.append(Tag("at the wound limit", True))
    gauge = Gauge("Health", filled, f"{it.limit - it.wounds}/{it.limit}")
    return Portrait(gauge, tuple(tags), dying=it.dies_at is not None)


def sheet(table: Table, who: Id) -> list[Section]:
    character = table.world.get(who, Character)
    standing = (
        ("Wounds", f"{character.wounds} of {character.limit}"),
        ("Weapon skill", f"{character.skill:+}"),
        *((name, f"{count:+}") for name, count in boons(table, who).items()),
        *((name, f"{-count:+}") for name, count in hindrances(table, who).items()),
    )
    stats = tuple((name.title(), f"{character.stat(name):+}") for name in STATS)
    return [Section("Standing", standing), Section("Stats", stats)]
