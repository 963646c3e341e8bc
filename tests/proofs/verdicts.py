"""What really came of an act, read from the world, the steps and the log, and never its dice."""

import re

from game.engine import gear
from game.engine.asks import STRONG
from game.engine.steps import Ask, Fall, Harm, Perform, Wander
from game.rules.aptitude import character as aptitude
from game.rules.timelords.body import Caught, Tempo, Wounds
from game.rules.warlocks import character as warlocks
from game.world.components import Down, Held, Resting


def hurt(table, who):
    """A number that rises with any harm, under whichever rulebook is in play."""
    find = table.world.find
    if it := find(who, aptitude.Character):
        return sum(it.drained.values()) - it.hp
    if it := find(who, warlocks.Character):
        return it.wounds + it.count("Stressed", "Demoralized")
    return find(who, Wounds).boxes()


class Act:
    """Something that was done with its odds on show, from its first step to its last."""

    def __init__(self, table, kind, odds, who, victim=None):
        self.table, self.kind, self.odds, self.who, self.victim = table, kind, odds, who, victim
        self.steps, self.said = [], []
        self.harmed = False
        self.victim_hurt, self._own_hurt = victim and hurt(table, victim), hurt(table, who)
        self._weapon, self._doom = victim and gear.held(table, victim), self._mortal()

    def look(self):
        """After each step, since the victim may be gone by the end."""
        if self.victim and self.victim in self.table.world:
            self.harmed |= hurt(self.table, self.victim) > self.victim_hurt

    def claims(self, waiting):
        """`waiting` is the steps yet to come. Odds that nothing here can judge are left out."""
        verdicts = ((name, self._verdict(name, waiting)) for name in self.odds)
        return [(name, self.odds[name], came) for name, came in verdicts if came is not None]

    def _verdict(self, name, waiting):
        who, victim, coming = self.who, self.victim, [*self.steps, *waiting]
        settled = [
            it.command.degree
            for it in coming
            if isinstance(it, Perform) and it.command.verb == "settle"
        ]
        match name:
            case "hit":
                return self._befell(Harm) or self._says("glances off|only grazes")
            case "harm":
                return self.harmed
            case "down":
                return self._befell(Fall)
            case "dying":
                return self._says("Death table: .* dying") and self._mortal() is not None
            case "success":
                return any(settled)
            case "more":
                return any(it >= STRONG for it in settled)
            case "near miss":
                return any(isinstance(it, Ask) and it.title == "A near miss" for it in coming)
            case "heals 1":
                return self._own_hurt > hurt(self.table, who)
            case "heals 2":
                return self._own_hurt - hurt(self.table, who) == 2
            case "stops bleeding":
                return not self.find(who, warlocks.Character).count("Bleeding")
            case "stops you dying":
                return self.find(who, Wounds).dies_at is None
            case "stands":
                return not self.find(victim, Down)
            case "mends some":
                return hurt(self.table, victim) < self.victim_hurt
            case "free":
                return not (self.find(who, Held) or self.find(who, Caught))
            case "a wanderer":
                return any(isinstance(it, Wander) for it in coming)
            case "cut short":
                return self.find(who, Resting).disturbed
            case "covers":
                return self._says("^You search all")
            case "twice as far":
                return self._says("^You search all that is within 4 ")
            case "takes effect":
                return not self._says(r" (resists|stands firm)\.$")
            case "fools its guard":
                return self.find(who, Tempo).fooled == victim
            case "holds it, at -10" | "pins it":
                return self._says("^You (have|pin) ")
            case "takes its weapon":
                return gear.held(self.table, victim) != self._weapon
            case "floors it" | "pulls it over":
                return self._says("^You (knock|pull) ")
        return None

    def _befell(self, kind):
        return any(isinstance(it, kind) and it.who == self.victim for it in self.steps)

    def _says(self, pattern):
        return any(re.search(pattern, it) for it in self.said)

    def find(self, who, component):
        return self.table.world.find(who, component) if who in self.table.world else None

    def _mortal(self):
        character = self.victim and self.find(self.victim, warlocks.Character)
        return character.mortal if character else None
