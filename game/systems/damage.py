"""Applies harm, and settles what becomes of the fallen."""

from game.content.plans import Placing
from game.engine import charges, deeds, exposure, fallen, gear, powers, sides, sight, tactics
from game.engine.spawning import create_creature, free_cell_near
from game.engine.state import HERO
from game.engine.steps import (
    Blooded,
    Depart,
    Elapse,
    EndTurn,
    Erupt,
    Fall,
    Finish,
    Harm,
    Manifest,
    Perish,
    Slay,
    Step,
    Wake,
)
from game.engine.table import named
from game.engine.words import duration
from game.systems.system import System
from game.world.components import Career, Charmed, Creature, Down, Id

BLOODSHED = "bloodshed"  # a flag: the hero's side has killed a person
RISES_AFTER = 18  # seconds, for whatever regenerates
FALLS = {"senseless": "fall senseless", "despairing": "give way to despair", "mad": "go mad"}


class Damage(System):
    heeds = (Harm, Blooded, Fall, Slay, Depart, Wake)

    def process(self, step: Step) -> None:
        match step:
            case Harm(who) if not self.world.find(who, Down):
                self.rules.suffer(self.table, step)
            case Blooded(_, target) if target in self.world and not self.world.find(target, Down):
                self._after_blood(step)
            case Fall(who) if who == HERO:
                self._fell_hero(step)
            case Fall(who) if not self.world.find(who, Down):
                self._fell(step)
            case Slay(who, by):
                self._slay(who, by)
            case Depart(who):
                self._remove(who)
            case Wake():
                self.table.say("You come round, stiff and cold.")

    def _after_blood(self, blow: Blooded) -> None:
        table, weapon = self.table, blow.weapon if blow.weapon in self.world else None
        if venom := gear.weapon(table, weapon).venom:
            exposure.befall(table, blow.target, venom)
        if (
            weapon
            and (power := gear.weapon(table, weapon).power)
            and charges.tap(table, blow.who, weapon)
        ):
            effect, potency = table.catalogue.powers[power].effects[0], table.item(weapon).potency
            table.then(Manifest(blow.who, power, effect, potency, self.world.cell(blow.target)))
        loose = self._loose(blow.target) if table.has(blow.who, "thief") else None
        if loose and tactics.apart(table, blow.who, blow.target) == 1:
            prize = max(loose, key=lambda it: (table.item(it).preserves, table.item(it).treasure))
            table.say_harm(
                f"{table.noun(blow.who).does('snatch')} {table.called(prize)}!", blow.target
            )
            gear.give(table, blow.who, gear.take(table, blow.target, prize))
            sides.rouse(table, blow.who, "fleeing")

    def _fell(self, fall: Fall) -> None:
        table, who, noun = self.table, fall.who, self.table.noun(fall.who)
        friend = table.in_party(who) and not self.world.find(who, Charmed)
        merciful = table.in_party(fall.by) and self.world.get(HERO, Career).merciful
        spared = fall.fate != "senseless" or friend or (merciful and table.living(who))
        table.cite("fixture" if table.is_fixture(who) else "defeat")
        powers.let_go(table, who)
        self.world.put(who, Down())
        sides.rouse(table, who, "idle")
        kind = table.creature(who)
        if kind.bursts or kind.leaves:
            self._burst(fall)
        elif table.has(who, "regenerates") and not fallen.seared(table, who):
            table.cite("regeneration")
            table.say_harm(f"{noun} falls, but its wounds are already closing.", who)
            self._lay(who, Down(rises_at=self.state.clock + RISES_AFTER))
        elif friend and fall.grace:
            table.say_harm(
                f"{noun} is dead. For {duration(fall.grace)}, a potion might undo that.", who
            )
            self._lay(who, Down(lost_at=self.state.clock + fall.grace))
        elif table.is_fixture(who) or (spared and fall.fate != "killed"):
            table.say_harm(
                f"{noun.does('break' if table.is_fixture(who) else FALLS[fall.fate])}.", who
            )
            if not friend:
                sides.count_beaten(table, who)
                gear.spill(table, who)
        else:
            sides.count_beaten(table, who)
            table.then(Slay(who, fall.by))
        if self.world.level.plan.dark:
            sight.look(table)

    def _burst(self, fall: Fall) -> None:
        table, who, kind = self.table, fall.who, self.table.creature(fall.who)
        cell, faction = self.world.cell(who), self.world.get(who, Creature).faction
        table.say(f"{table.noun(who)} {'bursts' if kind.bursts else 'comes apart'}!", "bad", who)
        sides.count_beaten(table, who)
        gear.spill(table, who)
        for name in kind.leaves:
            if spot := free_cell_near(table, cell):
                side = "" if table.is_fixture(who) else faction
                create_creature(table, Placing(creature=name, alert=True, faction=side), spot)
        table.then(Depart(who))
        if kind.bursts:
            table.then(Erupt(HERO, cell, kind.bursts, fall.by))

    def _lay(self, who: Id, down: Down) -> None:
        self.world.put(who, down)
        self.state.lying.append(who)

    def _slay(self, who: Id, by: Id | None) -> None:
        table = self.table
        table.say_harm(f"{table.noun(who).does('die' if table.living(who) else 'collapse')}.", who)
        person = table.living(who) and not table.has(who, "beast")
        if person and table.in_party(by) and BLOODSHED not in self.state.flags:
            self.state.flags[BLOODSHED] = None
            table.announce("flag", BLOODSHED)
        if self.world.get(who, Creature).kind == table.adventure.goal.alongside:
            table.then(Finish(HERO, f"the death of {named(table.creature(who))}", "undone"))
        if self.world.get(who, Down).rises_at is not None:
            sides.count_beaten(table, who)
        fallen.stop_the_clock(table, who)
        gear.spill(table, who)
        table.then(Depart(who))

    def _fell_hero(self, fall: Fall) -> None:
        table = self.table
        table.cite("defeat")
        if fall.fate in ("killed", "mad"):
            table.then(
                Perish(HERO, fall.cause, "killed" if fall.fate == "killed" else "driven mad")
            )
            return
        table.say(f"You {FALLS[fall.fate]}.", "bad")
        powers.let_go(table, HERO)
        fallen.set_down(table)
        foes = [it for it in tactics.threats(table) if table.alertness(it) != "fleeing"]
        if killers := [foe for foe in foes if not table.has(foe, "robber")]:
            killer = min(killers, key=lambda foe: tactics.apart(table, foe, HERO))
            table.say(f"{table.noun(killer)} shows no mercy.", "bad")
            table.then(Perish(HERO, named(table.creature(killer))))
            return
        if foes:
            self._rob(foes)
        seconds = self.rules.healing.come_round(table, HERO)
        exposure.sleep(table)
        if peril := exposure.fatal_to_lie_in(table, HERO, seconds):
            table.say(f"You would lie there for {duration(seconds)}. You never wake.", "bad")
            table.then(Perish(HERO, peril))
        else:
            table.say(f"You lie there for {duration(seconds)}.")
            table.then(Elapse(HERO, seconds), Wake(HERO), EndTurn(HERO))

    def _rob(self, robbers: list[Id]) -> None:
        table = self.table
        for item in self._loose(HERO):
            self.world.delete(gear.take(table, HERO, item))
        table.say("Rough hands empty your pack, and footsteps hurry away.", "bad")
        for robber in robbers:
            # One that the goal wants beaten stays to be found again.
            if self.world.get(robber, Creature).kind != table.adventure.goal.slain:
                self._remove(robber)

    def _loose(self, who: Id) -> list[Id]:
        """What could be stolen."""
        table, in_use = self.table, gear.in_use(self.table, who)
        items = (it for it in gear.carried(table, who) if not table.item(it).natural)
        spare = (it for it in items if it not in in_use and not table.item(it).revives)
        return [it for it in spare if not deeds.needed(table, it)]

    def _remove(self, who: Id) -> None:
        """It takes all that it has with it, unless the adventure needs it."""
        powers.let_go(self.table, who)
        sides.rouse(self.table, who, "idle")
        for item in gear.carried(self.table, who):
            if deeds.needed(self.table, item):
                gear.put_down(self.table, item, self.world.cell(who))
            else:
                self.world.delete(item)
        self.world.delete(who)
