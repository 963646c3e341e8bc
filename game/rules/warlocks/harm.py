"""Wounds, the hindrances that come with them, and the death table."""

from collections.abc import Mapping
from fractions import Fraction

from msgspec.structs import replace

from game.content.terms import Realm
from game.dice.odds import chance
from game.engine import gear
from game.engine.commands import Forecast
from game.engine.state import HERO
from game.engine.steps import Elapse, Fall, Harm, Step
from game.engine.table import Table
from game.engine.words import counted
from game.rules.warlocks.character import Character, conditions
from game.rules.warlocks.procedures.attacks import Attacked
from game.rules.warlocks.procedures.death_table import HEAVY_BLOW, Death, death
from game.rules.warlocks.turn import TURN_SECONDS
from game.world.components import Id

FELLING = ("killed", "unconscious")


class Hurt(Harm, frozen=True, tag="warlocks-harm"):
    blow: Attacked
    inward: bool = False  # a want, which nothing worn keeps off
    realm: Realm = "body"
    hindrances: int = 0  # for any other realm


def inflict(table: Table, hurt: Hurt, lands: str) -> None:
    who, blow = hurt.who, _as_felt(table, hurt.who, hurt.blow, hurt.inward)
    effects = [counted(blow.wounds, "wound")] if blow.wounds else []
    if blow.stunned:
        turns = table.dice.pool("W12", "turns", 1, 10)
        character, now = table.world.edit(who, Character), table.state.clock
        lasting = [until for until in character.stunned_until if until > now]
        character.stunned_until = [*lasting, now + turns * TURN_SECONDS]
        effects.append(f"no wound, but stunned for {counted(turns, 'turn')}")
    effects += ["bleeding"] * blow.bleeding + ["injured"] * blow.injured
    table.say_harm(f"{lands} {table.noun(who)}: {', '.join(effects) or 'no harm'}.", who)
    table.then(replace(hurt, blow=blow))


def suffer(table: Table, hurt: Hurt) -> None:
    if hurt.realm != "body":
        _unnerve(table, hurt)
        return
    who, blow = hurt.who, hurt.blow
    inputs = _death(table, who, blow)
    character = table.world.edit(who, Character)
    character.wounds += (
        min(blow.wounds, character.limit - character.wounds)
        if table.is_fixture(who)
        else blow.wounds
    )
    character.bleeding += blow.bleeding
    character.injured += blow.injured
    character.aid_failed &= not blow.wounds
    if not _cheats_death(table, who):
        if character.wounds >= character.limit:
            table.then(Fall(who, hurt.cause, hurt.by, "senseless"))
        return
    fated, noun = table.dice.stage(death, inputs, conditions(table, who)[2]), table.noun(who)
    if fated.fate == "mortal":
        turns = table.dice.pool("W17", "turns", 3, 6)
        dies_at = table.state.clock + turns * TURN_SECONDS
        character.dies_at = min(dies_at, character.dies_at or dies_at)
        character.dies_of = hurt.cause
        table.say_harm(f"Death table: {noun.does('are')} dying, unless a wound is healed.", who)
    elif fated.fate in FELLING:
        table.say_harm(f"Death table: {noun.does('are')} {fated.fate}.", who)
        table.then(
            Fall(who, hurt.cause, hurt.by, "killed" if fated.fate == "killed" else "senseless")
        )
    elif fated.rolls:
        table.say(f"Death table: {noun.does('keep')} going.", about=who)


def foresee_wounds(
    table: Table, who: Id, blows: Mapping[Attacked, Fraction], inward: bool = False
) -> Forecast:
    odds = dict.fromkeys(("hit", "harm", "down"), Fraction(0))
    for blow, share in blows.items():
        odds["hit"] += share * blow.hit
        if (felt := _as_felt(table, who, blow, inward)).wounds:
            odds["harm"] += share
            odds["down"] += share * _fells(table, who, felt)
    return Forecast(odds)


def react(table: Table, step: Step) -> None:
    if not isinstance(step, Elapse):
        return
    for who in (HERO, *table.state.active):
        character = table.world.get(who, Character)
        if character.dies_at is not None and table.state.clock > character.dies_at:
            table.say_harm(f"{table.noun(who).own} mortal wound tells at last.", who)
            table.then(Fall(who, character.dies_of, None, "killed"))


def breaks(table: Table, who: Id, realm: Realm, more: int) -> bool:
    it = table.world.get(who, Character)
    return (it.stressed if realm == "mind" else it.demoralized) + more >= it.limit


def _unnerve(table: Table, hurt: Hurt) -> None:
    character = table.world.edit(hurt.who, Character)
    if breaks(table, hurt.who, hurt.realm, hurt.hindrances):
        table.then(
            Fall(hurt.who, hurt.cause, hurt.by, "mad" if hurt.realm == "mind" else "despairing")
        )
    if hurt.realm == "mind":
        character.stressed += hurt.hindrances
    else:
        character.demoralized += hurt.hindrances


def _as_felt(table: Table, who: Id, blow: Attacked, inward: bool) -> Attacked:
    """House: whoever is preserved does not bleed, and stays short of the death table."""
    if table.is_fixture(who):
        return Attacked(blow.hit, blow.wounds)
    if not inward and gear.preserver(table, who):
        it = table.world.get(who, Character)
        wounds = max(0, min(blow.wounds, HEAVY_BLOW - 1, it.limit - 1 - it.wounds))
        return Attacked(blow.hit, wounds, blow.stunned)
    return blow if table.living(who) else replace(blow, bleeding=False)


def _cheats_death(table: Table, who: Id) -> bool:
    return who == HERO or table.has(who, "chief")


def _fells(table: Table, who: Id, blow: Attacked) -> Fraction:
    if _cheats_death(table, who):
        return chance(death, _death(table, who, blow), lambda fated: fated.fate in FELLING)
    character = table.world.get(who, Character)
    return Fraction(character.wounds + blow.wounds >= character.limit)


def _death(table: Table, who: Id, blow: Attacked) -> Death:
    """The death table's inputs, worked out before the blow is marked on the sheet."""
    character, (good, bad, _) = table.world.get(who, Character), conditions(table, who)
    bad += blow.bleeding + blow.injured
    return Death(character.wounds, blow.wounds, character.limit, good, bad)
