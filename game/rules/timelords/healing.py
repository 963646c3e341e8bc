"""Clearing boxes, by rest and by potion. The notes have no healing, so it is all house."""

from game.dice.trial import Trial
from game.engine.commands import Forecast
from game.engine.table import Table
from game.rules.timelords.armoury import POTION_BOXES
from game.rules.timelords.body import BOXES, Bearing, Wounds
from game.rules.timelords.rolls import under
from game.world.components import Id

MENDS = 3  # lethal boxes in an hour, on a Stamina roll; 1 without


def heal(table: Table, who: Id) -> str:
    wounds = table.world.edit(who, Wounds)
    wounds.dies_at = None
    boxes = table.dice.pool("house", "healing", *POTION_BOXES)
    cleared = _clear(wounds.lethal, boxes)
    cleared += _clear(wounds.bruise, boxes - cleared)
    return f"{cleared} {'box' if cleared == 1 else 'boxes'} cleared"


def recover(table: Table, who: Id) -> None:
    wounds = table.world.edit(who, Wounds)
    wounds.bruise.clear()
    if wounds.lethal:
        _clear(wounds.lethal, MENDS if _to_mend(table, who).roll(table.dice) else 1)


def foresee_rest(table: Table, who: Id) -> Forecast:
    note = f"an hour clears all bruises and 1 lethal box, or {MENDS} on a good one"
    return Forecast({"a good hour": _to_mend(table, who).chance()}, note)


def come_round(table: Table, who: Id) -> int:
    wounds, bearing = table.world.edit(who, Wounds), table.world.edit(who, Bearing)
    wounds.bruise.clear()
    _clear(wounds.lethal, wounds.boxes() - BOXES // 2)
    bearing.lost_turns, bearing.dazed, bearing.prone = 0, 0, False
    return 60 * table.dice.pool("house", "minutes", 1, 10)


def _to_mend(table: Table, who: Id) -> Trial:
    return under(table, who, "house", "mend", "stamina", {})


def _clear(marked: dict[str, int], boxes: int) -> int:
    """The worst part first. Gives the number cleared."""
    cleared = max(0, min(boxes, sum(marked.values())))
    for _ in range(cleared):
        worst = max(marked, key=marked.__getitem__)
        marked[worst] -= 1
        if not marked[worst]:
            del marked[worst]
    return cleared
