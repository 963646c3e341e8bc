"""Each part of the scenario format, in play."""

from contextlib import closing

import pytest
from msgspec.structs import replace

from game.content.library import library
from game.content.mistakes import Mistake
from game.content.scenarios import build, find_scenario, read_scenario
from game.engine.commands import Command
from game.run.run import Run
from game.run.setup import set_up
from tests.tabletop import highest, lowest, write_scenario

BRASS = '[items.brass-key]\nextends = "key"\nname = "brass key"\n'


def trigger(event, then='text = "It fires."'):
    return f"[[triggers]]\n{event}\nthen = {{ {then} }}\n"


def sorts(game, dx=0):
    x, y = game.view.hero.cell
    return sorted(it.sort for it in game.view.things_at((x + dx, y)))


def layouts(tmp_path, drawing, seeds=30, **options):
    setup = set_up(write_scenario(tmp_path / "s.toml", [drawing], **options))
    return [replace(setup, seed=seed).level(0) for seed in range(seeds)]


def test_each_tile_rolls_by_weight_unless_they_roll_together(tmp_path):
    choice = 'one_of = [{ terrain = "water", weight = 9 }, { terrain = "straw" }]'
    legend = {"a": choice, "b": f"together = true, {choice}"}
    levels = layouts(tmp_path, f"@>{'a' * 50}{'b' * 9}", legend=legend)
    apart = [it.terrain(cell).wet for it in levels for cell in it.drawn("a")]
    assert 0.85 < sum(apart) / len(apart) < 0.95
    kinds = [{it.terrain(cell).name for cell in it.drawn("b")} for it in levels]
    assert {len(it) for it in kinds} == {1}
    assert set.union(*kinds) == {"water", "straw"}


def test_a_tile_holds_several_things_and_a_creature_drops_what_it_carries(start):
    legend = {"1": "items = { mead = 1, rope = 1 }", "r": 'creature = "rat", carries = { key = 1 }'}
    game = start("@1r>", legend=legend, hero="king-arthur").rig(then=highest).walk("l")
    assert sorts(game) == ["mead", "rope"]
    game.do("attack", target=game.foe.id)
    assert sorts(game, 1) == ["key"]


def test_things_are_placed_by_coordinates_over_the_drawing(start):
    game = start("@~..>", level='place = [{ at = [2, 1], item = "rope" }]').walk("l")
    assert (sorts(game), game.view.terrain(game.view.hero.cell).wet) == (["rope"], True)


def test_things_are_scattered_within_a_named_room(tmp_path):
    level = 'rooms = [{ name = "Den", area = [5, 1, 9, 1] }]\n'
    level += 'place = [{ item = "rope", number = 2, room = "den" }]'
    placed = [it.placed() for it in layouts(tmp_path, "@..........>", level=level)]
    assert {len(it) for it in placed} == {2}
    assert {cell[0] for it in placed for cell, _ in it} == {5, 6, 7, 8, 9}


def test_too_little_floor_is_refused_before_the_run(tmp_path):
    with pytest.raises(Mistake, match="too little bare floor"):
        layouts(tmp_path, "@.>", level='place = [{ item = "rope", number = 2 }]')


@pytest.mark.parametrize(
    ("turn", "rows", "room"),
    [
        ("rotate = 90", ["#@", "#.", "#>"], (2, 3)),
        ("rotate = 180", ["###", ">.@"], (1, 2)),
        ("mirror = true", [">.@", "###"], (1, 1)),
    ],
)
def test_a_map_turns_with_its_rooms(tmp_path, turn, rows, room):
    level = f'{turn}\nrooms = [{{ name = "End", area = [3, 1, 3, 1] }}]'
    (laid,) = layouts(tmp_path, "@.>\n###", 1, level=level)
    assert (laid.layout.map.split("\n"), laid.room(room).name) == (rows, "End")


def test_a_room_is_read_out_once_and_its_trigger_may_repeat(start):
    room = 'rooms = [{ name = "Crypt", area = [3, 1, 4, 1], text = "It is cold." }]'
    game = start("@....>", level=room, head=trigger('enter = "crypt"\nrepeat = true'))
    assert "Crypt" not in game.walk("l").log
    game.walk("llhhl")
    assert (game.log.count("Crypt. It is cold."), game.log.count("It fires.")) == (1, 2)


@pytest.mark.parametrize(
    ("event", "deed"),
    [
        ('take = "mead"', lambda game: game.run.submit(game.view.offer("pick-up").commands[0])),
        ('use = "healing-potion"', lambda game: game.do("drink", "healing-potion")),
        ('use = "shrine"', lambda game: game.walk("j").answer(0)),
        ('kill = "rat"', lambda game: game.do("attack", target=game.foe.id)),
        ("time = 30", lambda game: game.wait_until(lambda it: it.view.clock >= 30)),
    ],
)
def test_a_trigger_waits_for_its_event(start, event, deed):
    legend = {
        "1": 'item = "mead"',
        "S": 'fixture = "shrine"',
        "r": 'creature = "rat", asleep = true',
    }
    drawing = "@1.>\n.S" + "r" * ("kill" in event)
    game = start(drawing, legend=legend, head=trigger(event), kit=("sword", "healing-potion"))
    assert "It fires." not in game.rig(then=highest).walk("l").log
    deed(game)
    assert game.log.count("It fires.") == 1


def test_triggers_that_set_each_other_off_come_to_a_stop(start):
    head = trigger("time = 1", 'set = ["a"]')
    head += trigger('flag = "a"\nrepeat = true', 'text = "Tick.", set = ["b"], clear = ["a"]')
    head += trigger('flag = "b"\nrepeat = true', 'set = ["a"], clear = ["b"]')
    assert start("@.>", head=head).walk("l").log.count("Tick.") == 1


def test_a_trigger_can_bring_on_creatures_and_lose_the_run(start):
    head = trigger("time = 1", 'spawn = { X = "rat" }') + trigger("time = 9", 'lose = "the tide"')
    game = start("@..:..X>", legend={"X": "", ":": 'terrain = "chasm"'}, head=head)
    assert not game.view.foes
    assert game.walk("l").foe.kind.name == "rat"
    game.wait_until(lambda it: it.view.ending)
    assert "undone by the tide" in game.view.ending.headline


def test_the_starting_rank_and_a_milestone(start, rules):
    head = 'rank = 3\n[[milestones]]\nflags = ["late"]\n' + trigger("time = 1", 'set = ["late"]')
    game = start("@..>", rules=rules, head=head)
    assert game.view.career[0] == 3
    assert game.walk("ll").view.career[0] == 4


def test_a_door_opens_to_its_own_key(start):
    legend = {"L": 'key = "brass-key", key_only = true', "1": 'item = "brass-key"'}
    game = start("1@L>", legend=legend, head=BRASS, kit=("key",))
    assert [it.barred for it in game.walk("l").view.question.options] == [True, False]
    game.answer(1).walk("h").run.submit(game.view.offer("pick-up").commands[0])
    game.walk("ll").answer(0).walk("ll").do("stairs")
    assert game.view.ending.won


def test_stairs_link_a_side_level(start):
    legend = {
        "A": 'terrain = "stairs-down", leads_to = "level 3"',
        "B": 'terrain = "stairs-up", leads_to = "Level 1"',
        "E": 'terrain = "stairs-down", leads_to = "end"',
    }
    game = start(">@A", "<E", "..B", legend=legend).walk("l").do("stairs")
    assert (game.view.place, game.view.hero.cell) == ("Level 3", (3, 1))
    assert game.do("stairs").view.hero.cell == (3, 1)
    assert game.walk("hh").do("stairs").walk("l").do("stairs").view.ending.won


def test_the_way_out_may_be_on_the_first_level(start):
    game = start("E@>", "<.", legend={"E": 'terrain = "stairs-down", leads_to = "end"'})
    assert game.walk("l").do("stairs").do("stairs").walk("hh").do("stairs").view.ending.won


def test_a_sentry_walks_its_beat(start, rules):
    legend = {"g": 'creature = "goblin", patrol = "1"', "1": "", "|": 'terrain = "bars"'}
    game = start("@>......|g..1", legend=legend, level="sight = 20", rules=rules)
    game.rig(then=lowest if rules == "timelords" else highest)
    assert [game.do("wait").foe.cell[0] for _ in range(8)] == [11, 12, 13, 13, 12, 11, 10, 10]


def test_a_level_can_put_its_monsters_to_sleep(start):
    assert start("@......g>", level='alertness = "Asleep"').foe.alertness == "asleep"


def test_a_wandering_table_has_weights(start):
    level = "wanderers = { wolf = 1, rat = 0 }"
    game = start("@.......>", level=level, head=trigger("time = 1", "wanderer = true")).walk("l")
    assert game.foe.kind.name == "wolf"


def test_overrides_and_allowed_rulebooks(tmp_path):
    head = 'rules = ["Warlocks", "timelords"]\n[overrides.timelords]\nrank = 2\n'
    head += 'levels."level 1".legend.g = { creature = "rat" }\n'
    path = write_scenario(tmp_path / "s.toml", ["@.g>"], head=head)
    found = [set_up(path, it).adventure for it in (None, "timelords")]
    assert [(it.rank, it.levels[0].legend["g"].creature) for it in found] == [
        (1, "goblin"),
        (2, "rat"),
    ]
    with pytest.raises(Mistake, match="is for --rules warlocks or timelords"):
        set_up(path, "aptitude")


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "tomb").mkdir()
    (folder / "scenario.toml").write_text('[[levels]]\nmap_file = "top.txt"\n')
    (folder / "top.txt").write_bytes(b"\xef\xbb\xbf\r\n  @.>\r\n")
    (folder / "deep.toml").write_text("[[levels]]\nmap = '<.>'\n")
    return folder


def test_a_folder_is_one_scenario(folder):
    adventure = find_scenario(str(folder)).adventure
    assert (adventure.title, [it.map for it in adventure.levels]) == ("tomb", ["@.>", "<.>"])


def test_problems_are_traced_to_each_file_of_a_folder(folder):
    (folder / "top.txt").write_text("\n  @Z>\n")
    (folder / "deep.toml").write_text("[[levels]]\nname = 'é'\nmap = '<.Q>'\ndrak = true\n")
    found = [(it.file.rpartition("/")[2], *it[1:3]) for it in read_scenario(folder).findings]
    assert found == [("deep.toml", 3, 10), ("deep.toml", 4, 1), ("top.txt", 2, 4)]


@pytest.mark.parametrize("name", ["../secret.txt", "link.txt", "{outside}"])
def test_a_scenario_reads_nothing_outside_its_folder(folder, name):
    (outside := folder.parent / "secret.txt").write_text("@.>")
    (folder / "link.txt").symlink_to(outside)
    (folder / "scenario.toml").write_text(
        f"[[levels]]\nmap_file = '{name.format(outside=outside)}'"
    )
    with pytest.raises(Mistake, match=r"outside its folder|map is empty"):
        find_scenario(str(folder))
    assert any("outside its folder" in it.message for it in read_scenario(folder).findings)


def test_the_players_own_scenarios_are_found_by_name(home):
    (own := home / "scenarios").mkdir(parents=True)
    (own / "Den.TXT").write_text("@>")
    (own / "barrow.txt").write_text("@.>")
    assert {"den", "barrow", "my-barrow"} <= set(library())
    assert find_scenario("den").adventure.levels[0].map == "@>"


def test_a_rolled_level_is_saved_and_not_rolled_again(tmp_path):
    (path := tmp_path / "s.toml").write_text("[[levels]]\ngenerate = {}\n")
    with closing(Run(setup := set_up(str(path), seed=1))) as run:
        run.submit(Command("wait"))
        rows, ground = run.take_changes(), run.table.world.level.ground
    with closing(Run(replace(setup, seed=2), {k: it for k, it in rows.items() if it})) as run:
        assert (run.table.world.level.ground == ground).all()


def test_overrides_of_faulty_levels_report_the_fault(tmp_path):
    (path := tmp_path / "s.toml").write_text("levels = [3, { map = '@>' }]\n[overrides.aptitude]")
    (finding,) = build(read_scenario(path).scenario.source, "aptitude").findings
    assert (finding.column, "expected a table" in finding.message) == (11, True)
