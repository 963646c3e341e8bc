"""A step's key-to-frame time in a real pty, with saving on, beside a bare Textual app's."""

import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).parent
GAME = Path(sys.executable).with_name("dicebound")
RULESETS = ("aptitude", "warlocks", "timelords")
REPEATS, PRESSES = 3, 40
LIMIT = 2.5


def timed(command, keys, home, setup=()):
    tool = [sys.executable, HERE / "keylag.py", "--ready", "@", "-n", str(PRESSES)]
    tool += ["--audit", "0.15", "--gap", "0.03", "--setup", *setup, "--keys", *keys, "--"]
    env = os.environ | {"DICEBOUND_HOME": home}
    done = subprocess.run([*tool, *command], env=env, capture_output=True, check=True)
    report = json.loads(done.stdout)
    assert not report["unanswered"], report
    return report["key_ms"]["p50"], report["key_ms"]["p95"], report["launch_ms"]


def pillared_hall(side):
    """So that sight changes on many rows at every step. Far off, sleepers by the thousand."""
    dice, middle = random.Random(side), side // 2
    rows = [dice.choices(".#g", (90, 9, 1), k=side) for _ in range(side)]
    for y in range(middle - 12, middle + 13):
        rows[y] = ["." if y == middle or it == "g" else it for it in rows[y]]
    rows[middle][middle], rows[0][0] = "@", ">"
    return "\n".join(map("".join, rows))


def main():
    with tempfile.TemporaryDirectory() as home:
        cases = {"floor": ([sys.executable, HERE / "floor.py"], "lh")}
        for rules in RULESETS:
            cases[f"barrow, {rules}"] = (
                [GAME, "play", "barrow", "--rules", rules, "--seed", "1"],
                "llllhhhh",
            )
        cases["stair, aptitude"] = [GAME, "play", "stair", "--seed", "3"], "llhh"
        for side in (80, 1000):
            path = Path(home, f"{side}.txt")
            path.write_text(pillared_hall(side))
            cases[f"pillared hall, {side}x{side}"] = [GAME, "play", path], "l" * 20 + "h" * 20
        # In turn, so that a drift in the machine's speed falls on every case alike.
        laps = [{name: timed(*case, home) for name, case in cases.items()} for _ in range(REPEATS)]
    medians = {
        name: [
            statistics.median(column) for column in zip(*(lap[name] for lap in laps), strict=True)
        ]
        for name in cases
    }
    print(f"{'a step at 120x40':<28}{'median ms':>10}{'x floor':>9}{'p95 ms':>8}{'launch ms':>11}")
    for name, (median, slow, launch) in medians.items():
        ratio = median / medians["floor"][0]
        print(f"{name:<28}{median:>10.2f}{ratio:>9.2f}{slow:>8.2f}{launch:>11.0f}")
    sys.exit(max(it[0] for it in medians.values()) > LIMIT * medians["floor"][0])


if __name__ == "__main__":
    main()
