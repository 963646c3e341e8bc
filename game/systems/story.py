"""Reads out the scenario's words, brings on wanderers, and ends the run."""

from game.engine import deeds, gear, tactics
from game.engine.spawning import create_creature
from game.engine.state import HERO, Ending
from game.engine.steps import Arrive, Finish, Step, Travel, Wander
from game.systems.system import System
from game.world.components import Item, Sign
from game.world.patch import cells

READING_TILES = 3
WANDERER_TILES = (5, 12)


class Story(System):
    def process(self, step: Step) -> None:
        match step:
            case Travel(_, depth):
                self._announce(depth)
            case Arrive(who) if who == HERO:
                self._read_signs()
                self._look_underfoot()
            case Wander():
                self._send_wanderer()
            case Finish(_, cause):
                self.state.ending = self._death(cause) if cause else self._victory()
                self.table.say(self.state.ending.headline, "bad" if cause else "good")

    def _announce(self, depth: int) -> None:
        table, plan = self.table, self.world.level.plan
        if self.state.visited:
            table.say(f"You take the stairs to {plan.name}.")
        for follower in self.state.hunters:
            table.say(f"{table.noun(follower)} follows you.", "bad")
        if depth not in self.state.visited:
            self.state.visited.append(depth)
            if plan.text:
                table.say(plan.text, "story")
            if depth == 0:
                table.say(deeds.goal(table), "story")

    def _read_signs(self) -> None:
        for thing in self.world.in_sight():
            sign = self.world.find(thing, Sign)
            if sign and tactics.apart(self.table, HERO, thing) <= READING_TILES:
                self.table.say(sign.text, "story")
                self.world.delete(thing)

    def _look_underfoot(self) -> None:
        """Out of danger, ammunition for a weapon that the hero has is gathered in passing."""
        table = self.table
        items = self.world.at(self.world.cell(HERO), Item)
        if not items:
            return
        wanted = {gear.weapon(table, item).ammo for item in gear.carried(table, HERO)}
        left = []
        for item in items:
            if not self.state.round and self.world.get(item, Item).kind in wanted:
                table.say(f"You gather {table.called(item)}.")
                gear.give(table, HERO, item)
            else:
                left.append(table.called(item))
        if left:
            table.say(f"Here: {', '.join(left)}.")

    def _send_wanderer(self) -> None:
        table, world, fortune = self.table, self.world, self.state.fortune
        nearest, farthest = WANDERER_TILES
        walk = world.level.walk_from(world.cell(HERO), farthest, opens_doors=True)
        lairs = [
            cell
            for cell in cells(walk.window, (walk.values >= nearest) & (walk.values <= farthest))
            if world.level.terrain(cell).cost and not world.at(cell)
        ]
        table.say("Something stirs nearby, and you start awake.", "bad")
        if lairs := [cell for cell in lairs if not table.sees_cell(cell)] or lairs:
            kinds = world.level.plan.wanderers
            kind, cell = kinds[fortune.roll(len(kinds)) - 1], lairs[fortune.roll(len(lairs)) - 1]
            create_creature(table, kind, cell, "hunting")

    def _death(self, cause: str) -> Ending:
        hero = self.table.creature(HERO).name
        return Ending(False, f"{hero} was killed by {cause} in {self.world.level.plan.name}.")

    def _victory(self) -> Ending:
        table = self.table
        earned = (end.text for end in table.adventure.endings if not deeds.undone(table, end))
        headline = f"{table.creature(HERO).name} has won through {table.adventure.title}."
        return Ending(True, headline, next(earned, ""))
