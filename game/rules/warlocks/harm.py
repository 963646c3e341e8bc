"""Wounds, the hindrances that come with them, and the death table."""

from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import cache, lru_cache, partial
from itertools import product
from math import lcm

from msgspec.structs import replace

from game.content.terms import Realm
from game.dice.odds import odds, spread, weighted
from game.dice.trial import Trial
from game.engine import gear
from game.engine.commands import Forecast
from game.engine.steps import Fall, Harm
from game.engine.table import Table
from game.engine.words import counted
from game.rules.warlocks import conditions
from game.rules.warlocks.character import Character, Doom
from game.rules.warlocks.procedures.attacks import Attacked
from game.rules.warlocks.procedures.death_table import HEAVY_BLOW, Death, death
from game.rules.warlocks.turn import TURN_SECONDS
from game.world.components import Id

FELLING = ("killed", "unconscious")
DAY = 86_400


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
        conditions.add(table, who, "Stunned", 1, turns * TURN_SECONDS)
        effects.append(f"no wound, but stunned for {counted(turns, 'turn')}")
    table.dice.cited += ["W13"] * blow.bleeding + ["W14"] * blow.injured
    effects += ["bleeding"] * blow.bleeding + ["injured"] * blow.injured
    table.say_harm(f"{lands} {table.noun(who)}: {', '.join(effects) or 'no harm'}.", who)
    table.then(replace(hurt, blow=blow))


def suffer(table: Table, hurt: Hurt) -> None:
    if hurt.realm != "body":
        _unnerve(table, hurt)
        return
    who, blow = hurt.who, hurt.blow
    inputs, character = _death(table, who, blow), table.world.edit(who, Character)
    character.wounds += blow.wounds
    character.aid_failed &= not blow.wounds
    if blow.wounds and table.living(who) and character.mends_at is None:
        character.mends_at = table.state.clock + DAY
    conditions.add(table, who, "Bleeding", int(blow.bleeding))
    conditions.add(table, who, "Injured", int(blow.injured))
    if _cheats_death(table, who):
        _roll_for_death(table, hurt, inputs)
    elif character.wounds >= character.limit:
        character.wounds = character.limit
        table.dice.cited.append("W15")
        table.then(Fall(who, hurt.cause, hurt.by, "senseless"))


def mend(table: Table, who: Id, wounds: int) -> int:
    """Healing any wound also ends all bleeding, and a mortal wound."""
    character = table.world.edit(who, Character)
    if healed := min(wounds, character.wounds):
        table.dice.cited += ["W13"] * bool(character.count("Bleeding")) + ["W17"] * bool(
            character.mortal
        )
        character.wounds, character.mortal = character.wounds - healed, None
        character.lift("Bleeding")
    if not character.wounds:
        character.mends_at = None
    return healed


def foresee_wounds(
    table: Table, who: Id, blows: Mapping[Attacked, Fraction], inward: bool = False
) -> Forecast:
    """`dying` is the chance of a mortal wound, for those who roll on the death table."""
    felt = ((share, _as_felt(table, who, blow, inward)) for blow, share in blows.items())
    fated = [(share, _fates(table, who, blow)) for share, blow in felt if blow.wounds]
    shares = {
        "hit": weighted((share, blow.hit) for blow, share in blows.items()),
        "harm": weighted((share, 1) for share, _ in fated),
        "down": weighted((share, it.get(fate, 0)) for share, it in fated for fate in FELLING),
        "dying": weighted((share, it.get("mortal", 0)) for share, it in fated),
    }
    return Forecast({name: share for name, share in shares.items() if share or name != "dying"})


def foresee_blows(table: Table, who: Id, blows: Iterable[Mapping[Attacked, Fraction]]) -> Fraction:
    """The chance of being felled by one of them, with the wounds of those before it."""

    @cache
    def felling(blow: Attacked, earlier: int) -> Fraction | int:
        fates = _fates(table, who, blow, earlier)
        return sum(fates.get(it, 0) for it in FELLING)

    # Counted in ways out of a whole, since fractions are too slow for a crowd.
    standing, fallen, whole = Counter({0: 1}), 0, 1
    for each in blows:
        felt = spread(each, lambda it: _as_felt(table, who, it, False))
        wounding = {it: share for it, share in felt.items() if it.wounds}
        downs = {pair: felling(*pair) for pair in product(wounding, standing)}
        hits, falls = (lcm(*(it.denominator for it in some.values())) for some in (wounding, downs))
        ways = {it: int(share * hits) for it, share in wounding.items()}
        unhurt = (hits - sum(ways.values())) * falls
        after = Counter({wounds: it * unhurt for wounds, it in standing.items()})
        fallen, whole = fallen * hits * falls, whole * hits * falls
        for (blow, wounds), down in downs.items():
            both, lost = standing[wounds] * ways[blow], down.numerator * falls // down.denominator
            after[wounds + blow.wounds] += both * (falls - lost)
            fallen += both * lost
        standing = +after
    return Fraction(fallen, whole)


def _roll_for_death(table: Table, hurt: Hurt, inputs: Death) -> None:
    who, noun = hurt.who, table.noun(hurt.who)
    labels, luck = conditions.conditions(table, who)[2], partial(conditions.watch_luck, table, who)
    fated = Trial(death, inputs, labels, after=luck).outcome(table.dice)
    if fated.fate == "mortal":
        character = table.world.edit(who, Character)
        dies_at = table.state.clock + TURN_SECONDS * table.dice.pool("W17", "turns", 3, 6)
        character.mortal = Doom(
            min(dies_at, character.mortal.at if character.mortal else dies_at), hurt.cause
        )
        table.say_harm(f"Death table: {noun.does('are')} dying, unless a wound is healed.", who)
    elif fated.fate in FELLING:
        table.say_harm(f"Death table: {noun.does('are')} {fated.fate}.", who)
        table.then(
            Fall(who, hurt.cause, hurt.by, "killed" if fated.fate == "killed" else "senseless")
        )
    elif fated.rolls:
        table.say(f"Death table: {noun.does('keep')} going.", about=who)


def breaks(table: Table, who: Id, realm: Realm, more: int) -> bool:
    character = table.world.get(who, Character)
    return character.count(unease(realm)) + more >= character.limit


def unease(realm: Realm) -> str:
    return "Stressed" if realm == "mind" else "Demoralized"


def _unnerve(table: Table, hurt: Hurt) -> None:
    if breaks(table, hurt.who, hurt.realm, hurt.hindrances):
        table.then(
            Fall(hurt.who, hurt.cause, hurt.by, "mad" if hurt.realm == "mind" else "despairing")
        )
    conditions.add(table, hurt.who, unease(hurt.realm), hurt.hindrances)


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
    return table.is_hero(who) or table.has(who, "chief")


def _fates(table: Table, who: Id, blow: Attacked, earlier: int = 0) -> Mapping[str, Fraction | int]:
    character = table.world.get(who, Character)
    at_the_limit = character.wounds + earlier + blow.wounds >= character.limit
    if not _cheats_death(table, who):
        return {"killed": at_the_limit}
    return (
        _odds_of(_death(table, who, blow, earlier))
        if at_the_limit or blow.wounds >= HEAVY_BLOW
        else {}
    )


@lru_cache(maxsize=4096)
def _odds_of(inputs: Death) -> dict[str, Fraction]:
    return spread(odds(death, inputs), lambda fated: fated.fate)


def _death(table: Table, who: Id, blow: Attacked, earlier: int = 0) -> Death:
    """The death table's inputs, worked out before the blow is marked on the sheet."""
    character, (good, bad, _) = table.world.get(who, Character), conditions.conditions(table, who)
    bad += blow.bleeding + blow.injured
    return Death(character.wounds + earlier, blow.wounds, character.limit, good, bad)
