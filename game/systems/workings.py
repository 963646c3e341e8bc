"""Makes each effect of a power happen that is over in an instant."""

from functools import partial
from itertools import pairwise

from msgspec.structs import replace

from game.content.kinds import PowerKind
from game.engine import boons, gear, powers, sides, spells, tactics
from game.engine.spawning import free_cell_near
from game.engine.state import HERO
from game.engine.steps import Arrive, Erupt, Manifest, Move, Step
from game.systems.system import System
from game.world.components import Id, Mind
from game.world.grid import distance, heading, offset, shifted
from game.world.patch import between, cells

DRIVEN_BACK = 3  # tiles, as are the rest
PASSENGERS_WITHIN = 12
BLINK, BANISHMENT = 6, 14
DROWSE = 30  # seconds before the lulled can wake of themselves


class Workings(System):
    heeds = (Manifest,)

    def process(self, step: Step) -> None:
        if isinstance(step, Manifest):
            self._manifest(step, self.table.catalogue.powers[step.power])

    def _manifest(self, spell: Manifest, power: PowerKind) -> None:
        table, who, target = self.table, spell.who, self.world.creature_at(spell.cell)
        tiles = powers.reach(table, power, spell.potency)
        match spell.effect:
            case "harm" if target:
                cause = f"{table.noun(who).own} {power.name}"
                peril = powers.peril(power, spell.potency, who, cause)
                self.rules.perils.expose(table, target, peril)
            case "push" | "pull" | "swap" | "banish" | "frighten" | "lull" | "disarm" if target:
                self._contest(spell, power, target)
            case "repel":
                for one in powers.witnesses(table, who, tiles):
                    self._contest(replace(spell, effect="push"), power, one)
            case "burst":
                table.then(Erupt(HERO, spell.cell, power.hazard, who))
            case "mend":
                one = powers.worst_hurt(table, who, tiles)
                self._favour(one, f"{table.noun(one).does('mend')}: {boons.heal(table, one, 1)}.")
            case "hearten":
                for one in powers.allies(table, who, tiles):
                    boon = boons.grant(table, one, "courage")
                    self._favour(one, f"{table.noun(one).does('take')} heart: {boon}.")
            case "blink":
                self._whisk(who, BLINK, min(tactics.foes_in_sight(table, who), default=who))
            case "reveal":
                self.world.level.reveal(spell.cell, tiles)
                table.say(f"You know the ground for {tiles} tiles around.", "good")
            case "teleport":
                self._teleport(spell)

    def _favour(self, who: Id, text: str) -> None:
        self.table.say(text, "good" if self.table.in_party(who) else "bad", who)

    def _contest(self, spell: Manifest, power: PowerKind, victim: Id) -> None:
        table = self.table
        if spells.unmoved(table, spell.who, spell.effect, victim):
            return
        sides.provoke(table, victim, spell.who)
        if powers.resistance(table, victim, power, spell.potency).roll(table.dice):
            table.say(f"{table.noun(victim).does('stand')} firm.", about=victim)
        else:
            self._overcome(spell.effect, spell.who, victim)

    def _overcome(self, effect: str, who: Id, victim: Id) -> None:
        table, world, noun = self.table, self.world, self.table.noun(victim)
        here, there = world.cell(who), world.cell(victim)
        match effect:
            case "push":
                behind = world.level.terrain(shifted(there, heading(here, there)))
                how = "back" if behind.cost or behind.air else f"against the {behind.name}"
                table.say_harm(f"{noun.does('are')} driven {how}.", victim)
                table.then(*[Move(victim, heading(here, there), forced=True)] * DRIVEN_BACK)
            case "pull":
                table.say_harm(f"{noun.does('are')} dragged in.", victim)
                way = sorted(between(here, there), key=lambda it: distance(it, there))
                steps = (offset(*pair) for pair in pairwise((there, *way)))
                table.then(*(Move(victim, it, forced=True) for it in steps))
            case "swap":
                table.say_harm(f"{noun.does('change')} places with {table.noun(who)}.", victim)
                world.place(who, there)
                world.place(victim, here)
                table.then(Arrive(who), Arrive(victim))
            case "banish":
                self._whisk(victim, BANISHMENT, who)
            case "frighten":
                table.say_harm(f"{noun} turns to flee!", victim)
                sides.rouse(table, victim, "fleeing")
            case "lull":
                table.say_harm(f"{noun} falls asleep.", victim)
                sides.rouse(table, victim, "asleep")
                world.edit(victim, Mind).next_look = self.state.clock + DROWSE
            case "disarm" if held := gear.held(table, victim):
                table.say_harm(f"{noun.does('drop')} the {table.item(held).name}.", victim)
                gear.put_down(table, gear.take(table, victim, held), there)

    def _whisk(self, who: Id, tiles: int, away_from: Id) -> None:
        """To somewhere that it could have walked to, so that nobody is ever shut in."""
        table, world = self.table, self.world
        walk = world.level.walk_from(world.cell(who), tiles, tactics.gait(table, who))
        reached = (it for it in cells(walk.window, walk.values <= tiles) if not world.at(it))
        spots = (it for it in reached if world.level.terrain(it).cost)
        safe = [it for it in spots if not world.level.terrain(it).climate]
        if safe:
            table.say(f"{table.noun(who).does('are')} suddenly elsewhere.", about=who)
            world.place(who, max(safe, key=partial(distance, world.cell(away_from))))
            table.then(Arrive(who))

    def _teleport(self, spell: Manifest) -> None:
        table, who = self.table, spell.who
        near = sorted(
            (tactics.apart(table, who, it), it) for it in sides.companions(table) if it != who
        )
        passengers = [it for tiles, it in near if tiles <= PASSENGERS_WITHIN][: spell.potency // 2]
        if not self.world.level.terrain(spell.cell).cost:
            table.say("The place is not as you remember it, and nothing happens.", "bad")
            return
        along = "".join(f", and so is {table.noun(it)}" for it in passengers)
        table.say(f"You are elsewhere{along}.", "good")
        for one in (who, *passengers):
            if cell := free_cell_near(table, spell.cell):
                self.world.place(one, cell)
                table.then(Arrive(one))
