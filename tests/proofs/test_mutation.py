"""A few of each kind of spoilt file, and each greedy one that is quick to refuse."""

from pathlib import Path

import pytest

from tests.benchmarks import mutation
from tests.proofs.caps import Overrun
from tests.proofs.samples import MAPS

QUICK = (
    "one large map, named by every level",
    "a harm every second for a hundred days",
    "a number of 5,000 digits",
    "a setting of 5,000 digits",
    "settings that are all spaces",
    "a name too long for a file",
    "deep JSON",
    "a Zstandard layer that swells",
)


@pytest.mark.parametrize(
    ("kind", "cases"),
    {"scenario": 10, "imported": 12, "settings": 4, "hero": 5, "record": 6, "resolve": 100}.items(),
)
def test_a_spoilt_file_works_or_is_refused_in_words(kind, cases):
    assert {mutation.attempt(kind, 8 + seed) for seed in range(cases)} == {True, False}


@pytest.mark.parametrize("name", QUICK)
def test_a_small_file_that_asks_for_much_is_dealt_with_quickly(name):
    assert mutation.attempt("greedy", name) == (name.startswith("a harm") or "setting" in name)


@pytest.mark.parametrize("name", MAPS)
def test_each_sample_is_sound_before_it_is_spoilt(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("map").write_bytes(MAPS[name])
    assert mutation.command("import", "map", "-o", "it.toml")


def test_a_case_that_never_ends_is_noticed(monkeypatch):
    monkeypatch.setattr(mutation, "SECONDS", 0.02)
    monkeypatch.setitem(mutation.KINDS, "endless", lambda _: all(it for it in iter(lambda: 1, 0)))
    with pytest.raises(Overrun):
        mutation.attempt("endless", 0)


def test_a_loop_of_links_is_refused(tmp_path):
    (tmp_path / "a.txt").symlink_to(tmp_path / "a.txt")
    (tmp_path / "it.toml").write_text("[[levels]]\nmap_file = 'a.txt'")
    assert not mutation.command("check", tmp_path / "it.toml")
    assert not mutation.command("play", "--plain", tmp_path / "a.txt")


def test_a_secret_wall_is_not_found_round_a_creature(start):
    game = start("@X>", legend={"X": 'fixture = "chest", secret = "wall"'})
    for _ in range(10):
        game.do("search")
    assert game.view.terrain((2, 1)).cost
