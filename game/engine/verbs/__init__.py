"""The verbs that every ruleset shares."""

from game.engine.verb import Verb
from game.engine.verbs.casting import Cast, LetGo, Struggle
from game.engine.verbs.fighting import Attack, Burst, Shoot
from game.engine.verbs.growing import Raise
from game.engine.verbs.handling import (
    Douse,
    Drink,
    Drop,
    Heave,
    Ignite,
    PickUp,
    TakeOff,
    Wear,
    Wield,
)
from game.engine.verbs.leading import Carry, Dose, FinishOff, GiveOrder, Mercy, SetDown, Tend
from game.engine.verbs.moving import Brave, Bump, Open, Shut, Stairs, Wait, Walk
from game.engine.verbs.resting import Rest
from game.engine.verbs.talking import Choose, Settle, Use
from game.engine.verbs.throwing import Throw
from game.engine.verbs.working import Repair, Search

SHARED: tuple[Verb, ...] = (
    *(Attack(), Shoot(), Burst(), Throw(), Cast(), LetGo(), Struggle()),
    *(Drink(), PickUp(), Heave(), Drop(), Wield(), Wear(), TakeOff(), Douse(), Ignite()),
    *(Use(), Choose(), Settle(), Search(), Repair()),
    *(GiveOrder(), Carry(), SetDown(), Tend(), Dose(), FinishOff(), Mercy(), Raise()),
    *(Walk(), Brave(), Bump(), Open(), Shut(), Stairs(), Rest(), Wait()),
)
