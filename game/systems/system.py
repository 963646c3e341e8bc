from typing import ClassVar

import esper

from game.engine.steps import Step
from game.engine.table import Table


class System(esper.Processor):
    """Acts on the steps that are its business."""

    heeds: ClassVar[tuple[type[Step], ...]]

    def __init__(self, table: Table) -> None:
        self.table, self.world = table, table.world
        self.state, self.rules = table.state, table.rules

    def process(self, step: Step) -> None:
        raise NotImplementedError
