"""Every kind of page and every command, on an adventure and a hero with hostile names.

`python -m tests.benchmarks.hostile_text` tries each name under each rulebook, at three sizes.
"""

import os
import sys
from collections import Counter
from contextlib import ExitStack, chdir
from importlib import import_module
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from click.testing import CliRunner

from game.cli.main import COMMANDS, MODULES
from game.cli.main import main as dicebound
from game.run.player.home import saves_folder
from game.ui.app import Dicebound
from game.ui.lens import lens
from tests.proofs.frames import assert_inert, assert_sound
from tests.proofs.hostile import NAMES, SIGN, install, prose
from tests.tabletop import RULESETS

CLI = [import_module(f"game.cli.{MODULES.get(it, it)}") for it in ("terminal", *COMMANDS)]
PLAY = "play IT --rules RULES --seed 0 --hero"
# Each is a command, and the keys to press on the pages that it opens.
WALKS = (
    (f"{PLAY} hild", "c escape i escape x tab escape a escape _ escape M escape V G escape"),
    (f"{PLAY} hild", "? escape : d r escape v h escape z a escape escape t a escape X escape"),
    (f"{PLAY} hild", "l a enter escape m ? escape escape = up enter escape up enter enter escape"),
    (f"{PLAY} arthur", "p escape Q s"),
    (f"{PLAY} arthur", "h a m ? up ? up ?"),
    (f"{PLAY} arthur", "n l l l l tab tab tab m #"),
    (f"{PLAY} arthur", "j > enter pagedown escape p enter"),
    ("", "n left down down left right right escape n down down left enter [ / x ] 界 enter"),
    ("", "r [ / x ] escape escape"),
    ("preview IT", "l j j tab"),
    ("demo IT --watch", "right right m escape c"),
    ("replay SAVE", "right end"),
    ("arena --scenario IT --runs 1", "s s escape enter . . / enter s s escape g escape w right c"),
    ("lab", "enter [ / x ]"),
)
TYPED = (
    "look\nlook 1 east\nstatus\npack\nsheet\nactions all\nmap\ntravel\ndanger\nveil\nNAME\n"
    "look NAME\nwest\n1\nsouth\nlog\nroll\nstairs\nstairs\nyes\n"
)
PRINTED = (
    f"{PLAY} hild --plain",
    "play IT --plain --hero MINE",
    *(f"{it}{json}" for it in ("runs", "saves", "check IT") for json in ("", " --json")),
    *("obituary", "list scenarios", "list heroes", "preview IT --text", "demo IT --text"),
    *("replay SAVE --verify", "resume --plain", "schema"),
    "simulate IT --runs 1 --rules RULES --hero hild",
    "sheet hild goblin --scenario IT --rules RULES",
    "arena hild goblin --scenario IT --runs 1 --rules RULES",
    "arena hild goblin --scenario IT --watch --rules RULES",
)
# Each is tried with a name, and with 10,000 characters.
MISTAKEN = (
    *("NAME", "play --NAME", "play NAME --plain", "play IT --plain --seed NAME", "runs NAME"),
    *(f"play IT --plain --{it} NAME" for it in ("hero", "rules", "difficulty")),
    *(f"{it} NAME" for it in ("check", "preview", "demo", "simulate", "new", "new --mine", "list")),
    *(f"{it} NAME" for it in ("resume --plain", "replay --verify", "reproduce", "obituary")),
    *(f"{it} NAME" for it in ("rules", "lab", "sheet", "arena hild", "resolve", "resolve RULES")),
    *("import NAME -o out.toml", "import IT -o NAME", "resolve aptitude task aptitude=NAME"),
)


class Tour:
    """In the current folder, which must be empty."""

    def __init__(self, name, rules, sizes):
        self.name, self.sizes = name, sizes
        path, hero = install(name)
        self.words = {"IT": str(path), "MINE": hero, "RULES": rules}
        self.pages, self.showing = Counter(), set()  # the kinds drawn; those that showed the name

    def walk(self, command, keys):
        frames = []

        def run(app):
            for key in (None, *keys.split()):
                if key:
                    app.pages.press(key)
                if app.pages.stack:
                    page = app.pages.stack[-1]
                    page.tick()
                    frames.extend((page, app.pages.draw(*it), it) for it in self.sizes)

        with ExitStack() as patches:
            patches.enter_context(patch.object(Dicebound, "run", run))
            for module in (it for it in CLI if hasattr(it, "has_terminal")):
                patches.enter_context(patch.object(module, "has_terminal", lambda: True))
            said = self.say(command)
        assert frames, said
        for page, rows, size in frames:
            self.pages[kind := type(page).__name__] += 1
            assert assert_sound(list(map(lens("full", True), rows)), *size).isascii()
            if SIGN in assert_sound(rows, *size):
                self.showing.add(kind)

    def say(self, command, name=""):
        """What it printed. No argument can hold a null."""
        name = (name or self.name).replace("\0", "")
        save = max(saves_folder().glob("*.dicebound"), key=os.path.getmtime, default="")
        words = self.words | {"SAVE": str(save)}
        line = [words.get(it) or it.replace("NAME", name) for it in command.split()]
        typed = TYPED.replace("NAME", name)
        # With `color`, click leaves escapes in, as it does for a terminal.
        result = CliRunner().invoke(dicebound, line, typed, catch_exceptions=False, color=True)
        assert not list(saves_folder().glob("reports/*")), result.output
        assert_inert(result.output_bytes.decode())
        return result

    def go(self):
        for command, keys in WALKS:
            self.walk(command, keys)
        for command in PRINTED:
            result = self.say(command)
            assert result.exit_code == 0, f"{command}: {result.output}"
        for command, name in product(MISTAKEN, (self.name, prose(self.name))):
            assert self.say(command, name).output, command


def tour(name, rules, sizes):
    """Also checks that every file that the game made is where it belongs, with a tame name."""
    with TemporaryDirectory() as top:
        (home := Path(top, "a/b/c/home")).mkdir(parents=True)
        with chdir(home), patch.dict(os.environ, DICEBOUND_HOME=str(home)):
            done = Tour(name, rules, sizes)
            given = set(Path(top).rglob("*"))
            done.go()
        for path in set(Path(top).rglob("*")) - given:
            assert path.is_relative_to(home), path
            assert path.suffix == ".toml" or (path.name.isascii() and path.name.isprintable())
            assert_inert(path.read_text("utf-8") if path.suffix in (".md", ".txt") else "")
    return done


def main():
    pages = Counter()
    for (label, name), rules in product(NAMES.items(), RULESETS):
        print(f"{label}, under {rules}", flush=True)
        pages += tour(name, rules, ((60, 20), (81, 24), (120, 40))).pages
    print(f"{pages.total():,} frames of {len(pages)} kinds of page")
    runs = len(NAMES) * len(RULESETS) * (len(PRINTED) + 2 * len(MISTAKEN))
    print(f"{runs:,} commands that print")


if __name__ == "__main__":
    sys.exit(main())
