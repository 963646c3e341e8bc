"""The end of a run."""

from game.engine.words import duration
from game.run.run import Run
from game.ui.ink import Row, ink, paragraphs, wrap
from game.ui.palette import BAD, DIM, GOLD, STORY, TEXT
from game.ui.play.logview import history
from game.ui.reader import Reader

LAST_LINES = 6
WIDEST = 90


def epilogue(run: Run) -> Reader:
    view, setup = run.view, run.setup
    ending = view.ending
    assert ending
    treasure = sum(it.kind.treasure * it.count for it in view.pack)
    facts = {
        "Beaten": ", ".join(
            name + f"\N{NO-BREAK SPACE}x{count}" * (count > 1) for name, count in view.slain.items()
        )
        or "nobody",
        "Treasure": f"{treasure} gold"
        + ("" if ending.won else ", left in the dark") * bool(treasure),
        "Time": f"{duration(view.clock)}, in {view.commands} moves",
        "Played with": f"--rules {setup.rules} --hero {setup.hero} --seed {setup.seed}",
    }
    last = [line for line in run.log if line.tone != "quiet"][-LAST_LINES - 1 : -1]

    def write(width: int) -> list[Row]:
        width = min(width, WIDEST)
        rows = [[], *paragraphs(ending.headline, width, GOLD if ending.won else BAD), []]
        if ending.text:
            rows += [*paragraphs(ending.text, width, STORY), []]
        for name, fact in facts.items():
            rows += wrap([ink(f"{name:<13}", DIM), ink(fact, TEXT)], width, 13)
        if not ending.won:
            rows += [[], [ink("How it ended", GOLD, bold=True)], *history(last, width)]
        return rows

    return Reader("Victory" if ending.won else "Death", write)
