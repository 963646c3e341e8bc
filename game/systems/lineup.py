"""The systems, in the order in which they see each step."""

import esper

from game.engine.steps import Step
from game.engine.table import Table
from game.systems.actions import Actions
from game.systems.alarm import Alarm
from game.systems.bursts import Bursts
from game.systems.chase import Chasing
from game.systems.damage import Damage
from game.systems.enchantments import Enchantments
from game.systems.encumbrance import Encumbrance
from game.systems.fires import Fires
from game.systems.hazards import Hazards
from game.systems.initiative import Initiative
from game.systems.morale import Morale
from game.systems.movement import Movement
from game.systems.patrols import Patrols
from game.systems.recovery import Recovery
from game.systems.resting import Rests
from game.systems.senses import Senses
from game.systems.story import Story
from game.systems.system import System
from game.systems.timers import Timers
from game.systems.triggers import Triggers
from game.systems.workings import Workings

LINEUP = (
    *(Encumbrance, Initiative, Movement, Actions, Damage),
    *(Hazards, Fires, Bursts, Timers, Recovery, Enchantments, Workings, Rests, Chasing),
    *(Senses, Alarm, Morale, Story, Patrols, Triggers),
)


class Lineup:
    """Most steps concern two or three systems, so each goes to those alone."""

    def __init__(self, table: Table) -> None:
        self._systems = [system(table) for system in LINEUP]
        self._routes: dict[type[Step], list[System]] = {}
        for place, system in enumerate(self._systems):
            esper.add_processor(system, priority=-place)

    def process(self, step: Step) -> None:
        if (route := self._routes.get(type(step))) is None:
            route = [it for it in self._systems if isinstance(step, it.heeds)]
            self._routes[type(step)] = route
        for system in route:
            system.process(step)
