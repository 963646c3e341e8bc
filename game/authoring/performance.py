"""A scenario's walkthroughs, as a show to watch."""

from bisect import bisect_right
from itertools import accumulate, islice

from game.authoring.walkthrough import Beats, Walk
from game.content.mistakes import Mistake, within
from game.content.scenarios import Scenario
from game.run.run import Run
from game.run.showing import Beat, Show, with_honest_dice


class Performance(Show):
    """Each walkthrough is a chapter. They are rehearsed first, so none can fail on stage."""

    can_take_over = True
    band = 4

    def __init__(self, scenario: Scenario, billing: str = "") -> None:
        self._scenario, self._billing = scenario, billing or scenario.adventure.title
        self._walkthroughs, told = [], []
        for walkthrough in scenario.adventure.walkthroughs:
            with within(walkthrough.title or self._billing):
                (walk := Walk(scenario, walkthrough)).play()
            if walk.narration.beats:
                self._walkthroughs.append(walkthrough)
                told.append(walk.narration.beats)
        if not told:
            raise Mistake(f"{self._billing} has no walkthrough to watch")
        self.beats: list[Beat] = [beat for chapter in told for beat in chapter]
        self.chapters = [0, *accumulate(map(len, told[:-1]))]
        self.length = len(self.beats) - 1
        self._cue(0)

    def advance(self) -> bool:
        position = self.position + 1
        if position in self.chapters:
            self.close()
            self._cue(position)
        else:
            next(self._rest)
            self.beat = self.beats[position]
        return True

    def seek(self, position: int) -> None:
        """Only the chapter that it lands in need be played."""
        position = max(0, min(position, len(self.beats) - 1))
        if position == self.position + 1:
            self.step()
        elif position != self.position:
            self.close()
            self._cue(position)
            self.position = position

    def take_over(self) -> Run:
        return with_honest_dice(self._played_to(self.position)[0])

    def _cue(self, position: int) -> None:
        self.run, self._rest = self._played_to(position)
        self.beat = self.beats[position]
        chapter = self._walkthroughs[self._chapter(position)].title
        self.title = " · ".join(filter(None, (self._billing, chapter)))

    def _played_to(self, position: int) -> tuple[Run, Beats]:
        chapter = self._chapter(position)
        walk = Walk(self._scenario, self._walkthroughs[chapter])
        rest = walk.beats()
        for _ in islice(rest, position - self.chapters[chapter] + 1):
            pass
        return walk.run, rest

    def _chapter(self, position: int) -> int:
        return bisect_right(self.chapters, position) - 1
