"""Unfinished work, as plain data, so that a run can be saved between any two steps."""

from typing import Literal

from msgspec import Struct

from game.engine.commands import Command, Option
from game.world.components import Id
from game.world.grid import Cell

Fate = Literal["killed", "senseless", "despairing", "mad"]


class Step(Struct, frozen=True, tag_field="do"):
    """A step is dropped if `who` is gone by the time it comes up."""

    who: Id


class NewRound(Step, frozen=True, tag="new-round"):
    pass


class NextTurn(Step, frozen=True, tag="next-turn"):
    pass


class BeginTurn(Step, frozen=True, tag="begin-turn"):
    pass


class EndTurn(Step, frozen=True, tag="end-turn"):
    pass


class Elapse(Step, frozen=True, tag="elapse"):
    seconds: int


class Perform(Step, frozen=True, tag="perform"):
    command: Command
    prepared: bool = False  # its time has already been spent
    belated: bool = False  # it was chosen turns ago, and may no longer be possible


class Ask(Step, frozen=True, tag="ask"):
    """Stops the run until the player answers. The last option is the cautious one."""

    question: str
    options: tuple[Option, ...]
    title: str = ""  # a scene has one


class Present(Step, frozen=True, tag="present"):
    scene: str
    cell: Cell
    subject: Id | None = None


class Move(Step, frozen=True, tag="move"):
    direction: Cell
    forced: bool = False


class Arrive(Step, frozen=True, tag="arrive"):
    """A creature has just entered the cell that it is in."""


class Travel(Step, frozen=True, tag="travel"):
    depth: int
    cell: Cell | None = None  # in place of the stairs


class Alter(Step, frozen=True, tag="alter"):
    cell: Cell
    terrain: str


class Strike(Step, frozen=True, tag="strike"):
    target: Id
    mode: Literal["melee", "shot", "throw", "blast"] = "melee"
    weapon: Id | None = None
    nth: int = 1  # among the attacks of one action
    rounds: int = 1  # in a burst
    among: int = 1  # the targets that share it
    die: int = 0  # already rolled, where one roll serves them all
    ammo: str = ""
    how: str = ""  # a ruleset's own manoeuvre
    after: Id | None = None  # the target of the attack before it, in the same action


class Blooded(Step, frozen=True, tag="blooded"):
    """An attack has drawn blood."""

    target: Id
    weapon: Id | None


class Land(Step, frozen=True, tag="land"):
    """A missile, which is `who`, comes to rest or is spent."""

    cell: Cell


class Kindle(Step, frozen=True, tag="kindle"):
    cell: Cell
    hazard: str


class Sear(Step, frozen=True, tag="sear"):
    """A fire or a cloud has come upon a creature where it stands."""


class Erupt(Step, frozen=True, tag="erupt"):
    """A hazard bursts. `who` is always the hero, since whatever set it off may be gone."""

    cell: Cell
    hazard: str
    by: Id | None = None


class Noise(Step, frozen=True, tag="noise"):
    radius: int
    cell: Cell | None = None  # where `who` is, if left out


class Harm(Step, frozen=True):
    """Each ruleset extends this with what its own kind of harm needs."""

    cause: str
    by: Id | None


class Fall(Step, frozen=True, tag="fall"):
    cause: str
    by: Id | None
    fate: Fate
    grace: int = 0  # seconds in which a slain friend could still be brought back


class Slay(Step, frozen=True, tag="slay"):
    """A creature that is down dies."""

    by: Id | None


class Depart(Step, frozen=True, tag="depart"):
    """A creature leaves the story."""


class Waver(Step, frozen=True, tag="waver"):
    """A creature's nerve is tested."""

    reason: str


class Tick(Step, frozen=True, tag="tick"):
    """A creature's timers catch up with the clock, one harm at a time."""


class Retire(Step, frozen=True, tag="retire"):
    carer: Id | None = None


class Doze(Step, frozen=True, tag="doze"):
    """A rest goes on until the next thing that could happen."""


class Manifest(Step, frozen=True, tag="manifest"):
    power: str
    effect: str
    potency: int
    cell: Cell


class Wake(Step, frozen=True, tag="wake"):
    pass


class Wander(Step, frozen=True, tag="wander"):
    """One of the level's wanderers comes upon the hero, unless another creature is named."""

    creature: str = ""


class Happen(Step, frozen=True, tag="happen"):
    """Something that a trigger might be waiting for."""

    event: str
    name: str


class Perish(Step, frozen=True, tag="perish"):
    """The hero dies, unless something undoes it."""

    cause: str
    verb: str = "killed"


class Finish(Step, frozen=True, tag="finish"):
    """The run ends: in death by this cause, or in victory if there is none."""

    cause: str = ""
    verb: str = "killed"


SHARED = (
    *(NewRound, NextTurn, BeginTurn, EndTurn, Elapse, Perform, Ask, Present, Move, Arrive, Travel),
    *(
        Alter,
        Strike,
        Blooded,
        Land,
        Kindle,
        Noise,
        Fall,
        Slay,
        Depart,
        Waver,
        Tick,
        Retire,
        Doze,
        Manifest,
    ),
    *(Erupt, Sear, Wake, Wander, Happen, Perish, Finish),
)


def befalls(step: Step, who: Id) -> bool:
    """Whether it is harm on its way to a creature, or something that follows from that."""
    if isinstance(step, Strike | Blooded):
        return step.target == who
    return step.who == who and isinstance(step, Harm | Fall | Sear | Move | Perish)
