"""The verbs that every ruleset shares."""

from game.engine.verb import Verb
from game.engine.verbs.casting import Cast, LetGo
from game.engine.verbs.fighting import Attack, Burst, Shoot
from game.engine.verbs.growing import Raise
from game.engine.verbs.handling import Douse, Drink, Drop, PickUp, TakeOff, Wear, Wield
from game.engine.verbs.leading import Carry, GiveOrder, Mercy, SetDown, Tend
from game.engine.verbs.moving import Brave, Open, Shut, Stairs, Wait, Walk
from game.engine.verbs.resting import Rest
from game.engine.verbs.talking import Choose, Use
from game.engine.verbs.throwing import Throw
from game.engine.verbs.working import Repair, Search

SHARED: tuple[Verb, ...] = (
    *(Attack(), Shoot(), Burst(), Throw(), Cast(), LetGo()),
    *(Drink(), PickUp(), Drop(), Wield(), Wear(), TakeOff(), Douse()),
    *(Use(), Choose(), Search(), Repair()),
    *(GiveOrder(), Carry(), SetDown(), Tend(), Mercy(), Raise()),
    *(Walk(), Brave(), Open(), Shut(), Stairs(), Rest(), Wait()),
)
