"""What a scene's choice shows of itself before it is made."""

from fractions import Fraction

from msgspec.structs import replace

from game.content.scenes import Choice, Outcome
from game.dice.odds import percent
from game.dice.trial import Trial
from game.engine import deeds, gear, wanderers
from game.engine.asks import STRONG, Peril
from game.engine.commands import Stakes
from game.engine.state import HERO
from game.engine.table import Table
from game.engine.words import duration
from game.world.components import Hazard, Id

COIN = "coin"
FUMBLE = 5  # tiles of noise


def setback(choice: Choice) -> Outcome:
    """Trying again is never free: a failure with no cost of its own makes a noise."""
    costless = replace(choice.failure, text="") == Outcome() and not (choice.once or choice.pay)
    return replace(choice.failure, noise=FUMBLE) if choice.test and costless else choice.failure


def treasures(table: Table) -> list[Id]:
    kept = (gear.find(table, HERO, COIN), *gear.in_use(table, HERO))
    spare = (it for it in gear.carried(table, HERO) if not (it in kept or deeds.needed(table, it)))
    return [it for it in spare if table.item(it).treasure]


def takings(table: Table) -> int:
    return sum(table.item(it).treasure * gear.count(table, it) for it in treasures(table))


def weigh(
    table: Table, choice: Choice, roll: Trial | None, subject: Id | None
) -> tuple[str, Stakes]:
    parts, success, items = [], choice.success, table.catalogue.items
    if choice.test and roll:
        parts.append(f"{choice.test.skill} {percent(roll.chance())}")
        parts += [f"{name} {percent(share)}" for name, share in roll.asides().items() if share]
        if choice.extra:
            parts.append(f"more {percent(roll.chance(STRONG))}")
    parts += [items[COIN].called(choice.pay)] * bool(choice.pay)
    wares = success.give if choice.pay or success.take else {}
    wares = wares | {COIN: takings(table)} if success.sells else wares
    parts += [f"for {', '.join(items[it].called(n) for it, n in wares.items())}"] * bool(wares)
    parts += [duration(choice.seconds)] * bool(choice.seconds)
    heals = "makes you whole" if success.renew else "heals" * bool(success.heal)
    parts += [heals] * bool(heals) + ["one try"] * (choice.once and bool(choice.test))
    parts += ["joins you"] * success.joins + ["once"] * (
        choice.once and bool(heals) and not choice.test
    )
    sure, grave = _risks(table, success, subject)
    parts += [f"means {', '.join(sure)}"] * bool(sure)
    if choice.test and roll and roll.chance() < 1:
        failure, tool = setback(choice), choice.test.tool
        risks, dire = _risks(table, failure, subject)
        if failure.breaks_tool and tool and gear.find(table, HERO, tool):
            risks.append(f"the {items[tool].name}")
        risks += ["a wanderer"] * wanderers.drawn_by(table, choice.seconds)
        risks += ["noise"] * bool(failure.noise)
        parts += [f"risks {', '.join(risks)}"] * bool(risks)
        grave |= dire
    return " · ".join(parts), Stakes(
        float(roll.chance()) if roll else None,
        choice.pay,
        bool(heals),
        success.joins,
        tuple(wares),
        tuple(success.take),
        grave,
        bool(success.lose),
    )


def _risks(table: Table, outcome: Outcome, subject: Id | None) -> tuple[list[str], bool]:
    """In words; and whether any of them could be the end of the hero."""
    hazards, risks, down = table.catalogue.hazards, [], Fraction(0)
    hazard = hazards.get(outcome.hazard or outcome.bursts)
    if outcome.springs and subject and table.world.find(subject, Hazard):
        hazard = hazards.get(table.hazard(subject).bursts) or table.hazard(subject)
    if hazard and hazard.nature != "affliction" and hazard.damage:
        down = table.rules.perils.foresee_peril(table, HERO, Peril.of(hazard)).of("down")
    if hazard:
        risks.append(hazard.name + f" (down {percent(down)})" * bool(down))
    fight = bool(outcome.war or outcome.spawn or outcome.wanderer)
    risks += ["a fight"] * fight + [f"{duration(-outcome.lead)} of your lead"] * (outcome.lead < 0)
    risks += ["an ending"] * outcome.win + ["the loss of the run"] * bool(outcome.lose)
    return risks, bool(fight or down or outcome.lose)
