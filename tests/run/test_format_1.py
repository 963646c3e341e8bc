"""Saves of format 1 must always open. If one of these fails, mend the game and not the fixture."""

import json
import shutil
from contextlib import closing
from pathlib import Path
from typing import Annotated, Literal

import pytest
from msgspec import Meta, defstruct

from game.bots.player import Bot
from game.run.saves import saving
from game.ui.pages import Pages
from game.ui.play.screen import Play
from tests.proofs.frames import assert_sound
from tests.run.keepsakes import KEPT, MOMENTS, standing
from tests.run.shapes import breaches, facts, stored_types

FOLDER = Path(__file__).with_name("format-1")


@pytest.mark.parametrize(("rules", "moment"), KEPT.items())
def test_a_kept_save_opens_as_it_stood_and_plays_on(tmp_path, rules, moment):
    path = Path(shutil.copy(FOLDER / f"{rules}.dicebound", tmp_path))
    stood, pages, bot = json.loads((FOLDER / "standing.json").read_text())[rules], Pages(), Bot()
    with closing(saving.resume(path)) as run:
        assert standing(run.view) == stood and MOMENTS[moment](run.view)
        pages.open(Play(run))
        assert "Wren" in assert_sound(pages.draw(80, 24), 80, 24)
        for _ in range(60):
            assert run.view.ending or not run.submit(bot.choose(run.view))
        stands = standing(run.view)
    with closing(saving.resume(path)) as run:
        assert standing(run.view) == stands and stands["commands"] > stood["commands"]
        run.table.world.go_to(0, [])  # a level that was left behind is read only now


def test_every_stored_type_still_reads_what_it_wrote():
    assert not list(
        breaches(json.loads((FOLDER / "shapes.json").read_text()), facts(stored_types()))
    )


SIZE, KIND = ("size", Annotated[int, Meta(le=9)], 1), ("kind", Literal["a", "b"], "a")


@pytest.mark.parametrize(
    ("fields", "breach"),
    [
        ([("size", int, 1), ("kind", Literal["a", "b", "c"], "a"), ("more", str, "")], ""),
        ([SIZE], "no longer so: Thing.kind"),
        ([SIZE, ("kind", Literal["a"], "a")], "no longer so: Thing.kind takes 'b'"),
        ([(*SIZE[:2], 2), KIND], "no longer so: Thing.size is 1 if left out"),
        ([("size", Annotated[int, Meta(le=8)], 1), KIND], "tighter: Thing.size"),
        ([("more", str), SIZE, KIND], "new: Thing.more is needed"),
    ],
)
def test_a_change_that_would_spoil_a_save_is_noticed(fields, breach):
    then, now = (facts([defstruct("Thing", it)]) for it in ([SIZE, KIND], fields))
    first = next(breaches(then, now), "")
    assert first.startswith(breach) and bool(first) == bool(breach)
