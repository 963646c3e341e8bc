"""The hero's state, and who else is here."""

from game.dice.odds import percent
from game.engine.portrait import Gauge, Tag
from game.run.player.settings import settings
from game.run.seeing.sights import Figure
from game.run.seeing.view import View
from game.ui.ink import Row, apart, bar, filled, fit, ink, wrap
from game.ui.palette import ALARM, BAD, BRIGHT, CAN_ACT, DIM, GOLD, GOOD, PANEL, RUN_ONLY, TEXT
from game.world.grid import Cell, distance

BAR = 6


Entry = tuple[Row, Cell | None]  # a row, and where on the map is what it names


def sidebar(view: View, rulebook: str, target: Figure | None, width: int, height: int) -> list[Row]:
    entries = _entries(view, rulebook, target, width - 2, height)
    return filled([[ink(" ", TEXT, PANEL), *row] for row, _ in entries], width, height, PANEL)


def cell_at(view: View, width: int, height: int, row: int) -> Cell | None:
    """Where on the map is whatever that row of the sidebar names."""
    entries = _entries(view, "", None, width - 2, height)[:height]
    return entries[row][1] if 0 <= row < len(entries) else None


def _entries(
    view: View, rulebook: str, target: Figure | None, width: int, height: int
) -> list[Entry]:
    entries: list[Entry] = [(row, view.here) for row in _hero(view, rulebook, width, height)]
    entries += _company(view, target, width, height - len(entries))
    if not view.round and len(entries) + 2 < height and (things := view.things_in_sight):
        entries += _heading("Nearby")
        listed: dict[tuple[str, str, str], Cell] = {}
        for it in sorted(things, key=lambda it: distance(view.here, it.cell)):
            listed.setdefault((it.kind.glyph, it.kind.colour, it.name), it.cell)
        for (glyph, colour, name), cell in listed.items():
            entries.append(([ink(f" {glyph} ", colour, PANEL), ink(name, TEXT, PANEL)], cell))
    return entries


def _hero(view: View, rulebook: str, width: int, height: int) -> list[Row]:
    hero = view.hero
    name = [ink(f"{hero.name} {hero.portrait.mark}", BRIGHT, PANEL, True)]
    rows = [apart(name, [ink(rulebook, DIM, PANEL)], width, PANEL)]
    gauge, load = hero.portrait.gauge, view.load
    rows += [_gauge(gauge.label, gauge.filled, health(gauge), gauge.text), _risk(view, width)]
    weight = f"{load.carried:.3g}/{load.limit:g} {load.unit}" if load.carried < 1000 else "vast"
    share = min(1, load.carried / load.limit)
    rows.append(_gauge("Load", share, BAD if load.burdened else DIM, weight))
    rows.append(_move(view))
    rows += tag_rows((*hero.portrait.tags, *[Tag("in the dark")] * view.in_the_dark), width, 0)
    if height > 18 or not view.foes:
        rows += wrap([ink(", ".join(hero.gear), DIM, PANEL)], width, 0, PANEL)
    return rows


def _risk(view: View, width: int) -> Row:
    """The chance of being down before the next turn."""
    peril = view.peril
    if peril * 100 > settings().danger:
        return fit([ink(f"Risk   {percent(peril)} in danger", BRIGHT, ALARM, True)], width, ALARM)
    figure = ink(percent(peril), GOLD if peril else DIM, PANEL, bool(peril))
    return [ink("Risk   ", DIM, PANEL), figure, ink(" down next turn", DIM, PANEL)]


def _heading(title: str) -> list[Entry]:
    return [([], None), ([ink(title, DIM, PANEL)], None)]


def _gauge(label: str, share: float, colour: str, text: str) -> Row:
    name, figure = ink(f"{label:<7}", DIM, PANEL), ink(f" {text}", TEXT, PANEL)
    return [name, *bar(share, BAR, colour, PANEL), figure]


def health(gauge: Gauge) -> str:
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


def tag_rows(tags: tuple[Tag, ...], width: int, indent: int) -> list[Row]:
    def unbroken(text: str) -> str:
        return text.replace(" ", "\N{NO-BREAK SPACE}") if len(text) + indent <= width else text

    words = [ink(f"{unbroken(tag.text)}  ", BAD if tag.bad else DIM, PANEL) for tag in tags]
    return wrap([ink(" " * indent, DIM, PANEL), *words], width, indent, PANEL) if tags else []


def _company(view: View, target: Figure | None, width: int, room: int) -> list[Entry]:
    ordered = {one.id for one, _ in view.order}
    others = (it for it in view.company if it.id not in ordered and it.side != "fixture")
    listed = [*view.order, *((it, None) for it in sorted(others, key=lambda it: it.side != "foe"))]
    if not listed:
        return []
    room -= 2
    rows: list[Entry] = []
    details = [_detail(one, view, width) if len(listed) < room else [] for one, _ in listed]
    roomy = len(listed) + sum(map(len, details)) <= room
    for (one, score), detail in zip(listed, details, strict=True):
        first = _fighter(one, score, one is target, width)
        rows += [(row, one.cell) for row in (first, *(detail if roomy else ()))]
    if len(rows) > room:
        rows[max(0, room - 1) :] = [
            ([ink(f"   and {len(rows) - room + 1} more", DIM, PANEL)], None)
        ]
    return [*_heading("Order" if view.round else "In sight"), *rows]


def _fighter(one: Figure, score: int | None, targeted: bool, width: int) -> Row:
    gauge = one.portrait.gauge
    state = bar(gauge.filled, 4, health(gauge), PANEL)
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
    return [] if one is view.hero else tag_rows(one.portrait.tags, width, 3)
