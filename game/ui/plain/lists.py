"""Numbered lists, from which the next line may pick."""

from collections.abc import Callable, Iterable

from game.content.mistakes import Mistake
from game.run.run import Run
from game.ui.plain.speech import headed, sentence

Reply = Iterable[str]
Choice = tuple[str, Callable[[], Reply]]


class Lists:
    def __init__(self, run: Run) -> None:
        self._run = run
        self._latest: list[Choice] = []

    def offer(self, heading: str, choices: list[Choice]) -> Reply:
        if self._run.view.question:  # whose own choices have the numbers
            return headed("Name one", (label for label, _ in choices))
        self._latest = choices
        return [heading, *(f"{at}. {sentence(it[0])}" for at, it in enumerate(choices, 1))]

    def one_of(self, choices: list[Choice]) -> Reply:
        return choices[0][1]() if len(choices) == 1 else self.offer("Which?", choices)

    def pick(self, number: int) -> Reply:
        if not self._latest:
            raise Mistake("There is no list to pick from. Type actions for one.")
        if not 1 <= number <= len(self._latest):
            raise Mistake(f"Pick a number from 1 to {len(self._latest)}.")
        return self._latest[number - 1][1]()

    def forget(self) -> None:
        self._latest = []
