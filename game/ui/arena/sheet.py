"""A fighter's sheet as Markdown, to read and to keep."""

from game.content.files import home_folder
from game.content.mistakes import Mistake
from game.run.arena.contenders import Contender
from game.run.arena.dossier import dossier
from game.run.arena.markdown import markdown
from game.run.arena.roster import Roster
from game.run.player.heroes import slug
from game.run.player.home import keep_text
from game.ui.ink import Row, fit, hints, ink, paragraphs, wrap
from game.ui.palette import GOLD, PANEL, TEXT
from game.ui.reader import Reader


class Sheet(Reader):
    def __init__(self, roster: Roster, rules: str, one: Contender) -> None:
        self._text, self._news = markdown(dossier(roster, rules, one)), ""
        self._stem = f"{slug(str(one._replace(number=1)))}-{rules}"
        super().__init__("A sheet for the table", self._lay_out)

    def press(self, key: str) -> None:
        if key == "s":
            self._news = self._save()
        else:
            super().press(key)

    def draw(self, width: int, height: int) -> list[Row]:
        news = paragraphs(self._news, width, GOLD, PANEL) if self._news else []
        foot = news or [hints(("s", "save it as a Markdown file"), shade=PANEL)]
        *rows, keys = super().draw(width, height - len(foot[: height // 2]))
        return [*rows, *(fit(it, width, PANEL) for it in foot[: height // 2]), keys]

    def _lay_out(self, width: int) -> list[Row]:
        lines = (ink(it, GOLD if it.startswith("#") else TEXT) for it in self._text.split("\n"))
        return [row for line in lines for row in wrap([line], width, 2 * line.text.startswith("|"))]

    def _save(self) -> str:
        """Never over a file that the player may have written notes in."""
        folder, number = home_folder() / "sheets", 1
        while (path := folder / f"{self._stem}{f'-{number}' * (number > 1)}.md").exists():
            number += 1
        try:
            keep_text(path, self._text)
        except Mistake as mistake:
            return str(mistake)
        return f" Saved as {path}"
