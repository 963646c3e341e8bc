"""Spoilt copies of every kind of file that a user can give, each put through the real commands.

`python -m tests.benchmarks.mutation [N] [SEED] [KIND]...` tries N of each kind, and prints each
fault once. A case must work or be refused in words, within the caps on time and memory.
"""

import gzip
import json
import os
import random
import resource
import sys
import time
import tomllib
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import chdir, closing, suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import msgspec
import toml_rs
from click.testing import CliRunner

from game.cli.main import main as dicebound
from game.content.adventure import Adventure
from game.content.catalogue import names, stock
from game.content.files import ROOT
from game.content.kinds import Catalogue, CreatureKind
from game.content.library import shipped
from game.content.mistakes import Mistake, printable
from game.run.player.home import saves_folder
from game.run.player.settings import Settings, settings_path, settings_trouble, write_settings
from game.run.player.settings import settings as in_force
from game.run.saves.saving import resume
from game.run.saves.shelf import record_files
from game.run.setup import set_up
from game.ui.keymap import rebind
from game.ui.pages import Pages
from game.ui.title import Title
from tests.proofs.audit import AuditedRun
from tests.proofs.caps import Overrun, cpu_cap
from tests.proofs.dabbler import dabble
from tests.proofs.forgery import played_save, spoil
from tests.proofs.frames import assert_inert, assert_sound
from tests.proofs.greedy import AT_THE_LIMITS, CASES
from tests.proofs.mutants import Inventor, garbled, twisted
from tests.proofs.samples import MAPS
from tests.tabletop import RULESETS

SECONDS, MEGABYTES = 10, 500  # of CPU for a case, and of memory for the whole process
SECONDS_AT_THE_LIMITS = 120
RESERVED = 2500 << 20  # bytes of address space, of which the TOML library sets aside 1 GB
ROOM = "#######\n#@.g.>#\n#######\n"
_shape = cache(msgspec.inspect.type_info)


def command(*words, typed=None):
    """Whether it worked. If not, it must have said why."""
    result = CliRunner().invoke(dicebound, list(map(str, words)), typed, catch_exceptions=False)
    assert result.exit_code == 0 or result.output.strip(), "it failed, and did not say why"
    assert_inert(result.output)
    for report in Path().glob("saves/reports/*"):
        raise AssertionError(report.read_text().rpartition("\n\n")[0][-1000:])
    return result.exit_code == 0


def spoilt(content, dice, loads, dumps):
    if dice.random() < 0.7:
        with suppress(TypeError, ValueError):  # not all that can be thought can be written
            return dumps(twisted(loads(content.decode()), dice)).encode()
    return garbled(content, dice)


def spoilt_toml(content, dice):
    return spoilt(content, dice, tomllib.loads, toml_rs.dumps)


def spoilt_json(content, dice):
    return spoilt(content, dice, json.loads, json.dumps)


def played(dice, adventure, rules=None, hero=None):
    try:
        setup = set_up(adventure, rules, hero, dice.randrange(99))
    except Mistake:
        return False
    with closing(AuditedRun(setup)) as run:
        list(dabble(run, dice, 40))
    return True


def browsed(keys):
    """From the title screen."""
    pages = Pages()
    rebind(in_force())
    pages.open(Title())
    try:
        for key in keys.split():
            pages.press(key)
            assert_sound(pages.draw(80, 24), 80, 24)
    finally:
        pages.close_all()


def scenario(dice):
    small = [it for it in shipped().values() if it.is_file()] + [ROOT / "assets/template.toml"]
    content = dice.choice(dice.choice((small, *[list(shipped("demos").values())] * 5))).read_bytes()
    content = spoilt_toml(content, dice) if dice.random() < 0.4 else _meddled(content, dice)
    Path("it.toml").write_bytes(content)
    command(*dice.choice((["check", "--seeds", 1], ["preview", "--text"])), "it.toml")
    return played(dice, "it.toml", dice.choice((None, *RULESETS)))


def _meddled(content, dice):
    """Also in the stock content that the scenario names."""
    data, text = tomllib.loads(content.decode()), content.decode()
    for shelf in ("creatures", "items", "hazards", "powers", "terrain", "fixtures"):
        known = getattr(stock(), shelf)
        for name in [it for it in known if f'"{it}"' in text or it in ("goblin", "floor")][:3]:
            data.setdefault(shelf, {}).setdefault(name, {"extends": name})
    inventor = Inventor(dice, names(stock()))
    for _ in range(dice.randint(1, 3)):
        shelves = {it: data[it] for it in Catalogue.__struct_fields__ if data.get(it)}
        part, shape = dice.choice(((data, Adventure), (shelves, Catalogue)))
        inventor.meddle(part, _shape(shape))
    return toml_rs.dumps(data).encode()


def imported(dice):
    name, content = dice.choice(list(MAPS.items()))
    if name == "rexpaint" and dice.random() < 0.8:
        content = gzip.compress(garbled(gzip.decompress(content), dice))
    else:
        content = spoilt_json(content, dice)
    Path("map").write_bytes(content)
    if worked := command("import", "map", "-o", "it.toml", *["--populate", 2] * dice.randrange(2)):
        assert played(dice, "it.toml"), "what was imported does not load"
    return worked


def settings(dice):
    write_settings(Settings(veiled=["spiders"], keys={"explore": ["x", "ctrl+e"], "look": ["v"]}))
    settings_path().write_bytes(spoilt_toml(settings_path().read_bytes(), dice))
    Path("room.txt").write_text(ROOM)
    command("play", "room.txt", "--plain", typed="look\nhelp\n")
    browsed("= down right down down enter escape")
    return not settings_trouble()


def hero(dice):
    data = json.loads(msgspec.json.encode(dice.choice(list(stock().heroes.values()))))
    rules = dice.choice(list(data["figures"]))
    if meddled := dice.random() < 0.5:
        Inventor(dice, names(stock())).meddle(data, _shape(CreatureKind))
    content = toml_rs.dumps(data).encode()
    (folder := saves_folder() / "heroes").mkdir(parents=True)
    (folder / "mine.toml").write_bytes(content if meddled else spoilt_toml(content, dice))
    Path("room.txt").write_text(ROOM)
    command("list", "heroes")
    command("play", "room.txt", "--plain", "--hero", "mine", "--rules", rules, typed="sheet\n")
    return played(dice, "room.txt", rules, "mine")


def record(dice):
    Path("room.txt").write_text("@>")
    command("play", "room.txt", "--plain", "--seed", 1, typed="east\ndown\nyes\n")
    (path,) = record_files()
    path.write_bytes(spoilt_json(path.read_bytes(), dice))
    command("runs"), command("runs", "--json")
    browsed("p enter down escape")
    return command("obituary")


def save(dice):
    """One that cannot be opened must be left as it is."""
    adventure = dice.choice(("barrow", "envoy", "standoff"))
    content = played_save(adventure, dice.choice(RULESETS), dice.randrange(4))
    saves_folder().mkdir(exist_ok=True)
    (path := saves_folder() / "it.dicebound").write_bytes(content)
    spoil(path, dice)
    content = path.read_bytes()
    command("saves"), command("saves", "--json"), command("runs")
    command("replay", path, "--verify")
    browsed("s tab right end left")
    assert path.read_bytes() == content
    try:
        resume(path).close()
    except Mistake:
        assert path.read_bytes() == content
        return False
    typed = "look\nsheet\npack\nlog\n1\nactions\nfight anyway\nwait\nexplore\nwait\nrest\n"
    return command("resume", path, "--plain", typed=typed)


@cache
def _questions():
    files = sorted((ROOT / "tests/rules/cases").glob("*.jsonl"))
    return [line for it in files for line in it.read_bytes().splitlines()]


def resolve(dice):
    question = json.loads(dice.choice(_questions()))
    if (outputs := question.pop("expect", None)) and dice.random() < 0.6:
        question["odds"] = dice.choice(list(outputs))
    for name in question.get("inputs", ()):
        if dice.random() < 0.15:
            question["inputs"][name] = dice.choice((0, -1, 20, 100, 1000, 100_000, -100_000))
    line = json.dumps(question).encode()
    line = (spoilt_json(line, dice) if dice.random() < 0.6 else line).replace(b"\n", b" ")
    result = CliRunner().invoke(
        dicebound, "resolve --batch", line + b"0" * (not line.strip()), catch_exceptions=False
    )
    (answer,) = json.loads(result.output)
    return answer != "error"


def greedy(name):
    files, commands = CASES[name]()
    for path, content in files.items():
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        Path(path).write_bytes(content.encode() if isinstance(content, str) else content)
    typed = "east\n1\n" + "wait\n" * 10
    return min(command(*it.split(), typed=typed) for it in commands)


KINDS = {
    it.__name__: it for it in (greedy, scenario, imported, settings, hero, record, save, resolve)
}


def attempt(kind, case):
    """Whether it worked, rather than being refused. A case is a seed, or a greedy file's name."""
    with (
        TemporaryDirectory() as home,
        chdir(home),
        patch.dict(os.environ, DICEBOUND_HOME=home),
        cpu_cap(SECONDS_AT_THE_LIMITS if case in AT_THE_LIMITS else SECONDS),
    ):
        return KINDS[kind](case if kind == "greedy" else random.Random(case))


def batch(kind, cases):
    """Run in a process of its own, so that its memory is its own. It gives the faults."""
    resource.setrlimit(resource.RLIMIT_DATA, (RESERVED, RESERVED))
    results, faults, slowest = Counter(), Counter(), 0
    for case in cases:
        began = time.process_time()
        try:
            results["worked" if attempt(kind, case) else "refused"] += 1
        except (Exception, Overrun) as fault:
            results["faults"] += 1
            faults[where := traceback.extract_tb(fault.__traceback__)[-1][:2]] += 1
            if faults[where] == 1:
                told = "".join(traceback.format_exception(fault, limit=-4, chain=False))
                print(f"{kind} {case}: {printable(told[:2500])}")
        slowest = max(slowest, time.process_time() - began)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10
    name = cases[0] if kind == "greedy" else kind
    print(f"{name}: {dict(results)}, in at most {slowest:.1f} s of CPU and {peak} MB", flush=True)
    return faults.total() + (peak > MEGABYTES)


def main(cases=1000, first=0, *kinds):
    seeds, faults = range(int(first), int(first) + int(cases)), 0
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        for kind in kinds or KINDS:
            for some in [[it] for it in CASES] if kind == "greedy" else [seeds]:
                faults += pool.submit(batch, kind, some).result()
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
