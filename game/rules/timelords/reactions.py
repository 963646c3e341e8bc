"""What this rulebook does between the engine's steps: turning, lost turns, holds and held fire."""

from game.engine import gear, sides, sight, tactics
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
    NewRound,
    NextTurn,
    Perform,
    Step,
    Travel,
)
from game.engine.table import Table
from game.engine.verb import vet
from game.engine.verbs.fighting import shot
from game.engine.words import odds_text
from game.rules.timelords.attacks import foresee_strike
from game.rules.timelords.body import Bearing, Caught, Tempo, Wounds, impairment
from game.rules.timelords.facing import REAR, face_nearest_foe, facing, sector, unsettle
from game.rules.timelords.footwork import CHARGING_FROM, alert, moved
from game.rules.timelords.harm import REVIVAL
from game.rules.timelords.tasks import under
from game.rules.timelords.verbs.aiming import loaded
from game.rules.timelords.verbs.autofire import Flinch, flinch
from game.rules.timelords.verbs.gambits import Gambit, Try
from game.world.components import Down, Id, Place, Stride
from game.world.grid import Cell

RELOAD = Command("reload")
LAST_CHANCE = 2  # metres: a held shot is offered again from here
TURN = 10  # phases
MOST_WINDED = 3  # house


def react(table: Table, step: Step) -> None:
    match step:
        case NextTurn() | NewRound():
            pass  # the commonest steps, spared every test below
        case BeginTurn(who):
            _begin_turn(table, who)
        case Move(who, direction, forced=False):
            _turn_with_step(table, who, direction)
        case Arrive(who):
            _loosen_holds(table)
            _draw_held_shots(table, who)
        case Fall() | Travel() | EndTurn():
            _loosen_holds(table)  # before the next turn's range is set
        case Perform(who, Command("wait")):
            face_nearest_foe(table, who)
        case Perform(who, Command("wield")):
            table.world.edit(who, Tempo).aim = "plain"
        case Try(who, verb, foe) if isinstance(gambit := table.verbs[verb], Gambit):
            gambit.play(table, who, foe)
        case Flinch(who):
            flinch(table, who)
        case Elapse():
            _loosen_holds(table)
            for who in sides.on_the_clock(table):
                _end_phase(table, who)


def _begin_turn(table: Table, who: Id) -> None:
    tempo = table.world.edit(who, Tempo)
    tempo.holding, tempo.lunged, tempo.passed_over = False, False, []
    tempo.staggered *= tempo.staggers > 0
    tempo.staggers = max(0, tempo.staggers - 1)
    if tempo.lost_turns:
        tempo.lost_turns -= 1
        act = (
            "lose a second"
            if not tempo.floored
            else "lie sprawled"
            if tempo.lost_turns
            else "get up"
        )
        table.say(f"{table.noun(who).does(act)}.", about=who)
        if not tempo.lost_turns:
            tempo.dazed, tempo.floored = 0, False
        table.then(EndTurn(who))
        return
    tempo.owed_a_turn, tempo.dazed = False, 0
    if not (
        table.state.round or table.queued or sides.hunters(table) or vet(table, who, RELOAD)[1]
    ):
        table.then(Perform(who, RELOAD))  # with nothing hunting and nothing to do, it is a chore


def _turn_with_step(table: Table, who: Id, direction: Cell) -> None:
    """A short step in a fight keeps one's face to the foe; anything longer turns with the feet."""
    unsettle(table, who)
    bearing = table.world.edit(who, Bearing)
    if not table.state.round:
        bearing.posture, bearing.facing = "standing", direction
        return
    backwards = abs(sector(facing(table, who), direction) - REAR) <= 1
    sidling = any(it in table.world.get(who, Stride).brushed for it in tactics.beside(table, who))
    if not ((backwards or sidling) and moved(table, who) < CHARGING_FROM):
        bearing.facing = direction


def _loosen_holds(table: Table) -> None:
    world = table.world
    for who in (HERO, *table.state.active):
        if caught := world.find(who, Caught):
            by = caught.by
            able = (
                by in world
                and world.find(by, Place)
                and not world.find(by, Down)
                and sides.hostile(table, who, by)
            )
            if (
                not able
                or world.get(by, Tempo).lost_turns
                or tactics.apart(table, who, by) > caught.reach
            ):
                world.remove(who, Caught)
                table.say(f"{table.noun(who).does('are')} free.", about=who)


def _draw_held_shots(table: Table, mover: Id) -> None:
    for who in (HERO, *table.state.active):
        tempo = table.world.get(who, Tempo)
        ready = tempo.holding and not tempo.lost_turns and loaded(table, who, gear.held(table, who))
        if not (ready and sides.hostile(table, who, mover) and sight.can_see(table, who, mover)):
            continue
        release = Command("release", target=mover)
        if who != HERO:
            table.then(Perform(who, release))
        elif mover not in tempo.passed_over or tactics.apart(table, who, mover) <= LAST_CHANCE:
            table.world.edit(who, Tempo).passed_over.append(mover)
            odds = odds_text(foresee_strike(table, shot(table, who, mover)))
            question = f"Loose your held shot at {table.noun(mover)}?"
            table.then(
                Ask(mover, question, (Option(f"Shoot: {odds}", release), Option("Keep holding")))
            )


def _end_phase(table: Table, who: Id) -> None:
    tempo, wounds, phase = (
        table.world.get(who, Tempo),
        table.world.get(who, Wounds),
        table.state.round,
    )
    if tempo.guards or (tempo.winded and not phase):
        table.world.edit(who, Tempo).guards = 0
        tempo.winded *= bool(phase)
    if wounds.dies_at is not None and table.state.clock >= wounds.dies_at:
        table.dice.cited.append("T48")
        table.say_harm(f"{table.noun(who).does('bleed')} out.", who)
        table.then(Fall(who, wounds.dies_of, None, "killed", REVIVAL))
    elif (
        phase
        and phase % TURN == 0
        and tempo.winded < MOST_WINDED
        and table.living(who)
        and alert(table, who)
    ):
        _tire(table, who)


def _tire(table: Table, who: Id) -> None:
    if under(table, who, "T28", "wind", "stamina", impairment(table, who)).roll(table.dice):
        table.say(f"{table.noun(who).does('have')} breath to spare.", "quiet", who)
    else:
        table.world.edit(who, Tempo).winded += 1
        table.say_harm(f"{table.noun(who).does('are')} winded, until the fight is over.", who)
