"""This rulebook's own verbs."""

from game.engine.verb import Verb
from game.rules.timelords.verbs.aiming import Brace, Hold, Release, Reload
from game.rules.timelords.verbs.autofire import Burst, Spread, Suppress
from game.rules.timelords.verbs.gambits import Disarm, Feint, Grab, Knockdown
from game.rules.timelords.verbs.gunplay import (
    CalledShot,
    Fan,
    HipFire,
    OffHandShot,
    PairedShot,
    ShootTwice,
    SplitFire,
)
from game.rules.timelords.verbs.orders import (
    Face,
    Kneel,
    LieDown,
    SetBlow,
    SetGrip,
    SetGuard,
    SetOffHand,
    SetStance,
    Stand,
)
from game.rules.timelords.verbs.strokes import CalledBlow, Lunge, OffHandBlow, Reach, Tackle
from game.rules.timelords.verbs.treating import Treat
from game.rules.timelords.verbs.wrestling import BreakFree, Choke, Topple, Wrestle

VERBS: tuple[Verb, ...] = (
    *(CalledBlow(), OffHandBlow(), Reach(), Lunge(), Tackle()),
    *(Feint(), Knockdown(), Grab(), Disarm(), Wrestle(), Choke(), Topple(), BreakFree()),
    *(CalledShot(), ShootTwice(), SplitFire(), Fan(), HipFire(), OffHandShot(), PairedShot()),
    *(Burst(), Spread(), Suppress(), Reload(), Hold(), Brace(), Release()),
    *(
        Stand(),
        Kneel(),
        LieDown(),
        Face(),
        SetOffHand(),
        SetGuard(),
        SetStance(),
        SetBlow(),
        SetGrip(),
        Treat(),
    ),
)
