"""How the bot answers a scene, from the labels and odds shown and from what it has tried."""

from collections import Counter
from typing import Literal, NamedTuple

from game.bots.appraisal import desirable
from game.engine.commands import Option, Stakes
from game.engine.steps import Ask
from game.run.seeing.view import View
from game.world.grid import Cell

# Curious, the bot takes no grave risk and pays only for what it wants. Pressed, it does anything.
# Hurt, it looks for healing alone.
# At the brink of a chasm it leaps only if it means to cross.
Mood = Literal["curious", "hurt", "pressed", "brink", "crossing"]
Subject = tuple[int, int | Cell | str]  # a level; and an id, a cell or a name there

TRIES = {"curious": 3, "hurt": 3, "pressed": 10, "brink": 0}  # of one test
STREAK = 4  # failed crossings, before another choice has its turn
SCRATCHED = 0.9  # of full health, above which no cure is wasted on it


class Pick(NamedTuple):
    subject: Subject
    words: str  # the scene's
    label: str


class Parting(NamedTuple):
    """How things stood when the bot found nothing more to try with a subject."""

    gains: int
    mood: Mood
    barred: str  # what its barred choices needed


class Parley:
    def __init__(self, careful: bool) -> None:
        self._careful = careful
        self._dry: set[Subject] = set()  # of healing
        self._counted: object = None
        self.gains = 0  # counts all that may have changed what a scene offers
        self._holdings: set[str] = set()
        self._tries: Counter[Pick] = Counter()
        self._leads_on: dict[Pick, int] = {}  # to another scene; with the gains when last picked
        self._partings: dict[Subject, Parting] = {}
        self._needs: set[str] = set()
        self._subject: Subject | None = None
        self._mood: Mood = "pressed"
        self._last: Pick | None = None  # in this talk

    def take_stock(self, view: View) -> None:
        """Between talks."""
        self._subject, self._last, self._mood = None, None, "pressed"
        if self._counted is view.pack and not any(it.tone in ("good", "story") for it in view.news):
            return
        self._counted = view.pack
        holdings = {view.undone, *view.slain, *(it.sort for it in view.pack)}
        self.gains += bool(holdings - self._holdings)
        self._holdings = holdings

    def start_afresh(self) -> None:
        self._tries.clear()
        self.gains += 1

    def asked_for(self, name: str) -> bool:
        return any(name in need for need in self._needs)

    def due(self, view: View, subject: Subject, mood: Mood) -> bool:
        """Whether another visit might come to something."""
        if mood == "hurt":
            return subject not in self._dry
        if (parting := self._partings.get(subject)) is None:
            return True
        if mood == "curious":
            fits = (it.kind.name in parting.barred for it in view.pack)
            return parting.gains != self.gains and any(fits)
        return (parting.gains, parting.mood) != (self.gains, mood)

    def open(self, subject: Subject, mood: Mood) -> None:
        self._subject, self._mood = subject, mood

    def answer(self, view: View, scene: Ask) -> int:
        subject = self._subject or (view.depth, scene.title)
        picks = {
            number: Pick(subject, scene.question, it.label)
            for number, it in enumerate(scene.options)
            if it.command and not it.barred
        }
        barred = [it.detail for it in scene.options if it.barred]
        self._needs.update(barred)
        if self._last and self._last.words != scene.question:
            self._leads_on[self._last] = self.gains
        fresh = [it for it in picks if self._worth_trying(view, picks[it], scene.options[it])]
        # A choice already made may be the way to a scene that now has more to offer.
        again = [it for it in picks if self._leads_on.get(picks[it], self.gains) != self.gains]
        if self._mood == "hurt":
            again = []
            self._dry.update([subject] * (not fresh))
        elif not (fresh or again or self._last):
            self._partings[subject] = Parting(self.gains, self._mood, " ".join(barred))
        if not (fresh or again) and scene.options[-1].command is None:
            return len(scene.options) - 1
        number = min(
            fresh or again or picks, key=lambda it: self._rank(picks[it], scene.options[it])
        )
        self._last = picks[number]
        self._tries[self._last] += 1
        self.gains += bool(fresh) and self._mood != "crossing"
        if self._last in self._leads_on:
            self._leads_on[self._last] = self.gains
        return number

    def _worth_trying(self, view: View, pick: Pick, option: Option) -> bool:
        if self._mood == "crossing":
            return self._last is None or not self._tries[pick]
        stakes = option.stakes
        if stakes.fatal or (self._mood in ("curious", "hurt") and not self._prudent(view, stakes)):
            return False
        tries = TRIES[self._mood] if stakes.chance is not None or stakes.gives else 1
        return self._tries[pick] < tries

    def _prudent(self, view: View, stakes: Stakes) -> bool:
        if stakes.grave or not self._careful:
            return not (stakes.grave or stakes.heals or stakes.price)
        if stakes.heals:
            return view.health.filled < SCRATCHED or view.refuge
        dear = (it for it in view.pack if it.sort in stakes.takes)
        if self._mood == "hurt" or any(
            it.in_use or it.kind.potion or it.kind.relieves or it.kind.revives for it in dear
        ):
            return False
        if stakes.joins:
            return not any(it.side == "friend" for it in view.company)
        return not stakes.price or any(desirable(view, view.ware(it)) for it in stakes.gives)

    def _rank(self, pick: Pick, option: Option) -> tuple[int, float]:
        """Sure choices first, unless they mean a fight; then the best odds; but none for ever."""
        stakes, tries = option.stakes, self._tries[pick]
        if stakes.chance is None:
            return tries + stakes.grave, -2
        return tries // STREAK, -stakes.chance


def is_scene(question: Ask) -> bool:
    """Rather than a rulebook's own question."""
    verbs = {it.command.verb for it in question.options if it.command}
    return bool(question.title) and verbs <= {"choose"}
