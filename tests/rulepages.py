"""Writes the rulebook as the pages of docs/rules/: `make rules`."""

from game.content.files import ROOT
from game.run.handbook import articles, numbers
from game.run.rulebooks import RULEBOOKS

FOLDER = ROOT / "docs" / "rules"
MADE = "<!-- `make rules` writes this page, from assets/rulebook/ and each ruleset's tables.py. -->"
UNOFFICIAL = "Dicebound is unofficial. [About these rules](README.md) explains the marks."


def pages():
    foreword, *rest = articles()
    written = {"README.md": [f"# {foreword.title}", foreword.text, *_contents(rest)]}
    for it in rest:
        if not it.kind:
            written[f"{it.book}.md"] = [f"# {it.title}", it.text, UNOFFICIAL]
            continue
        page = written[f"{it.book}.md"]
        page += [f"## {it.heading}", f"**{it.kind.title()}.** {it.text}"]
        for table in it.tables:
            page += [f"*{table.caption}*", _table(table.grid)]
    return {name: "\n\n".join([MADE, *parts]) + "\n" for name, parts in written.items()}


def _contents(articles):
    books = [it for it in articles if not it.kind]
    rows = [
        (f"[{it.title}]({it.book}.md)", f"`{it.book}`", RULEBOOKS[it.book].feel) for it in books
    ]
    yield _table([("rulebook", "id", "feel"), *rows])
    yield (
        f"The rules are {numbers()}. `dicebound rules A44` opens one, and `dicebound demo A44`"
        " plays it: see [The rulebook and the tour](../rulebook.md)."
    )
    yield "## Sources"
    yield "\n".join(f"- **{it.title}.** {it.text.splitlines()[-1]}" for it in books)


def _table(grid):
    headings, *rows = (f"| {' | '.join(row)} |" for row in grid)
    return "\n".join([headings, "|" + "---|" * len(grid[0]), *rows])


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, text in pages().items():
        (FOLDER / name).write_text(text, "utf-8")
