"""What is timed. Each trial adds its readings, in seconds unless named otherwise."""

import json
from collections import defaultdict

from tests.benchmarks.speed import stages
from tests.benchmarks.speed.stages import PACING, PRESSES, SEED
from tests.benchmarks.speed.stopwatch import SETTLED

ESCAPE = "\x1b"
LONG_RUN = 50_000  # commands


class Trials:
    def __init__(self, game, rules):
        self.game, self.rules, folder = game, rules, game.folder
        self.readings = defaultdict(list)
        self._new = ("--rules", rules, "--seed", SEED)
        self._campaign, self._melee = stages.campaign(folder, rules), stages.melee(folder)
        self._small, self._large = stages.hall(folder, 80, 50), stages.hall(folder, 1000, 1000)
        self._worn = stages.worn(folder, self._small, rules, LONG_RUN)

    def lap(self):
        """The floor comes between the others, so that a drift in the machine falls on both."""
        for trial in (self.walks, self.rounds, self.pages, self.stairs, self.halls):
            self.floor()
            trial()

    def floor(self):
        with self.game.floor() as session:
            self.readings["launch"].append(session.launch)
            self.readings["key"] += map(session.time, "lh" * 10)

    def walks(self):
        for save, keys in self._campaign.walks:
            with self.game.resume(save) as session:
                self.readings["step"] += map(session.time, keys)
        with self.game.play("play", "stair", *self._new) as session:
            self.readings["new"].append(session.launch)

    def rounds(self):
        with self.game.play("play", self._melee, "--hero", "champion", *self._new) as session:
            for key in "...":  # while they close in
                session.press(key)
            self.readings["round"] += [session.time(".", SETTLED) for _ in range(PRESSES // 2)]
            assert "goblin" in session.shown
            for keys, name in (("x", "look"), ("t\r", "target")):
                for key in keys:
                    session.press(key)
                self.readings[name] += map(session.time, "lljhhk" * 4)
                session.press(ESCAPE)

    def pages(self):
        """Each for the first time in its process, which is the slowest."""
        with self.game.resume(self._campaign.end) as session:
            self.readings["resumed"].append(session.launch)
            self._open(session, {"sheet": "c", "pack": "i", "log": "m"})
            self.readings["idle"].append(session.idle_share())
            self.readings["megabytes"].append(session.megabytes)
        for name, key in (("rulebook", "r"), ("lab", "l")):
            with self.game.play(ready="New game") as session:
                self.readings["title"].append(session.launch)
                self._open(session, {name: key})
        self.readings["help"].append(self.game.run("--help")[0])

    def stairs(self):
        for save in self._campaign.stairs:
            with self.game.resume(save) as session:
                self.readings["stairs"].append(session.time(">", SETTLED))
                assert "You take the stairs" in session.shown

    def halls(self):
        for name, hall in (("small", self._small), ("large", self._large)):
            with self.game.play("play", hall, *self._new) as session:
                self.readings[name] += map(session.time, PACING)
        with self.game.resume(self._worn) as session:
            self.readings["worn"] += map(session.time, PACING)

    def unseen(self):
        """These are long enough to need no second lap."""
        game, one_core = self.game, (*self._new, "--jobs", 1, "--json")
        report = json.loads(game.run("simulate", "stair", "--runs", 8, *one_core)[1])
        self.readings["bot"].append(report["seconds"] / report["commands"])
        report = json.loads(game.run("arena", "arthur", "goblin:3", "--runs", 500, *one_core)[1])
        self.readings["arena"].append(report["seconds"] / report["commands"])
        report = json.loads(game.run("arena", "goblin", "goblin", "--runs", 1000, *one_core)[1])
        self.readings["duels"].append(report["runs"] / report["seconds"])
        self.readings["check"].append(game.run("check", "stair")[0])

    def _open(self, session, keys):
        for name, key in keys.items():
            self.readings[name].append(session.time(key, SETTLED))
            session.press(ESCAPE)
