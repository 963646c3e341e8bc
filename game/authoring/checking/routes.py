"""A whole adventure, laid out for one seed, as links."""

from collections import defaultdict
from collections.abc import Mapping
from math import inf

from game.authoring.checking.charts import Chart, Site, passable
from game.authoring.checking.deduction import START, WON, Fact
from game.authoring.checking.effects import ANY_LEVEL, Effects, Subject, needs_of
from game.content.adventure import PARTY, Adventure
from game.content.kinds import Catalogue
from game.content.locks import LOCKED
from game.content.plans import START as START_GLYPH
from game.content.plans import Placing
from game.content.plot import PRISONER, destination, outcomes
from game.engine.prospects import COIN
from game.engine.stairs import landing
from game.systems.damage import BLOODSHED

STOCK_KEY = "key"
FLYING: Fact = ("flying",)
TELEPORTING: Fact = ("teleporting",)
EXIT: Fact = ("exit",)  # the hero stands on the last stairs
LENIENT: Fact = ("lenient",)  # every obstacle yields


class Routes(Effects):
    """The hero is `at` a region, `near` it, or has it `seen`. One that can be entered is `open`."""

    def __init__(
        self, adventure: Adventure, shelves: Catalogue, charts: Mapping[int, Chart], faulty: bool
    ) -> None:
        super().__init__(shelves)
        self.adventure, self.charts = adventure, charts
        self.exits: list[Subject] = []
        self.doors: dict[str, list[Subject]] = defaultdict(list)  # by key
        self.finds: dict[Fact, Subject] = {}  # where each item and creature is first placed
        self._met: list[tuple[Fact, str]] = []
        self._grounded: set[Fact] = set()
        self._journeys: set[tuple[int, int]] = {(0, 0)}
        self._changes: dict[str, set[tuple[str, str]]] = defaultdict(set)
        for _, outcome in outcomes(adventure, shelves):
            for key in ("change", "spawn"):
                for glyph, name in getattr(outcome, key).items():
                    self._changes[glyph[:1]].add((key, name))

        self._outset()
        for number, trigger in enumerate(adventure.triggers):
            self.trigger(number, trigger)
        for depth, chart in charts.items():
            self._level(depth, chart)
        while self.altered:
            self._ground(*self.altered.pop())
        for depth in charts.keys() & self.gaps.keys():
            for start, gap, end in charts[depth].crossings(self.gaps[depth]):
                self.link((("at", depth, start), ("cross", depth, gap)), ("near", depth, end))
                self.link((("near", depth, end), ("open", depth, end)), ("at", depth, end))
        if faulty:
            self._bridge_faults()
        for came_from, depth in self._journeys:
            self._arrive(came_from, depth)
        # One with no scene in which to join may still be charmed, taken prisoner or carried.
        for where, kind in (it for it in self._met if it[1] not in self.joiners):
            self.link((where,), ("alongside", kind))

    def _outset(self) -> None:
        """The hero is given whatever any hero might bring."""
        shelves, adventure = self.shelves, self.adventure
        self.link((START,), ("stairs", 0, 0), ("flags", BLOODSHED))
        self.link((EXIT, *needs_of(adventure.goal)), WON)
        self.open((START,), PRISONER, Subject(ANY_LEVEL, -1, alone=False))
        self.supply(START, COIN, inf)
        for item, count in adventure.kit.items():
            self.supply(START, item, count)
        warps = {name for name, it in shelves.powers.items() if "teleport" in it.effects}
        heroes = [(it.gear, it.powers) for it in shelves.heroes.values()]
        for gear, powers in heroes + [(it.gear, it.powers) for it in adventure.walkthroughs]:
            for item in gear:
                self.supply(START, item, shelves.items[item].bundle)
            if warps.intersection(powers):
                self.link((START,), TELEPORTING)
        if any("flying" in it.traits for it in shelves.heroes.values()):
            self.link((START,), FLYING)
        for name, kind in shelves.items.items():
            if "flying" in kind.grants:
                self.link((("carrying", name),), FLYING)
            if warps & {kind.power, kind.spell}:
                self.link((("carrying", name),), TELEPORTING)

    def _level(self, depth: int, chart: Chart) -> None:
        plan = self.adventure.levels[depth]
        beside = defaultdict(list)
        for one, other in chart.borders:
            beside[one].append(other)
            beside[other].append(one)
        clear = {it.region for it in chart.sites if self.shelves.terrain[it.placing.terrain].clear}
        windows = {it for it in clear if not chart.open[it]}
        for region, others in beside.items():
            at, near, seen = ((it, depth, region) for it in ("at", "near", "seen"))
            self.link((at,), *(("near", depth, it) for it in others))
            if chart.open[region]:
                self.link((near,), at)
            else:
                self.link((near, ("open", depth, region)), at)
                self.link((near, LENIENT), at)
            if region in windows:
                self.link((near,), seen)
                self.link((seen,), *(("seen", depth, it) for it in others))
            elif windows and chart.open[region]:
                self.link((seen,), *(("seen", depth, it) for it in others if it in windows))
                self.link((seen, TELEPORTING), at)
        for site in chart.sites:
            self._site(depth, site)
        for name, region in chart.rooms({it.enter for it in self.adventure.triggers}):
            self.link((("at", depth, region),), ("enter", name))
        for kind in plan.wanderers:
            subject = Subject(depth, 0, creature=kind, alone=False)
            self._creature(("level", depth), subject, Placing(creature=kind), inf)

    def _site(self, depth: int, site: Site) -> None:
        placing, at = site.placing, ("at", depth, site.region)
        subject = Subject(depth, site.region, site.cell, "", placing.leads_to, "", site.tiles == 1)
        self.link((START,), self._ground(subject, placing.terrain, placing.key))
        if placing.secret:
            self.link((START,), self._ground(subject, placing.secret))
        for key, name in self._changes.get(site.glyph, ()):
            if key == "change":
                result = self._ground(subject, name)
            else:
                result = ("spawned", subject, name)
                spawned = subject._replace(creature=name, alone=False)
                self._creature(result, spawned, Placing(creature=name), inf)
            for level in (depth, ANY_LEVEL):
                self.link(((key, level, site.glyph, name), *[at] * (key == "spawn")), result)
                if key == "spawn":
                    self.link(((key, level, site.glyph, name),), ("slain", name))
        loose = list(placing.items.items())
        if placing.item:
            loose.append((placing.item, placing.count or self.shelves.items[placing.item].bundle))
        for item, count in loose:
            self.supply(at, item, count * site.tiles)
            self.finds.setdefault(("carrying", item), subject)
        if someone := placing.creature or placing.fixture:
            self._creature(at, subject._replace(creature=someone), placing, site.tiles)
            self.link((("seen", depth, site.region),), ("slain", someone))
        elif placing.scene:
            self.open((at,), placing.scene, subject._replace(fleeting=True))
        if placing.hazard and (scene := self.shelves.hazards[placing.hazard].scene):
            self.open((at,), scene, subject)

    def _creature(self, where: Fact, subject: Subject, placing: Placing, number: float) -> None:
        """Any creature can be beaten, and any fixture smashed, for what it holds."""
        name, shelves = subject.creature, self.shelves
        kind = (shelves.creatures if placing.creature else shelves.fixtures)[name]
        self.link((where,), ("slain", name), ("used", name))
        held = [*placing.carries.items(), *((it, shelves.items[it].bundle) for it in kind.gear)]
        for item, count in held:
            self.supply(where, item, count * number)
        if subject.region:
            for fact in (("slain", name), ("alongside", name), *(("carrying", i) for i, _ in held)):
                self.finds.setdefault(fact, subject)
        if (placing.faction or kind.faction) == PARTY:
            self.link((where,), ("alongside", name))
        self._met.append((where, name))
        if scene := placing.scene or kind.scene:
            self.open((where,), scene, subject)

    def _ground(self, subject: Subject, name: str, key: str = "") -> Fact:
        """Link up what a tile allows while it is this terrain, and give the fact that it is."""
        depth, region = subject[:2]
        fact, terrain = ("terrain", *subject[:3], name), self.shelves.terrain[name]
        if fact in self._grounded:
            return fact
        self._grounded.add(fact)
        at, near, opened = ((it, depth, region) for it in ("at", "near", "open"))
        if depth == ANY_LEVEL or not region:
            for level in range(len(self.adventure.levels) * abs(terrain.stairs)):
                self._stairs((fact, ("level", level)), level, terrain.stairs, "")
            return fact
        if not self.charts[depth].open[region]:
            if passable(terrain) or terrain.burns_to:
                self.link((fact,), opened)
            elif terrain.air:
                self.link((fact, FLYING), opened)
        if terrain.stairs and self._stairs((fact, at), depth, terrain.stairs, subject.leads_to):
            self.exits.append(subject)
        for later in filter(None, (terrain.opens_to, terrain.burns_to)):
            self.link((fact,), self._ground(subject, later))
        if terrain.scene:
            lock = STOCK_KEY if name == LOCKED else key
            door = subject._replace(lock=lock, creature="", fleeting=False)
            self.open((fact, at if self.charts[depth].open[region] else near), terrain.scene, door)
            if lock:
                self.doors[lock].append(door)
                self.link((fact, ("unlocked", lock)), opened)
        return fact

    def _stairs(self, needs: tuple[Fact, ...], depth: int, way: int, leads_to: str) -> bool:
        """Says whether they are the last."""
        onto = destination(self.adventure, depth, way, leads_to)
        if onto >= 0:
            self.link(needs, ("stairs", depth, onto))
            self._journeys.add((depth, onto))
        return onto == len(self.adventure.levels)

    def _bridge_faults(self) -> None:
        """The loader has reported any level with no map or no way on, so the hero is let by."""
        onward = {depth for depth, onto in self._journeys if onto > depth}
        count = len(self.adventure.levels)
        for depth in (it for it in range(count) if it not in onward):
            for onto in [depth + 1] if depth in self.charts else range(count + 1):
                self._stairs((("level", depth),), depth, onto - depth, "")

    def _arrive(self, came_from: int, depth: int) -> None:
        journey = (("stairs", came_from, depth),)
        if depth == len(self.adventure.levels):
            self.link(journey, EXIT)
            return
        self.link(journey, ("level", depth), ("enter", self.adventure.levels[depth].name))
        if chart := self.charts.get(depth):
            level = chart.level
            back = depth and any(level.terrain(it.cell).stairs < 0 for it in chart.sites)
            if back or START_GLYPH in (*level.layout.legend, *level.layout.drawn_as.values()):
                regions = chart.around(landing(self.adventure, level, depth, came_from))
            else:
                regions = set(chart.open.nonzero()[0].tolist())
            self.link(journey, *(("at", depth, int(it)) for it in regions))
