"""Finding and reading the game's files."""

import os
import re
from collections.abc import Callable
from functools import cache, reduce
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import platformdirs
import toml_rs
from msgspec.inspect import (
    DictType,
    LiteralType,
    StructType,
    Type,
    UnionType,
    VarTupleType,
    type_info,
)

from game.content.mistakes import Mistake

T = TypeVar("T")

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the data inside the package; a checkout keeps it alongside.
INSTALLED = (_PACKAGE / "assets").is_dir()
ROOT = _PACKAGE if INSTALLED else _PACKAGE.parent

MOST_BYTES = 16_000_000
DEEPEST = 30
_STRINGS_AND_COMMENTS = re.compile(
    r"'''.*?(?:'''+|\Z)|'[^'\n]*'?|#[^\n]*"
    r'|"""(?:\\.?|[^\\])*?(?:"""+|\Z)|"(?:\\.|[^"\\\n])*+"?',
    re.DOTALL,
)
_ENDLESS_NUMBER = re.compile(r"(?<!\w)\d\w{1000}")

_inspected: Callable[[Any], Type] = cache(type_info)


def home_folder() -> Path:
    """Where the player's own files are."""
    if home := os.environ.get("DICEBOUND_HOME"):
        return Path(home).expanduser()
    return platformdirs.user_data_path("dicebound", False) if INSTALLED else ROOT


def real(path: Path) -> Path:
    """With its links followed. `Path.resolve` raises on a loop of them, until Python 3.13."""
    return Path(os.path.realpath(path))


def read_text(path: Path) -> str:
    try:
        if path.exists() and not path.is_file():
            raise Mistake("this is not an ordinary file")
        if path.stat().st_size > MOST_BYTES:
            raise Mistake(f"the file is over the limit of {MOST_BYTES:,} bytes")
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise Mistake(error.strerror or str(error)) from error
    except UnicodeDecodeError as error:
        raise Mistake("the file is not UTF-8 text; save it again as UTF-8") from error


def shallow(toml: str) -> str:
    """The same text, unless it would overflow the stack of toml_rs, or Python's longest number."""
    if _ENDLESS_NUMBER.search(toml) and _ENDLESS_NUMBER.search(_STRINGS_AND_COMMENTS.sub("", toml)):
        raise Mistake("a number has over 1,000 digits")
    if sum(map(toml.count, "[{.")) > 1000:
        bare, depth = _STRINGS_AND_COMMENTS.sub("s", toml), 0
        for bracket in re.findall(r"[][{}]", bare):
            if (depth := max(0, depth + (1 if bracket in "[{" else -1))) > DEEPEST:
                break
        if depth > DEEPEST or re.search(rf"(?:\.[^.,=\n]++){{{DEEPEST}}}", bare):
            raise Mistake(f"tables and lists are nested over {DEEPEST} deep")
    return toml


def parse_toml(text: str) -> dict[str, Any]:
    try:
        return toml_rs.loads(shallow(text))
    except toml_rs.TOMLDecodeError as error:
        raise Mistake(str(error)) from error


def convert(data: object, shape: type[T], strict: bool = True) -> T:
    try:
        return msgspec.convert(data, shape, strict=strict)
    except msgspec.ValidationError as error:
        raise Mistake(str(error).replace("`$.", "`")) from error


def fold_choices(data: Any, shape: Type) -> Any:
    """The same data, with any word from a fixed list in that list's own case."""
    match shape, data:
        case LiteralType(), str():
            return data.strip().casefold()
        case UnionType(), _:
            return reduce(fold_choices, shape.types, data)
        case VarTupleType(), list():
            return [fold_choices(part, shape.item_type) for part in data]
        case DictType(), dict():
            return {key: fold_choices(part, shape.value_type) for key, part in data.items()}
        case StructType(), dict():
            fields = {field.name: field.type for field in shape.fields}
            return {
                key: fold_choices(it, fields[key]) if key in fields else it
                for key, it in data.items()
            }
    return data


def convert_typed(data: object, shape: type[T]) -> T:
    """As `convert`, for what a person has typed."""
    return convert(fold_choices(data, _inspected(shape)), shape)


def read_asset(name: str, shape: type[T]) -> T:
    return convert(parse_toml(read_text(ROOT / "assets" / f"{name}.toml")), shape)
