"""A line being typed at the bench: an input's value, or the faces of real dice."""

from collections.abc import Sequence
from contextlib import suppress

from game.content.mistakes import Mistake
from game.run.lab.experiment import Experiment
from game.run.lab.inputs import Input, read_faces
from game.ui.ink import Row
from game.ui.palette import BACK
from game.ui.play.seeking import field, typed

LONGEST = 120  # characters


class Entry:
    def __init__(self, experiment: Experiment, one: Input | None, text: str = "") -> None:
        """With no input, it is for dice."""
        self._experiment, self.input, self._text = experiment, one, text

    @property
    def faces(self) -> Sequence[int]:
        with suppress(Mistake):
            return read_faces(self._text)
        return ()

    def press(self, key: str) -> bool:
        """Whether it is over. What is refused stays, to be put right."""
        if key == "enter" and self.input is None:
            return self._take_faces()
        if key == "enter" and self.input and self._text:
            self._experiment.change(self.input.name, self._text)
        self._text = typed(self._text, key, LONGEST)
        return key in ("enter", "escape")

    def draw(self, width: int, prompt: str = "") -> Row:
        return field(self._text[5 - width :], prompt, BACK)

    def _take_faces(self) -> bool:
        faces = read_faces(self._text)
        if faces and (thrown := self._experiment.throw(faces)).trouble:
            if thrown.refused:
                raise Mistake(thrown.trouble)
            self._text = f"{self._text.rstrip()} "  # ready for the next die
            return False
        self._experiment.faces = faces
        return True
