"""The player's settings, and the file that keeps them. None of them changes a die."""

import json
import re
from functools import lru_cache
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.content.files import convert, home_folder, parse_toml, read_text
from game.content.mistakes import Mistake, choose, within
from game.run.player.bindings import PRESETS, Bound, bound, tidied
from game.run.player.home import keep_text, saves_folder


class Settings(Struct, frozen=True):
    danger: int = 10
    effects: bool = True
    hints: bool = True
    colours: str = "full"
    ascii: bool = False
    preset: str = "all"
    veiled: list[str] = []
    keys: Bound = {}


COLOURS = {
    "full": "Every colour that the terminal has.",
    "colour-blind": "Blue and orange stand in for green and red.",
    "16": "Only the terminal's own sixteen colours.",
    "none": "No colour: reverse, bold and underline do its work.",
}
ABOUT = {
    "danger": "You are in danger when your chance of being down before your next turn is over"
    " this many percent. The quick keys then refuse to fight.",
    "effects": "Brief flashes for shots and blasts. They never delay a key.",
    "hints": "Advice that follows the situation.",
    "colours": f"One of: {', '.join(COLOURS)}. NO_COLOR in the environment means none.",
    "ascii": "Draw everything, the map and frames included, in plain ASCII.",
    "preset": f"The keys that move you. One of: {', '.join(PRESETS)}.",
    "veiled": "A veiled theme is told in other words. No die or outcome changes.",
    "keys": 'Keys of your own, over the preset, such as: explore = ["o", "ctrl+e"]',
}
_SWITCH = dict.fromkeys(("on", "true", "yes"), True) | dict.fromkeys(("off", "false", "no"), False)
_SPELLINGS = {"colors": "colours", "colour": "colours", "color": "colours", "veil": "veiled"}
_BARE_WORD = re.compile(r"""^( *+[\w-]+ *= *+)([^\s"'\[{#][^\n"'#\\]*+)(?:#.*)?$""", re.MULTILINE)


class _Kept:
    def __init__(self) -> None:
        self.settings, self.trouble = Settings(), ""
        try:
            self.settings = read_settings()
        except Mistake as mistake:
            self.trouble = str(mistake)


@lru_cache(maxsize=1)
def _kept(_home: Path) -> _Kept:
    return _Kept()


def settings() -> Settings:
    """Those in force: the defaults, if the file has a fault."""
    return _kept(home_folder()).settings


def settings_trouble() -> str:
    """Why the file could not be read or written, if it could not."""
    return _kept(home_folder()).trouble


def settings_path() -> Path:
    return saves_folder() / "settings.toml"


def change_settings(**changes: Any) -> None:
    """In force at once. A file that cannot be read is not written over."""
    kept = _kept(home_folder())
    changed = replace(kept.settings, **changes)
    bound(changed.preset, changed.keys)
    try:
        if settings_path().exists():  # it may have been edited since it was read
            merged = replace(read_settings(), **changes)
            bound(merged.preset, merged.keys)
            changed = merged
        write_settings(changed)
        kept.trouble = ""
    except Mistake as mistake:
        kept.trouble = str(mistake)
    kept.settings = changed


def read_settings() -> Settings:
    path = settings_path()
    if not path.exists():
        return Settings()
    with within(str(path)):
        names, read = {it: it for it in ABOUT} | _SPELLINGS, {}
        for typed, value in _parsed(read_text(path)).items():
            name = names.get(typed.casefold()) or choose("setting", typed, {it: it for it in ABOUT})
            with within(name):
                read[name] = _understood(name, value)
        result = Settings(**read)
        with within("keys"):
            bound(result.preset, result.keys)
        return result


def write_settings(chosen: Settings) -> None:
    def toml(value: object) -> str:
        return json.dumps(value, ensure_ascii=False)

    *plain, keys = ABOUT
    lines = [f"# {ABOUT[name]}\n{name} = {toml(getattr(chosen, name))}\n" for name in plain]
    lines += [f"# {ABOUT[keys]}\n[keys]", *(f"{a} = {toml(b)}" for a, b in chosen.keys.items())]
    keep_text(settings_path(), "\n".join(lines) + "\n")


def _parsed(text: str) -> dict[str, Any]:
    """People leave the quotes off a word, as in `effects = off`."""
    try:
        return parse_toml(text)
    except Mistake:
        return parse_toml(_BARE_WORD.sub(r'\1"\2"', text))


def _understood(name: str, value: Any) -> Any:
    word = str(value).strip().casefold()
    match name:
        case "danger":
            if not re.fullmatch(r"(100|[0-9]{1,2})(\.0)? *%?", word):
                raise Mistake("give a whole percentage from 0 to 100, such as 10")
            return int(float(word.rstrip("%")))
        case "colours":
            word = "colour-blind" if re.match("colou?r.?blind", word) else word
            return choose("choice", word, {it: it for it in COLOURS})
        case "preset":
            return choose("preset", word, {it: it for it in PRESETS})
        case "veiled":
            return [it.strip().casefold() for it in _words(value)]
        case "keys":
            return tidied({it: _words(keys) for it, keys in convert(value, dict[str, Any]).items()})
    return choose("choice", {"1": "on", "0": "off"}.get(word, word), _SWITCH)


def _words(value: Any) -> list[str]:
    """One word will do for a list of one."""
    words = value if isinstance(value, list) else [value]
    return convert([str(it) if type(it) is int else it for it in words], list[str])
