"""What a Tiled map draws on: its tilesets and its object templates, some in files of their own."""

from pathlib import Path, PureWindowsPath
from typing import TypeVar

import msgspec
from msgspec.structs import asdict, replace

from game.authoring.importers.markup import parse
from game.authoring.importers.tiled_files import Labelled, Map, Template, Thing, Tileset, as_json
from game.authoring.importers.tiled_layers import ID_BITS
from game.content.files import MOST_BYTES, read_text, real
from game.content.mistakes import Mistake

T = TypeVar("T")


class Kit:
    def __init__(self, drawn: Map, folder: Path) -> None:
        self.unread: dict[str, str] = {}  # files, each with what it should have been
        self.tiles: dict[int, Labelled] = {}
        self._folder, self._allowance = real(folder), MOST_BYTES
        self._templates: dict[str, Thing] = {}
        self._alignments: list[tuple[int, str]] = []
        self._first_ids = {_file_name(it): it.firstgid for it in drawn.tilesets}
        for named in drawn.tilesets:
            tileset = (self._read(named.source, Tileset) if named.source else None) or named
            self.tiles |= {named.firstgid + at: tile for at, tile in tileset.by_id().items()}
            self._alignments.append((named.firstgid, tileset.objectalignment))

    def alignment(self, thing: Thing) -> str:
        """Of a tile object."""
        earlier = (it for it in self._alignments if it[0] <= thing.gid & ID_BITS)
        return max(earlier, default=(0, "unspecified"))[1]

    def whole(self, thing: Thing) -> Thing:
        """With all that it leaves to its template."""
        if not (name := thing.template):
            return thing
        if name not in self._templates:
            self._templates[name] = self._pattern(self._read(name, Template) or Template())
        pattern = self._templates[name]
        own = {key: it for key, it in asdict(thing).items() if it or key in ("x", "y")}
        return replace(pattern, **own | {"properties": pattern.facts() | thing.facts()})

    def _pattern(self, template: Template) -> Thing:
        """A template numbers its tile by a tileset of its own, which the map has too."""
        thing = template.object or next(iter(template.objects), Thing())
        tileset = template.tileset or next(iter(template.tilesets), Tileset())
        first = self._first_ids.get(_file_name(tileset), tileset.firstgid)
        return replace(thing, gid=thing.gid and (thing.gid & ID_BITS) - tileset.firstgid + first)

    def _read(self, name: str, shape: type[T]) -> T | None:
        try:
            path = real(self._folder / name.replace("\\", "/"))
            if not (path.is_relative_to(self._folder) and path.is_file()):
                raise Mistake("not in the map's folder")
            self._allowance -= path.stat().st_size
            if self._allowance < 0:
                raise Mistake("too large")
            return msgspec.convert(as_json(parse(read_text(path))), shape, strict=False)
        except (Mistake, OSError, ValueError, RecursionError, msgspec.ValidationError):
            self.unread[name] = shape.__name__.lower()
            return None


def _file_name(tileset: Tileset) -> str:
    return PureWindowsPath(tileset.source).name  # which takes either kind of slash
