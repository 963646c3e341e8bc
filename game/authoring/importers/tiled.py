"""Tiled maps. Nothing in the format says what is walkable, so names and the author must."""

import re
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from game.authoring.importers import tiled_objects as objects
from game.authoring.importers.draft import FLOOR, WALL, Draft, Spot, check_things, plain
from game.authoring.importers.mapping import Given
from game.authoring.importers.tiled_files import Layer, flattened, read_map
from game.authoring.importers.tiled_kit import Kit
from game.authoring.importers.tiled_layers import Sheet, check_total, unpack
from game.authoring.importers.tiled_words import meaning
from game.content.mistakes import Mistake
from game.world.patch import Grid

IDS = re.compile(r"(\d{1,10})(?:-(\d{1,10}))?")
MOST_LISTED = 60  # tile ids, for one layer
MOST_IDS = 100_000  # over all layers

Lineage = tuple[Layer, ...]


class Key:
    """What each layer and tile means: by the author's word first, and then by the map's."""

    def __init__(self, given: Given, lineages: list[Lineage], sheets: list[Sheet]) -> None:
        names = {it[0].name.strip().casefold() for it in lineages}
        self._layers: dict[str, Spot] = {}
        self._ids: list[tuple[range, Spot]] = []
        for typed, spot in given.items():
            spans = [IDS.fullmatch(part.strip()) for part in typed.split(",")]
            if typed.strip().casefold() in names:
                self._layers[typed.strip().casefold()] = spot
                continue
            ranges = [range(int(it[1]), int(it[2] or it[1]) + 1) for it in spans if it]
            drawn = any(_among(sheet.ids, span) for sheet in sheets for span in ranges)
            if not (all(spans) and drawn):
                raise Mistake(f"the map has no layer or tile {typed!r}.\n{_listing(sheets)}")
            self._ids += [(span, spot) for span in ranges]

    def for_layer(self, lineage: Lineage) -> Spot | None:
        told = (self._layers.get(it.name.strip().casefold()) for it in lineage)
        return next(filter(None, told), None)

    def for_tile(self, number: int) -> Spot | None:
        return next((spot for span, spot in reversed(self._ids) if number in span), None)


def read(source: object, folder: Path, given: Given) -> Draft:
    drawn = read_map(source)
    sheets, origin = unpack(drawn)
    lineages = list(flattened(drawn.layers))
    check_things(sum(len(it[0].objects) for it in lineages))
    key = Key(given, lineages, sheets)
    kit = Kit(drawn, folder)
    draft = Draft(sheets[0].ids.shape[1], sheets[0].ids.shape[0])
    draft.title = str(drawn.facts().get("title") or drawn.facts().get("name") or "")
    if drawn.orientation != "orthogonal":
        draft.remark(f"changed: the {drawn.orientation} grid is square")
    said = {number: spot for number, tile in kit.tiles.items() if (spot := meaning(tile))}
    walled = _paint(draft, sheets, key, said, FLOOR in given.values())
    found = []
    for lineage in lineages:
        told, guess = key.for_layer(lineage), _guess(lineage)
        for thing in map(kit.whole, lineage[0].objects):
            spot = told or objects.identify(thing, kit.tiles) or guess
            found.append((thing, objects.box_of(thing, lineage, drawn, kit, origin), spot))
    for name, what in kit.unread.items():
        draft.remark(f"not read: the {what} {name!r}, which is damaged or not in the map's folder")
    filled = 0
    for _, box, spot in found:
        if spot and spot in objects.AREAS:
            check_total(filled := filled + objects.fill(draft, box, spot))
            walled |= spot == WALL
    if not (walled or given):
        raise Mistake(f"the map does not say what is wall.\n{_listing(sheets)}")
    if draft.where(WALL).all():
        raise Mistake(f"that leaves the map with no floor.\n{_listing(sheets)}")
    for thing, box, spot in found:
        if spot not in objects.AREAS:
            objects.put(draft, thing, box, spot)
    return draft


def _paint(
    draft: Draft, sheets: list[Sheet], key: Key, said: Mapping[int, Spot], floor_given: bool
) -> bool:
    """Lays the layers one over another, and says whether any held wall."""
    unsaid = -1
    wall, floor = draft.number(WALL), draft.number(FLOOR)
    laid = np.full(draft.tiles.shape, unsaid)
    other = np.zeros(draft.tiles.shape, bool)
    walled, allowance = False, MOST_IDS
    for lineage, ids in sheets:
        told, guess = key.for_layer(lineage), _guess(lineage)
        if guess and not told:
            draft.remark(f"guessed: layer {lineage[0].name!r} is {guess.hazard or guess.terrain}")
        used = np.unique(ids)
        if (allowance := allowance - len(used)) < 0:
            raise Mistake(f"the map has over {MOST_IDS:,} different tiles, which is the limit")
        numbers, firm = np.full(len(used), unsaid), np.zeros(len(used), bool)
        for index, number in enumerate(used.tolist()):
            chosen = key.for_tile(number) or told
            if number and (spot := chosen or said.get(number) or guess):
                numbers[index], firm[index] = draft.number(spot), bool(chosen) or spot != FLOOR
        places = np.searchsorted(used, ids)
        layer = numbers[places]
        # Only the author can say that floor drawn over a wall opens it.
        np.copyto(laid, layer, where=(layer != unsaid) & (firm[places] | (laid != wall)))
        if all(it.visible for it in lineage):
            other |= (layer == unsaid) & (ids > 0)
        walled |= wall in numbers
        floor_given |= guess == FLOOR and not told and floor in numbers
    blank = laid == unsaid
    if not floor_given:
        # Where the bottom layer is nothing but walls, the floor is what was left undrawn.
        undrawn = bool((laid[sheets[0].ids > 0] != floor).all()) and not _holds(sheets[0], blank)
        laid[blank & (other | undrawn)] = floor
        words = "undrawn tiles" if undrawn else "tiles that say nothing"
        draft.remark(f"guessed: {words} are floor", int((blank & (other | undrawn)).sum()))
    else:
        draft.remark("guessed: tiles that say nothing are wall", int((blank & other).sum()))
        draft.remark("dropped: decorations", int((~blank & other).sum()))
    draft.tiles[:] = np.where(laid == unsaid, wall, laid)
    return walled


def _holds(sheet: Sheet, mask: Grid) -> bool:
    return bool(sheet.ids[mask].any())


def _among(ids: Grid, span: range) -> bool:
    return bool(((ids >= max(1, span.start)) & (ids < span.stop)).any())


def _guess(lineage: Lineage) -> Spot | None:
    return next(filter(None, map(meaning, lineage)), None)


def _listing(sheets: list[Sheet]) -> str:
    lines = ["Its layers, from the bottom up, with each tile id and how often it is drawn:"]
    for lineage, ids in sheets:
        used, counts = np.unique(ids[ids > 0], return_counts=True)
        commonest = np.argsort(-counts, kind="stable")[:MOST_LISTED]
        listed = ", ".join(f"{used[it]} x{counts[it]}" for it in commonest)
        more = f", and {len(used) - MOST_LISTED} more" if len(used) > MOST_LISTED else ""
        lines.append(f"  {plain(lineage[0].name, 60)!r}, {counts.sum()} tiles: {listed}{more}")
    lines.append("Say which is which with --wall, --floor, --door and --water. Each takes a")
    lines.append("layer's name or tile ids such as 7 or 1-5,9, and may be repeated.")
    return "\n".join(lines)
