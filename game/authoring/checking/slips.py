"""Things that load and play, but do not do what their author must have meant."""

from collections.abc import Iterator

from game.content.adventure import MONSTERS
from game.content.catalogue import stock, usual_legend
from game.content.plans import Vault
from game.content.plot import outcomes
from game.content.problems import Problem
from game.content.scenarios import Scenario
from game.mapgen.vaults import is_gap


def slips(scenario: Scenario) -> Iterator[Problem]:
    for look in (_hostile_talkers, _undrawn_glyphs, _shadowed_glyphs, _sealed_vaults):
        yield from (it._replace(severity="warning") for it in look(scenario))


def _hostile_talkers(scenario: Scenario) -> Iterator[Problem]:
    adventure, shelves, _ = scenario
    appeased = {it.peace for _, it in outcomes(adventure, shelves)}
    hostile = {MONSTERS, *(name for name, it in adventure.factions.items() if not it.peaceful)}
    for depth, plan in enumerate(adventure.levels):
        tiles = plan.possibilities(shelves.vaults)
        for tile, name in ((it, name) for it in tiles for name in it.creatures):
            kind = shelves.creatures[name]
            scene = kind.scene or (name == tile.creatures[0] and tile.scene)
            if scene and (tile.faction or kind.faction) in hostile - appeased:
                own = name not in stock().creatures
                yield Problem(
                    ("creatures", name, "scene") if own else ("levels", depth, "legend"),
                    f"{name!r} has a scene, but is hostile and will not talk;"
                    ' give it faction = "bystanders"',
                )


def _undrawn_glyphs(scenario: Scenario) -> Iterator[Problem]:
    adventure, shelves, _ = scenario
    drawn = {glyph for it in (*adventure.levels, *shelves.vaults.values()) for glyph in it.legend}
    for keys, outcome in outcomes(adventure, shelves):
        for key in ("spawn", "change"):
            for glyph in (it for it in getattr(outcome, key) if it not in drawn):
                yield Problem((*keys, key, glyph), f"no map has the glyph {glyph[:9]!r}")


def _shadowed_glyphs(scenario: Scenario) -> Iterator[Problem]:
    adventure, shelves, _ = scenario
    usual, levels = usual_legend(shelves), adventure.levels
    tiles = (it for plan in levels for it in plan.possibilities(shelves.vaults))
    placed = {name for it in tiles for name in it.creatures}
    placed.update(name for plan in levels for name in plan.wanderers)
    placed.update(name for _, it in outcomes(adventure, shelves) for name in it.spawn.values())
    drawings = (*levels, *shelves.vaults.values())
    by_default = {
        glyph for it in drawings for glyph, one in it.legend.items() if one == usual.get(glyph)
    }
    for name, kind in shelves.creatures.items():
        if name not in placed and name not in stock().creatures and kind.glyph in by_default:
            yield Problem(
                ("creatures", name, "glyph"),
                f"{name!r} is on no map, where {kind.glyph!r} means something else;"
                " give it a glyph in the legend",
            )


def _sealed_vaults(scenario: Scenario) -> Iterator[Problem]:
    for name, vault in scenario.catalogue.vaults.items():
        if vault.map and not _has_gap(vault):
            yield Problem(("vaults", name, "map"), f"the vault {name!r} has no gap in its wall")


def _has_gap(vault: Vault) -> bool:
    tiles = {
        (x, y): vault.legend[glyph].possibilities
        for y, row in enumerate(vault.map.split("\n"))
        for x, glyph in enumerate(row)
        if vault.legend[glyph].terrain != "nothing"
    }
    return any(
        is_gap(it)
        for (x, y), possible in tiles.items()
        if not {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)} <= tiles.keys()
        for it in possible
    )
