"""The systems, in the order in which they see each step."""

import esper

from game.engine.table import Table
from game.systems.actions import Actions
from game.systems.damage import Damage
from game.systems.encumbrance import Encumbrance
from game.systems.hazards import Hazards
from game.systems.initiative import Initiative
from game.systems.movement import Movement
from game.systems.senses import Senses
from game.systems.story import Story

LINEUP = (Encumbrance, Initiative, Movement, Actions, Damage, Hazards, Senses, Story)


def install(table: Table) -> None:
    for place, system in enumerate(LINEUP):
        esper.add_processor(system(table), priority=-place)
