"""Harm that comes from no weapon. The notes have none, so it is all house."""

from fractions import Fraction

from game.dice.odds import spread
from game.dice.trial import Trial
from game.engine.asks import Force, Peril
from game.engine.commands import Forecast
from game.engine.steps import Fate
from game.engine.table import Table
from game.rules.timelords import harm
from game.rules.timelords.harm import Blow, Hurt, as_felt, boxes_left, foresee_injury, inflict
from game.rules.timelords.procedures.injuries import Damage, Injured
from game.rules.timelords.procedures.landings import Landed
from game.rules.timelords.tasks import resist
from game.world.components import Id

FELLS: dict[str, Fate] = {"mind": "mad", "spirit": "despairing"}


def expose(table: Table, who: Id, peril: Peril) -> None:
    lands, noun = f"{peril.name} {peril.verb}", table.noun(who)
    if _wears(peril):
        injury = _toll(table, who, peril, bool(_endure(table, who, peril).roll(table.dice)))
        marked = f"{injury.lethal} lethal" if injury.lethal else f"{injury.bruise} bruise"
        table.say_harm(f"{lands} {noun}: {marked}.", who)
        table.then(
            Hurt(
                who,
                peril.name,
                peril.by,
                (injury,),
                slow=True,
                fells=FELLS.get(peril.realm, "senseless"),
            )
        )
    elif (
        peril.save and not table.is_fixture(who) and resist(table, who, peril.save).roll(table.dice)
    ):
        table.say(f"{noun.does('escape')} {peril.name}.", about=who)
    else:
        inflict(table, _blow(who, peril), Landed(1), lands, f"{peril.name} does {noun} no harm.")


def foresee_peril(table: Table, who: Id, peril: Peril) -> Forecast:
    if not _wears(peril):
        return foresee_injury(table, *_landing_odds(table, who, peril))
    odds, passes = dict.fromkeys(("harm", "down"), Fraction(0)), _endure(table, who, peril).chance()
    for passed, share in ((True, passes), (False, 1 - passes)):
        injury = _toll(table, who, peril, passed)
        odds["harm"] += share * (injury.lethal + injury.bruise > 0)
        odds["down"] += share * (injury.lethal + injury.bruise >= boxes_left(table, who))
    return Forecast(odds)


def box_odds(table: Table, who: Id, peril: Peril) -> dict[int, Fraction]:
    if not _wears(peril):
        return harm.box_odds(table, *_landing_odds(table, who, peril))
    passes = _endure(table, who, peril).chance()
    tolls = {_toll(table, who, peril, True): passes, _toll(table, who, peril, False): 1 - passes}
    return spread(tolls, lambda it: it.lethal + it.bruise) if len(tolls) > 1 else {0: Fraction(1)}


def _landing_odds(table: Table, who: Id, peril: Peril) -> tuple[Blow, dict[Landed, Fraction]]:
    save = None if table.is_fixture(who) else peril.save
    escapes = resist(table, who, save).chance() if save else Fraction(0)
    return _blow(who, peril), {Landed(1): 1 - escapes}


def _wears(peril: Peril) -> bool:
    """Whether it marks boxes without striking any one part."""
    return peril.pace == "slow" or peril.realm != "body"


def _endure(table: Table, who: Id, peril: Peril) -> Trial:
    usual = Force(peril.name, 0, "endurance" if peril.realm == "body" else "courage")
    return resist(table, who, peril.save or usual)


def _toll(table: Table, who: Id, peril: Peril, passed: bool) -> Injured:
    boxes = peril.damage * (1 if passed else 2)
    if peril.realm != "body":
        return Injured("nerves", 0, boxes, 0, 0, False)
    injury = Injured("torso", boxes * (not passed), boxes * passed, 0, 0, False)
    return injury if peril.wasting else as_felt(table, who, injury)


def _blow(who: Id, peril: Peril) -> Blow:
    """A searing peril comes every second, and so is smaller each time."""
    damage = Damage(peril.damage + 1) if peril.pace == "searing" else Damage(10, peril.damage - 2)
    if peril.save and peril.save.supernatural:
        damage = Damage(6, peril.damage)
    return Blow(who, damage, peril.name, peril.by, peril.armour_helps)
