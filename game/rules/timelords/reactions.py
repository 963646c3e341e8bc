"""What this rulebook does between the engine's steps: turning, lost turns and held fire."""

from game.engine import sides, sight, tactics
from game.engine.commands import Command, Option
from game.engine.state import HERO
from game.engine.steps import (
    Arrive,
    Ask,
    BeginTurn,
    Elapse,
    EndTurn,
    Fall,
    Move,
    Perform,
    Step,
)
from game.engine.table import Table
from game.engine.verb import vet
from game.engine.verbs.fighting import shot
from game.engine.words import odds_text
from game.rules.timelords.attacks import foresee_strike
from game.rules.timelords.body import Bearing, Wounds
from game.rules.timelords.facing import REAR, face_nearest_foe, sector
from game.rules.timelords.melee import CHARGING_FROM, moved
from game.world.components import Id
from game.world.grid import Cell

RELOAD = Command("reload")
LAST_CHANCE = 2  # metres: a held shot is offered again from here


def react(table: Table, step: Step) -> None:
    match step:
        case BeginTurn(who):
            _begin_turn(table, who)
        case Move(who, direction, forced=False):
            _turn_with_step(table, who, direction)
        case Arrive(who) if sides.hostile(table, HERO, who):
            _offer_held_shot(table, who)
        case Perform(who, Command("wait")):
            face_nearest_foe(table, who)
        case Elapse():
            for who in (HERO, *table.state.active):
                _end_phase(table, who)


def _begin_turn(table: Table, who: Id) -> None:
    bearing = table.world.edit(who, Bearing)
    bearing.holding, bearing.passed_over = False, []
    if bearing.lost_turns:
        bearing.lost_turns -= 1
        act = "reel" if not bearing.prone else "lie sprawled" if bearing.lost_turns else "get up"
        table.say(f"{table.noun(who).does(act)}.", about=who)
        if not bearing.lost_turns:
            bearing.dazed, bearing.prone = 0, False
        table.then(EndTurn(who))
    elif not (sides.hunters(table) or table.queued or vet(table, who, RELOAD)[1]):
        table.then(Perform(who, RELOAD))  # with nothing hunting and nothing to do, it is a chore


def _turn_with_step(table: Table, who: Id, direction: Cell) -> None:
    """A short step in a fight keeps one's face to the foe; anything longer turns with the feet."""
    bearing = table.world.edit(who, Bearing)
    bearing.steady = False
    backwards = abs(sector(bearing.facing, direction) - REAR) <= 1
    if not (table.state.round and backwards and moved(table, who) < CHARGING_FROM):
        bearing.facing = direction


def _offer_held_shot(table: Table, foe: Id) -> None:
    bearing = table.world.get(HERO, Bearing)
    if not bearing.holding or bearing.lost_turns or not sight.can_see(table, HERO, foe):
        return
    if foe in bearing.passed_over and tactics.apart(table, HERO, foe) > LAST_CHANCE:
        return
    table.world.edit(HERO, Bearing).passed_over.append(foe)
    odds = odds_text(foresee_strike(table, shot(table, HERO, foe)))
    release = Option(f"Shoot: {odds}", Command("release", target=foe))
    question = f"Loose your held shot at {table.noun(foe)}?"
    table.then(Ask(foe, question, (release, Option("Keep holding"))))


def _end_phase(table: Table, who: Id) -> None:
    if table.world.get(who, Bearing).guards:
        table.world.edit(who, Bearing).guards = 0
    wounds = table.world.get(who, Wounds)
    if wounds.dies_at is not None and table.state.clock >= wounds.dies_at:
        table.say_harm(f"{table.noun(who).does('bleed')} out.", who)
        table.then(Fall(who, wounds.dies_of, None, "killed"))
