"""Reads out the scenario's words, opens its scenes, brings on wanderers, and ends the run."""

from game.content.plans import Placing
from game.engine import deeds, gear, scenes, tactics
from game.engine.prospects import COIN
from game.engine.spawning import create_creature
from game.engine.state import HERO, Ending
from game.engine.steps import Arrive, Finish, Manifest, Present, Step, Travel, Wander
from game.systems.system import System
from game.world.components import Conjured, Item, Sign
from game.world.patch import cells

READING_TILES = 3
WANDERER_TILES = (5, 12)


class Story(System):
    heeds = (Travel, Arrive, Manifest, Present, Wander, Finish)

    def process(self, step: Step) -> None:
        match step:
            case Travel(_, depth):
                self._announce(depth)
            case Arrive(who) if who == HERO:
                self._enter_room()
                self._read_signs()
                self._look_underfoot()
            case Manifest():
                self._read_signs()
            case Present(_, name, cell, subject):
                self._present(
                    scenes.Setting(name, cell, subject if subject in self.world else None)
                )
            case Wander(_, creature):
                self._send_wanderer([creature] if creature else [])
            case Finish(_, cause, verb):
                self.state.ending = self._death(cause, verb) if cause else self._victory()
                self.table.say(self.state.ending.headline, "bad" if cause else "good")

    def _announce(self, depth: int) -> None:
        table, plan = self.table, self.world.level.plan
        if self.state.visited:
            table.say(f"You take the stairs to {plan.name}.")
            for follower in tactics.engaged_with(table, HERO):
                table.say(f"{table.noun(follower)} follows you.", "bad")
        else:
            table.cite(table.creature(HERO).topic)
            table.say(f"{table.creature(HERO).name} sets out, at Rank {table.rank(HERO)}.", "quiet")
        if depth not in self.state.visited:
            self.state.visited.append(depth)
            if plan.text:
                table.say(plan.text, "story")
            if len(self.state.visited) == 1:
                table.say(deeds.goal(table), "story")
        self.state.room = ""
        table.announce("enter", plan.name)

    def _enter_room(self) -> None:
        state, room = self.state, self.world.level.room(self.world.cell(HERO))
        if room and room.name != state.room:
            if (seen := f"ROOM {state.depth} {room.name}") not in state.flags:
                state.flags[seen] = None
                self.table.say(f"{room.name}. {room.text}".strip(), "story")
            self.table.announce("enter", room.name)
        state.room = room.name if room else ""

    def _read_signs(self) -> None:
        table, world = self.table, self.world
        for thing in world.having(world.in_sight(), Sign):
            spies = (it for it in self.state.conjured if world.get(it, Conjured).effect == "watch")
            sign, ears = world.get(thing, Sign), [HERO, *spies]
            if sign.scene and tactics.apart(table, HERO, thing) == 0:
                table.then(Present(HERO, sign.scene, world.cell(thing)))
                world.delete(thing)
            elif sign.text and any(tactics.apart(table, it, thing) <= READING_TILES for it in ears):
                table.say(sign.text, "story", HERO)
                world.delete(thing)

    def _present(self, setting: scenes.Setting) -> None:
        table, question = self.table, scenes.question(self.table, setting)
        scene = table.catalogue.scenes[setting.name]
        table.cite(*scenes.topics(scene, scene.choices))
        table.say(question.question, "quiet")
        table.then(question)

    def _look_underfoot(self) -> None:
        """Out of danger, coins and useful ammunition are gathered, while they are no burden."""
        table = self.table
        items = self.world.at(self.world.cell(HERO), Item)
        if not items:
            return
        wanted = {COIN, *(gear.weapon(table, it).ammo for it in gear.carried(table, HERO))}
        left = []
        for item in items:
            worth_it = not self.state.round and self.world.get(item, Item).kind in wanted
            if worth_it and not gear.heavier(table, HERO, item):
                table.say(f"You gather {table.called(item)}.")
                gear.give(table, HERO, item)
            else:
                left.append(table.called(item))
        if left:
            table.say(f"Here: {', '.join(left)}.")

    def _send_wanderer(self, kinds: list[str]) -> None:
        table, world, fortune = self.table, self.world, self.state.fortune
        nearest, farthest = WANDERER_TILES
        walk = world.level.walk_from(world.cell(HERO), farthest, "feet")
        lairs = [
            cell
            for cell in cells(walk.window, (walk.values >= nearest) & (walk.values <= farthest))
            if world.level.terrain(cell).cost and not world.at(cell)
        ]
        if not kinds:
            kinds = world.level.plan.wandering_table()
            table.say("Something stirs nearby, and comes this way.", "bad")
        if lairs := [cell for cell in lairs if not table.sees_cell(cell)] or lairs:
            kind, cell = kinds[fortune.roll(len(kinds)) - 1], lairs[fortune.roll(len(lairs)) - 1]
            create_creature(table, Placing(creature=kind, alert=True), cell)

    def _death(self, cause: str, verb: str) -> Ending:
        hero = self.table.creature(HERO).name
        headline = f"{hero} was {verb} by {cause} in {self.world.level.plan.name}."
        return Ending(False, headline, cause=cause)

    def _victory(self) -> Ending:
        table = self.table
        earned = (end.text for end in table.adventure.endings if not deeds.undone(table, end))
        headline = f"{table.creature(HERO).name} has won through {table.adventure.title}."
        return Ending(True, headline, next(earned, ""))
