"""Playing a walkthrough's script, and checking what it expects."""

from collections import deque
from collections.abc import Callable, Iterable

from msgspec.structs import replace

from game.authoring import transcript
from game.authoring.phrases import command_for
from game.authoring.shortcuts import to_battle, towards
from game.content.adventure import Walkthrough
from game.content.mistakes import Mistake, choose, within
from game.content.scenarios import Scenario
from game.dice.odds import percent
from game.dice.rollers import Stream
from game.engine.commands import Command, Forecast
from game.engine.words import brief, odds_text
from game.run.run import Run
from game.run.setup import as_walked
from game.run.veil import Veil
from game.run.view import View

MOST_REPEATS = 1000


class Walk:
    """A line of a script is a caption, one of the directives below, or a command."""

    def __init__(self, scenario: Scenario, walkthrough: Walkthrough) -> None:
        self._setup, self._script = as_walked(scenario, walkthrough), walkthrough.script
        self._started = False
        self._veil = Veil(self._setup.catalogue)
        self._fixed: deque[int] = deque()
        self._seeded = Stream(f"{self._setup.seed}/rules").roll
        self._loose: Callable[[int], int] = self._seeded
        self._latest = 0  # where the latest command's output begins
        self._forecasts: list[Forecast] = []
        self.printed: list[str] = []
        self.cited: set[str] = set()
        self.line = 0  # of the script, from 1: the latest that was not blank

    def play(self) -> None:
        try:
            for number, line in enumerate(self._script.split("\n"), 1):
                self.line = number if line.strip() else self.line
                with within(f"line {number}, {line.strip()!r}"):
                    self._follow(line.strip())
            self._roll("")
        finally:
            if self._started:
                self._run.close()

    def _start(self) -> None:
        """As late as can be, so that a script can fix the opening dice."""
        if not self._started:
            self._run, self._started = Run(self._setup, faces=self._face), True
            self._report()

    def _follow(self, line: str) -> None:
        word, _, rest = line.partition(" ")
        directives: dict[str, Callable[[str], None]] = {
            "roll": self._roll, "otherwise": self._otherwise, "expect": self._expect,
            "reject": self._reject, "try": self._try, "odds": self._odds, "look": self._look,
            "go": self._go, "until": self._until, "veil": self._draw_veil,
            "begin": lambda _: self._start(),
            "better": self._better, "walk": self._walk, "fight": self._fight,
        }  # fmt: skip
        if line.startswith("#"):
            self.printed.append(line)
        elif directive := directives.get(word.casefold()):
            directive(rest.strip())
        elif line:
            self._prompt(line)
            self._submit(line)

    def _face(self, sides: int) -> int:
        face = self._fixed.popleft() if self._fixed else self._loose(sides)
        if face > sides:
            raise Mistake(f"a d{sides} cannot show {face}")
        return face

    def _roll(self, faces: str) -> None:
        if self._fixed:
            raise Mistake(
                f"the dice {' '.join(map(str, self._fixed))} were fixed, and never rolled"
            )
        if not all(face.isdecimal() and len(face) < 5 and int(face) for face in faces.split()):
            raise Mistake("give the faces as whole numbers, such as `roll 6 1`")
        self._fixed.extend(map(int, faces.split()))

    def _otherwise(self, how: str) -> None:
        ways: dict[str, Callable[[int], int]] = {
            "low": lambda _: 1,
            "high": int,
            "seed": self._seeded,
        }
        self._loose = choose("way to roll", how, ways)

    def _expect(self, text: str) -> None:
        if not self._shown(text):
            raise Mistake("that did not come about")

    def _reject(self, text: str) -> None:
        if self._shown(text):
            raise Mistake("that came about")

    def _try(self, phrase: str) -> None:
        self._prompt(phrase)
        refusal = self._run.submit(command_for(self._run.view, phrase))
        if not refusal:
            raise Mistake("it should have been refused")
        self._print([refusal])

    def _odds(self, phrase: str) -> None:
        self._prompt(f"odds of: {phrase}")
        view = self._run.view
        command = command_for(view, phrase)
        if (
            command.cell is None and command in view.offer(command.verb).commands
        ) or not view.refusal(command):
            self._forecasts.append(view.forecast(command))
            self._print([f"{brief(view.seconds(command))} · {odds_text(self._forecasts[-1])}"])
        else:
            raise Mistake(view.refusal(command))

    def _better(self, name: str) -> None:
        """`better down` compares the last two odds that were asked for."""
        if len(self._forecasts) < 2:
            raise Mistake("ask for two sets of odds first")
        before, after = (it.of(name.casefold()) for it in self._forecasts[-2:])
        if after <= before:
            raise Mistake(f"{percent(after)} is no better than {percent(before)}")
        self.printed.append(f"# So {name} goes from {percent(before)} to {percent(after)}.")

    def _look(self, at: str) -> None:
        self._prompt(f"look {at}".strip())
        view = self._run.view
        figures = {it.name.casefold(): it for it in reversed(view.company)} | {"me": view.hero}
        self._print(
            transcript.sheet(view, choose("creature", at, figures))
            if at
            else transcript.surroundings(view)
        )

    def _go(self, route: str) -> None:
        """`go east 3, north`."""
        self._prompt(f"go {route}")
        for leg in route.split(","):
            way, _, tiles = leg.strip().partition(" ")
            if tiles and not (tiles.isdecimal() and len(tiles) < 4):
                raise Mistake("write it as `go east 3, north 2`")
            for _ in range(int(tiles or 1)):
                self._submit(f"step {way}")

    def _until(self, rest: str) -> None:
        """`until goblin dies: attack goblin`."""
        text, _, phrase = rest.rpartition(":")
        self._prompt(f"{phrase.strip()}, until {text!r}")
        for _ in range(MOST_REPEATS):
            self._submit(phrase)
            if self._shown(text):
                return
        raise Mistake(f"that did not come about in {MOST_REPEATS} tries")

    def _walk(self, rest: str) -> None:
        """`walk to >`."""
        self._prompt(f"walk {rest}")
        self._repeat(lambda view: towards(view, self._setup, rest.removeprefix("to").strip()))

    def _fight(self, _: str) -> None:
        self._prompt("fight")
        self._repeat(to_battle)

    def _repeat(self, next_command: Callable[[View], Command | None]) -> None:
        for _ in range(MOST_REPEATS):
            if (command := next_command(self._run.view)) is None:
                return
            self._carry_out(command)
        raise Mistake(f"that was not over in {MOST_REPEATS} commands")

    def _draw_veil(self, name: str) -> None:
        catalogue = self._setup.catalogue
        theme = choose("theme", name, {it: it for it in catalogue.themes})
        self._prompt(f"veil {name}")
        self._veil = Veil(catalogue, [*self._veil.themes, theme])
        self._run.remark(f"X-Card: {catalogue.themes[theme].name} is veiled.", "veil")
        self._report()

    def _submit(self, phrase: str) -> None:
        self._carry_out(command_for(self._run.view, phrase))

    def _carry_out(self, command: Command) -> None:
        if refusal := self._run.submit(command):
            raise Mistake(refusal)
        self._report()

    def _report(self) -> None:
        view = self._run.view
        self.cited.update(rule for line in view.news for rule in line.rules)
        self._print(
            transcript.told(replace(it, text=self._veil.retell(it.text)) for it in view.news)
        )
        self._print(transcript.asked(view.question, view.news) if view.question else ())

    def _prompt(self, text: str) -> None:
        self._start()
        self.printed.append(f"> {text}")
        self._latest = len(self.printed)

    def _print(self, lines: Iterable[str]) -> None:
        self.printed += map(self._veil.retell, lines)

    def _shown(self, text: str) -> bool:
        self._start()
        output = (line for line in self.printed[self._latest :] if not line.startswith("#"))
        return any(text.casefold() in line.casefold() for line in output)
