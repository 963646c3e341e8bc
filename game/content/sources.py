"""A scenario's files, read into one table of data."""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import toml_rs

from game.content.files import DEEPEST, MOST_BYTES, read_text, real, shallow
from game.content.mistakes import Mistake
from game.content.problems import Finding, Keys, Problems

MAIN_FILE = "scenario.toml"
MOST_FILES = 1000
GLYPH_TABLES = ("legend", "change", "spawn")


class Unreadable(Exception):
    def __init__(self, finding: Finding) -> None:
        self.finding = finding


class Source:
    """One file, or every .toml file in a folder: lists are joined, and tables merged."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.data: dict[str, Any] = {}
        self.problems = Problems()
        self.texts: dict[Path, str] = {}
        self.parts: dict[Path, dict[str, int]] = {}  # where each file's share of a list begins
        self.maps: dict[Keys, Path] = {}  # those that are in files of their own
        self._size = 0
        self._folder = path if path.is_dir() else path.parent

    @property
    def name(self) -> str:
        return self.path.resolve().name if self.path.is_dir() else self.path.stem

    def read(self) -> None:
        if self.path.suffix.lower() == ".txt" and not self.path.is_dir():
            with self._reading(self.path):
                self.data = {"levels": [{"map": self._inside(self.path), "name": self.path.stem}]}
            self.maps["levels", 0, "map"] = self.path
            return
        for file in self._files():
            self.parts[file] = {k: len(it) for k, it in self.data.items() if isinstance(it, list)}
            self._join(self._parse(file))
        self._read_maps()

    def _files(self) -> list[Path]:
        if not self.path.is_dir():
            return [self.path]
        files = [it for it in self.path.glob("[!.]*") if it.suffix.lower() == ".toml"]
        if not 0 < len(files) <= MOST_FILES:
            raise self._unreadable(self.path, f"a folder needs from 1 to {MOST_FILES} .toml files")
        return sorted(files, key=lambda it: (it.name.lower() != MAIN_FILE, it.name.lower()))

    @contextmanager
    def _reading(self, file: Path) -> Iterator[None]:
        try:
            yield
        except Mistake as mistake:
            raise self._unreadable(file, str(mistake)) from mistake

    def _inside(self, file: Path) -> str:
        if file != self.path and not real(file).is_relative_to(real(self._folder)):
            raise Mistake("a scenario cannot read outside its folder")
        if file not in self.texts:
            self.texts[file] = unicodedata.normalize("NFC", read_text(file))
        self._size += len(self.texts[file])  # a map counts each time that it is named
        if self._size > MOST_BYTES:
            cause = f"the files come to over the limit of {MOST_BYTES:,} bytes"
            raise self._unreadable(file, cause)
        return self.texts[file]

    def _parse(self, file: Path) -> dict[str, Any]:
        try:
            with self._reading(file):
                folded: dict[str, Any] = self._fold(toml_rs.loads(shallow(self._inside(file))), ())
        except toml_rs.TOMLDecodeError as error:
            cause = error.msg.strip().split("\n")[-1]
            finding = Finding(str(file), error.lineno, error.colno, "error", f"bad TOML: {cause}")
            raise Unreadable(finding) from error
        return folded

    def _fold(self, data: Any, keys: Keys) -> Any:
        if len(keys) > DEEPEST:
            raise self._unreadable(self.path, f"tables and lists are nested over {DEEPEST} deep")
        if isinstance(data, list):
            return [self._fold(it, (*keys, at)) for at, it in enumerate(data)]
        if not isinstance(data, dict):
            return data
        table = {}
        for written, value in data.items():
            if (key := folded_key(keys, written)) in table:
                self.problems.add((*keys, key), f"the key {key!r} is given twice")
            table[key] = self._fold(value, (*keys, key))
        return table

    def _join(self, data: dict[str, Any]) -> None:
        for key, value in data.items():
            before = self.data.setdefault(key, value)
            if before is value:
                continue
            if isinstance(before, list) and isinstance(value, list):
                before += value
            elif isinstance(before, dict) and isinstance(value, dict):
                for name in sorted(before.keys() & value.keys()):
                    self.problems.add((key, name), f"`{key}.{name}` is in two files")
                before |= value
            else:
                self.problems.add((key,), f"`{key}` is in two files")

    def _read_maps(self) -> None:
        levels, vaults = self.data.get("levels"), self.data.get("vaults")
        drawings: list[tuple[Keys, Any]] = [
            *((("levels", n), it) for n, it in enumerate(levels if type(levels) is list else ())),
            *((("vaults", n), vaults[n]) for n in (vaults if type(vaults) is dict else ())),  # type: ignore[index]
        ]
        for keys, drawing in drawings:
            if isinstance(drawing, dict) and isinstance(name := drawing.get("map_file"), str):
                with self.problems.noting((*keys, "map_file")):
                    if "map" in drawing:
                        raise Mistake("give `map` or `map_file`, not both")
                    if not name.isprintable() or Path(name).suffix.lower() != ".txt":
                        raise Mistake("`map_file` names a .txt file")
                    drawing["map"] = self._inside(self._folder / name)
                    self.maps[*keys, "map"] = self._folder / name

    def _unreadable(self, file: Path, cause: str) -> Unreadable:
        return Unreadable(Finding(str(file), 1, 1, "error", cause))


def folded_key(above: Keys, key: str) -> str:
    """Keys may be typed in any case, except where they are glyphs."""
    return key if above and above[-1] in GLYPH_TABLES else key.casefold()
