"""Playing a walkthrough's script, and checking what it expects."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator

from msgspec.structs import replace

from game.authoring import transcript
from game.authoring.narration import Narration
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
from game.run.seeing.veil import Veil
from game.run.seeing.view import View
from game.run.setup import as_walked

MOST_REPEATS = 1000
WATCHED_REPEATS = 4  # of one command; then a viewer sees only the last

Beats = Iterator[None]


class Walk:
    """A line of a script is a caption, one of the directives below, or a command."""

    def __init__(self, scenario: Scenario, walkthrough: Walkthrough) -> None:
        self._setup, self._script = as_walked(scenario, walkthrough), walkthrough.script
        self._started = False
        self._veil = Veil(self._setup.catalogue)
        self._fixed: deque[int] = deque()
        self._ways: dict[str, Callable[[int], int]] = {
            "low": lambda _: 1,
            "high": int,
            "seed": Stream(f"{self._setup.seed}/rules").roll,
        }
        self._loose = "seed"
        self._doing = ""
        self._latest = 0  # where the latest command's output begins
        self._forecasts: list[Forecast] = []
        self.narration = Narration(walkthrough.title)
        self.printed: list[str] = []
        self.cited: set[str] = set()
        self.line = 0  # of the script, from 1: the latest that was not blank

    def play(self) -> None:
        try:
            for _ in self.beats():
                pass
        finally:
            self.close()

    def beats(self) -> Beats:
        """Play the script, stopping after each beat of its narration."""
        for number, line in enumerate(self._script.split("\n"), 1):
            self.line = number if line.strip() else self.line
            with within(f"line {number}, {line.strip()!r}"):
                yield from self._follow(line.strip())
        self._roll("")

    def close(self) -> None:
        if self._started:
            self.run.close()

    def _start(self) -> Beats:
        """As late as can be, so that a script can fix the opening dice."""
        if not self._started:
            self.run, self._started = Run(self._setup, faces=self._face), True
            self._report()
            self.narration.pause()
            yield

    def _follow(self, line: str) -> Beats:
        word, _, rest = line.partition(" ")
        settings: dict[str, Callable[[str], None]] = {
            "roll": self._roll, "otherwise": self._otherwise, "spotlight": self.narration.spotlight,
        }  # fmt: skip
        directives: dict[str, Callable[[str], Beats | None]] = {
            "expect": self._expect, "reject": self._reject, "better": self._better,
            "try": self._try, "odds": self._odds, "look": self._look, "veil": self._draw_veil,
            "go": self._go, "until": self._until, "walk": self._walk, "fight": self._fight,
            "begin": lambda _: None,
        }  # fmt: skip
        if line.startswith("#"):
            self.printed.append(line)
            if self.narration.caption(line.lstrip("# ")):
                self.narration.pause()
                yield
        elif setting := settings.get(word.casefold()):
            setting(rest.strip())
        elif line:
            yield from self._start()
            directive = directives.get(word.casefold())
            yield from (directive(rest.strip()) if directive else self._command(line)) or ()

    def _face(self, sides: int) -> int:
        if not self._fixed:
            if self._loose != "seed":
                self.narration.loaded(self._loose)
            return self._ways[self._loose](sides)
        if (face := self._fixed.popleft()) > sides:
            raise Mistake(f"a d{sides} cannot show {face}")
        self.narration.fixed(face)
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
        self._loose = choose("way to roll", how, {it: it for it in self._ways})

    def _expect(self, text: str) -> None:
        if not (line := self._shown(text)):
            raise Mistake("that did not come about")
        self.narration.notice(line, text)

    def _reject(self, text: str) -> None:
        if self._shown(text):
            raise Mistake("that came about")

    def _try(self, phrase: str) -> Beats:
        self._prompt(phrase)
        refusal = self.run.submit(command_for(self.run.view, phrase))
        if not refusal:
            raise Mistake("it should have been refused")
        self._remark(phrase, refusal)
        yield

    def _odds(self, phrase: str) -> Beats:
        self._prompt(f"odds of: {phrase}")
        view = self.run.view
        command = command_for(view, phrase)
        if (
            command.cell is None and command in view.offer(command.verb).commands
        ) or not view.refusal(command):
            self._forecasts.append(view.forecast(command))
            parts = brief(view.seconds(command)), odds_text(self._forecasts[-1])
            self._remark(phrase, " · ".join(filter(None, parts)))
            yield
        else:
            raise Mistake(view.refusal(command))

    def _better(self, name: str) -> None:
        """`better down` compares the last two odds that were asked for."""
        if len(self._forecasts) < 2:
            raise Mistake("ask for two sets of odds first")
        before, after = (it.of(name.casefold()) for it in self._forecasts[-2:])
        if after <= before:
            raise Mistake(f"{percent(after)} is no better than {percent(before)}")
        moral = f"So {name} goes from {percent(before)} to {percent(after)}."
        self.printed.append(f"# {moral}")
        self.narration.notice(moral)

    def _look(self, at: str) -> Beats:
        self._prompt(f"look {at}".strip())
        view = self.run.view
        figures = {it.name.casefold(): it for it in reversed(view.company)} | {"me": view.hero}
        self._print(
            transcript.sheet(view, choose("creature", at, figures))
            if at
            else transcript.surroundings(view)
        )
        self.narration.deed(self._doing, news=True)
        yield

    def _go(self, route: str) -> Beats:
        """`go east 3, north`."""
        self._prompt(f"go {route}")
        for leg in route.split(","):
            way, _, tiles = leg.strip().partition(" ")
            if tiles and not (tiles.isdecimal() and len(tiles) < 4):
                raise Mistake("write it as `go east 3, north 2`")
            for _ in range(int(tiles or 1)):
                self._submit(f"step {way}")
                self._beat()
                yield

    def _until(self, rest: str) -> Beats:
        """`until goblin dies: attack goblin`."""
        text, _, phrase = rest.rpartition(":")
        self._prompt(f"{phrase.strip()}, until {text!r}")
        for count in range(1, MOST_REPEATS + 1):
            self._submit(phrase)
            self._doing = phrase.strip() + f" x{count}" * (count > 1)
            if line := self._shown(text):
                self._beat()
                self.narration.notice(line, text)
                yield
                return
            if count <= WATCHED_REPEATS:
                self._beat()
                yield
        raise Mistake(f"that did not come about in {MOST_REPEATS} tries")

    def _walk(self, rest: str) -> Beats:
        """`walk to >`."""
        self._prompt(f"walk {rest}")
        return self._repeat(
            lambda view: towards(view, self._setup, rest.removeprefix("to").strip())
        )

    def _fight(self, _: str) -> Beats:
        self._prompt("fight")
        return self._repeat(to_battle)

    def _repeat(self, next_command: Callable[[View], Command | None]) -> Beats:
        for _ in range(MOST_REPEATS):
            if (command := next_command(self.run.view)) is None:
                return
            self._carry_out(command)
            self._beat()
            yield
        raise Mistake(f"that was not over in {MOST_REPEATS} commands")

    def _draw_veil(self, name: str) -> Beats:
        catalogue = self._setup.catalogue
        theme = choose("theme", name, {it: it for it in catalogue.themes})
        self._prompt(f"veil {name}")
        self._veil = Veil(catalogue, [*self._veil.themes, theme])
        self.run.remark(f"X-Card: {catalogue.themes[theme].name} is veiled.", "veil")
        self.narration.veil(theme)
        self._report()
        self._beat()
        yield

    def _command(self, phrase: str) -> Beats:
        self._prompt(phrase)
        self._submit(phrase)
        self._beat()
        yield

    def _beat(self) -> None:
        self.narration.deed(self._doing, any(it.tone != "quiet" for it in self.run.news))

    def _remark(self, phrase: str, text: str) -> None:
        self._print([text])
        self.narration.deed(self._doing, news=True, notes=[f"{phrase}: {self.printed[-1]}"])

    def _submit(self, phrase: str) -> None:
        self._carry_out(command_for(self.run.view, phrase))

    def _carry_out(self, command: Command) -> None:
        if refusal := self.run.submit(command):
            raise Mistake(refusal)
        self._report()

    def _report(self) -> None:
        view = self.run.view
        self.cited.update(rule for line in view.news for rule in line.rules)
        self._print(
            transcript.told(replace(it, text=self._veil.retell(it.text)) for it in view.news)
        )
        self._print(transcript.asked(view.question, view.news) if view.question else ())

    def _prompt(self, text: str) -> None:
        self._doing = text
        self.printed.append(f"> {text}")
        self._latest = len(self.printed)

    def _print(self, lines: Iterable[str]) -> None:
        self.printed += map(self._veil.retell, lines)

    def _shown(self, text: str) -> str:
        """The first line of the latest output that has those words, if any."""
        output = (line for line in self.printed[self._latest :] if not line.startswith("#"))
        return next((line for line in output if text.casefold() in line.casefold()), "")
