"""A first scenario, for an author to change."""

import json
import re
from pathlib import Path

from game.content.files import ROOT, read_text
from game.content.library import own_folder
from game.content.mistakes import Mistake, printable

SUFFIX = ".toml"
LONGEST_TITLE = 200


def write_starter(name: str, mine: bool = False) -> Path:
    path = _path(name.strip(), mine)
    text = read_text(ROOT / "assets" / "template.toml").replace('"Untitled"', _title(path.stem), 1)
    try:
        if mine:
            path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise Mistake(_why_not(path, error)) from error
    return path


def _path(name: str, mine: bool) -> Path:
    last = name.replace("\\", "/").rpartition("/")[2]
    if not last or last.startswith(".") or printable(name) != name or "\n" in name:
        raise Mistake(f"{name!r} will not do as a file's name; try one such as `old-mill`")
    if mine and last != name:
        raise Mistake("--mine chooses the folder, so give a name and not a path")
    path = Path(name if name.lower().endswith(SUFFIX) else name + SUFFIX)
    return own_folder() / path if mine else path


def _title(stem: str) -> str:
    """Quoted as JSON, which TOML reads too."""
    words = re.sub("[-_]", " ", stem).split()
    title = " ".join(word.capitalize() if word.islower() else word for word in words) or stem
    return json.dumps(title[:LONGEST_TITLE], ensure_ascii=False)


def _why_not(path: Path, error: OSError) -> str:
    if isinstance(error, FileExistsError) and error.filename == str(path):
        return f"{path} already exists; choose another name"
    if isinstance(error, FileNotFoundError):
        return f"there is no folder {path.parent}; make it first"
    return f"cannot write {path}: {error.strerror}"
