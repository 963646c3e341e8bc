from game.engine.commands import Command
from game.engine.ruleset import Ruleset
from game.engine.steps import Step
from game.engine.table import Table
from game.engine.verb import Verb
from game.rules.aptitude import attacks, character, perils, turn
from game.rules.aptitude.harm import Hurt, come_round, foresee_rest, heal, recover, suffer
from game.rules.aptitude.procedures.carrying import TILE_FEET
from game.rules.aptitude.sheet import describe, portrait, sheet
from game.world.components import Component, Id


class Aptitude:
    harm = Hurt
    components: tuple[type[Component], ...] = (character.Character,)
    verbs: tuple[Verb, ...] = ()
    round_name, round_seconds, rest_seconds = "round", turn.ROUND_SECONDS, 3600
    tile = (TILE_FEET, "ft")

    embody = staticmethod(character.embody)
    weigh = staticmethod(turn.weigh)
    order = staticmethod(turn.order)
    pace = staticmethod(turn.pace)
    seconds = staticmethod(turn.seconds)
    throw_range = staticmethod(turn.throw_range)
    strike = staticmethod(attacks.strike)
    foresee_strike = staticmethod(attacks.foresee_strike)
    expose = staticmethod(perils.expose)
    foresee_hazard = staticmethod(perils.foresee_hazard)
    sneak = staticmethod(perils.sneak)
    spot = staticmethod(perils.spot)
    suffer = staticmethod(suffer)
    come_round = staticmethod(come_round)
    heal = staticmethod(heal)
    recover = staticmethod(recover)
    foresee_rest = staticmethod(foresee_rest)
    portrait = staticmethod(portrait)
    sheet = staticmethod(sheet)
    describe = staticmethod(describe)

    def forbids(self, table: Table, who: Id, command: Command) -> str:
        return ""

    def react(self, table: Table, step: Step) -> None:
        """Nothing in this rulebook happens out of turn."""


RULESET: Ruleset[Hurt] = Aptitude()
