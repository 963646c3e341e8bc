"""One bout of a series, to be watched."""

from game.bots.arena.series import bout
from game.run.arena.bout import LONGEST, Bout, How
from game.run.arena.card import SIDES, Card
from game.run.showing import Beat, Show

PACE, PAUSE = 0.15, 1.0  # seconds: for a step, and for anything that is told
ENDS: dict[How, str] = {
    "felled": "{winner} wins: the other side has fallen.",
    "routed": "{winner} wins: the other side has run.",
    "surrendered": "{winner} wins: the other side has surrendered.",
    "charmed": "{winner} wins: the last of the other side is charmed.",
    "both out": "A draw: neither side has anyone left to fight.",
    "stalemate": f"A draw: neither side has won in {LONGEST} {{round}}s.",
}


class Spectacle(Show):
    run: Bout

    def __init__(self, card: Card, seed: int = 0, number: int = 0) -> None:
        self._card, self._seed, self._number = card, seed, number
        self.title = " against ".join(card.billing)
        self._open()

    def advance(self) -> bool:
        if self.run.verdict:
            return False
        self.run.play(1)
        told = any(line.tone != "quiet" for line in self.run.news)
        self.beat = Beat(outcome(self.run) or self.beat.caption, seconds=PAUSE if told else PACE)
        return True

    def rewind(self) -> None:
        self.run.close()
        self._open()

    def _open(self) -> None:
        self.run = bout(self._card, self._seed, self._number)
        which = f"Fight {self._number + 1} of seed {self._seed}, under {self.run.view.title}."
        self.beat = Beat(which, seconds=PAUSE)


def outcome(of: Bout) -> str:
    """Nothing, while it is still going on."""
    if not of.verdict:
        return ""
    winner = list(SIDES)[of.verdict.winner or 0].title()
    return ENDS[of.verdict.how].format(winner=winner, round=of.view.round_name)
