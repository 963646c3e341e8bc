"""The hero's state, and who else is here."""

from game.engine.portrait import Gauge, Tag
from game.run.sights import Figure
from game.run.view import View
from game.ui.ink import Row, apart, bar, filled, ink, wrap
from game.ui.palette import BAD, BRIGHT, CAN_ACT, DIM, GOLD, GOOD, PANEL, RUN_ONLY, TEXT
from game.world.grid import Cell

BAR = 6


def sidebar(view: View, rulebook: str, target: Figure | None, width: int, height: int) -> list[Row]:
    hero, inner = view.hero, width - 2
    name = [ink(f"{hero.name} {hero.portrait.mark}", BRIGHT, PANEL, True)]
    rows = [apart(name, [ink(rulebook, DIM, PANEL)], inner, PANEL)]
    gauge, load = hero.portrait.gauge, view.load
    rows.append(_gauge(gauge.label, gauge.filled, _health(gauge), gauge.text))
    weight = f"{load.carried:.3g}/{load.limit:g} {load.unit}" if load.carried < 1000 else "vast"
    share = min(1, load.carried / load.limit)
    rows.append(_gauge("Load", share, BAD if load.burdened else DIM, weight))
    rows.append(_move(view))
    rows += _tags((*hero.portrait.tags, *[Tag("in the dark")] * view.in_the_dark), inner, 0)
    if height > 18 or not view.foes:
        rows += wrap([ink(", ".join(hero.gear), DIM, PANEL)], inner, 0, PANEL)
    rows += _company(view, target, inner, height - len(rows))
    if not view.round and len(rows) + 2 < height and (things := view.things_in_sight):
        rows += [[], [ink("Nearby", DIM, PANEL)]]
        listed = {(it.kind.glyph, it.kind.colour, it.name): None for it in things}
        rows += [[ink(f" {it[0]} ", it[1], PANEL), ink(it[2], TEXT, PANEL)] for it in listed]
    return filled([[ink(" ", TEXT, PANEL), *row] for row in rows], width, height, PANEL)


def _gauge(label: str, share: float, colour: str, text: str) -> Row:
    name, figure = ink(f"{label:<7}", DIM, PANEL), ink(f" {text}", TEXT, PANEL)
    return [name, *bar(share, BAR, colour, PANEL), figure]


def _health(gauge: Gauge) -> str:
    return GOOD if gauge.filled > 2 / 3 else GOLD if gauge.filled > 1 / 3 else BAD


def _move(view: View) -> Row:
    if not view.round:
        return [ink("Move   ", DIM, PANEL), ink("at will", DIM, PANEL)]
    (spent, to_act, to_run), (length, unit) = view.move, view.tile
    if spent <= to_act:
        left = to_act - spent
        return _gauge(
            "Move", left / max(1, to_act), CAN_ACT, f"{left * length}/{to_act * length} {unit}"
        )
    left = max(0, to_run - spent)
    return _gauge("Run", left / max(1, to_run - to_act), RUN_ONLY, f"{left * length} {unit}")


def _tags(tags: tuple[Tag, ...], width: int, indent: int) -> list[Row]:
    words = [
        ink(tag.text.replace(" ", "\N{NO-BREAK SPACE}") + "  ", BAD if tag.bad else DIM, PANEL)
        for tag in tags
    ]
    return wrap([ink(" " * indent, DIM, PANEL), *words], width, indent, PANEL) if tags else []


def _company(view: View, target: Figure | None, width: int, room: int) -> list[Row]:
    ordered = {one.id for one, _ in view.order}
    others = (it for it in view.company if it.id not in ordered and it.side != "fixture")
    listed = [*view.order, *((it, None) for it in sorted(others, key=lambda it: it.side != "foe"))]
    if not listed:
        return []
    room -= 2
    rows: list[Row] = []
    details = [_detail(one, view, width) for one, _ in listed]
    roomy = len(listed) + sum(map(len, details)) <= room
    for (one, score), detail in zip(listed, details, strict=True):
        rows += [_fighter(one, score, one is target, width), *(detail if roomy else ())]
    if len(rows) > room:
        rows[max(0, room - 1) :] = [[ink(f"   and {len(rows) - room + 1} more", DIM, PANEL)]]
    return [[], [ink("Order" if view.round else "In sight", DIM, PANEL)], *rows]


def _fighter(one: Figure, score: int | None, targeted: bool, width: int) -> Row:
    gauge = one.portrait.gauge
    state = bar(gauge.filled, 4, _health(gauge), PANEL)
    if one.state and (one.down or one.side != "friend"):
        state = [ink(f" {one.state}", DIM, PANEL)]
    elif score is not None:
        state = [ink(f" {score:>2} ", DIM, PANEL), *state]
    who = [
        ink("▸" if targeted else " ", BAD, PANEL),
        ink(one.kind.glyph, one.kind.colour, PANEL, True),
        ink(f"{one.portrait.mark} {one.name}", GOOD if one.side == "friend" else TEXT, PANEL),
    ]
    return apart(who, state, width, PANEL)


def _detail(one: Figure, view: View, width: int) -> list[Row]:
    return [] if one is view.hero else _tags(one.portrait.tags, width, 3)


def cell_at(view: View, width: int, height: int, row: int) -> Cell | None:
    """Where on the map is whatever that row of the sidebar names."""
    return None
