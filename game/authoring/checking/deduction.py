"""Working out all that the hero could come to, from links of the form "with these, those"."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from heapq import heappop, heappush
from typing import Any, NamedTuple

from game.content.problems import Keys

Fact = tuple[Any, ...]  # a word, and what it is said of
START: Fact = ("start",)
WON: Fact = ("won",)


class Gamble(NamedTuple):
    """A roll that cannot be made again once it has failed."""

    stake: Hashable  # the same for all the links that one failure takes away
    keys: Keys
    label: str


class Link(NamedTuple):
    needs: tuple[Fact, ...]
    gives: tuple[Fact, ...]
    spends: tuple[tuple[str, int], ...] = ()
    lock: str = ""  # the key of the door that it opens
    rolled: bool = False
    gamble: Gamble | None = None


Reach = dict[Fact, Link | None]  # each fact, with the link that first gave it


class Web:
    """Nothing once gained is ever lost, so what it cannot reach, no player can."""

    def __init__(self, links: list[Link]) -> None:
        self.links = links
        self._wanting: dict[Fact, list[int]] = defaultdict(list)
        self._needs = [len(it.needs) for it in links]
        self._spending = [(number, it) for number, it in enumerate(links) if it.spends]
        for number, link in enumerate(links):
            for fact in link.needs:
                self._wanting[fact].append(number)

    def ungiven(self) -> set[Fact]:
        """What some link needs, and none gives."""
        return self._wanting.keys() - {fact for it in self.links for fact in it.gives}

    def reach(
        self, given: Iterable[Fact], barred: Callable[[Link], object] = lambda _: False
    ) -> Reach:
        reach: Reach = dict.fromkeys(given)
        lacking, queue = self._needs.copy(), list(reach)
        for fact in queue:
            for number in self._wanting.get(fact, ()):
                lacking[number] -= 1
                if not lacking[number] and not barred(link := self.links[number]):
                    for new in link.gives:
                        if new not in reach:
                            reach[new] = link
                            queue.append(new)
        return reach

    def bar_overspending(self, given: Iterable[Fact], item: str, stock: dict[Fact, float]) -> None:
        """Cut the links that come after more of an item is spent than can have been found."""
        lacking, known, found = self._needs.copy(), set(), 0.0
        prices = {at: n for at, it in self._spending for sort, n in it.spends if sort == item}
        queue: list[tuple[int, int]] = []

        def learn(facts: Iterable[Fact], spent: int) -> None:
            """And all that follows from them at no cost."""
            nonlocal found
            for fact in (news := list(facts)):
                if fact in known:
                    continue
                known.add(fact)
                found += stock.get(fact, 0)
                for number in self._wanting.get(fact, ()):
                    lacking[number] -= 1
                    if lacking[number]:
                        continue
                    if number in prices:
                        heappush(queue, (spent + prices[number], number))
                    else:
                        news += self.links[number].gives

        learn(given, 0)
        while queue:
            spent, number = heappop(queue)
            if spent <= found:
                learn(self.links[number].gives, spent)
            else:
                self._needs[number] += 1  # so that it always lacks one


def way_to(goal: Fact, reach: Reach) -> list[Link]:
    """The links of one way there."""
    way, seen, queue = [], {goal}, [goal]
    for fact in queue:
        if link := reach[fact]:
            way.append(link)
            queue += (it for it in link.needs if it not in seen)
            seen.update(link.needs)
    return way
