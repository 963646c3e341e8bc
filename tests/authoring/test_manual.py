"""The manual's examples, and its tables of keys."""

import re

import pytest
from msgspec.structs import fields

from game.authoring.checking.report import check
from game.bots.simulation import simulate
from game.content import adventure, kinds, plans, scenes
from game.content.files import ROOT
from game.run.setup import set_up

PAGES = {it.stem: it.read_text(encoding="utf-8") for it in (ROOT / "docs").glob("*.md")}
# For examples that show only a part of a scenario.
STAGES = {
    "scenes": "[[levels]]\nmap = '@P>'\n"
    "legend.P = { creature = 'soldier', faction = 'bystanders', scene = 'porter' }",
    "walkthroughs": "[[levels]]\nmap = '@g>'\nalertness = 'asleep'",
}


def examples(page):
    return re.findall("```toml\n(.*?)```", PAGES[page], re.DOTALL)


def written(tmp_path, text):
    (path := tmp_path / "example.toml").write_text(text, encoding="utf-8")
    return path


@pytest.mark.parametrize("page", ["scenarios", "content", "campaigns", *STAGES])
def test_each_example_passes_the_check(tmp_path, page):
    assert examples(page)
    for example in examples(page):
        assert check(written(tmp_path, example + STAGES.get(page, ""))).findings == []


def test_the_tutorial_is_incomplete_until_its_end_and_can_then_be_won(tmp_path, rules):
    steps = examples("tutorial")
    assert len(check(written(tmp_path, steps[0])).findings) >= 3
    path = written(tmp_path, "\n".join(steps))
    assert check(path).findings == []
    assert simulate(set_up(str(path), rules, seed=0), 3).wins


def test_the_reference_names_every_key():
    shapes = [
        *(adventure.Adventure, adventure.Trigger, adventure.Faction, adventure.Walkthrough),
        *(adventure.Age, adventure.Chase, adventure.Challenge, plans.Vault),
        *(plans.LevelPlan, plans.Spot, plans.Chance, plans.Room, plans.Generation),
        *(scenes.Scene, scenes.Choice, scenes.Test, scenes.Condition, scenes.Outcome),
        *(kinds.CreatureKind, kinds.ItemKind, kinds.Weapon, kinds.HazardKind, kinds.PowerKind),
        kinds.Terrain,
    ]
    text = "".join(PAGES[it] for it in ("scenarios", "content", "campaigns", *STAGES))
    keys = {it.name for shape in shapes for it in fields(shape)}
    assert {key for key in keys if not re.search(f"`{key}[` ]", text)} == set()
