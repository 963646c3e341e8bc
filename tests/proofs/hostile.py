"""An adventure and a hero in which every name and every word is one that might be obeyed."""

import tomllib
from itertools import cycle, islice
from pathlib import Path

import toml_rs

from game.content.catalogue import stock
from game.content.library import own_folder
from game.run.player.home import saves_folder

SIGN = "[/x]"  # each name begins with it, or nearly, so that it can be looked for
_ORDERS = "\x1b]0;x\x07\x1b[2J\x9b1m\r\b\0\u202e\u2028\n../../out/{0}%s\\1$(x)'\"`<b>|*"
_FAMILY, _FLAG = "👨\u200d👩\u200d👧", "🇬🇧"
NAMES = {
    "all at once": f"\u0301{SIGN}🐉e\u0301{_FAMILY}❤\ufe0f{_ORDERS}界\u200d",
    "markup and escapes": f"{SIGN}[bold]{_ORDERS}\\",
    "wide": SIGN + "界🐉" * 98,
    "joined": f"\ufe0f{SIGN}" + f"{_FAMILY}{_FLAG}👍🏽1\ufe0f\u20e3" * 14 + "\u200d",
    "combining": SIGN + "e" + "\u0301" * 100 + "क्षि" * 20 + "\u200b",
    "one long word": SIGN + "x" * 196,
}
MAP = """\
#############
#L@L#.......#
#.>!..?..g..#
#T^F#.......#
#############"""
SCRIPT = "# {words}\nbegin\nlook\nwait\n"


def prose(name):
    """As long as is allowed."""
    return "".join(islice(cycle(name), 10_000))


def adventure(name):
    words = prose(name)
    named = {"name": name, "about": words}
    gear = {it for hero in ("arthur", "hild") for it in stock().heroes[hero].gear}
    renamed = {
        "items": [*sorted(gear), "healing-potion", "coin"],
        "creatures": ["goblin"],
        "heroes": ["arthur", "hild"],
        "fixtures": ["chest"],
        "hazards": ["spike-trap"],
        "terrain": ["floor", "wall", "stairs-down", "locked-door"],
    }
    data = {shelf: {it: {"extends": it, **named} for it in ids} for shelf, ids in renamed.items()}
    data["items"]["coin"] |= {"article": name, "plural": name}
    # The keys of entries are shown too, and make the names of files.
    key = f"../{name}"
    data["creatures"][key] = {"extends": "goblin", "gear": [key]}
    data["items"][key] = {"extends": "sword", "weapon": {"verb": name}, "power": key}
    data["powers"] = {key: named}
    data["heroes"]["hild"]["gear"] = [*stock().heroes["hild"].gear, key, "coin"]
    data["themes"] = {key: {"name": name, "words": {"door": name}}}
    choice = {"label": name, "test": {"skill": "might"}, "success": {"text": words, "set": [name]}}
    scene = {"title": name, "text": words, "leave": name, "choices": [choice], "theme": key}
    data["scenes"] = {"locked-door": scene}
    legend = {
        "L": {"terrain": "locked-door"},
        "!": {"item": "healing-potion"},
        "?": {"creature": key, "asleep": True},
        "T": {"text": words},
        "F": {"fixture": "chest"},
    }
    rooms = [{"name": f"{name[:-1]}!", "area": [2, 3, 2, 3], "text": words}]
    level = {"name": name, "text": words, "map": MAP, "legend": legend, "rooms": rooms, "age": key}
    caption = words[:9000].replace("\n", " ")
    return data | {
        "title": name,
        "rank": 2,
        "about": words,
        "tags": [key],
        "goal": {"text": words},
        "endings": [{"text": words}],
        "ages": {key: {"name": name}},
        "difficulties": {key: {"about": words}},
        "walkthroughs": [{"title": name, "script": SCRIPT.format(words=caption)}],
        "levels": [level],
    }


def install(name):
    """Among the player's own, under file names as odd as a disk allows. Gives the adventure."""
    stem = name[:50].translate({ord("/"): "-", 0: "-"}).replace("[-x]", "[x]")
    for folder in (own_folder(), saves_folder() / "heroes"):
        folder.mkdir(parents=True, exist_ok=True)
    hero = {"name": name, "about": prose(name), "gear": ["sword"], "figures": {"aptitude": {}}}
    _write(saves_folder() / "heroes" / f"{stem}.toml", hero)
    return _write(own_folder() / f"{stem}.toml", adventure(name)), stem


def _write(path: Path, data):
    text = toml_rs.dumps(data)
    assert tomllib.loads(text) == data
    path.write_text(text, "utf-8")
    return path
