from game.engine.ruleset import Ruleset
from game.engine.verb import Verb
from game.rules.timelords import armoury, attacks, body, healing, missiles, reactions, rolls, turn
from game.rules.timelords.gunplay import Hold, Release, Reload, ShootTwice
from game.rules.timelords.harm import Hurt, suffer
from game.rules.timelords.manoeuvres import Face, SetGuard, SetStance, Tackle, Treat
from game.rules.timelords.sheet import portrait, sheet
from game.world.components import Component


class TimeLords:
    harm = Hurt
    components: tuple[type[Component], ...] = (body.Body, body.Wounds, body.Bearing, body.Spent)
    verbs: tuple[Verb, ...] = (
        *(SetGuard(), SetStance(), Face(), Tackle(), Treat()),
        *(Reload(), Hold(), Release(), ShootTwice()),
    )
    round_name, round_seconds, rest_seconds = "phase", 1, 3600
    tile = (1, "m")

    embody = staticmethod(body.embody)
    weigh = staticmethod(turn.weigh)
    order = staticmethod(turn.order)
    pace = staticmethod(turn.pace)
    seconds = staticmethod(turn.seconds)
    forbids = staticmethod(turn.forbids)
    react = staticmethod(reactions.react)
    throw_range = staticmethod(missiles.throw_range)
    strike = staticmethod(attacks.strike)
    foresee_strike = staticmethod(attacks.foresee_strike)
    expose = staticmethod(attacks.expose)
    foresee_hazard = staticmethod(attacks.foresee_hazard)
    sneak = staticmethod(rolls.sneak)
    spot = staticmethod(rolls.spot)
    suffer = staticmethod(suffer)
    come_round = staticmethod(healing.come_round)
    heal = staticmethod(healing.heal)
    recover = staticmethod(healing.recover)
    foresee_rest = staticmethod(healing.foresee_rest)
    portrait = staticmethod(portrait)
    sheet = staticmethod(sheet)
    describe = staticmethod(armoury.describe)


RULESET: Ruleset[Hurt] = TimeLords()
