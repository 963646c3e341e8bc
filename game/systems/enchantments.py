"""Begins each effect of a power that lasts, and ends it in its time."""

from game.content.kinds import PowerKind
from game.content.plans import Placing
from game.engine import powers, sides, sight, spells
from game.engine.spawning import create_creature, free_cell_near
from game.engine.state import HERO
from game.engine.steps import Depart, Elapse, Harm, Manifest, Step
from game.engine.words import Tone, duration
from game.systems.system import System
from game.world.components import (
    Charmed,
    Concentrating,
    Conjured,
    Creature,
    Held,
    Id,
    Mind,
    Place,
    Summoned,
)


class Enchantments(System):
    heeds = (Manifest, Harm, Elapse)

    def process(self, step: Step) -> None:
        match step:
            case Manifest():
                power = self.table.catalogue.powers[step.power]
                self.table.cite(power.topic)
                self._manifest(step, power)
            case Harm():
                self._jolt(step)
            case Elapse():
                self._wear_off()

    def _manifest(self, spell: Manifest, power: PowerKind) -> None:
        table, target = self.table, self.world.creature_at(spell.cell)
        if spell.effect in ("charm", "hold") and target:
            if not spells.unmoved(table, spell.who, spell.effect, target):
                self._enthral(spell, power, target)
        elif spell.effect == "summon":
            self._summon(spell, power)
        elif spell.effect in ("watch", *powers.ILLUSIONS):
            self._conjure(spell, power)

    def _enthral(self, spell: Manifest, power: PowerKind, victim: Id) -> None:
        table, noun = self.table, self.table.noun(victim)
        seconds = powers.lasts(table, power, spell.potency)
        if powers.resistance(table, victim, power, spell.potency).roll(table.dice):
            table.say(f"{noun.does('resist')}.", about=victim)
            sides.provoke(table, victim, spell.who)
            return
        if spell.effect == "charm":
            own = self.world.find(victim, Charmed) or self.world.get(victim, Creature)
            self.world.put(victim, Charmed(self.state.clock + seconds, own.faction))
            sides.enlist(table, victim, self.world.get(spell.who, Creature).faction)
            friend = f"{table.noun(spell.who).own} friend"
            table.say(f"{noun} is {friend} for {duration(seconds)}.", "good", victim)
        else:
            self.world.put(victim, Held(self.state.clock + seconds, spell.power, spell.potency))
            table.cite("held")
            table.say_harm(f"{noun.does('are')} held fast for up to {duration(seconds)}.", victim)
            sides.provoke(table, victim, spell.who)
        self._concentrate(spell, power, victim)

    def _summon(self, spell: Manifest, power: PowerKind) -> None:
        table, faction = self.table, self.world.get(spell.who, Creature).faction
        if cell := free_cell_near(table, self.world.cell(spell.who)):
            called = Placing(creature=power.creature, alert=True, faction=faction)
            one, seconds = (
                create_creature(table, called, cell),
                powers.lasts(table, power, spell.potency),
            )
            self.world.put(one, Summoned(self.state.clock + seconds))
            tone: Tone = "good" if table.in_party(one) else "bad"
            table.say(f"{table.noun(one)} appears, for {duration(seconds)}.", tone, one)

    def _conjure(self, spell: Manifest, power: PowerKind) -> None:
        table, seconds = self.table, powers.lasts(self.table, power, spell.potency)
        it = Conjured(spell.effect, spell.power, spell.potency, self.state.clock + seconds)
        conjured = table.create(it, Place(spell.cell))
        self.state.conjured.append(conjured)
        what = "You see and hear from afar" if spell.effect == "watch" else "It takes shape"
        table.say(f"{what}, for {duration(seconds)}.", "good")
        self._concentrate(spell, power, conjured)
        sight.look(table)
        self._beguile(conjured)

    def _beguile(self, conjured: Id) -> None:
        """Each creature that comes near an illusion gets one roll to see through it."""
        table, it = self.table, self.world.get(conjured, Conjured)
        power = table.catalogue.powers[it.power]
        for one in (
            powers.audience(table, self.world.cell(conjured)) if it.effect != "watch" else ()
        ):
            if one in (*it.believers, *it.doubters):
                continue
            table.cite(power.topic)
            if powers.resistance(table, one, power, it.potency).roll(table.dice):
                self.world.edit(conjured, Conjured).doubters.append(one)
                table.say(f"{table.noun(one)} is not fooled.", about=one)
                continue
            self.world.edit(conjured, Conjured).believers.append(one)
            deed = {"lure": "goes to look", "scare": "runs from it", "hide": "sees nothing there"}
            table.say(f"{table.noun(one)} {deed[it.effect]}.", "good", one)
            if it.effect != "hide":
                sides.rouse(table, one, "lured" if it.effect == "lure" else "fleeing")
                self.world.edit(one, Mind).lure = conjured

    def _concentrate(self, spell: Manifest, power: PowerKind, on: Id) -> None:
        if power.concentration:
            self.world.put(spell.who, Concentrating(spell.power, on))
            self.table.cite("concentration")
            self.table.say(
                f"{self.table.noun(spell.who).does('concentrate')}: half speed, and no other act.",
                about=spell.who,
            )

    def _jolt(self, harm: Harm) -> None:
        table, who = self.table, harm.who
        if harm.by and harm.by in self.world and not sides.opposed(table, harm.by, who):
            sides.break_charm(table, who)
        focus = self.world.find(who, Concentrating) and self.rules.magic.keep_focus(table, harm)
        if focus:
            table.cite("concentration")
            if focus.roll(table.dice):
                table.say(f"{table.noun(who).does('keep')} hold of the power.", about=who)
            else:
                table.say_harm(f"{table.noun(who).own} concentration breaks.", who)
                powers.let_go(table, who)

    def _wear_off(self) -> None:
        table, world, now = self.table, self.world, self.state.clock
        for conjured in list(self.state.conjured):
            if now >= world.get(conjured, Conjured).until:
                powers.dispel(table, conjured)
            else:
                self._beguile(conjured)
        for who in (HERO, *self.state.active):
            if (charm := world.find(who, Charmed)) and now >= charm.until:
                sides.break_charm(table, who)
            if (hold := world.find(who, Held)) and now >= hold.until:
                powers.release(table, who)
            if (called := world.find(who, Summoned)) and now >= called.until:
                table.say(f"{table.noun(who)} fades away.", about=who)
                table.then(Depart(who))
        for who in (HERO, *self.state.active):
            if (focus := world.find(who, Concentrating)) and not self._at_work(focus.on):
                world.remove(who, Concentrating)

    def _at_work(self, on: Id) -> bool:
        if on != HERO and on not in self.state.active:
            return on in self.state.conjured
        return bool(self.world.find(on, Held) or self.world.find(on, Charmed))
