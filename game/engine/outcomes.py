"""What each key of a scene's outcome does."""

from game.content.adventure import PARTY
from game.content.plans import Placing
from game.content.scenes import Outcome
from game.engine import boons, eruptions, exposure, gear, prospects, sides, tactics
from game.engine.prospects import COIN
from game.engine.scenes import Setting, far_side
from game.engine.spawning import create_creature, free_cell_near
from game.engine.state import HERO
from game.engine.steps import Alter, Arrive, Depart, Erupt, Finish, Noise, Present, Retire, Wander
from game.engine.table import Table
from game.world.components import Career, Charmed, Creature, Hazard, Id
from game.world.grid import Cell

FOLLOWING = 3  # tiles
MOST_SPAWNED = 50  # for each glyph


def enact(table: Table, outcome: Outcome, setting: Setting, tool: str) -> None:
    table.say(outcome.text, "story")
    flags = table.state.flags
    for flag in (it for it in outcome.set if not (it in flags or it in outcome.clear)):
        table.announce("flag", flag)
    flags |= dict.fromkeys(outcome.set)
    for flag in outcome.clear:
        flags.pop(flag, None)
    _change_hands(table, outcome, tool)
    _change_hero(table, outcome)
    _change_ground(table, outcome, setting.cell)
    if setting.subject is not None and setting.subject in table.world:
        _change_subject(table, outcome, setting.subject)
    if outcome.peace:
        sides.make_peace(table, outcome.peace)
    if outcome.war:
        sides.declare_war(table, outcome.war)
    if outcome.noise:
        table.then(Noise(HERO, outcome.noise))
    if outcome.bursts:
        table.then(Erupt(HERO, setting.cell, outcome.bursts))
    table.state.lead += outcome.lead
    _bring_on(table, outcome, setting.cell)
    if outcome.lose:
        table.then(Finish(HERO, outcome.lose, "undone"))
    if outcome.win:
        table.then(Finish(HERO))
    if outcome.goto:
        table.then(Present(HERO, outcome.goto, setting.cell, setting.subject))


def _change_hands(table: Table, outcome: Outcome, tool: str) -> None:
    items = table.catalogue.items
    for kind, count in outcome.take.items():
        if taken := gear.spend(table, HERO, kind, count):
            table.say(f"You part with {items[kind].called(taken)}.")
    if outcome.sells and (worth := prospects.takings(table)):
        for item in prospects.treasures(table):
            table.say(f"You part with {table.called(item)}.")
            table.world.delete(gear.take(table, HERO, item))
        gear.bestow(table, HERO, COIN, worth)
        table.say(f"You get {items[COIN].called(worth)}.", "good")
    for kind, count in outcome.give.items():
        gear.bestow(table, HERO, kind, count)
        table.say(f"You get {items[kind].called(count)}.", "good")
    if outcome.breaks_tool and tool and gear.spend(table, HERO, tool, 1):
        table.cite("setback")
        table.say(f"Your {items[tool].name} breaks.", "bad")


def _change_hero(table: Table, outcome: Outcome) -> None:
    if outcome.hazard:
        exposure.befall(table, HERO, outcome.hazard)
    if outcome.cure and (cured := exposure.cure(table, HERO)):
        table.say(f"You are cured of {cured}.", "good")
    if outcome.heal:
        table.say(f"You feel better: {boons.heal(table, HERO, outcome.heal)}.", "good")
    if outcome.renew:
        for one in (HERO, *sides.companions(table)):
            boons.renew(table, one)
        table.say("You are as well as you ever were.", "good")
    for need in table.adventure.needs if outcome.sate else ():
        exposure.sate(table, need)
    if outcome.hearten:
        table.say(f"You are {boons.grant(table, HERO, 'blessing')}.", "good")
    if outcome.milestone:
        career = table.world.edit(HERO, Career)
        career.rank += 1
        table.cite("milestone")
        table.say(f"A milestone: you reach Rank {career.rank}, with points to spend.", "good")


def _change_ground(table: Table, outcome: Outcome, cell: Cell) -> None:
    level = table.world.level
    changes = [
        (it, terrain)
        for glyph, terrain in outcome.change.items()
        for it in _marked(table, outcome, glyph, cell)
    ]
    reskin = table.adventure.reskin(table.state.depth)
    for spot, plain in changes + [(cell, outcome.becomes)] * bool(outcome.becomes):
        terrain = reskin.get(plain, plain)
        # Nothing is ever walled in.
        if table.catalogue.terrain[terrain].cost or not table.world.at(spot, Creature):
            table.then(Alter(HERO, spot, terrain))
    if outcome.reveal:
        level.reveal(cell, outcome.reveal)
    if outcome.cross:
        _cross(table, cell)


def _marked(table: Table, outcome: Outcome, glyph: str, subject: Cell) -> list[Cell]:
    level = table.world.level
    drawn = level.drawn(glyph[:1] or "\0")
    return [it for it in drawn if not outcome.here or level.room(it) == level.room(subject)]


def _bring_on(table: Table, outcome: Outcome, subject: Cell) -> None:
    level = table.world.level
    for glyph, kind in outcome.spawn.items():
        if len(table.state.active) >= sides.MOST_ACTIVE:
            break
        for cell in _marked(table, outcome, glyph, subject)[:MOST_SPAWNED]:
            if level.terrain(cell).cost and (spot := free_cell_near(table, cell)):
                create_creature(table, Placing(creature=kind, alert=True), spot)
    if outcome.wanderer and level.plan.wandering_table():
        table.then(Wander(HERO))


def _change_subject(table: Table, outcome: Outcome, subject: Id) -> None:
    if hazard := table.world.find(subject, Hazard):
        bursts = outcome.springs and table.hazard(subject).bursts
        if bursts:
            table.then(Erupt(HERO, table.world.cell(subject), bursts))
        elif outcome.springs:
            exposure.befall(table, HERO, hazard.kind)
        if outcome.vanish or bursts:
            eruptions.clear(table, subject)
        return
    if outcome.joins and not table.is_fixture(subject):
        table.world.remove(subject, Charmed)
        sides.enlist(table, subject, PARTY)
        table.say(f"{table.noun(subject)} joins you.", "good")
    if outcome.spills:
        gear.spill(table, subject)
    if outcome.nurse:
        table.then(Retire(HERO, carer=subject))
    if outcome.vanish:
        table.then(Depart(subject))


def _cross(table: Table, cell: Cell) -> None:
    """Companions close behind are helped across too."""
    if landing := far_side(table, cell):
        followers = [
            it for it in sides.companions(table) if tactics.apart(table, HERO, it) <= FOLLOWING
        ]
        table.world.place(HERO, landing)
        for one in followers:
            if spot := free_cell_near(table, landing):
                table.world.place(one, spot)
        table.then(Arrive(HERO))
