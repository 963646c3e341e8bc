"""Random play keeps every invariant, and each of them notices when it is broken."""

import pytest

from game.engine import gear, sides
from game.engine.commands import Command
from game.engine.state import HERO
from game.engine.steps import Elapse, Fall, Noise
from game.run.setup import set_up
from game.systems.lineup import Lineup
from game.world.components import Item, Pack
from tests.benchmarks.random_play import Tally
from tests.proofs import audit
from tests.proofs.audit import AuditedRun
from tests.tabletop import Game, write_scenario


def test_random_commands_in_the_shipped_adventures_break_nothing():
    tally = Tally()
    for seed in range(5):
        tally.play(seed, 60)
    assert len(tally.verbs) > 20 and len(tally.places) > 2 and tally.ledger["laid out"]


@pytest.fixture
def audited(tmp_path):
    runs = []

    def audited(*maps, rules="aptitude", **scenario):
        path = write_scenario(tmp_path / "it.toml", maps, **scenario)
        runs.append(AuditedRun(set_up(path, rules, "arthur", 0)))
        return Game(runs[-1])

    yield audited
    for run in runs:
        run.close()


def first_item(table):
    return gear.carried(table, HERO)[0]


def goblin(table):
    return table.world.creature_at((6, 1))


SABOTAGE = {
    "is in wall": lambda table: table.world.place(HERO, (3, 1)),
    "shares a tile": lambda table: table.world.place(goblin(table), (1, 1)),
    "is nowhere": lambda table: table.world.lift(goblin(table)),
    r"\+1 coin": lambda table: gear.bestow(table, HERO, "coin", 1),
    r"-1 \S+ at Perform": lambda table: gear.use_up(table, HERO, first_item(table)),
    "a pile of 0": lambda table: setattr(table.world.edit(first_item(table), Item), "count", 0),
    "in 0 places": lambda table: gear.take(table, HERO, first_item(table)),
    "in 2 places": lambda table: table.world.place(first_item(table), (2, 1)),
    "does not carry": lambda table: setattr(table.world.edit(goblin(table), Pack), "shield", 2),
    "ran backwards": lambda table: table.then(Elapse(HERO, -100)),
}


@pytest.mark.parametrize("complaint", SABOTAGE)
def test_the_audit_notices(audited, monkeypatch, complaint):
    game, pending, usual = audited("@.#..g#>"), [SABOTAGE[complaint]], Lineup.process

    def process(lineup, step):
        usual(lineup, step)
        if pending:
            pending.pop()(game.run.table)

    monkeypatch.setattr(Lineup, "process", process)
    with pytest.raises(AssertionError, match=complaint):
        game.run.submit(Command("wait"))


def test_the_audit_notices_a_turn_that_never_comes(audited, monkeypatch):
    game = audited("@>")
    monkeypatch.setattr(audit, "MOST_STEPS", 100)
    monkeypatch.setattr(Lineup, "process", lambda *_: game.run.table.then(Noise(HERO, 1)))
    with pytest.raises(AssertionError, match="never comes"):
        game.run.submit(Command("wait"))


def test_the_audit_notices_the_dead_taking_their_gear_along(audited, monkeypatch):
    game = audited("@.#..g#>")
    monkeypatch.setattr(gear, "spill", lambda *_: None)
    game.run.table.then(Fall(goblin(game.run.table), "a test", None, "killed"))
    with pytest.raises(AssertionError, match="at Depart"):
        game.run.submit(Command("wait"))


def test_the_audit_notices_what_goes_missing_from_a_level_that_was_left(audited):
    game = audited("!@>", "<.>").walk("l").do("stairs")
    stored = game.run.table.world._stored[0]
    del stored[next(name for name, row in stored.items() if b"potion" in row and name != "layout")]
    with pytest.raises(AssertionError, match="healing-potion at Travel"):
        game.do("stairs")


def test_a_follower_with_no_room_on_the_stairs_leaves_nothing_in_limbo(audited):
    game = audited("@>W", "<#>", legend={"W": 'creature = "goblin", faction = "party"'})
    assert not game.walk("l").do("stairs").view.company


@pytest.mark.parametrize("nature", ["climate", "cloud", "need"])
def test_endless_harm_to_the_mind_does_not_keep_a_hero_falling_for_ever(audited, rules, nature):
    relief = 'relief = "sleep"' * (nature == "need")
    head = f'[hazards.dread]\nnature = "{nature}"\nrealm = "mind"\ndamage = 1\nevery = 6\n{relief}'
    if nature == "need":
        game = audited("@.>", rules=rules, head=f'needs = ["dread"]\n{head}\nonset = 60')
    else:
        game = audited("@D>", rules=rules, head=head, legend={"D": 'hazard = "dread"'}).walk("l")
    if game.view.question:
        game.answer(0)
    game.wait_until(lambda it: it.view.ending or "come round" in it.log, 3000)


def test_a_hero_who_drops_the_means_of_flight_comes_down_on_firm_ground(audited):
    head = '[items.wings]\ngrants = ["flying"]\n[kit]\nwings = 1'
    game = audited("@:::.>", head=head, legend={":": 'terrain = "chasm"'}).walk("lll")
    assert "scramble out of the chasm" in game.do("drop", "wings").news
    assert game.view.here == (5, 1)


def test_what_a_flier_leaves_over_a_chasm_comes_down_on_firm_ground(audited):
    head = '[creatures.sac]\ntraits = ["flying"]\nleaves = ["rat"]'
    game = audited("@.#S.#>", head=head, legend={"S": 'terrain = "chasm", creature = "sac"'})
    table = game.run.table
    table.then(Fall(table.world.creature_at((4, 1)), "a test", None, "killed"))
    game.do("wait")
    assert table.creature(table.world.creature_at((5, 1))).name.endswith("rat")


def test_only_the_nearest_of_a_horde_take_turns(audited, monkeypatch):
    monkeypatch.setattr(sides, "MOST_ACTIVE", 2)
    table = audited("@>#gggg", level='alertness = "alert"').run.table
    assert sorted(map(table.world.cell, table.state.active)) == [(4, 1), (5, 1)]
