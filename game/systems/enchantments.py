"""Makes each effect of a power happen, and ends it in its time."""

from game.content.adventure import PARTY
from game.content.kinds import PowerKind
from game.engine import powers, sides, sight, tactics
from game.engine.spawning import free_cell_near
from game.engine.state import HERO
from game.engine.steps import Arrive, Elapse, Harm, Manifest, Move, Step
from game.engine.words import duration
from game.systems.system import System
from game.world.components import Charmed, Concentrating, Conjured, Creature, Held, Id, Mind, Place
from game.world.grid import offset

DRIVEN_BACK = 3  # tiles
PASSENGERS_WITHIN = 12


class Enchantments(System):
    def process(self, step: Step) -> None:
        match step:
            case Manifest():
                self._manifest(step, self.table.catalogue.powers[step.power])
            case Harm():
                self._jolt(step)
            case Elapse():
                self._wear_off()

    def _manifest(self, spell: Manifest, power: PowerKind) -> None:
        table, target = self.table, self.world.creature_at(spell.cell)
        table.cite(power.topic)
        if spell.effect == "harm" and target:
            cause = f"{table.noun(spell.who).own} {power.name}"
            self.rules.perils.expose(
                table, target, powers.peril(power, spell.potency, spell.who, cause)
            )
        elif spell.effect in ("charm", "hold") and target:
            self._enthral(spell, power, target)
        elif spell.effect == "repel":
            for one in powers.witnesses(
                table, spell.who, powers.reach(table, power, spell.potency)
            ):
                self._repel(spell, power, one)
        elif spell.effect == "teleport":
            self._teleport(spell)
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
            faction = self.world.get(victim, Creature).faction
            self.world.put(victim, Charmed(self.state.clock + seconds, faction))
            sides.enlist(table, victim, PARTY)
            table.say(f"{noun} is your friend for {duration(seconds)}.", "good", victim)
        else:
            self.world.put(victim, Held(self.state.clock + seconds, spell.power, spell.potency))
            table.cite("held")
            table.say_harm(f"{noun.does('are')} held fast for up to {duration(seconds)}.", victim)
            sides.provoke(table, victim, spell.who)
        self._concentrate(spell, power, victim)

    def _repel(self, spell: Manifest, power: PowerKind, victim: Id) -> None:
        table, noun = self.table, self.table.noun(victim)
        if powers.resistance(table, victim, power, spell.potency).roll(table.dice):
            table.say(f"{noun.does('stand')} firm.", about=victim)
        else:
            dx, dy = offset(spell.cell, self.world.cell(victim))
            table.say_harm(f"{noun.does('are')} driven back.", victim)
            away = (dx > 0) - (dx < 0), (dy > 0) - (dy < 0)
            table.then(*[Move(victim, away, forced=True)] * DRIVEN_BACK)
        sides.provoke(table, victim, spell.who)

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
        if table.in_party(harm.by):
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
        for who in (HERO, *self.state.active):
            if (focus := world.find(who, Concentrating)) and not self._at_work(focus.on):
                world.remove(who, Concentrating)

    def _at_work(self, on: Id) -> bool:
        if on != HERO and on not in self.state.active:
            return on in self.state.conjured
        return bool(self.world.find(on, Held) or self.world.find(on, Charmed))
