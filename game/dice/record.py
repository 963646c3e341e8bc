"""The record of a roll: its dice, its labelled modifiers and its target."""

from collections.abc import Mapping

from msgspec import Raw, Struct

Terms = dict[str, int]
# Procedures know numbers only. Play renames a term, or splits it into the reasons behind it.
# The key `task roll` renames the roll called `task`.
Labels = Mapping[str, str | Terms]


class Sum(Struct, frozen=True, omit_defaults=True):
    """A number with its working. `steps` are modifiers that scale the terms instead of adding."""

    terms: Terms
    total: int
    steps: Terms = {}

    def labelled(self, labels: Labels) -> "Sum":
        return Sum(_label(self.terms, labels), self.total, _label(self.steps, labels))

    def working(self) -> str:
        """For example `d6 3 + Combat 1`, or `skill 12, flank +4`."""
        text = ""
        for label, value in self.terms.items():
            if not text:
                text = f"{label} {value}".strip()
            elif value:
                text += f" {'+' if value > 0 else '-'} {label} {abs(value)}"
        return text + "".join(f", {label} {n:+}" for label, n in self.steps.items() if n)

    @property
    def plain(self) -> bool:
        return not any(list(self.terms.values())[1:]) and not any(self.steps.values())


class Source(Struct, frozen=True):
    """What was rolled, as plain data: enough to roll it again in the lab."""

    procedure: str
    inputs: Raw  # JSON, which nothing reads until then
    faces: tuple[int, ...]


class Roll(Struct, frozen=True, omit_defaults=True):
    rule: str
    name: str
    value: Sum
    against: Sum | None = None
    source: Source | None = None  # on the first of a procedure's rolls

    def labelled(self, labels: Labels) -> "Roll":
        against = self.against and self.against.labelled(labels)
        name = labels.get(f"{self.name} roll", self.name)
        return Roll(self.rule, str(name), self.value.labelled(labels), against, self.source)

    def __str__(self) -> str:
        text = f"{self.name} {self.value.working()}"
        if not self.value.plain:
            text += f" = {self.value.total}"
        if self.against is None:
            return text
        if self.against.plain:
            return f"{text} vs {self.against.working()}"
        return f"{text} vs {self.against.total} ({self.against.working()})"


def add(terms: Terms) -> Sum:
    return Sum(terms, sum(terms.values()))


def _label(terms: Terms, labels: Labels) -> Terms:
    labelled: Terms = {}
    for name, value in terms.items():
        label = labels.get(name, name)
        for reason, part in ({label: value} if isinstance(label, str) else label).items():
            labelled[reason] = labelled.get(reason, 0) + part
    return labelled
