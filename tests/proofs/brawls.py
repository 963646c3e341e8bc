"""Bot play that is thick with rolls: any hero, in a small room with any foes and furniture."""

import random
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from game.bots.player import Bot
from game.content.catalogue import stock
from game.engine.commands import ANSWER, Command
from game.run.setup import set_up
from tests.run.test_random_play import HEAD
from tests.tabletop import write_scenario

SIZES = (*[(3, 3)] * 4, (7, 4))  # in most, nobody need take a step
HEROES = (*stock().heroes, "veteran", "mage")
LONGEST = 60  # commands


def setups(rules, seed, rooms, heroes=HEROES, calm=False):
    """One for each hero. Each level is a room, and a calm one has only furniture."""
    dice, shelves = random.Random(seed), stock()
    foes = [name for name, it in shelves.creatures.items() if it.rank <= 3 and not it.scene]
    foes += [it for it in foes if shelves.creatures[it].rank == 1] * 2
    furniture = [name for name, it in shelves.fixtures.items() if it.scene]
    text = HEAD.replace('needs = ["hunger", "thirst", "sleep"]', "")
    for _ in range(rooms):
        text += _room(dice, foes, furniture, calm)
    with TemporaryDirectory() as folder:
        path = write_scenario(Path(folder) / "brawls.toml", [], head=text)
        return [set_up(path, rules, hero, seed) for hero in heroes]


def _room(dice, foes, furniture, calm):
    alert, (wide, tall) = str(dice.random() < 0.9).lower(), dice.choice(SIZES)
    kinds, count = dice.sample(foes, 2), 0 if calm else dice.randint(3, 7)
    entries = [f'creature = "{dice.choice(kinds)}", alert = {alert}' for _ in range(count)]
    entries += [f'fixture = "{it}"' for it in dice.sample(furniture, 7 if calm else 1)]
    legend = dict(zip("ABCDEFGH", entries, strict=False))
    cells = [*legend, *"." * (wide * tall - len(legend) - 1)]
    dice.shuffle(cells)
    cells.insert(wide + 1, "@")
    rows = ["".join(cells[y * wide : (y + 1) * wide]) + "#>"[y == 0] for y in range(tall)]
    lines = "".join(f"{glyph} = {{ {it} }}\n" for glyph, it in legend.items())
    drawing = "\n".join(rows)
    return f"[[levels]]\nwanderers = [\"rat\"]\nmap = '''\n{drawing}\n'''\n[levels.legend]\n{lines}"


def brawl(setups, seed):
    dice = random.Random(seed)
    setup = dice.choice(setups)
    return replace(setup, seed=seed, depth=dice.randrange(len(setup.adventure.levels)))


def play(run, commands, whims=0.0, until=lambda view: False):
    """Yields each view before the bot acts on it. That share of its commands are whims."""
    seed = run.setup.seed
    bot, dice = Bot("reckless" if seed % 2 else "careful"), random.Random(seed)
    with closing(run):
        for _ in range(commands):
            if (view := run.view).ending or until(view):
                return
            yield view
            whim = _whim(view, dice) if dice.random() < whims else None
            if not (command := whim or bot.choose(view)):
                return
            run.submit(command)


def fight_out(run, whims=0.0):
    """With whims, it stays on after the fight to try the furniture."""
    depth = run.setup.depth

    def over(view):
        return view.depth != depth or not (whims or view.foes or view.question)

    return play(run, LONGEST, whims, over)


def _whim(view, dice):
    """Any command that shows odds, so that those which the bot scorns are tried too."""
    if view.question:
        allowed = [at for at, it in enumerate(view.question.options) if not it.barred]
        return Command(ANSWER, choice=str(dice.choice(allowed)))
    dull = ("step", "search", "rest", "repair")[: 1 if dice.random() < 0.2 else None]
    offers = [it for it in view.offers() if it.commands and it.verb not in dull]
    dice.shuffle(offers)
    for offer in offers:
        command = dice.choice(offer.commands)
        if view.aimed(command):
            command = replace(command, cell=dice.choice(view.foes or [view.hero]).cell)
        if not view.refusal(command) and (offer.verb == "use" or view.forecast(command).odds):
            return command
    return None
