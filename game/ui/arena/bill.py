"""The two sides as the player has set them so far, and the lines that show them."""

from typing import NamedTuple

from game.run.arena.contenders import Contender, Team, checked

OPENING = (Contender("arthur"),), (Contender("goblin", 3),)


class Line(NamedTuple):
    side: int
    place: int  # one past the last, for the line that adds a fighter


class Bill(NamedTuple):
    teams: tuple[Team, ...] = OPENING

    @property
    def lines(self) -> list[Line]:
        return [
            Line(side, place)
            for side, team in enumerate(self.teams)
            for place in range(len(team) + 1)
        ]

    def at(self, line: Line) -> Contender | None:
        return next(iter(self.teams[line.side][line.place :]), None)

    def put(self, line: Line, one: Contender | None) -> "Bill":
        """In place of whoever is there."""
        team = self.teams[line.side]
        team = checked((*team[: line.place], *filter(None, [one]), *team[line.place + 1 :]))
        return Bill((*self.teams[: line.side], team, *self.teams[line.side + 1 :]))
