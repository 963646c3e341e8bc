"""The rulebook's tables, drawn from the figures and procedures that play uses."""

from itertools import groupby

from game.content.rulebook import RuleTable, signed, tabulate
from game.dice.rollers import Dice, given
from game.engine.words import brief
from game.rules.timelords.armoury import ARMOUR, ARMS, DONNING, SPANNING
from game.rules.timelords.missiles import FARTHEST, RANGES
from game.rules.timelords.procedures import blows, shots
from game.rules.timelords.procedures.chart import chart
from game.rules.timelords.procedures.injuries import LOCATIONS, PARTS, locate
from game.rules.timelords.procedures.wounds import MULTIPLIER
from game.rules.timelords.tasks import DIFFICULTIES
from game.rules.timelords.turn import TIMES

SECTORS = ("I, ahead", "II", "III", "IV, behind", "V", "VI")
KILOGRAMS = (0.1, 0.25, 0.5, 0.75, 1, 1.5, 2, 5, 10)


def steps() -> RuleTable:
    numbers = range(1, 31)
    rows = (
        (count, *(chart({"": it}, {"": count}).total - it for it in numbers))
        for count in range(1, 21)
    )
    return tabulate("What so many steps add to each number", "printed", ("steps", *numbers), rows)


def difficulties() -> RuleTable:
    rows = ((name, signed(it)) for name, it in DIFFICULTIES.items())
    return tabulate("Difficulties", "house", ("task", "steps"), rows)


def weapons() -> RuleTable:
    rows = (
        (name, f"d{it.sides}+{it.dv}", signed(it.accuracy), signed(it.initiative))
        for name, it in ARMS.items()
    )
    return tabulate("Weapons", "house", ("weapon", "DV", "accuracy", "initiative"), rows)


def sectors() -> RuleTable:
    columns = (blows.TURNED_AWAY, shots.TURNED_AWAY, blows.FLANKING)
    rows = zip(SECTORS, *(map(signed, it) for it in columns), strict=True)
    return tabulate("Sectors", "ruling", ("sector", "blow to", "shot to", "blow from"), rows)


def ranges() -> RuleTable:
    rows = (*((most, signed(it)) for most, it in RANGES), ("more", signed(FARTHEST)))
    return tabulate("A pistol's ranges", "house", ("metres, up to", "steps"), rows)


def aims() -> RuleTable:
    rows = ((name.replace("-", " "), signed(it)) for name, it in shots.AIM.items())
    return tabulate("Ways to aim", "printed", ("aim", "steps"), rows)


def speeds() -> RuleTable:
    grades = {grade: list(it) for grade, it in groupby(range(1, 41), blows.velocity)}
    rows = ((_span(it), grade) for grade, it in grades.items())
    return tabulate("Grades of speed", "printed", ("metres a second", "grade"), rows)


def throws() -> RuleTable:
    dice = Dice(given(()))
    rows = (
        (strength, *(shots.throw(shots.Throw(strength, kg), dice).meters for kg in KILOGRAMS))
        for strength in range(1, 21)
    )
    return tabulate("Metres thrown, by kilograms", "ruling", ("Strength", *KILOGRAMS), rows)


def armour() -> RuleTable:
    rows = ((name, f"{it[0]}/{it[1]}", brief(DONNING[name])) for name, it in ARMOUR.items())
    return tabulate("Armour", "house", ("class", "AV", "to put on"), rows)


def locations() -> RuleTable:
    struck = {face: locate(None, Dice(given([face]))) for face in range(1, 21)}
    faces = {part: [face for face, it in struck.items() if it == part] for part in PARTS}
    rows = ((_span(it), part, f"x{MULTIPLIER[LOCATIONS[part]]}") for part, it in faces.items())
    return tabulate("Where it lands, by a house die", "ruling", ("d20", "part", "counts"), rows)


def loading() -> RuleTable:
    rows = (
        (name, it.draw, f"{it.reload}, and {it.each} each" if it.each else it.reload, it.shots)
        for name, it in ARMS.items()
        if it.shots
    )
    return tabulate("Seconds", "ruling", ("weapon", "to draw", "to load", "shots"), rows)


def spanning() -> RuleTable:
    rows = ((seconds, f"x{times:g}") for seconds, times in SPANNING.items())
    return tabulate("Spanning a crossbow", "printed", ("seconds", "pull, by Strength"), rows)


def times() -> RuleTable:
    return tabulate("Acts of more than a second", "ruling", ("act", "seconds"), TIMES.items())


def _span(numbers: list[int]) -> str:
    return f"{numbers[0]}-{numbers[-1]}" if numbers[1:] else str(numbers[0])
