"""Losing hit points and aptitudes, and getting them back."""

from collections.abc import Mapping
from fractions import Fraction

from game.dice.odds import certain
from game.dice.trial import Trial
from game.engine import steps
from game.engine.commands import Forecast
from game.engine.table import Table
from game.rules.aptitude.character import Character
from game.rules.aptitude.procedures import body
from game.world.components import Id

POTION = (2, 4)  # house: dice, sides


class Hurt(steps.Harm, frozen=True, tag="aptitude-harm"):
    damage: int


def suffer(table: Table, hurt: Hurt) -> None:
    character = table.world.edit(hurt.who, Character)
    after = _after(character, hurt.damage)
    character.hp = after.hp
    losses = []
    for name in body.PHYSICAL:
        if loss := character.score(name) - getattr(after, name):
            character.drained[name] = character.drained.get(name, 0) + loss
            losses.append(f"{name.title()} {character.score(name):+}")
    if losses:
        table.say(f"Your body is failing: now {', '.join(losses)}.", "bad")
    if after.down:
        table.then(steps.Fall(hurt.who, hurt.cause, dead=False))


def foresee_damage(table: Table, who: Id, damage: Mapping[int, Fraction]) -> dict[str, Fraction]:
    character = table.world.get(who, Character)
    harmful = {points: share for points, share in damage.items() if points}
    felling = (share for points, share in harmful.items() if _after(character, points).down)
    return {"harm": sum(harmful.values(), Fraction(0)), "down": sum(felling, Fraction(0))}


def points_left(character: Character) -> int:
    """The damage that would put a creature down."""
    points = character.hp
    while not _after(character, points).down:
        points += 1
    return points


def heal(table: Table, who: Id) -> str:
    """Each point gives back a drained aptitude, or failing that a hit point."""
    character = table.world.edit(who, Character)
    rolled = table.dice.pool("house", "healing", *POTION)
    points = min(rolled, sum(character.drained.values()) + character.most_hp - character.hp)
    for _ in range(points):
        _restore(character, 1)
    return f"{points} restored"


def recover(table: Table, who: Id) -> None:
    trial = _to_recover(table, who)
    recovered = table.dice.stage(body.recover, trial.inputs, trial.labels)
    if recovered.success:
        _restore(table.world.edit(who, Character), recovered.healed)


def foresee_rest(table: Table, who: Id) -> Forecast:
    return Forecast({"heals, each hour,": _to_recover(table, who).chance()})


def come_round(table: Table, who: Id) -> int:
    character = table.world.edit(who, Character)
    character.hp = max(1, character.hp)
    return 3600 * table.dice.pool("house", "hours", 1, 6)


def _after(character: Character, damage: int) -> body.Harmed:
    scores = {name: character.score(name) for name in body.PHYSICAL}
    if character.shorthand:
        hp = max(0, character.hp - damage)
        return body.Harmed(hp=hp, down=hp == 0, **scores)
    return certain(body.harm, body.Harm(damage, character.hp, **scores))


def _to_recover(table: Table, who: Id) -> Trial:
    inputs = body.Recover(table.world.get(who, Character).unreduced("constitution"))
    return Trial(body.recover, inputs, {"aptitude": "Constitution"}, lambda it: it.success)


def _restore(character: Character, hp: int) -> None:
    drained = next((name for name in body.PHYSICAL if name in character.drained), None)
    if drained is None:
        character.hp = min(character.most_hp, character.hp + hp)
    elif character.drained[drained] == 1:
        del character.drained[drained]
    else:
        character.drained[drained] -= 1
