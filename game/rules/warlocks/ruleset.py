from game.engine.commands import Command
from game.engine.ruleset import Ruleset
from game.engine.table import Table
from game.engine.verb import Verb
from game.rules.warlocks import attacks, character, equipment, healing, perils, turn
from game.rules.warlocks.harm import Hurt, react, suffer
from game.rules.warlocks.sheet import portrait, sheet
from game.world.components import Component, Id


class Warlocks:
    harm = Hurt
    components: tuple[type[Component], ...] = (character.Character,)
    verbs: tuple[Verb, ...] = (healing.FirstAid(), healing.Force())
    round_name, round_seconds, rest_seconds = "round", turn.TURN_SECONDS, 86_400
    tile = (5, "ft")

    embody = staticmethod(character.embody)
    weigh = staticmethod(turn.weigh)
    order = staticmethod(turn.order)
    pace = staticmethod(turn.pace)
    seconds = staticmethod(turn.seconds)
    react = staticmethod(react)
    throw_range = staticmethod(turn.throw_range)
    strike = staticmethod(attacks.strike)
    foresee_strike = staticmethod(attacks.foresee_strike)
    expose = staticmethod(perils.expose)
    foresee_hazard = staticmethod(perils.foresee_hazard)
    sneak = staticmethod(perils.sneak)
    spot = staticmethod(perils.spot)
    suffer = staticmethod(suffer)
    come_round = staticmethod(healing.come_round)
    heal = staticmethod(healing.heal)
    recover = staticmethod(healing.recover)
    foresee_rest = staticmethod(healing.foresee_rest)
    portrait = staticmethod(portrait)
    sheet = staticmethod(sheet)
    describe = staticmethod(equipment.describe)

    def forbids(self, table: Table, who: Id, command: Command) -> str:
        return ""


RULESET: Ruleset[Hurt] = Warlocks()
