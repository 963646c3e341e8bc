"""What items and creatures do, in words."""

from collections import Counter

from game.content.kinds import ItemKind
from game.content.terms import Trait
from game.engine import eruptions, gear
from game.engine.table import Table
from game.engine.words import counted, duration
from game.world.components import Id

TRAITS: dict[Trait, str] = {
    "beast": "cannot open doors",
    "mindless": "blunders into traps and fire",
    "unliving": "proof against gas, venom, fear and charm",
    "keen": "notices from farther off",
    "night-eyed": "sees in the dark",
    "robber": "robs the fallen, and leaves them alive",
    "thief": "snatches something with a blow",
    "chief": "never flees",
    "spinner": "crosses webs",
    "flying": "flies",
    "drilled": "knows every manoeuvre",
    "regenerates": "rises again unless burnt or beheaded",
    "camouflaged": "hard to see",
    "horror": "harms the mind at first sight",
    "rooted": "never moves",
    "swimmer": "keeps to the water",
    "skittish": "keeps its distance",
    "lurks": "lies in wait",
    "pack": "runs when left alone",
    "shrieks": "raises the alarm",
    "bound": "never leaves this level",
    "fae": "fae",
    "machine": "a machine",
}


def describe(table: Table, kind: ItemKind) -> str:
    """The rulebook's figures for it, and whatever it does under any rulebook."""
    return table.recall(("gloss", id(kind)), kind, lambda: _describe(table, kind))


def _describe(table: Table, kind: ItemKind) -> str:
    shelves, weapon = table.catalogue, kind.weapon or gear.FISTS
    burst = shelves.hazards.get(kind.bursts)
    rationed = f", {_uses(kind)}" if kind.refills and not (kind.power or kind.battery) else ""
    parts = (
        table.rules.sheets.describe(kind),
        kind.doses > 1 and f"{kind.doses} times over",
        *(f"helps {skill} by {size}" for skill, size in kind.aids.items()),
        weapon.bane and f"{gear.BANE} keener against the {weapon.bane}",
        weapon.power and f"{shelves.powers[weapon.power].name} when it draws blood{rationed}",
        weapon.venom and f"{shelves.hazards[weapon.venom].name} when it draws blood",
        burst and f"{burst.name}, {eruptions.extent(burst)}",
        kind.power and f"{shelves.powers[kind.power].name}, {_uses(kind)}",
        kind.spell and f"{shelves.powers[kind.spell].name} can be read from it",
        kind.keen and f"{kind.keen} better than a plain one",
        kind.protects
        and f"keeps off {', '.join(shelves.hazards[it].name for it in kind.protects)}",
        kind.grants and f"makes you {', '.join(kind.grants)}",
        kind.light and f"lights {kind.light} tiles",
        kind.relieves and f"a day's {kind.relieves}",
        kind.battery and f"pays for a casting, {_uses(kind)}",
        kind.treasure > 1 and f"worth {kind.treasure} pence",
        kind.preserves and "no bodily harm can fell you",
        kind.revives and "undoes your death, once",
        kind.potion == "cure" and "ends venom, poison and disease",
    )
    return "; ".join(str(part) for part in parts if part)


def nature(table: Table, who: Id) -> list[str]:
    """All that sets a creature apart from another of its Rank."""
    kind, shelves = table.creature(who), table.catalogue
    burst, trail = (shelves.hazards.get(it) for it in (kind.bursts, kind.trail))
    leaves = Counter(shelves.creatures[it].name for it in kind.leaves)
    gifts = (table.item(it) for it in gear.carried(table, who) if table.item(it).natural)
    parts = (
        *(TRAITS[it] for it in kind.traits),
        burst and f"bursts as it falls: {burst.name}, {eruptions.extent(burst)}",
        *(f"comes apart into {counted(count, name)}" for name, count in leaves.items()),
        trail and f"leaves a trail of {trail.name}",
        *(f"{it.name}: {words}" for it in gifts if (words := describe(table, it))),
    )
    return [part for part in parts if part]


def _uses(kind: ItemKind) -> str:
    if kind.refills:
        return f"{counted(kind.charges, 'charge')}, each back in {duration(kind.refills)}"
    if kind.single_use:
        return "once"
    return counted(kind.charges, "charge") if kind.charges else "once a battle"
