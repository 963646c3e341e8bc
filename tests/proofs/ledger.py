"""The books on every item in a run: each change in what exists must be one that a rule allows.

The allowances are worked out from the content and the steps, never from the code that moves items.
"""

from collections import Counter
from typing import NamedTuple

import esper

from game.engine import prospects
from game.engine.asks import STRONG
from game.engine.state import HERO
from game.engine.steps import Depart, Fall, Land, Noise, Perform, Perish, Slay, Strike, Tick, Travel
from game.engine.verbs.fighting import GUNSHOT
from game.world.components import Creature, Item, Pack


class Entry(NamedTuple):
    rule: str
    kind: str
    least: int
    most: int


def must(rule, kind, change):
    return Entry(rule, kind, change, change)


def may_lose(rule, kind, most=1):
    return Entry(rule, kind, -most, 0)


def entities(table):
    """Everything on the level, whether or not it has a place."""
    return table.world._entities


class Ledger:
    def __init__(self, table):
        self.table, self.shelf = table, table.catalogue.items
        self.explained = Counter()  # changes, by rule
        self._left_behind, self._slain, self._stamp = {}, set(), None
        self._take_stock()
        self._mark()

    def balance(self, step, caused):
        """After a step, with those that it queued."""
        before, packs, items = self._stock, self._packs, self._items
        entries = list(self._allowances(step, caused))
        if isinstance(step, Travel):
            entries += self._change_level(step.depth, packs, items)
        self._take_stock()
        if entries or self._stock is not before:
            for kind in {*before, *self._stock, *(it.kind for it in entries)}:
                change, own = (
                    self._stock[kind] - before[kind],
                    [e for e in entries if e.kind == kind],
                )
                least, most = sum(it.least for it in own), sum(it.most for it in own)
                assert least <= change <= most, f"{change:+} {kind} at {step}; allowed: {own}"
                self.explained.update({it.rule for it in own if change})
        self._mark()

    def _take_stock(self):
        world = self.table.world
        if self._stamp != (stamp := world.stamp(Item, Pack)):
            self._stamp, self._stock = stamp, Counter()
            ids = {entity: thing for thing, entity in entities(self.table).items()}
            self._items = {ids[at]: (it.kind, it.count) for at, it in esper.get_component(Item)}
            self._packs = {ids[at]: tuple(it.items) for at, it in esper.get_component(Pack)}
            for kind, count in self._items.values():
                assert count > 0, f"a pile of {count} {kind}"
                self._stock[kind] += count

    def _mark(self):
        state = self.table.state
        self._last_id, self._depth, self._fired = state.last_id, state.depth, dict(state.fired)

    def _held(self, who):
        """As it was before the step."""
        return [self._items[it] for it in self._packs.get(who, ())]

    def _change_level(self, depth, packs, items):
        """What stays on a level must all be there on the hero's return."""
        world, stays = self.table.world, self._stock.copy()
        for kind, count in (items[it] for who in packs if who in world for it in packs[who]):
            stays[kind] -= count
        if self._left_behind or self.table.state.commands:
            self._left_behind[self._depth] = stays
        yield from (must("left on a level", kind, -count) for kind, count in stays.items())
        if depth in self._left_behind:
            yield from (must("found again", *it) for it in self._left_behind[depth].items())
            return
        for _, it in world.level.placed():
            single = [(it.item, it.count or self.shelf[it.item].bundle)] if it.item else []
            carried = it.carries.items() if it.creature or it.fixture else ()
            yield from (must("laid out", *pile) for pile in (*single, *it.items.items(), *carried))

    def _allowances(self, step, caused):
        table, world = self.table, self.table.world
        for who in range(self._last_id + 1, table.state.last_id + 1):
            if who in world and world.find(who, Creature):
                gear = table.creature(who).gear
                yield from (must("a newcomer's gear", it, self.shelf[it].bundle) for it in gear)
        for shot in caused:
            if isinstance(shot, Noise) and shot.radius == GUNSHOT and shot.cell is None:
                yield from self._fired_off(shot.who, caused)
        if table.state.fired or self._fired:
            yield from self._triggered(step)
        if step:
            yield from self._spent(step, self._held(step.who))

    def _spent(self, step, held):
        table, shelf = self.table, self.shelf
        match step:
            case Perform(_, command) if command.verb in ("choose", "settle"):
                yield from self._bargained(command)
            case Perform(_, command) if command.verb == "drink":
                yield may_lose("drunk", self._items.get(command.item, ("",))[0])
            case Perform(_, command) if command.verb == "dose":
                yield from (may_lose("drunk", it) for it, _ in held if shelf[it].potion)
            case Perform(_, command) if command.verb in ("cast", "pay"):
                used = self._items.get(command.item, ("",))[0]
                sources = (it for it, _ in held if shelf[it].battery or it == used)
                yield from (may_lose("drained", it) for it in sources if not shelf[it].refills)
            case Land(missile) if shelf[kind := self._items[missile][0]].thrown_only:
                yield must("burst", kind, -1)
            case Strike(weapon=weapon) if weapon in self._items and self._said("breaks!"):
                yield may_lose("broken", self._items[weapon][0])
            case Tick():
                yield from (may_lose("eaten", it) for it, _ in held if shelf[it].relieves)
            case Perish():
                yield from (may_lose("undid a death", it) for it, _ in held if shelf[it].revives)
            case Slay(who):
                self._slain.add(who)
            case Depart(who):
                gone = (it for it in held if shelf[it[0]].natural or who not in self._slain)
                yield from self._taken_away("gone with its owner", gone)
            case Fall(who) if who == HERO and self._said("Rough hands"):
                robbers = (it for it in self._packs if it not in table.world)
                loot = [it for one in (HERO, *robbers) for it in self._held(one)]
                yield from self._taken_away("robbed", loot)

    def _said(self, words):
        return any(words in line.text for line in self.table.lines)

    def _taken_away(self, rule, piles):
        needed = self.table.adventure.goal.carrying
        return (may_lose(rule, kind, count) for kind, count in piles if kind != needed)

    def _fired_off(self, who, caused):
        strikes = [it for it in caused if isinstance(it, Strike) and it.who == who]
        rounds = max([1, *(max(it.among, it.rounds) for it in strikes)])
        held = {kind: self.shelf[kind] for kind, _ in self._held(who)}
        calibres = {it.weapon.ammo for it in held.values() if it.weapon and it.weapon.ammo}
        named = {it.ammo for it in strikes if it.ammo}
        for kind in named or (it for it in held if calibres & {it, held[it].fits}):
            yield may_lose("fired", kind, rounds)

    def _bargained(self, command):
        number, _, name = command.choice.partition(" ")
        choice = self.table.catalogue.scenes[name].choices[int(number)]
        if command.verb == "choose":
            yield may_lose("paid", prospects.COIN, choice.pay)
            return
        outcomes = [choice.success if command.degree else prospects.setback(choice)]
        outcomes += [choice.extra] if command.degree >= STRONG and choice.extra else []
        for outcome in outcomes:
            yield from self._outcome("a scene", outcome)
            if outcome.breaks_tool and choice.test:
                yield may_lose("broken", choice.test.tool)

    def _triggered(self, step):
        """One that repeats may fire again in the same command, with nothing to show for it."""
        state = self.table.state
        for number, trigger in enumerate(self.table.adventure.triggers):
            if state.fired.get(number) != self._fired.get(number):
                yield from self._outcome("a trigger", trigger.then)
            elif trigger.repeat and state.fired.get(number) == state.commands:
                for rule, kind, least, most in self._outcome("a trigger", trigger.then):
                    yield Entry(rule, kind, min(least, 0), max(most, 0))

    def _outcome(self, source, outcome):
        yield from (must(f"given by {source}", *it) for it in outcome.give.items())
        yield from (may_lose(f"taken by {source}", *it) for it in outcome.take.items())
        if outcome.sells:
            for item in self._packs[HERO]:
                kind, count = self._items[item]
                if item not in self.table.world and kind != prospects.COIN:
                    yield must("sold", kind, -count)
                    yield must("sold", prospects.COIN, count * self.shelf[kind].treasure)
