"""What the hero cannot get to, for one seed: the goal, a key, a level or a pocket."""

from collections import defaultdict
from collections.abc import Iterator
from math import inf

from game.authoring.checking.deduction import START, WON, Fact, Link, Reach, Web, way_to
from game.authoring.checking.effects import Subject, needs_of
from game.authoring.checking.routes import EXIT, LENIENT, STOCK_KEY, Routes
from game.content.problems import Keys, Problem, Severity
from game.world.grid import Cell

MOST_POCKETS = 10  # a level
MOST_SUSPECTS = 12  # each takes a search of its own
BARRED = "the goal cannot be reached"


class Survey:
    def __init__(self, routes: Routes, faulty: bool) -> None:
        """In a faulty scenario, what seems to be missing may only be misspelt."""
        self._routes, self._web, self._faulty = routes, Web(routes.links), faulty
        presumed = ("flags", "carrying", "slain", "alongside") if faulty else ("flags",)
        self._given = [START, *(it for it in self._web.ungiven() if it[0] in presumed)]
        spent = {item for link in routes.links for item, _ in link.spends}
        for item in sorted(spent)[:MOST_SUSPECTS] * (not faulty):
            if (stock := routes.stock[item]) and stock.get(START) != inf:
                self._web.bar_overspending(self._given, item, stock)

    def problems(self) -> Iterator[Problem]:
        trapped = list(self._trapped_keys())
        yield from map(self._trapped, trapped)
        yield from self._keyless()
        given = self._given + [LENIENT] * self._faulty
        reach = self._web.reach(given)
        if WON not in reach:
            yield self._barred(reach)
        elif not self._faulty:
            yield from self._gambles(reach)
        if trapped:
            reach = self._web.reach(given + [("unlocked", it) for it in trapped])
        yield from self._unvisited(reach)

    def _trapped_keys(self) -> Iterator[str]:
        doors, web = self._routes.doors, self._web
        if not (keys := [it for it in doors if self._routes.stock[it]]):
            return
        honest = web.reach(self._given, lambda it: it.lock and it.rolled)
        suspects = [it for it in keys if ("carrying", it) not in honest]
        suspects.sort(key=lambda key: not any(("near", *it[:2]) in honest for it in doors[key]))
        for key in suspects[:MOST_SUSPECTS]:

            def opens(link: Link, key: str = key) -> bool:
                return link.lock == key

            if ("carrying", key) in web.reach(self._given, opens):
                continue
            if ("carrying", key) in web.reach([*self._given, ("unlocked", key)]):
                yield key

    def _keyless(self) -> Iterator[Problem]:
        for key, (door, *_) in self._routes.doors.items():
            if not (self._faulty or key == STOCK_KEY or self._routes.stock[key]):
                message = f"nothing gives the hero {key!r}, the key to this door"
                yield self._at(door.depth, door.cell, message, "warning")

    def _trapped(self, key: str) -> Problem:
        doors, name = self._routes.doors[key], self._routes.shelves.items[key].name
        place = self._routes.finds.get(("carrying", key), doors[0])
        # A plain key may be meant for the next door along.
        severity: Severity = "warning" if key == STOCK_KEY and len(doors) > 1 else "error"
        message = f"a key behind its own lock: the {name} lies beyond the door that it opens"
        return self._at(place.depth, place.cell, message, severity)

    def _barred(self, reach: Reach) -> Problem:
        routes = self._routes
        if EXIT in reach:
            return self._unmet(next(i for i in needs_of(routes.adventure.goal) if i not in reach))
        levels = [at for at in routes.charts if ("level", at) in reach]
        stairs = (it for it in routes.exits if it.depth in levels)
        if place := next(stairs, None) or self._way_on(reach):
            return self._at(place.depth, place.cell, f"{BARRED}: no way leads to these stairs")
        message = f"{BARRED}: the hero can come to no last stairs, and to no `win`"
        return self._at(max(levels, default=0), None, message)

    def _way_on(self, reach: Reach) -> Subject | None:
        """Stairs that are never come to, in the deepest level that is."""
        for depth, chart in reversed(list(self._routes.charts.items())):
            for site in chart.sites if ("level", depth) in reach else ():
                onward = chart.level.terrain(site.cell).stairs > 0
                if onward and ("at", depth, site.region) not in reach:
                    return Subject(depth, site.region, site.cell)
        return None

    def _unmet(self, fact: Fact) -> Problem:
        key, name = map(str, fact)
        lack = {
            "carrying": f"the hero can never get {name!r}",
            "slain": f"the hero can never come at {name!r}",
            "alongside": f"{name!r} can never join the hero",
            "flags": f"nothing that sets {name!r} can ever happen",
        }[key]
        if place := self._routes.finds.get(fact):
            return self._at(place.depth, place.cell, f"{BARRED}: {lack}")
        return Problem(("goal", key), f"{BARRED}: {lack}")

    def _gambles(self, reach: Reach) -> Iterator[Problem]:
        gambles = {it.gamble: 0 for it in way_to(WON, reach) if it.gamble}
        if not gambles or WON in self._web.reach(self._given, lambda it: it.gamble):
            return
        for gamble in list(gambles)[:MOST_SUSPECTS]:

            def lost(link: Link, stake: object = gamble.stake) -> bool:
                return link.gamble is not None and link.gamble.stake == stake

            if WON not in self._web.reach(self._given, lost):
                message = f"one failed roll can bar the goal: {gamble.label!r} has no second try"
                yield Problem(gamble.keys, message, "warning")

    def _unvisited(self, reach: Reach) -> Iterator[Problem]:
        trodden = defaultdict(list)
        for _, depth, region in (it for it in reach if it[0] == "at"):
            trodden[depth].append(region)
        for depth, chart in self._routes.charts.items():
            if ("level", depth) not in reach:
                if WON in reach and not self._faulty:
                    message = f"the hero can never come to {chart.level.plan.name}"
                    yield self._at(depth, None, message, "warning")
                continue
            pockets, count = chart.pockets(trodden[depth], MOST_POCKETS)
            for number, (cell, tiles) in enumerate(pockets, 1):
                message = f"a sealed pocket: {tiles:,} tile{'s' * (tiles > 1)} can never be reached"
                if number == MOST_POCKETS < count:
                    message += f" (the level has {count - number:,} more)"
                yield self._at(depth, cell, message, "warning")

    def _at(
        self, depth: int, cell: Cell | None, message: str, severity: Severity = "error"
    ) -> Problem:
        generated = self._routes.adventure.levels[depth].generate
        keys: Keys = ("levels", depth, "generate" if generated else "map")
        return Problem(keys, message, severity, cell)
