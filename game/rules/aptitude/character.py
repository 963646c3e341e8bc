"""Hit points and the 25 aptitudes."""

from game.content.kinds import CreatureKind
from game.dice.record import Terms
from game.engine.table import Table
from game.world.components import Component, Id, Load

GROUPS = {
    "Body": ("combat", "constitution", "dexterity", "strength", "movement"),
    "Mind": ("cunning", "intelligence", "knowledge", "medical", "tech"),
    "Spirit": ("awareness", "charisma", "faith", "wisdom", "wild"),
    "Social": ("communication", "connections", "privilege", "streetwise", "trade"),
    "Power": ("covenant", "magic", "mutation", "psionics", "transcendence"),
}
HP_A_RANK = 4
MOVEMENT = {"slow": -1, "normal": 0, "fast": 1}
# House: what each kind of creature is good at, besides Combat.
SPECIALTIES = {"skirmisher": "dexterity", "brute": "strength", "keen": "awareness"}


class Character(Component, tag="aptitude"):
    hp: int
    most_hp: int
    scores: dict[str, int]
    usual: int = 0  # in any aptitude that is not among the scores
    shorthand: bool = False  # out at 0 hit points
    drained: dict[str, int] = {}

    def unreduced(self, aptitude: str) -> int:
        return self.scores.get(aptitude, self.usual)

    def score(self, aptitude: str) -> int:
        return self.unreduced(aptitude) - self.drained.get(aptitude, 0)


def embody(kind: CreatureKind, hero: bool) -> tuple[Component, ...]:
    scores = dict(kind.figures.get("aptitude", {}))
    hp = scores.pop("hp", HP_A_RANK * kind.rank)
    if hero:
        return (Character(hp, hp, scores),)
    specialties = [SPECIALTIES[it] for it in (kind.role, *kind.traits) if it in SPECIALTIES]
    derived = dict.fromkeys(("combat", *specialties), kind.rank)
    scores = derived | {"movement": MOVEMENT[kind.speed]} | scores
    return (Character(hp, hp, scores, usual=kind.rank // 2, shorthand=True),)


def score(table: Table, who: Id, aptitude: str) -> int:
    return table.world.get(who, Character).score(aptitude)


def strain(table: Table, who: Id) -> Terms:
    """The circumstances that bear on every physical task."""
    return {
        "overloaded": -bool(table.world.get(who, Load).burden),
        "heartened": int(table.heartened(who) > 0),
    }
