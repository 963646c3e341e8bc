"""Making every roll that a level's plan calls for."""

from random import Random

import numpy as np
from msgspec.structs import replace

from game.content.adventure import MONSTERS, Adventure
from game.content.kinds import Catalogue
from game.content.locks import terrain_of
from game.content.mistakes import Mistake
from game.content.plans import Layout, LevelPlan, Placing
from game.mapgen.canvas import Canvas
from game.mapgen.generating import generate
from game.mapgen.scattering import BANDS, Scattering, muster, put, scaled
from game.world.patch import Grid


def lay_out(adventure: Adventure, shelves: Catalogue, depth: int, seed: int) -> Layout:
    plan, dice = adventure.levels[depth], Random(f"{seed}/level {depth}")
    if plan.generate:
        hand, opening = dealt(adventure, shelves, depth, seed), depth == 0 or adventure.one_way
        canvas, vaults, way = _generate(plan, hand, shelves, dice, opening)
    else:
        canvas = Canvas(plan, dice)
        canvas.rooms, vaults = list(plan.rooms), np.zeros(canvas.grid.shape, bool)
        way = vaults
    drawn = canvas.grid.copy()
    for glyph, marking in plan.legend.items():
        if marking.one_of:
            canvas.paint((drawn == ord(glyph)) & ~vaults, glyph, marking)
    for spot in plan.place:
        if spot.at:
            placing = spot.possibilities[canvas.roll(spot, 1)[0]]
            put(canvas, (spot.at[1] - 1, spot.at[0] - 1), placing)
    if scattered := [it for it in plan.place if not it.at]:
        scattering = Scattering(canvas, shelves, vaults, way, plan.name)
        for spot in scattered:
            scattering.scatter(spot, scaled(spot.number, adventure.scale(depth, spot.scale), dice))
    muster(canvas, shelves, adventure.scale(depth, BANDS))
    canvas.turn(plan)
    layout, reskin = canvas.layout(), adventure.reskin(depth)
    legend = {glyph: _settled(it, plan, shelves, reskin) for glyph, it in layout.legend.items()}
    return replace(layout, legend=legend)


def _generate(
    plan: LevelPlan, hand: list[str], shelves: Catalogue, dice: Random, opening: bool
) -> tuple[Canvas, Grid, Grid]:
    """A dealt vault that will not fit is left out, so that no deal can end a run."""
    try:
        return generate(replace(plan, vaults=(*plan.vaults, *hand)), shelves, dice, opening)
    except Mistake:
        if not hand:
            raise
        return _generate(plan, hand[:-1], shelves, dice, opening)


def dealt(adventure: Adventure, shelves: Catalogue, depth: int, seed: int) -> list[str]:
    """Each deck is shuffled once for a game, so no vault comes twice until it runs out."""
    hand = []
    for deck, count in adventure.levels[depth].deal.items():
        cards = sorted(name for name, it in shelves.vaults.items() if it.deck == deck)
        Random(f"{seed}/deck {deck}").shuffle(cards)
        gone = sum(it.deal.get(deck, 0) for it in adventure.levels[:depth])
        hand += [cards[at % len(cards)] for at in range(gone, gone + count)]
    return hand


def _settled(tile: Placing, plan: LevelPlan, shelves: Catalogue, reskin: dict[str, str]) -> Placing:
    terrain, secret = (reskin.get(it, it) for it in (terrain_of(tile), tile.secret))
    tile = replace(tile, terrain=terrain, secret=secret)
    monster = (
        tile.creature and (tile.faction or shelves.creatures[tile.creature].faction) == MONSTERS
    )
    if not monster or tile.asleep or tile.alert or tile.patrol:
        return tile
    return replace(tile, asleep=plan.alertness == "asleep", alert=plan.alertness == "alert")
