"""Losing hit points, and then aptitudes."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import asdict, replace

from game.content.terms import Realm
from game.dice.odds import certain, weighted
from game.engine import gear
from game.engine.steps import Fall, Fate, Harm
from game.engine.table import Table
from game.rules.aptitude.character import Character
from game.rules.aptitude.procedures import body
from game.world.components import Id

BREAKS: dict[Realm, Fate] = {"mind": "mad", "spirit": "despairing"}
RULES = {"body": "A28", "mind": "A34", "spirit": "A35", "power": "A36"}


class Hurt(Harm, frozen=True, tag="aptitude-harm"):
    damage: int
    realm: Realm = "body"
    inward: bool = False  # a price or a want, which nothing worn keeps off


class After(NamedTuple):
    hp: int
    scores: dict[str, int]
    fate: Fate | None


def suffer(table: Table, hurt: Hurt) -> None:
    who, character = hurt.who, table.world.edit(hurt.who, Character)
    if (felt := _as_felt(table, hurt)) != hurt:
        table.dice.cited.append("A06")
        table.say(f"{table.noun(who).does('are')} preserved at 1 hit point.", "good", who)
    after = _after(character, felt)
    character.undressed |= after.hp < character.hp and hurt.realm == "body" and not hurt.inward
    character.hp = after.hp
    if losses := {name: now for name, now in after.scores.items() if now < character.score(name)}:
        for name, now in losses.items():
            character.drain(name, character.score(name) - now)
        told = ", ".join(f"{name.title()} {now:+}" for name, now in losses.items())
        table.dice.cited.append(RULES[hurt.realm])
        table.say(f"{table.noun(who).own} {hurt.realm} is failing: now {told}.", "bad")
    if after.fate:
        table.dice.cited.append("A04" if character.shorthand else RULES[hurt.realm])
        table.then(Fall(who, hurt.cause, hurt.by, after.fate))


def foresee_damage(table: Table, hurt: Hurt, damage: Mapping[int, Fraction]) -> dict[str, Fraction]:
    """The odds, if the harm is each of these sizes with its own chance."""
    character = table.world.get(hurt.who, Character)
    felt = [
        (share, _as_felt(table, replace(hurt, damage=it))) for it, share in damage.items() if it
    ]
    felling = ((share, _fells(character, it)) for share, it in felt)
    return {
        "harm": weighted((share, it.damage > 0) for share, it in felt),
        "down": weighted(felling),
    }


def _fells(character: Character, hurt: Hurt) -> bool:
    return hurt.damage >= max(1, character.hp) and _after(character, hurt).fate is not None


def points_left(who: Id, character: Character) -> int:
    """The damage that would put a creature down."""
    points = character.hp
    while not _after(character, Hurt(who, "", None, points)).fate:
        points += 1
    return points


def _as_felt(table: Table, hurt: Hurt) -> Hurt:
    hp = table.world.get(hurt.who, Character).hp
    if (
        hurt.realm == "body"
        and not hurt.inward
        and hurt.damage >= hp > 0
        and gear.preserver(table, hurt.who)
    ):
        return replace(hurt, damage=hp - 1)
    return hurt


def _after(character: Character, hurt: Hurt) -> After:
    hp, damage, order = character.hp, hurt.damage, character.order
    if character.shorthand:
        return After(
            max(0, hp - damage), {}, BREAKS.get(hurt.realm, "senseless") if damage >= hp else None
        )
    scores = {}
    if hurt.realm in BREAKS:
        shocked = certain(
            body.shock, body.Shock(damage, hp, tuple(character.group(hurt.realm).items()), order)
        )
        hp, damage, scores = shocked.hp, 0, dict(shocked.scores)
        if shocked.broken:
            return After(hp, scores, BREAKS[hurt.realm])
    elif hurt.realm == "power":
        source = character.source
        sapped = max(0, min(damage - hp, character.score(source) - body.FLOOR))
        damage, scores = damage - sapped, {source: character.score(source) - sapped}
    first = tuple(it for name in order for it in body.PHYSICAL if it == name)
    harmed = asdict(
        certain(body.harm, body.Harm(damage, hp, **character.group("body"), order=first))
    )
    hp, down = harmed.pop("hp"), harmed.pop("down")
    return After(hp, scores | harmed, "senseless" if down else None)
