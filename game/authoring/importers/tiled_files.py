"""Tiled's maps and tilesets, in XML or JSON, read into one shape."""

from collections.abc import Iterator
from typing import Annotated, Any
from xml.etree import ElementTree

import msgspec
from msgspec import Meta, Struct, field

from game.content.mistakes import Mistake

Pixels = Annotated[float, Meta(ge=-1e12, le=1e12)]
Id = Annotated[int, Meta(ge=0, lt=2**32)]
Side = Annotated[int, Meta(ge=1, le=10**9)]

LAYER_TAGS = ("layer", "objectgroup", "group", "imagelayer")


class Property(Struct):
    name: str
    value: Any = ""


class Labelled(Struct, kw_only=True):
    name: str = ""
    type: str = ""
    kind: str = field(name="class", default="")
    properties: list[Property] | dict[str, Any] = []  # a table, before Tiled 1.2

    def facts(self) -> dict[str, Any]:
        if isinstance(self.properties, dict):
            return {name.casefold(): value for name, value in self.properties.items()}
        return {it.name.casefold(): it.value for it in self.properties}


class Tile(Labelled):
    id: Id = 0


class Tileset(Struct):
    firstgid: Id = 1
    source: str = ""
    objectalignment: str = "unspecified"
    tiles: list[Tile] | dict[str, Tile] = []
    tileproperties: dict[str, dict[str, Any]] = {}  # before Tiled 1.2

    def by_id(self) -> dict[int, Labelled]:
        if isinstance(self.tiles, list):
            numbered: dict[str, Labelled] = {str(tile.id): tile for tile in self.tiles}
        else:
            numbered = dict(self.tiles)
        numbered |= {key: Labelled(properties=it) for key, it in self.tileproperties.items()}
        return {int(key): it for key, it in numbered.items() if key.isdecimal() and len(key) < 11}


class Thing(Labelled):
    x: Pixels = 0
    y: Pixels = 0
    width: Pixels = 0
    height: Pixels = 0
    rotation: Pixels = 0
    gid: Id = 0
    text: dict[str, Any] = {}
    template: str = ""


class Template(Struct):
    """XML gives these as lists, and JSON singly."""

    object: Thing | None = None
    objects: list[Thing] = []
    tileset: Tileset | None = None
    tilesets: list[Tileset] = []


class Chunk(Struct):
    x: int
    y: int
    width: int
    height: int
    data: str | list[Id]


class Layer(Labelled):
    width: int = 0
    height: int = 0
    visible: bool = True
    offsetx: Pixels = 0
    offsety: Pixels = 0
    encoding: str = ""
    compression: str = ""
    data: str | list[Id] | None = None
    chunks: list[Chunk] = []
    objects: list[Thing] = []
    layers: "list[Layer]" = []


class Map(Labelled):
    width: int = 0
    height: int = 0
    tilewidth: Side = 1
    tileheight: Side = 1
    infinite: bool = False
    orientation: str = "orthogonal"
    staggeraxis: str = "y"
    hexsidelength: Id = 0
    layers: list[Layer] = []
    tilesets: list[Tileset] = []


def read_map(source: object) -> Map:
    try:
        return msgspec.convert(as_json(source), Map, strict=False)
    except msgspec.ValidationError as error:
        raise Mistake(f"not a valid Tiled map: {error}") from error


def flattened(layers: list[Layer], groups: tuple[Layer, ...] = ()) -> Iterator[tuple[Layer, ...]]:
    """Each layer from the bottom up, followed by the groups round it."""
    for layer in layers:
        yield (layer, *groups)
        yield from flattened(layer.layers, (layer, *groups))


def as_json(source: object) -> Any:
    if not isinstance(source, ElementTree.Element):
        return source
    data: dict[str, Any] = dict(source.attrib)
    data["properties"] = {
        it.get("name", ""): it.get("value", it.text) for it in source.iterfind("properties/*")
    }
    data["layers"] = [as_json(it) for it in source if it.tag in LAYER_TAGS]
    for tag in ("tileset", "tile", "object"):
        data[f"{tag}s"] = [as_json(it) for it in source.iterfind(tag)]
    if (text := source.find("text")) is not None:
        data["text"] = {"text": text.text or ""}
    if (tiles := source.find("data")) is not None:
        data |= tiles.attrib
        data["chunks"] = [{**it.attrib, "data": _ids(it)} for it in tiles.iterfind("chunk")]
        data["data"] = None if data["chunks"] else _ids(tiles)
    return data


def _ids(holder: ElementTree.Element) -> str | list[str]:
    return [tile.get("gid", "0") for tile in holder.iterfind("tile")] or holder.text or ""
