"""The verbs that every ruleset shares."""

from game.engine.verb import Verb
from game.engine.verbs.fighting import Attack, Shoot, Throw
from game.engine.verbs.handling import Drink, Drop, PickUp, TakeOff, Wear, Wield
from game.engine.verbs.moving import Brave, Open, Shut, Stairs, Wait, Walk
from game.engine.verbs.resting import Rest

SHARED: tuple[Verb, ...] = (
    *(Attack(), Shoot(), Throw()),
    *(Drink(), PickUp(), Drop(), Wield(), Wear(), TakeOff()),
    *(Walk(), Brave(), Open(), Shut(), Stairs(), Rest(), Wait()),
)
