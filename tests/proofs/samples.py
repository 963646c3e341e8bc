"""A small sound map in each format that can be imported."""

import json
import zlib

import zstandard

from tests.authoring.test_importers import CSV, ROOM, donjon, layer, packed, tmj, tmx, watabou, xp

_NOTE = {"text": "A well.", "pos": {"x": 1.5, "y": -6.5}}
_ROOM = {"id": "3", "north": 0, "south": 0, "west": 6, "east": 8}
_CONTENTS = {"detail": {"room_features": "A pool", "monster": ["Stirge"], "trap": ["Pit"]}}
_DOORS = {"west": [{"row": 0, "col": 4, "trap": "Needle"}]}
_NET = {"detail": "Net: DC 15 to find", "marks": [{"row": 0, "col": 9}]}
_SOLID = {"id": 0, "properties": [{"name": "solid", "value": True}]}
_THINGS = [
    {"name": "start", "x": 9, "y": 9, "template": "map"},
    {"type": "goblin", "gid": 2, "x": 16, "y": 16, "width": 8, "height": 8, "rotation": 0},
    {"type": "water", "x": 8, "y": 8, "width": 8, "height": 8, "text": {"text": "Wet."}},
]
_TILESET = (
    '<tileset firstgid="1"><tile id="0"><properties><property name="solid" value="true"/>'
    '</properties></tile></tileset><tileset firstgid="9" source="map"/>'
)
_OBJECTS = '<objectgroup offsetx="0"><object name="start" x="9" y="9" width="2"/></objectgroup>'
_CHUNK = f'<chunk x="-4" y="0" width="4" height="3">{CSV}</chunk>'


def _tmj(how, squeeze):
    ground = {"name": "a", "encoding": "base64", "compression": how, "data": packed(ROOM, squeeze)}
    things = {"name": "things", "offsetx": 0, "layers": [{"objects": _THINGS}]}
    return tmj(ground, things, tilesets=[{"firstgid": 1, "tiles": [_SOLID]}], infinite=False)


_JSON = {
    "watabou": watabou(3, 1, 5, 6, title="Tomb", notes=[_NOTE], water=[{"x": 4, "y": -7}]),
    "donjon": donjon(
        "<...T.....>",
        "##L########",
        rooms=[None, _ROOM | {"contents": _CONTENTS, "doors": _DOORS}],
        corridor_features={"a": _NET},
        settings={"name": "Pit", "n_rows": 2, "n_cols": 11},
        egress=[{"row": 0, "col": 1}],
    ),
    "tiled json": _tmj("zlib", zlib.compress),
    "tiled zstd": _tmj("zstd", zstandard.compress),
}
MAPS = {name: json.dumps(it).encode() for name, it in _JSON.items()} | {
    "tiled xml": tmx(_TILESET + layer("a", CSV) + _OBJECTS).encode(),
    "tiled infinite": tmx(_TILESET + layer("a", _CHUNK), 'infinite="1"').encode(),
    "rexpaint": xp(["######", "#@.g>#", "######"], ["______", "__!___", "______"]),
}
