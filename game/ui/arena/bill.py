"""The two sides as the player has set them so far, and the lines that show them."""

from typing import NamedTuple

from game.run.contenders import MOST_A_SIDE, Contender, Team

OPENING = (Contender("arthur"),), (Contender("goblin", 3),)


class Line(NamedTuple):
    side: int
    place: int  # one past the last, for the line that adds a fighter


class Bill:
    def __init__(self) -> None:
        self.teams: list[Team] = list(OPENING)

    @property
    def lines(self) -> list[Line]:
        return [
            Line(side, place)
            for side, team in enumerate(self.teams)
            for place in range(len(team) + 1)
        ]

    def at(self, line: Line) -> Contender | None:
        return next(iter(self.teams[line.side][line.place :]), None)

    def put(self, line: Line, one: Contender | None) -> str:
        """In place of whoever is there. Or else, why not."""
        team = self.teams[line.side]
        team = (*team[: line.place], *filter(None, [one]), *team[line.place + 1 :])
        if not team:
            return "A side needs at least one fighter."
        if sum(it.number for it in team) > MOST_A_SIDE:
            return f"A side can have at most {MOST_A_SIDE} fighters."
        self.teams[line.side] = team
        return ""
