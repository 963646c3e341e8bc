"""Sees a rest through: first aid, healing and sleep, until all are well or it is broken."""

from game.engine import exposure, fallen, repose, wanderers
from game.engine.state import HERO
from game.engine.steps import Doze, Elapse, Harm, Perform, Retire, Step, Wander
from game.engine.words import duration
from game.systems.system import System
from game.world.components import Id, Resting

MOST_SPELLS = 72  # of the ruleset's resting period, in one command


class Rests(System):
    heeds = (Retire, Doze, Harm)

    def process(self, step: Step) -> None:
        match step:
            case Retire(_, carer):
                self._retire(carer)
            case Doze() if self.world.find(HERO, Resting):
                self._doze(self.world.edit(HERO, Resting))
            case Harm(who) if who == HERO and self.world.find(HERO, Resting):
                self._rise(", and the pain wakes you")

    def _retire(self, carer: Id | None) -> None:
        table, now, spell = self.table, self.state.clock, self.rules.rest_seconds
        fallen.set_down(table)
        disturbed = carer is None and wanderers.comes(table, spell, wanderers.REST_DIE)
        table.say("You settle down to rest.", "quiet")
        self.world.put(HERO, Resting(now, now + spell, carer, disturbed))
        table.then(Doze(HERO))

    def _doze(self, rest: Resting) -> None:
        table, now = self.table, self.state.clock
        health = self.rules.sheets.portrait(table, HERO).gauge.filled
        if health > rest.dressed_at and (aid := repose.dressing(table)):
            rest.dressed_at = health  # so it is tried again only for as long as it helps
            seconds = table.verbs[aid.verb].seconds(table, HERO, aid)
            table.then(Perform(HERO, aid, prepared=True), Elapse(HERO, seconds), Doze(HERO))
            return
        rest.dressed_at = 1
        slept = now - rest.since >= repose.SLEEP
        if slept:
            exposure.sleep(table)
        spell_over = now >= rest.spell_ends
        if spell_over:
            self._heal(rest)
        if rest.disturbed and (spell_over or slept):
            self._rise("")
            table.then(Wander(HERO))
        elif not repose.likely_seconds(table):
            well = self.rules.sheets.portrait(table, HERO).gauge.filled >= 1
            self._rise(", and rise well" * well)
        elif spell_over and (famine := repose.famine(table, rest.spell_ends)):
            self._rise(f", and get up before {famine.name} sets in")
        elif now - rest.since >= MOST_SPELLS * self.rules.rest_seconds:
            self._rise("")
        else:
            wakings = (rest.spell_ends, rest.since + repose.SLEEP, exposure.next_event(table, HERO))
            table.then(Elapse(HERO, min(it for it in wakings if it and it > now) - now), Doze(HERO))

    def _heal(self, rest: Resting) -> None:
        table = self.table
        rest.spell_ends += self.rules.rest_seconds
        for who in repose.patients(table):
            self.rules.healing.recover(table, who, repose.care(table, rest.carer))
            gauge = self.rules.sheets.portrait(table, who).gauge
            table.say(f"{table.noun(who).does('rest')}: {gauge.label} {gauge.text}.", "quiet")
        for who in repose.senseless(table):
            fallen.revive(table, who)

    def _rise(self, how: str) -> None:
        seconds = self.state.clock - self.world.get(HERO, Resting).since
        self.world.remove(HERO, Resting)
        self.state.used = []
        self.table.say(
            f"You rest for {duration(seconds)}{how}.", "good" if "well" in how else "plain"
        )
