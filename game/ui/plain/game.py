"""A typed line, and the lines that answer it."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from game.authoring.phrases import legs, simplified, spot, verbs_in
from game.content.mistakes import Mistake
from game.engine.commands import ANSWER, Command
from game.engine.steps import Ask
from game.run import chores, fighting
from game.run.past.obituary import discreet, passages
from game.run.player.settings import settings, settings_trouble
from game.run.saves.saving import SavedRun
from game.run.seeing.sights import Figure
from game.run.seeing.view import View
from game.ui.plain import deeds, ground, looking, reports, supposing
from game.ui.plain.lists import Choice, Lists, Reply
from game.ui.plain.naming import Names
from game.ui.plain.narrator import Narrator, asked
from game.ui.plain.speech import headed, sentence, where
from game.ui.plain.veiling import Veiling
from game.ui.plain.vocabulary import Vocabulary
from game.ui.plain.words import BRIEF_HELP, HELP
from game.world.grid import DIRECTIONS, Cell, shifted

LOG_LINES = 10
FEW = 3  # choices that are worth naming in the list of actions
UNFOLDED = 10_000  # a width at which no sentence is broken
WITHOUT_LIMIT = 100  # percent


class PlainGame:
    def __init__(self, run: SavedRun) -> None:
        self._run, self._quit = run, False
        self._veiling = Veiling(run.setup.catalogue)
        self.retell = self._veiling.retell
        self._names = Names(self.retell)
        self._narrator = Narrator(run, self._names)
        self._verbs = verbs_in(run.view)
        self._lists = Lists(run)
        self._target: int | None = None
        self._typed = ""
        names = self._names
        # These are open even during a question.
        self._reading: dict[str, Callable[[str], Reply]] = {
            "look": self._look,
            "map": lambda _: ground.chart(self.view),
            "status": lambda _: reports.status(self.view),
            "danger": lambda _: reports.danger(self.view, names),
            "pack": lambda _: reports.pack(self.view),
            "sheet": self._sheet,
            "log": self._log,
            "roll": self._roll,
            "what if": lambda _: supposing.what_if(run, self._typed),
            "rule": partial(supposing.rule, run),
            "help": self._help,
            "verbs": lambda _: headed("Verbs", self._verbs),
            "veil": self._veil,
            "unveil": self._veiling.lift,
            "quit": self._leave,
        }
        self._doing: dict[str, Callable[[str], Reply]] = {
            "actions": self._actions,
            "odds": self._odds,
            "go": self._go,
            "explore": lambda _: self._tell(chores.explore(run)),
            "travel": self._travel,
            "run": self._run_along,
            "stairs": self._stairs,
            "fight": partial(self._fight, fighting.fight),
            "fight on": partial(self._fight, fighting.fight_on),
            "retreat": lambda _: self._tell(fighting.retreat(run)),
            "repeat": lambda _: self._tell(fighting.repeat(run)),
            "undo": lambda _: self._tell(run.take_back()),
            "raise": self._raise,
        }
        self._words = Vocabulary([*self._reading, *self._doing, *self._verbs])

    @property
    def view(self) -> View:
        return self._run.view

    @property
    def over(self) -> bool:
        return self._quit or self.view.ending is not None

    def opening(self) -> list[str]:
        view, rules = self.view, self._run.setup.rules
        title = f"{view.title}. You are {view.hero.name}, under the {rules} rules."
        helping = "Type help for the commands." * (not view.ending)
        troubles = settings_trouble(), self._run.trouble
        return self._voiced([f"{title} {helping}", *troubles, *self._narrator.tell()])

    def reply(self, line: str) -> list[str]:
        self._typed = line
        try:
            said = list(self._follow(simplified(line)))
        except Mistake as mistake:
            said = [sentence(str(mistake))]
        self._run.catch_up()
        return self._voiced([*said, self._run.trouble])

    def parting(self) -> list[str]:
        run = self._run
        run.catch_up()
        if run.record is None:
            return ["Saved. To carry on: dicebound resume --plain"] * (not run.file.waiting)
        told = [it for it in passages(run.record, UNFOLDED) if it.text]
        return [
            # A veil would change a command into one that does not work.
            it.text
            if it.voice == "command"
            else f"{it.label.strip()}: " * bool(it.label.strip()) + self.retell(it.text)
            for it in told
        ] + [discreet(run.trouble)] * bool(run.trouble)

    def _voiced(self, lines: Reply) -> list[str]:
        return [self.retell(it) for it in lines if it]

    def _follow(self, line: str) -> Reply:
        question = self.view.question
        if line.isascii() and line.isdecimal() and not question:
            return self._lists.pick(int(line))
        word, rest = self._words.parse(line)
        if question:
            return self._answer(question, line, word, rest)
        if heed := self._reading.get(word) or self._doing.get(word):
            return heed(rest)
        if word:
            return self._offer(deeds.meant(self.view, self._names, self._verbs[word], rest))
        if legs(line):
            return self._go(line)
        raise self._words.unknown(line)

    def _answer(self, question: Ask, line: str, word: str, rest: str) -> Reply:
        options, words = question.options, line.removeprefix("choose ").removeprefix("answer ")
        keys = {str(number + 1): number for number in range(len(options))}
        if not question.title:
            keys |= {"yes": 0, "y": 0, "no": len(options) - 1, "n": len(options) - 1}
        elif options[-1].command is None:
            keys |= dict.fromkeys(("leave", "no"), len(options) - 1)
        named = [(it.label, number) for number, it in enumerate(options)]
        found = [keys[words]] if words in keys else self._names.matching(words, named)
        # A bare `look` or `quit` must never be taken for a choice.
        plainly = line in self._reading or (len(line) == 1 and line not in keys)
        if word in self._reading and (plainly or not found):
            return self._reading[word](rest)
        if len(found) == 1 and any(map(str.isalnum, words)):
            return self._tell(self._run.submit(Command(ANSWER, choice=str(found[0]))))
        return ["Answer first, with a number or the words of one choice.", *asked(question)]

    def _tell(self, reason: str) -> Reply:
        self._lists.forget()
        return self._narrator.tell(reason) or ["Nothing new."]

    def _submit(self, command: Command) -> Reply:
        view = self.view
        if deeds.unaimed(view, command):
            if command not in view.offer(command.verb).commands:
                raise Mistake(view.offer(command.verb).why_not or "You cannot do that now.")
            words = deeds.phrase(view, self._names, command)
            aims = [self._choice(it) for it in deeds.aims(view, command)]
            return self._lists.offer(f"At what? For a spot, type: {words} at 3 east 1 north.", aims)
        return self._tell(self._run.submit(command))

    def _choice(self, command: Command) -> Choice:
        return deeds.weighed(self.view, self._names, command), partial(self._submit, command)

    def _offer(self, commands: list[Command]) -> Reply:
        if commands[0].verb == "use":
            commands = [it for it in commands if it in self.view.usable] or commands
        if len(commands) == 1:
            return self._submit(commands[0])
        return self._lists.offer("Which?", [self._choice(it) for it in commands])

    def _actions(self, rest: str) -> Reply:
        view, choices = self.view, list[Choice]()
        offers = [it for it in view.offers() if it.verb != "step"]
        for offer in sorted(offers, key=lambda it: it.purpose not in ("attack", "ready")):
            word = simplified(offer.verb)
            if len(offer.commands) == 1:
                choices.append(self._choice(offer.commands[0]))
            elif offer.commands and offer.params == ("target",):
                foe = self._foe()
                at_foe = (it for it in offer.commands if foe and it.target == foe.id)
                choices.append(self._choice(next(at_foe, offer.commands[0])))
            elif offer.commands:
                named = [deeds.called(view, self._names, it) for it in offer.commands]
                few = " or ".join(named) if len(named) <= FEW else f"({len(named)} choices)"
                label = f"{word} {few}: {offer.cost}"
                choices.append((label, partial(self._follow, word)))
        barred = [f"{sentence(simplified(it.verb))} {it.why_not}" for it in offers if it.why_not]
        more = f"Type actions all for why {len(barred)} more are not open."
        return [*self._lists.offer("", choices), *(["Not now:", *barred] if rest else [more])]

    def _odds(self, rest: str) -> Reply:
        view, (word, words) = self.view, self._words.parse(rest)
        if not rest:
            return reports.danger(view, self._names)
        if word not in self._verbs:
            raise Mistake("Odds needs one of the verbs that actions lists: odds attack goblin.")
        found = deeds.meant(view, self._names, self._verbs[word], words)
        return [deeds.weighed(view, self._names, it) for it in found]

    def _go(self, rest: str) -> Reply:
        if not (route := legs(rest)):
            return self._travel(rest)
        for way in (way for way, tiles in route for _ in range(tiles)):
            ahead = shifted(self.view.here, way)
            if warning := chores.warning(self.view, way, settings().danger):
                return self._tell(f"{warning} To go on, type step {DIRECTIONS[way]}.")
            reason = chores.step(self._run, ahead)
            if reason is not None or self.view.here != ahead:
                return self._tell(reason or "")
        return self._tell("")

    def _travel(self, rest: str) -> Reply:
        view = self.view
        if cell := spot(view.here, rest):
            if ground.remembered(view, cell) is None:
                raise Mistake("You have not seen that spot.")
            return self._travel_to(cell)
        known: list[tuple[str, Choice]] = [
            (name, (f"{name}, {where(view.here, it)}", partial(self._travel_to, it)))
            for name, it in chores.landmarks(self._run)
        ]
        if not known:
            raise Mistake("You remember nowhere to travel to. Try explore.")
        if rest and (found := self._names.matching(rest, known)):
            return self._lists.one_of(found)
        heading = f"You remember no {rest}. " * bool(rest) + "Where to?"
        return self._lists.offer(heading, [it for _, it in known])

    def _travel_to(self, cell: Cell) -> Reply:
        return self._tell(chores.travel(self._run, cell))

    def _run_along(self, rest: str) -> Reply:
        if len(route := legs(rest)) != 1:
            raise Mistake("Run needs one direction, such as run east. To get away, type retreat.")
        return self._tell(chores.run_along(self._run, route[0][0]))

    def _stairs(self, rest: str) -> Reply:
        ways = {"": 1, "onward": 1, "on": 1, "down": 1, "back": -1, "up": -1}
        if rest not in ways:
            raise Mistake("Type stairs, or stairs back.")
        return self._tell(chores.take_stairs(self._run, ways[rest]))

    def _foe(self) -> Figure | None:
        """The one that the player last named, or else the best to attack."""
        view = self.view
        return next((it for it in view.foes if it.id == self._target), fighting.best_target(view))

    def _fight(self, chore: Callable[[SavedRun, Figure | None, int], str], rest: str) -> Reply:
        view, words = self.view, rest.removesuffix("anyway").strip()
        limit = WITHOUT_LIMIT if words != rest else settings().danger

        def fight(foe: Figure | None) -> Reply:
            reason = chore(self._run, foe, limit)
            if reason and fighting.in_danger(self.view, limit):
                reason = "You are in danger. Type fight anyway, retreat, or actions."
            return self._tell(reason)

        def single_out(foe: Figure) -> Reply:
            self._target = foe.id
            return fight(foe)

        if not (words and view.foes):
            return fight(self._foe())
        foes: list[tuple[str, Choice]] = [
            (self._names.of(it), (looking.placed(view, self._names, it), partial(single_out, it)))
            for it in view.foes
        ]
        if found := self._names.matching(words, foes):
            return self._lists.one_of(found)
        return self._lists.offer(f"You see no {words}. Fight which?", [it for _, it in foes])

    def _raise(self, rest: str) -> Reply:
        offer = self.view.offer("raise")
        if not offer.commands:
            raise Mistake(offer.why_not)
        if rest == "for me":
            while any(not self._run.submit(it) for it in self.view.advice):
                pass
            return self._tell("")
        groups: dict[str, list[Choice]] = {}
        named: list[tuple[str, Choice]] = []
        for it, label, command in reports.purchases(self._run, offer):
            choice = label, partial(self._submit, command)
            groups.setdefault(it.group, []).append(choice)
            named.append((it.label, choice))
        if rest and (found := self._names.matching(rest, named)):
            return self._lists.one_of(found)
        if rest:
            return self._offer(deeds.meant(self.view, self._names, "raise", rest))
        choices: list[Choice] = [("spend them all for me", partial(self._raise, "for me"))]
        choices += [(name, partial(self._lists.offer, "", its)) for name, its in groups.items()]
        return self._lists.offer(reports.points(self._run), choices)

    def _look(self, rest: str) -> Reply:
        view = self.view
        if rest:
            return self._lists.one_of([*looking.at(view, self._names, rest)])
        return [
            *looking.around(view, self._names),
            *(asked(view.question) if view.question else ()),
        ]

    def _sheet(self, rest: str) -> Reply:
        view, names = self.view, self._names
        if rest in ("", "me"):
            return reports.sheet(view, view.hero)
        sheets: list[tuple[str, Choice]] = [
            (names.of(it), (names.of(it), partial(reports.sheet, view, it)))
            for it in (view.hero, *view.company)
        ]
        return self._lists.one_of(names.matching(rest, sheets) or [it for _, it in sheets])

    def _log(self, rest: str) -> Reply:
        lines = (it.text for it in reversed(self._run.log) if it.tone != "quiet")
        return list(islice(lines, _count(rest, LOG_LINES)))[::-1]

    def _roll(self, rest: str) -> Reply:
        rolled = [it for it in self._narrator.lines if it.rolls]
        if rest or not rolled:
            rolled = [it for it in self._run.log if it.rolls][-_count(rest, 1) :]
        return list(reports.workings(rolled)) or ["No die has been rolled yet."]

    def _help(self, rest: str) -> Reply:
        for topic, lines in HELP.items():
            if rest and topic.startswith(rest):
                return lines
        about = [it for lines in HELP.values() for it in lines if rest and rest in it.casefold()]
        if rest in self._verbs:
            offer = self.view.offer(self._verbs[rest])
            return [f"{sentence(f'{rest}: {offer.label}')} {offer.why_not}", *about]
        return about or BRIEF_HELP

    def _veil(self, rest: str) -> Reply:
        lately = [*self._log(""), *looking.around(self.view, self._names)]
        return self._veiling.draw(rest, "\n".join(lately))

    def _leave(self, _: str) -> Reply:
        self._quit = True
        return ()


def _count(words: str, usual: int) -> int:
    if words and not (words.isascii() and words.isdecimal() and len(words) < 6 and int(words)):
        raise Mistake("Give a number of lines, such as 20.")
    return int(words or usual)
