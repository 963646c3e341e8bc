"""How a creature goes about hurting its quarry: by weighing the offers that a player would see."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.engine import gear, sight, tactics
from game.engine.commands import Command
from game.engine.table import Table
from game.engine.verb import Verb, obstacle
from game.engine.verbs.fighting import usual_attack
from game.world.components import Id

SAFE_THROW = 3  # tiles
WORTH_DOING = 0.001
POOR = 0.4  # a plain attack worth less than this sets a hero looking for better
SIZES_UP_EVERY = 6  # seconds
INSTINCTS = ("attack", "shoot", "throw", "burst", "cast", "reach")  # and making ready


def self_care(table: Table, who: Id) -> Iterator[Command]:
    potions = [it for it in gear.carried(table, who) if table.item(it).potion == "healing"]
    if potions:
        (filled, dying), hero = table.health(who), table.is_hero(who)
        if filled <= (1 / 3 if hero else 1 / 2) or (hero and dying):
            yield Command("drink", item=potions[0])


def attacks(table: Table, who: Id, quarry: Id) -> Iterator[Command]:
    """Best first, for the time that each takes."""
    open_now = [it for it in _candidates(table, who, quarry) if not obstacle(table, who, it)]
    yield from _change_weapon(table, who, quarry, any(it.verb == "shoot" for it in open_now))
    if len(open_now) == 1 and open_now[0].verb in ("attack", "shoot"):
        yield open_now[0]
        return
    worths = {command: _worth(table, who, command) for command in open_now}
    for command in sorted(open_now, key=lambda it: -worths[it]):
        if worths[command] > WORTH_DOING or command.verb == "attack":
            yield command


def finishing(table: Table, who: Id) -> Iterator[Command]:
    """Beasts and the mindless do not leave the fallen lying, and a hero knows better than to."""
    ruthless = table.has(who, "beast") or table.has(who, "mindless") or table.is_hero(who)
    if ruthless and not tactics.beside(table, who):
        yield from table.verbs["finish"].options(table, who)


def _change_weapon(table: Table, who: Id, quarry: Id, can_shoot: bool) -> Iterator[Command]:
    """To a blade, when a launcher is empty or would be useless this close."""
    weapon = gear.weapon(table, gear.held(table, who))
    steady = can_shoot and (weapon.firearm or table.is_hero(who))
    crowded = tactics.apart(table, who, quarry) == 1 and not steady
    if weapon.mechanism and (crowded or not gear.ammunition(table, who)):
        options = table.verbs["wield"].options(table, who)
        yield from (it for it in options if not gear.weapon(table, it.item).mechanism)


def _candidates(table: Table, who: Id, quarry: Id) -> Iterator[Command]:
    drilled = table.has(who, "drilled") or table.has(who, "chief") or _baffled(table, who, quarry)
    for verb in table.recall(("repertoire", drilled), None, lambda: _repertoire(table, drilled)):
        for command in verb.options(table, who):
            if command.target not in (None, quarry):
                continue
            if not verb.aimed(table, command):
                yield command
            elif _worth_aiming(table, who, quarry, verb, command):
                yield replace(command, cell=table.world.cell(quarry))


def _repertoire(table: Table, drilled: bool) -> list[Verb]:
    purposes = ("ready", "attack", "tactic") if drilled else ("ready",)
    return [it for it in table.verbs.values() if it.purpose in purposes or it.id in INSTINCTS]


def _baffled(table: Table, who: Id, quarry: Id) -> bool:
    """A hero knows every manoeuvre, but looks for one only when a plain attack is poor."""
    if not table.is_hero(who):
        return False
    strike = usual_attack(table, who, quarry)
    if strike.mode != "shot" and tactics.apart(table, who, quarry) > 1:
        return False
    foresee, lately = table.rules.attacks.foresee_strike, table.state.clock // SIZES_UP_EVERY
    return table.recall(("baffled", strike), lately, lambda: foresee(table, strike).worth < POOR)


def _worth_aiming(table: Table, who: Id, quarry: Id, verb: Verb, command: Command) -> bool:
    if verb.id == "throw":
        spare = command.item not in gear.in_use(table, who) and not gear.ammunition(table, who)
        if not spare or tactics.apart(table, who, quarry) < SAFE_THROW:
            return False
    return sight.can_see(table, who, quarry)


def _worth(table: Table, who: Id, command: Command) -> float:
    verb = table.verbs[command.verb]
    worth = verb.forecast(table, who, command).worth
    if verb.cost == "free":
        return 100 * worth  # it costs nothing, so anything gained comes first
    return worth / max(1, verb.seconds(table, who, command) / table.rules.round_seconds)
