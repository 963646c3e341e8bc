"""How the careful bot fights: it weighs the odds, and uses ground, remedies and its arts."""

from collections.abc import Hashable, Iterator
from functools import partial

from game.bots.appraisal import best, slot
from game.bots.arts import arts
from game.bots.fighting import fight
from game.bots.footing import Footing
from game.bots.upkeep import Upkeep, potions
from game.content.kinds import ItemKind
from game.engine.commands import Command
from game.run.seeing.sights import Figure, Matchup
from game.run.seeing.view import View
from game.run.wayfinding import any_of, route
from game.world.grid import distance, offset

DRINKS_BELOW, WARY_BELOW = 0.4, 0.65  # of full health
SURE = 0.8
PERILOUS = 0.12  # the chance of being down after the foes' next blows
POUNCES_WITHIN = 3  # tiles


class Caution:
    def __init__(self, upkeep: Upkeep) -> None:
        self._upkeep, self._footing = upkeep, Footing()
        self._odds: dict[Hashable, Matchup] = {}
        self._drank = 0, 0.0  # the command after its latest potion, and its health before
        self._sized_up: set[int] = set()

    def fight(self, view: View) -> Iterator[Command]:
        yield from self._footing.get_clear(view)
        if not (view.company or view.round):
            yield from self._footing.hold(view)
            return
        foes = [it for it in view.foes if self._worth_fighting(view, it)]
        hunters = [it for it in foes if it.alertness == "hunting"]
        engaged = any(distance(view.here, it.cell) == 1 for it in foes)
        if foes and foes[0].id not in self._sized_up:
            self._sized_up.add(foes[0].id)
            self._upkeep.compare_arms(view, foes[0])
        if hunters:
            yield from self._endure(view, hunters, engaged)
        if foes:
            yield from self._attack(view, foes, hunters, engaged)
        if not engaged:
            yield from self._behead(view)
            yield from self._footing.hold(view)
        yield from fight(view, foes, partial(self._matchup, view))

    def beaten(self, view: View) -> bool:
        """Whether the stairs are a better hope than the fight."""
        hunters = [it for it in view.foes if it.alertness == "hunting"]
        if not hunters:
            return False
        hopeless = all(self._matchup(view, it).ours.of("harm") < 0.1 for it in hunters)
        spent = view.health.filled < DRINKS_BELOW and not any(potions(view, "healing"))
        return hopeless or (spent and len(hunters) > 1)

    def _endure(self, view: View, hunters: list[Figure], engaged: bool) -> Iterator[Command]:
        if self._needs_a_drink(view, hunters):
            self._drank = view.commands + 1, view.health.filled
            yield from potions(view, "healing")
        if not engaged and any("chief" in it.kind.traits for it in hunters):
            yield from (*potions(view, "luck"), *potions(view, "courage"))
        if not any(it.in_use and it.kind.weapon for it in view.pack):  # disarmed
            dropped = (
                it
                for it in view.things_at(view.here)
                if isinstance(it.kind, ItemKind) and it.kind.weapon
            )
            yield from (Command("pick-up", item=it.id) for it in dropped)
            yield from (
                Command("wield", item=it.id)
                for it in (best(view, "blade"), best(view, "launcher"))
                if it
            )

    def _behead(self, view: View) -> Iterator[Command]:
        fallen = [it for it in view.company if it.down and "regenerates" in it.kind.traits]
        blade = best(view, "blade") if fallen else None
        if not (blade and blade.kind.weapon and blade.kind.weapon.heft != "light"):
            return
        for foe in fallen:
            yield Command("finish", target=foe.id)
            yield Command("wield", item=blade.id)
            if distance(view.here, foe.cell) > 1 and (
                path := route(view, any_of([foe.cell], beside=True))
            ):
                yield Command("step", direction=offset(view.here, path[0]))

    def _needs_a_drink(self, view: View, hunters: list[Figure]) -> bool:
        """Not if the last did less good than the foes did harm, nor if a blow would end it."""
        filled = view.health.filled
        if filled >= WARY_BELOW or (view.commands == self._drank[0] and filled <= self._drank[1]):
            return False
        matchups = [self._matchup(view, it) for it in hunters[:3]]
        if (
            len(hunters) == 1
            and matchups[0].attack
            and view.matchup(hunters[0]).ours.of("down") > SURE
        ):
            return False
        peril = sum(float(it.theirs.of("down") + it.theirs.of("dying")) for it in matchups)
        return filled < DRINKS_BELOW or peril > PERILOUS

    def _attack(
        self, view: View, foes: list[Figure], hunters: list[Figure], engaged: bool
    ) -> Iterator[Command]:
        if not view.may_act:
            return
        matchups = [self._matchup(view, it) for it in foes]
        plain = max((it.ours.worth for it in matchups if it.attack), default=0)
        great = any(it.kind.rank > view.rank for it in hunters)
        pressed = great or len(hunters) > 2 or view.health.filled < 1 / 2
        fresh_turn = not view.move[0]
        if view.round and (fresh_turn or plain):
            yield from arts(view, foes, plain, pressed)
        if not (plain or engaged) and fresh_turn and view.reach:
            shooters = [it for it in hunters if self._matchup(view, it).shoots]
            if all(distance(view.here, it.cell) > view.reach.to_act + 1 for it in shooters):
                self._footing.choose(view, hunters, shooters)

    def _worth_fighting(self, view: View, foe: Figure) -> bool:
        """Kills earn nothing, so it picks a fight only to have the first blow in it."""
        tiles = distance(view.here, foe.cell)
        if foe.alertness == "hunting":
            return tiles == 1 or "swimmer" not in foe.kind.traits
        if foe.alertness == "fleeing" or foe.kind.rank > view.rank or foe.kind.bursts:
            return False
        if len(view.foes) > 2:
            return tiles == 1 and not view.round and foe.alertness == "idle"
        return foe.alertness == "idle" and (tiles <= POUNCES_WITHIN or bool(self._upkeep.shoots))

    def _matchup(self, view: View, foe: Figure) -> Matchup:
        """It remembers odds that it has seen, for as long as little has changed."""
        tiles = distance(view.here, foe.cell)
        ready = view.may_act
        arms = tuple(it.id for it in view.pack if it.in_use)
        shooting = any(it.in_use and slot(it.kind) == "launcher" for it in view.pack)
        key = (
            foe.id,
            tiles == 1,
            ready,
            arms,
            shooting and view.commands,
            round(3 * view.health.filled),
        )
        if key not in self._odds or (tiles == 1 and ready and not self._odds[key].attack):
            self._odds[key] = view.matchup(foe)
        return self._odds[key]
