"""Clearing boxes, by rest and by potion. The notes have no healing, so it is all house."""

from game.dice.trial import Trial
from game.engine.asks import Care, Task
from game.engine.state import HERO
from game.engine.table import Table
from game.rules.timelords.armoury import POTION_BOXES
from game.rules.timelords.body import BOXES, Caught, Tempo, Wounds
from game.rules.timelords.tasks import attempt, under
from game.world.components import Id

MENDS = 3  # lethal boxes in an hour, on a Stamina roll; 1 without
NURSED = 8  # steps
REPAIRS = 5  # boxes, for each point restored


def heal(table: Table, who: Id) -> str:
    wounds = table.world.edit(who, Wounds)
    wounds.dies_at = None
    boxes = table.dice.pool("house", "healing", *POTION_BOXES)
    cleared = _clear(wounds.lethal, boxes)
    cleared += _clear(wounds.bruise, boxes - cleared)
    return f"{cleared} {'box' if cleared == 1 else 'boxes'} cleared"


def renew(table: Table, who: Id) -> None:
    table.world.put(who, Wounds())
    table.world.put(who, Tempo())
    table.world.remove(who, Caught)


def recover(table: Table, who: Id, care: Care) -> None:
    wounds = table.world.edit(who, Wounds)
    wounds.bruise.clear()
    if wounds.lethal:
        _clear(wounds.lethal, MENDS if _to_mend(table, who, care).roll(table.dice) else 1)


def rests_needed(table: Table, who: Id, care: Care) -> float:
    an_hour = 1 + (MENDS - 1) * _to_mend(table, who, care).chance()
    return float(sum(table.world.get(who, Wounds).lethal.values()) / an_hour)


def repair(table: Table, who: Id, task: Task) -> Trial:
    return attempt(table, who, task)


def restore(table: Table, who: Id, points: int) -> None:
    wounds = table.world.edit(who, Wounds)
    boxes = max(0, wounds.boxes() - BOXES) + REPAIRS * points
    _clear(wounds.bruise, boxes - _clear(wounds.lethal, boxes))
    wounds.dies_at = None


def wreck(table: Table, fixture: Id) -> None:
    table.world.edit(fixture, Wounds).lethal = {"torso": BOXES}


def come_round(table: Table, who: Id) -> int:
    wounds = table.world.edit(who, Wounds)
    wounds.bruise.clear()
    _clear(wounds.lethal, wounds.boxes() - BOXES // 2)
    if who != HERO:
        wounds.dies_at = None  # whoever brings a companion round binds its wounds
    table.world.put(who, Tempo())
    table.world.remove(who, Caught)
    return 60 * table.dice.pool("house", "minutes", 1, 10)


def _to_mend(table: Table, who: Id, care: Care) -> Trial:
    return under(table, who, "house", "mend", "stamina", {"nursed": NURSED * bool(care.carer)})


def _clear(marked: dict[str, int], boxes: int) -> int:
    """The worst part first. Gives the number cleared."""
    cleared = max(0, min(boxes, sum(marked.values())))
    for _ in range(cleared):
        worst = max(marked, key=marked.__getitem__)
        marked[worst] -= 1
        if not marked[worst]:
            del marked[worst]
    return cleared
