"""Using a power, whether learnt or held in an item."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.dice.trial import Trial
from game.engine import charges, omens, powers, spells
from game.engine.commands import Command, Forecast
from game.engine.steps import Manifest
from game.engine.table import Table
from game.engine.verb import STRUGGLE, Verb
from game.engine.words import counted, duration
from game.world.components import Concentrating, Held, Id


class Cast(Verb):
    """The choice is a power's id, followed by the effect if it has several."""

    id, label, params, purpose = "cast", "Use a power", ("choice", "cell"), "attack"
    lacking = "You have no power to use."

    def options(self, table: Table, who: Id) -> Iterable[Command]:
        held = [
            (item, table.item(item).power or table.item(item).spell)
            for item in charges.held(table, who)
        ]
        for item, name in (*((None, name) for name in powers.known(table, who)), *held):
            effects = table.catalogue.powers[name].effects if name else ()
            for effect in effects:
                yield Command(
                    self.id, item, choice=f"{name}: {effect}" if len(effects) > 1 else name
                )

    def aimed(self, table: Table, command: Command) -> bool:
        return spells.named(table, command)[2] not in spells.UNAIMED

    def takes_now(self, table: Table, who: Id, command: Command) -> int:
        read = spells.of(table, who, command).read
        return table.rules.magic.study(table) if read else self.seconds(table, who, command)

    def refusal(self, table: Table, who: Id, command: Command) -> str:
        spell = spells.of(table, who, command)
        if command.item and not spell.read and not charges.ready(table, command.item):
            refills = table.item(command.item).refills
            return "It is spent until " + ("it refills." if refills else "this battle ends.")
        if not spell.potency:
            return "You have no power left to draw on."
        return spells.misaimed(table, who, spell, command.cell) if command.cell else ""

    def forecast(self, table: Table, who: Id, command: Command) -> Forecast:
        spell = spells.of(table, who, command)
        price = (
            f"costs {charges.price(table, command.item)}"
            if command.item and not spell.read
            else table.rules.magic.price(table, who, spell.read)
        )
        notes = [f"{powers.reach(table, spell.power, spell.potency)} tiles"] * (not command.cell)
        if spell.power.seconds_each:
            notes.append(duration(powers.lasts(table, spell.power, spell.potency)))
        if spell.effect == "teleport":
            notes.append(f"takes {counted(spell.potency // 2, 'companion')}")
        notes += ["concentration"] * spell.power.concentration
        omen = omens.read(table, who, spell, command.cell)
        return replace(omen, note=" · ".join(filter(None, (*notes, omen.note, price))))

    def perform(self, table: Table, who: Id, command: Command) -> None:
        spell, noun = spells.of(table, who, command), table.noun(who)
        table.cite(
            spell.power.topic, "reading" if spell.read else "signature" if command.item else "cast"
        )
        table.say(f"{noun.does('use')} {spell.power.name}.", about=who)
        cell = command.cell or table.world.cell(who)
        table.then(Manifest(who, spell.name, spell.effect, spell.potency, cell))
        if command.item and not spell.read:
            charges.spend(table, who, command.item)
        else:
            table.rules.magic.pay(table, who, spell.read)


class LetGo(Verb):
    id, label, cost = "let-go", "Stop concentrating", "free"
    lacking = "You are not concentrating."

    def options(self, table: Table, who: Id) -> Iterable[Command]:
        return (Command(self.id),) if table.world.find(who, Concentrating) else ()

    def perform(self, table: Table, who: Id, command: Command) -> None:
        table.say("You stop concentrating.")
        powers.let_go(table, who)


class Struggle(Verb):
    id, label, purpose, takes = STRUGGLE, "Struggle free", "ready", 2
    lacking = "Nothing is holding you."

    def options(self, table: Table, who: Id) -> Iterable[Command]:
        return (Command(self.id),) if table.world.find(who, Held) else ()

    def forecast(self, table: Table, who: Id, command: Command) -> Forecast:
        return Forecast({"free": self._trial(table, who).chance()}, gain=1)

    def perform(self, table: Table, who: Id, command: Command) -> None:
        table.cite("held")
        if self._trial(table, who).roll(table.dice):
            powers.release(table, who)
        else:
            table.say(f"{table.noun(who).does('strain')} in vain.")

    def _trial(self, table: Table, who: Id) -> Trial:
        held = table.world.get(who, Held)
        return powers.resistance(table, who, table.catalogue.powers[held.power], held.potency)
