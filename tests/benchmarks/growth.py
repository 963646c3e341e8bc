"""Jobs at their usual size and at ten times it. It fails if one grows faster than its job."""

import json
import os
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from math import isqrt
from pathlib import Path

from click.testing import CliRunner

from game.cli.main import main as dicebound
from game.engine.commands import ANSWER, Command
from game.run import chores
from game.run.saves.replay import Replay
from game.run.saves.saving import begin
from game.run.setup import set_up
from tests.authoring.test_importers import donjon, layer, tmx, xp
from tests.benchmarks.speed import stages
from tests.tabletop import write_scenario

TIMES = 10
NOISE = 1.5  # how much dearer a unit may get before it counts
FOLDER = Path(tempfile.mkdtemp())
spent = []


@contextmanager
def timed():
    start = time.process_time()
    yield
    spent.append(time.process_time() - start)


def command(*words, feed=None):
    with timed():
        done = CliRunner().invoke(dicebound, list(map(str, words)), feed, catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return done.output


def chambers(tiles):
    """A square of rooms, each open to the next."""
    side = isqrt(tiles) // 8 * 8 + 1
    wall = lambda a, b: a % 8 == 0 and (b % 8 != 4 or a in (0, side - 1))  # noqa: E731
    return ["".join(".#"[wall(x, y) or wall(y, x)] for x in range(side)) for y in range(side)]


def game(rows, **scenario):
    drawn = "\n".join(rows).replace(".", "@", 1)[::-1].replace(".", ">", 1)[::-1]
    path = write_scenario(FOLDER / "growth.toml", [drawn], **scenario)
    return closing(begin(set_up(path, seed=stages.SEED)))


def explore(scale):
    with game(chambers(2000 * scale)) as run, timed():
        while True:
            before = run.view.commands
            chores.explore(run)
            if run.view.commands == before:
                return before


def rest(scale):
    head = f'[heroes.arthur]\nextends = "arthur"\nfigures.aptitude.hp = {30 * scale}\n'
    traps = 5 * scale
    with game(["." + "^" * traps + ".."], head=head) as run:
        while run.view.here[0] <= traps + 1:
            run.submit(Command("step", direction=(1, 0))) and run.submit(
                Command(ANSWER, choice="0")
            )
        with timed():
            while not run.submit(Command("rest")):
                pass
        return run.view.clock // 3600


def fire(scale):
    side = isqrt(400 * scale)
    rows = ["." + "g" * side] + ["g" * side + "."] * (side - 1)
    head = 'kit = { ward = 1 }\n[items.ward]\nextends = "knife"\nprotects = ["fire"]\n'
    head += '[[triggers]]\ntime = 1\nthen = { bursts = "fire" }\n'
    with game(rows, legend={"g": 'terrain = "tall-grass"'}, head=head) as run:
        run.submit(Command("step", direction=(1, 0)))
        with timed():
            while run.table.state.fires:
                run.submit(Command("wait"))
        ground = run.table.world.level
        return sum(not ground.terrain(it).burns_to for it in ground.drawn("g"))


def importing(encode):
    def job(scale):
        rows, source = chambers(4000 * scale), FOLDER / "map"
        content = encode(rows)
        source.write_bytes(content if isinstance(content, bytes) else content.encode())
        command("import", source, "-o", FOLDER / "imported.toml", "--force", "--populate", 1)
        return len(rows) ** 2

    return job


def as_watabou(rows):
    corners = [(x, y) for x in range(1, len(rows), 8) for y in range(1, len(rows), 8)]
    doors = [{"x": x - 1, "y": y + 3, "type": 1} for x, y in corners if x > 1]
    doors += [{"x": x + 3, "y": y - 1, "type": 1} for x, y in corners if y > 1]
    rects = [{"x": x, "y": y, "w": 7, "h": 7} for x, y in corners]
    rects += [{"x": it["x"], "y": it["y"], "w": 1, "h": 1} for it in doors]
    return json.dumps({"rects": rects, "doors": doors})


def as_tiled(rows):
    walls = ",".join("01"[it == "#"] for it in "".join(rows))
    body = layer("floor", ",".join("1" * len(rows) ** 2)) + layer("walls", walls)
    return tmx(body, f'width="{len(rows)}" height="{len(rows)}"')


def seeking(back):
    def job(scale):
        commands, hall = 1000 * scale, stages.hall(FOLDER, 80, 50)
        with closing(Replay(stages.worn(FOLDER, hall, "aptitude", commands))) as replay:
            if back:
                replay.seek(commands)
            with timed():
                replay.seek(commands // 2 + 99 if back else commands)
        return 1 if back else commands

    return job


def resolve(scale):
    question = {"rules": "aptitude", "procedure": "attack"}
    lines = [question | {"inputs": {"combat": it % 9}, "seed": it} for it in range(1000 * scale)]
    return command("resolve", "--batch", feed="\n".join(map(json.dumps, lines))).count('"result"')


def plain(scale):
    steps = ["east"] * 20 + ["west"] * 20
    said = command(
        "play", stages.hall(FOLDER, 80, 50), "--plain", feed="\n".join(steps * 10 * scale)
    )
    assert said.count("\n") >= 400 * scale
    return 400 * scale


JOBS = {
    "exploring a level": (explore, "steps"),
    "resting": (rest, "hours"),
    "a fire through grass": (fire, "tiles"),
    "importing Watabou": (importing(as_watabou), "tiles"),
    "importing donjon": (importing(lambda rows: json.dumps(donjon(*rows))), "tiles"),
    "importing Tiled": (importing(as_tiled), "tiles"),
    "importing REXPaint": (importing(xp), "tiles"),
    "seeking to a replay's end": (seeking(back=False), "commands"),
    "seeking back from there": (seeking(back=True), "seek"),
    "`resolve --batch`": (resolve, "lines"),
    "`play --plain`": (plain, "lines"),
}


def least(job, scale):
    """Of three tries, with the size of the job."""
    spent.clear()
    return min((job(scale), spent[-1]) for _ in range(3))


def main(sought=""):
    os.environ["DICEBOUND_HOME"] = str(FOLDER)
    print(f"| | usual | ms | {TIMES} times it | ms | cost of a unit |\n|{'---|' * 6}")
    worst = 0
    for name, (job, unit) in (it for it in JOBS.items() if sought in it[0]):
        (few, quick), (many, slow) = least(job, 1), least(job, TIMES)
        worst = max(worst, dearer := slow / many / (quick / few))
        sizes = f"{few:,} {unit} | {1000 * quick:.0f} | {many:,} | {1000 * slow:.0f}"
        print(f"| {name} | {sizes} | x{dearer:.2f} |", flush=True)
    sys.exit("A job grows too fast" if worst > NOISE else 0)


if __name__ == "__main__":
    main(*sys.argv[1:])
