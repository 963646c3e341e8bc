import base64
import gzip
import json
import struct
import tomllib
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pytest
import zstandard
from click.testing import CliRunner

from game.bots.simulation import simulate
from game.cli.importing import command
from game.content.catalogue import stock
from game.content.mistakes import Mistake
from game.content.scenarios import find_scenario
from game.run.setup import set_up

BITS = {"room": 2, "corridor": 4, "door": 8, "locked": 16, "trapped": 32, "secret": 64}
BITS |= {"stair_up": 128, "stair_down": 256, "portcullis": 512}
CELLS = {"#": 0, ".": 2, "+": 12, "L": 20, "T": 36, "S": 68, "<": 132, ">": 260, "P": 516}
ROOM = [1, 1, 1, 1, 1, 2, 2, 1, 1, 1, 1, 1]  # 4x3, with 1 for wall


class Result:
    def __init__(self, path: Path, said: str) -> None:
        self.path, self.said, self.text = path, said, path.read_text(encoding="utf-8")
        find_scenario(str(path))
        self.data = tomllib.loads(self.text)
        self.rows = self.data["levels"][0]["map"].splitlines()
        self.legend = self.data["levels"][0].get("legend", {})

    def notes(self) -> set[str]:
        return {entry["text"] for entry in self.legend.values() if "text" in entry}


Run = Callable[..., Result]


@pytest.fixture
def run(tmp_path: Path) -> Run:
    def imported(content: Any, *options: str) -> Result:
        content = json.dumps(content) if isinstance(content, dict) else content
        source, out = tmp_path / "MAP.DAT", tmp_path / "out.toml"
        source.write_bytes(content.encode() if isinstance(content, str) else content)
        arguments = [str(source), "-o", str(out), "--force", *options]
        result = CliRunner().invoke(command, arguments, catch_exceptions=False)
        return Result(out, result.output)

    return imported


def donjon(*rows: str, **more: Any) -> dict[str, Any]:
    return {"cell_bit": BITS, "cells": [[CELLS[it] for it in row] for row in rows], **more}


def watabou(*doors: int, **more: Any) -> dict[str, Any]:
    """A row of rooms, three tiles long and one wide, with these doors between them."""
    return {
        "rects": [{"x": -4, "y": -7, "w": 4 * len(doors) + 3, "h": 1}],
        "doors": [{"x": 4 * at - 1, "y": -7, "type": it} for at, it in enumerate(doors)],
        **more,
    }


def xp(*layers: list[str]) -> bytes:
    """`_` is transparent."""
    data = struct.pack("<ii", -1, len(layers))
    for rows in layers:
        data += struct.pack("<ii", len(rows[0]), len(rows))
        for glyph in (it for column in zip(*rows, strict=True) for it in column):
            paper = b"\xff\0\xff" if glyph == "_" else b"\0\0\0"
            data += struct.pack("<I", glyph.encode("cp437")[0]) + b"\xff\xff\xff" + paper
    return gzip.compress(data)


def tmx(body: str, size: str = 'width="4" height="3"') -> str:
    return f'<?xml version="1.0"?>\n<map {size} tilewidth="8" tileheight="8">{body}</map>'


def layer(name: str, data: str, how: str = 'encoding="csv"') -> str:
    return f'<layer name="{name}"><data {how}>{data}</data></layer>'


def tmj(*layers: dict[str, Any], width: int = 4, **more: Any) -> dict[str, Any]:
    size = {"width": width, "height": 3, "tilewidth": 8, "tileheight": 8}
    return {**size, "layers": layers, **more}


def packed(ids: list[int], squeeze: Callable[[bytes], bytes] = bytes) -> str:
    return base64.b64encode(squeeze(struct.pack(f"<{len(ids)}I", *ids))).decode()


CSV = ",".join(map(str, ROOM))


def test_watabou_keeps_doors_water_columns_and_notes(run: Run) -> None:
    note = {"text": "A well.", "pos": {"x": 1.5, "y": -6.5}}
    more = {"water": [{"x": 4, "y": -7}], "columns": [{"x": 5, "y": -7}], "notes": [note]}
    result = run(watabou(3, 1, 5, 4, 7, 8, 6, title="Tomb", **more))
    assert result.rows[1] == "#..@<(1.+~I.L...P...X...>...S...#"
    assert (result.data["title"], result.notes()) == ("Tomb", {"A well."})
    assert result.legend["S"] == {"terrain": "secret-door", "secret": "door"}
    assert "31 open tiles" in result.said


@pytest.mark.parametrize("number", [float, str])
def test_whole_numbers_may_be_written_with_a_point_or_as_text(run: Run, number: Any) -> None:
    for sound in (watabou(3, 1, 8), donjon("<..+.>")):
        assert run(json.loads(json.dumps(sound), parse_int=number)).rows == run(sound).rows


def test_a_missing_exit_goes_in_the_last_room(run: Run) -> None:
    dungeon = watabou(3, 1, 1)
    dungeon["rects"].append({"x": 4, "y": -7, "w": 3, "h": 1, "ending": True})
    assert run(dungeon).rows[1] == "#..@<...+..>+...#"


def test_donjon_keeps_traps_and_notes_and_hides_spoilers(run: Run) -> None:
    detail = {"room_features": "A pool", "monster": ["Stirge", "--", "9 sp"]}
    room = {"id": "3", "north": 0, "south": 0, "west": 6, "east": 8, "contents": {"detail": detail}}
    net = {"detail": "Net: DC 15 to find", "marks": [{"row": 0, "col": 9}]}
    result = run(donjon("<...T.....>", rooms=[None, room], corridor_features={"a": net}))
    assert result.rows == ["<@.^+..1.^>"]
    assert result.notes() == {"A pool"}
    assert "# Room 3 (row 1, column 8): Stirge; 9 sp" in result.text


def test_donjon_padding_is_left_out_of_its_coordinates(run: Run) -> None:
    smell = {"a": {"detail": "A smell", "marks": [{"row": 0, "col": 3}]}}
    settings = {"n_rows": 1, "n_cols": 6}
    dungeon = donjon("#" * 8, "#<....>#", "#" * 8, settings=settings, corridor_features=smell)
    assert run(dungeon).rows[1] == "#<@.1.>#"


def test_every_lock_has_a_key_on_its_near_side(run: Run) -> None:
    result = run(donjon("<...L..LL.>"))
    assert result.rows == ["<@(.L(.LL.>"]
    assert result.data["kit"] == {"key": 1}


def test_only_a_secret_door_that_bars_the_exit_is_loosened(run: Run) -> None:
    result = run(donjon(".S<..S.>"))
    assert result.rows == [".S<@.1.>"]
    assert result.legend["1"]["terrain"] == "cracked-wall"


def test_the_bot_wins_through_portcullis_and_secret_door(run: Run) -> None:
    result = run(donjon("<..P..+..S..>"))
    assert simulate(set_up(str(result.path), None, None, 0), 2).wins == 2


def test_rexpaint_flattens_layers_and_reads_cp437(run: Run) -> None:
    result = run(xp(["╔═════", "@    >", "██████"], ["______", "_g_o__", "_____+"]))
    assert result.rows == ["######", "@g.o.>", "#####+"]
    assert result.legend == {"o": {}}
    assert "unknown glyph 'o'" in result.said


def test_rexpaint_takes_a_mapping(run: Run) -> None:
    assert run(xp([" @x> "]), "--wall", "space", "--water", "x").rows == ["#@~>#"]


@pytest.mark.parametrize(
    ("drawn", "made"),
    [
        ("  #    # ", "..#@..>#."),
        ("@  #   >", "@.>#...>"),
        ("  > #     ", "@.>.#....."),
        ("@#   ", ".#@.>"),
        ("@ @ >", "@...>"),
    ],
)
def test_the_start_and_an_exit_share_a_region(run: Run, drawn: str, made: str) -> None:
    assert run(xp([drawn])).rows == [made]


def test_a_row_of_open_doors_does_not_end_the_map(run: Run) -> None:
    result = run(xp(["@''''>"]))
    assert (result.rows, result.legend) == (["@////>"], {"/": {"terrain": "open-door"}})


@pytest.mark.parametrize(
    "content",
    [
        tmx(layer("a", CSV)),
        "\ufeff" + tmx(layer("a", CSV.replace(",", ",\n"))).replace("\n", "\r\n"),
        tmx(layer("a", "".join(f'<tile gid="{it}"/>' for it in ROOM), "")),
        tmx(layer("a", packed([it | 0xF000_0000 for it in ROOM]), 'encoding="base64"')),
        tmx(layer("a", packed(ROOM, zlib.compress), 'encoding="base64" compression="zlib"')),
        tmx(layer("a", packed(ROOM, gzip.compress), 'encoding="base64" compression="gzip"')),
        tmx(layer("a", packed(ROOM, zstandard.compress), 'encoding="base64" compression="zstd"')),
        tmx(f'<tileset firstgid="1" source="gone.tsx"/><group>{layer("a", CSV)}</group>'),
        tmx(layer("a", f'<chunk x="-9" y="-2" width="4" height="3">{CSV}</chunk>'), 'infinite="1"'),
        tmj({"data": ROOM}),
        tmj({"layers": [{"data": packed(ROOM), "encoding": "base64"}]}),
        tmj({"chunks": [{"x": -4, "y": 8, "width": 4, "height": 3, "data": ROOM}]}, infinite=True),
    ],
    ids=range(12),
)
def test_every_tiled_encoding_gives_the_same_map(run: Run, content: Any) -> None:
    assert run(content, "--wall", "1").rows == ["####", "#@>#", "####"]


WALLS = [it % 2 for it in ROOM]
SOLID = {"id": 0, "properties": [{"name": "collides", "value": True}]}


@pytest.mark.parametrize(
    "content",
    [
        tmj({"name": "Floor", "data": [2] * 12}, {"name": "wallsBlocking", "data": WALLS}),
        tmj({"name": "Walls", "data": WALLS}, {"name": "non_blocking", "data": [9] + [0] * 11}),
        tmj({"name": "Collision", "layers": [{"data": WALLS}]}),
        tmj({"data": ROOM}, tilesets=[{"tiles": [SOLID]}]),
        tmj({"data": ROOM}, tilesets=[{"tileproperties": {"0": {"walkable": "false"}}}]),
    ],
)
def test_tiled_names_and_properties_say_what_is_wall(run: Run, content: Any) -> None:
    assert run(content).rows == ["####", "#@>#", "####"]


def test_a_tiled_map_that_does_not_say_is_listed(run: Run) -> None:
    with pytest.raises(Mistake, match=r"(?s)what is wall.*'Ground', 12 tiles: 1 x10, 2 x2.*--wall"):
        run(tmx(layer("Ground", CSV)))
    with pytest.raises(Mistake, match="no layer or tile 'Grund'"):
        run(tmx(layer("Ground", CSV)), "--floor", "Grund")


def test_a_tileset_is_read_only_from_the_maps_folder(tmp_path: Path) -> None:
    (tmp_path / "maps").mkdir()
    for folder in (tmp_path, tmp_path / "maps"):
        (folder / "set.tsx").write_text('<tileset><tile id="0" type="Wall"/></tileset>')
    source, codes = tmp_path / "maps" / "map.tmx", []
    for name in ("set.tsx", "../set.tsx"):
        source.write_text(tmx(f'<tileset firstgid="1" source="{name}"/>{layer("a", CSV)}'))
        arguments = [str(source), "-o", str(tmp_path / "out.toml"), "--force"]
        codes.append(CliRunner().invoke(command, arguments).exit_code)
    assert codes == [0, 1]


GOBLIN = {"class": "goblin", "gid": 1, "width": 8, "height": 8}


@pytest.mark.parametrize(
    ("thing", "more"),
    [
        (GOBLIN | {"x": 16, "y": 16}, {}),
        (GOBLIN | {"x": 16, "y": 16, "width": 0, "height": 0}, {}),
        (GOBLIN | {"x": 16, "y": 8, "rotation": 90}, {}),
        (GOBLIN | {"x": 24, "y": 16, "rotation": 180, "gid": 0}, {}),
        (GOBLIN | {"x": 16, "y": 8}, {"tilesets": [{"objectalignment": "topleft"}]}),
        (GOBLIN | {"x": 20, "y": 12}, {"tilesets": [{"objectalignment": "center"}]}),
        (GOBLIN | {"x": 24, "y": 16, "height": 32}, {"orientation": "isometric"}),
        ({"class": "goblin", "x": 20, "y": 6}, {"orientation": "staggered"}),
        (
            {"class": "goblin", "x": 15, "y": 12},
            {"orientation": "hexagonal", "staggeraxis": "x", "hexsidelength": 4},
        ),
        ({"template": "foe.tj", "x": 16, "y": 16}, {}),
        (
            {"template": "foe.tx", "x": 16, "y": 16},
            {"tilesets": [{"firstgid": 7, "source": "foes.tsx"}]},
        ),
    ],
    ids=range(11),
)
def test_a_tiled_object_is_where_tiled_draws_it(
    run: Run, tmp_path: Path, thing: Any, more: Any
) -> None:
    (tmp_path / "foe.tj").write_text(json.dumps({"type": "template", "object": GOBLIN}))
    (tmp_path / "foes.tsx").write_text('<tileset><tile id="2" type="goblin"/></tileset>')
    (tmp_path / "foe.tx").write_text(
        '<template><tileset firstgid="1" source="foes.tsx"/><object gid="3"/></template>'
    )
    drawn = tmj({"data": [2] * 15}, {"objects": [thing]}, width=5, **more)
    assert run(drawn, "--floor", "2").rows[1][2] == "g"


def test_tiled_objects_are_placed(run: Run) -> None:
    things = [
        {"name": "Player Start", "x": 4, "y": 12},
        {"class": "Goblin", "gid": 5, "x": 8, "y": 16, "width": 8, "height": 8},
        {"type": "door", "x": 20, "y": 12, "properties": [{"name": "locked", "value": True}]},
        {"text": {"text": "Mind the step"}, "x": 28, "y": 12},
        {"name": "exit", "x": 36, "y": 12},
    ]
    walls = [{"x": 0, "y": y, "width": 40, "height": 8} for y in (0, 16)]
    layers = {"data": [1] * 15}, {"name": "collisions", "objects": walls}, {"objects": things}
    result = run(tmj(*layers, width=5))
    assert (result.rows, result.notes()) == (["#####", "@gL1>", "#####"], {"Mind the step"})


def test_populating_follows_the_seed_and_the_rank(run: Run) -> None:
    hall = xp([" " * 40] * 40)
    first, again, other = (run(hall, "--populate", "1", "--seed", seed) for seed in "112")
    assert first.text == again.text != other.text
    for rank in (1, 2):
        scenario = find_scenario(str(run(hall, "--populate", str(rank)).path))
        placed = scenario.adventure.levels[0].legend.values()
        kinds = [stock().creatures[it.creature] for it in placed if it.creature]
        assert {it.faction for it in kinds} == {"monsters"}
        assert max(it.rank for it in kinds) == scenario.adventure.rank == rank
        assert any(it.item for it in placed)


def test_a_strangers_text_stays_text(run: Run) -> None:
    nasty = "'''\"\"\"\\ é \x1b[2J\n[goal]\x7f"
    notes = [{"text": f"{x}{nasty}", "pos": {"x": x, "y": 0}} for x in range(300)]
    notes.append({"text": nasty, "pos": {"x": -50, "y": 0}})
    rects = [{"x": 0, "y": 0, "w": 300, "h": 2}]
    result = run({"rects": rects, "title": nasty * 50, "story": nasty, "notes": notes})
    assert len(result.notes()) == 300
    assert result.data["about"] == "'''\"\"\"\\ é [2J [goal]"
    assert "goal" not in result.data
    assert "\x1b" not in result.text + result.said


BOMB = base64.b64encode(zlib.compress(bytes(20_000_000))).decode()
REFUSALS = [
    (b"", "no map"),
    (b"\x89PNG\xff", "neither UTF-8"),
    ({"name": "package"}, "no map"),
    ("<tileset/>", "tileset"),
    ('{"rects": [', "cut short"),
    ("[" * 100_000, "nested"),
    (tmx("<group>" * 5000 + "</group>" * 5000), "nested"),
    (b" " * 16_000_001, "16,000,000 bytes"),
    ({"rects": [{"x": 0}]}, "missing required field `y`"),
    ({"rects": [{"x": 0, "y": 0, "w": 10**12, "h": 2}]}, "limit is 1000x1000"),
    (donjon("..", "."), "differ in length"),
    (donjon("#.#"), "too little floor"),
    (xp(["@ >"])[:-4], "cut short"),
    (xp(["g" * 150] * 150), "limit is 20,000"),
    (gzip.compress(struct.pack("<4i", -1, 1, 2**30, 2**30)), "limit is 1000x1000"),
    (gzip.compress(struct.pack("<4i", -1, 1, 2, 2) + bytes(20_000_000)), "more than its layers"),
    (tmx(layer("a", CSV))[:-9], "cut short"),
    (tmx(layer("a", "1,x")), "damaged"),
    (tmx(layer("a", BOMB, 'encoding="base64" compression="zlib"')), "does not fit"),
    (tmx(layer("a", "AAAA", 'encoding="base64" compression="zstd"')), "damaged"),
    (tmx(layer("a", "AAAA", 'encoding="base64" compression="lz4"')), "CSV or zlib"),
    (tmx(layer("a", "1"), 'width="99999" height="9"'), "limit is 1000x1000"),
    (tmx(layer("a", "1") * 40, 'width="1000" height="1000"'), "tiles in all"),
    ('<!DOCTYPE map [<!ENTITY a "b">]><map/>', "entities"),
]


@pytest.mark.parametrize(("content", "words"), REFUSALS, ids=[it[1] for it in REFUSALS])
def test_a_bad_file_is_refused(run: Run, tmp_path: Path, content: Any, words: str) -> None:
    with pytest.raises(Mistake, match=words):
        run(content)
    assert not (tmp_path / "out.toml").exists()


def test_nothing_is_overwritten_unless_forced(tmp_path: Path) -> None:
    source, out = tmp_path / "map.xp", tmp_path / "mine.toml"
    source.write_bytes(xp(["@ >"]))
    out.write_text("mine")
    result = CliRunner().invoke(command, [str(source), "-o", str(out)])
    assert "--force" in str(result.exception)
    assert out.read_text() == "mine"
