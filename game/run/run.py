"""One game in progress: a command goes in, and steps are applied until the player is needed."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping

import msgspec

from game.ai.minds import decide
from game.content.rulebook import citations
from game.dice.rollers import Stream
from game.engine import sight, steps, verbs
from game.engine.commands import ANSWER, Command
from game.engine.spawning import create_hero
from game.engine.state import HERO, Busy, Paused, State
from game.engine.steps import Ask, NextTurn, Perform, Perish, Step, Strike, Travel
from game.engine.table import Table
from game.engine.verb import vet
from game.engine.words import Line
from game.run.footsteps import TAKE_BACK, Footfall, retrace
from game.run.progress import Progress, read_state
from game.run.rulebooks import RULEBOOKS
from game.run.seeing.flashes import FLASHING, Flash, flash
from game.run.seeing.view import View
from game.run.setup import Setup
from game.systems.lineup import Lineup
from game.world import components
from game.world.world import Key, World, as_stored, list_decoder

STACK: Key = (-1, "stack")
FOOTSTEPS: Key = (-1, "footsteps")
LAST_SHOT: Key = (-1, "last shot")
MOST_FLASHES = 20
DEEPEST = 2000  # steps waiting at once; past it, some rule is feeding itself
LONGEST = 300_000  # steps for one command; past it, play will never come back to the hero
LOG_LINES = 2000  # kept for the log screen; a save holds them all


class Run:
    def __init__(
        self,
        setup: Setup,
        rows: Mapping[Key, bytes] | None = None,
        log: Iterable[Line] = (),
        faces: Callable[[int], int] | None = None,
    ) -> None:
        """Start a run, or with `rows`, take one up. Only a walkthrough gives `faces`."""
        self.setup = setup
        rules = RULEBOOKS[setup.rules].ruleset()
        self._steps = list_decoder((*steps.SHARED, rules.harm, *rules.steps))
        if rows:
            state = read_state(rows)
            self._stack: list[Step] = self._steps.decode(rows[STACK])
        else:
            state = State(
                Stream(f"{setup.seed}/rules"), Stream(f"{setup.seed}/fortune"), setup.depth
            )
            self._stack = [Travel(HERO, setup.depth, setup.cell)]
        parts: tuple[type[components.Component], ...] = (
            *components.SHARED,
            Busy,
            Paused,
            *rules.components,
        )
        world = World(
            setup.adventure.levels,
            setup.lay_out,
            setup.catalogue.terrain,
            parts,
            rows or {},
            state.depth,
        )
        known = {verb.id: verb for verb in (*verbs.SHARED, *rules.verbs)}
        self.table = Table(
            setup.adventure, setup.catalogue, rules, known, citations(setup.rules), world, state
        )
        self.table.dice.faces = faces or state.dice.roll
        self.log = deque(log, LOG_LINES)
        self.logged = 0  # lines, since the run was opened
        self.news: list[Line] = []  # what the latest command added to the log
        self.flashes: deque[Flash] = deque(maxlen=MOST_FLASHES)
        shot = (rows or {}).get(LAST_SHOT, b"null")  # or throw, or casting
        self.last_shot: Command | None = msgspec.json.decode(shot, type=Command | None)
        self._progress = Progress(state)
        self._footsteps = msgspec.json.decode((rows or {}).get(FOOTSTEPS, b"[]"), type=list[str])
        self._systems = Lineup(self.table)
        if rows:
            sight.look(self.table)
        else:
            self._open()
            self._advance()

    @property
    def view(self) -> View:
        """What the player can see. It is good until the next command."""
        self.table.world.switch_to()
        return View(self.table, self._question(), self.news)

    def submit(self, command: Command) -> str:
        """Carry out a command, or say why not and change nothing."""
        self.table.world.switch_to()
        if self.table.state.ending:
            return "The run is over."
        question = self._question()
        if command.verb == TAKE_BACK:
            return self._retrace()
        if refusal := self._answer(question, command) if question else self._begin(command):
            return refusal
        stepping = command.verb == "step" and self.table.state.round
        footfall = Footfall(self.table) if stepping else None
        self.table.state.commands += 1
        self._advance()
        if footfall and not self._question() and footfall.revocable():
            self._footsteps.append(footfall.before)
        else:
            self._footsteps.clear()
        return ""

    @property
    def can_take_back(self) -> bool:
        return bool(self._footsteps)

    def take_back(self) -> str:
        return self.submit(Command(TAKE_BACK))

    def _retrace(self) -> str:
        if not self._footsteps:
            return (
                "Only this turn's steps can be taken back, until a die is rolled or more is seen."
            )
        retrace(self.table, self._footsteps.pop())
        self.table.state.commands += 1
        self._take_news()
        return ""

    def remark(self, text: str, topic: str) -> None:
        """Put something in the log that is no part of the game."""
        self.table.cite(topic)
        self.table.say(text)
        self._take_news()

    def take_changes(self) -> dict[Key, bytes | None]:
        """The rows to store since the last call; None for those that are gone."""
        self.table.world.switch_to()
        progress = {FOOTSTEPS: self._footsteps, LAST_SHOT: self.last_shot}
        rows = self.table.world.take_changes() | self._progress.take_changes()
        rows[STACK] = as_stored(self._stack, self._steps)
        return rows | {key: msgspec.json.encode(value) for key, value in progress.items()}

    def close(self) -> None:
        self.table.world.close()

    def _open(self) -> None:
        name, rules = self.setup.hero, self.setup.rules
        create_hero(self.table, name, self.setup.catalogue.heroes[name].figures.get(rules, {}))

    def _begin(self, command: Command) -> str:
        command, refusal = vet(self.table, HERO, command)
        if not refusal:
            self._stack.append(Perform(HERO, command))
            if self.table.verbs[command.verb].purpose == "attack" and command.verb != "attack":
                self.last_shot = command
        return refusal

    def _answer(self, question: Ask, command: Command) -> str:
        options = {str(number): option for number, option in enumerate(question.options)}
        if command.verb != ANSWER or command.choice not in options:
            return "Answer the question first."
        if options[command.choice].barred:
            return f"Not yet: {options[command.choice].detail}."
        self._stack.pop()
        if chosen := options[command.choice].command:
            self._stack.append(Perform(HERO, chosen))
        return ""

    def _question(self) -> Ask | None:
        top = self._stack[-1] if self._stack and not self.table.state.ending else None
        return top if isinstance(top, Ask) else None

    def _advance(self) -> None:
        table, stack = self.table, self._stack
        process, react, queued = self._systems.process, table.rules.react, table.queued
        taken = 0
        while not table.state.ending and (step := self._next_step()):
            taken += 1
            table.actors = (step.who, step.target) if type(step) is Strike else (step.who,)
            if type(step) in FLASHING and (seen := flash(table, step)):
                self.flashes.append(seen)
            process(step)
            if react and step.who in table.world:
                react(table, step)
            if type(step) is Perish:  # a death may be undone, and all that was to follow with it
                stack[:] = [it for it in stack if not steps.befalls(it, HERO)]
            while queued:
                stack.append(queued.pop())
            if len(stack) > DEEPEST or taken > LONGEST:
                raise RecursionError(f"{taken} steps done, {len(stack)} waiting, and now {step}")
        table.actors = (HERO,)
        table.say("")
        self._take_news()

    def _take_news(self) -> None:
        self.news, self.table.lines = self.table.lines, []
        self.log += self.news
        self.logged += len(self.news)

    def _next_step(self) -> Step | None:
        """None when it is the player's move."""
        table, stack = self.table, self._stack
        while stack and stack[-1].who not in table.world:
            stack.pop()
        if stack:
            return None if isinstance(stack[-1], Ask) else stack.pop()
        return self._next_move()

    def _next_move(self) -> Step | None:
        table, who = self.table, self.table.state.turn
        if who is None or who not in table.world:
            return NextTurn(HERO)
        return None if who == HERO else Perform(who, decide(table, who))
